"""Offers in a turn: the check to make, and what its successes and complications buy."""

from collections.abc import Iterator

from voevoda.core.errors import allowed
from voevoda.core.messages import Message, message
from voevoda.core.names import quote
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers.parts import Chooser, attack_blanks, check_blanks, price, words
from voevoda.games.skirmish.rules import complications, damage, overrides, risks, spending, turns
from voevoda.games.skirmish.rules.check import vet_switch, vet_unused_turn
from voevoda.games.skirmish.rules.fight import Check, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted
from voevoda.games.skirmish.shown import Act


def in_turn(chooser: Chooser, turn: Turn) -> Iterator[Act]:
    fight = chooser.fight
    if not chooser.seat.speaks_for(chooser.player):
        return
    if turn.request is not None:
        if allowed(spending.vet_request, fight, turn.request):
            yield chooser.offer("allow", "allow", cost=1, blanks=[price(turn.successes)], gm=True)
        yield chooser.offer("deny", "deny", gm=True)
    if turn.check is None:
        yield from _actions(chooser)
        yield from _reloads(chooser, 0)
    else:
        yield from _spending(chooser, turn)
        yield from _reloads(chooser, 1)
        yield from _risks(chooser)
        yield from _switches(chooser, turn.check)
    yield chooser.offer("end", "end", hint=message("acts.hint_unnamed") if turn.complications else None)


def _actions(chooser: Chooser) -> Iterator[Act]:
    fight, actor = chooser.fight, chooser.actor
    if chooses := allowed(turns.vet_own_choice, fight):
        for enemy in (enemies := chooser.enemies()):
            yield chooser.offer("attack", f"attack {quote(enemy.name)}", target=enemy.name, label=enemy.name)
        if enemies:
            yield chooser.offer("attack_other", "attack", blanks=attack_blanks(chooser))
        yield chooser.offer("defend", "defend")
        yield chooser.offer("hold", "hold")
    if allowed(vet_unused_turn, fight):
        yield chooser.offer("check", "check", blanks=check_blanks(actor))
    if chooses and allowed(overrides.vet_wield, fight, actor):
        for slot, weapon in enumerate(actor.weapons):
            if slot and actor.can_use(slot):
                yield chooser.offer("wield", f"wield {chooser.name} {slot + 1}", subject=weapon.name)


def _reloads(chooser: Chooser, cost: int) -> Iterator[Act]:
    weapons = chooser.actor.weapons
    empty = [
        slot for slot, each in enumerate(weapons) if each.empty and allowed(spending.vet_reload, chooser.fight, slot)
    ]
    for slot in empty:
        name, several = weapons[slot].name, len(empty) > 1
        hint = message("acts.term", group="weapon", word=name) if several else None
        yield chooser.offer("reload", f"reload {slot + 1}" if several else "reload", subject=name, cost=cost, hint=hint)


def _spending(chooser: Chooser, turn: Turn) -> Iterator[Act]:
    fight = chooser.fight
    priced = [price(turn.successes)] if chooser.seat.is_gm else []
    for name in turn.targets:
        if chooser.sees(target := fight.fighters[name]):
            yield from _blows(chooser, turn, target)
            if allowed(spending.vet_strip, fight, target):
                yield chooser.offer("strip", f"strip {quote(name)}", target=name, cost=1, blanks=priced)
            if allowed(spending.vet_effect, fight, target):
                yield from (
                    chooser.offer(each, f"{each} {quote(name)}", target=name, cost=1) for each in spending.EFFECTS
                )
    if allowed(spending.vet_cost, fight):
        yield chooser.offer("improvise", "improvise", cost=1, blanks=[words(), *priced])


def _blows(chooser: Chooser, turn: Turn, target: Fighter) -> Iterator[Act]:
    fight, seat, actor, name = chooser.fight, chooser.seat, chooser.actor, quote(target.name)
    if allowed(spending.vet_hit, fight, target):
        yield chooser.offer("hit", f"hit {name}", target=target.name, cost=1)
    for slot, weapon in enumerate(actor.weapons if actor.dual_wield else ()):
        if slot != turn.slot and actor.can_use(slot) and allowed(spending.vet_hit, fight, target, slot):
            yield chooser.offer(
                "hit_with", f"hit {name} with {slot + 1}", subject=weapon.name, target=target.name, cost=1
            )
    if allowed(spending.vet_boost, fight) and turn.hits[-1].target == target.name:
        yield chooser.offer("boost", "boost", target=target.name, cost=1, hint=_boost_hint(turn, target, seat))
    if allowed(spending.vet_pierce, fight, target):
        cost, stopped = spending.vet_pierce(fight, target)
        wounds = sum(damage.wounds_from(hit.damage, target.toughness) for hit in stopped)
        hint = _wounds_hint(target, wounds) if wounds and seat.witnesses(counted(target)) else None
        yield chooser.offer("pierce", f"pierce {name}", target=target.name, cost=cost, hint=hint)


def _risks(chooser: Chooser) -> Iterator[Act]:
    fight, one_more = chooser.fight, message("acts.hint_success")
    if allowed(risks.vet_dare, fight):
        yield chooser.offer("dare", "dare", hint=message("acts.hint_dare"))
    if allowed(risks.vet_karma, fight):
        yield chooser.offer("karma", "karma", hint=one_more)
    if allowed(risks.vet_drama_success, fight):
        yield chooser.offer("drama_success", "drama success", hint=one_more)
    if allowed(risks.vet_steady, fight):
        yield chooser.offer("steady", "steady", cost=1, hint=message("acts.hint_steady"))
    for which in complications.COMPLICATIONS:
        if allowed(complications.vet_complication, fight, which):
            yield chooser.offer("complicate", f"complicate {which}", subject=which)
    if allowed(complications.vet_complication, fight):
        yield chooser.offer("complicate_in_words", "complicate", blanks=[words()])
        yield chooser.offer("waive", "waive", gm=True)


def _switches(chooser: Chooser, check: Check) -> Iterator[Act]:
    """S20: the GM may count each condition of this check, or leave it out."""
    for each in check.switches if chooser.seat.is_gm else ():
        value = None if each.on else each.value
        if each.bearer in chooser.fight.fighters and allowed(vet_switch, chooser.fight, each.bearer, each.tag, value):
            command = f"switch {quote(each.bearer)} {quote(each.tag)} {'off' if each.on else f'{each.value:+}'}"
            label = message("acts.switch", tag=each.tag, value=each.value, on=each.on)
            yield chooser.offer("switch", command, subject=each.tag, target=each.bearer, label=label, gm=True)


def _boost_hint(turn: Turn, target: Fighter, seat: Seat) -> Message | None:
    latest = turn.hits[-1]
    if not seat.witnesses(counted(target)) or latest.armour != "none":
        return None
    if target.is_mook and latest.member < damage.first_standing(turn, target):
        return message("skirmish.hint_wasted")
    short = target.toughness - latest.damage
    return message("skirmish.hint_short", short=short) if short > 0 else _wounds_hint(target, 1)


def _wounds_hint(target: Fighter, wounds: int) -> Message:
    return message("skirmish.hint_fells") if target.is_mook else message("skirmish.hint_wounds", wounds=wounds)
