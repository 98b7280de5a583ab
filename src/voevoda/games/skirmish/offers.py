"""What the fight is waiting for, and what may be done about it."""

from collections.abc import Iterator

from voevoda.core.errors import allowed
from voevoda.core.messages import Message, message
from voevoda.core.names import quote
from voevoda.core.offers import Offer, offer
from voevoda.core.seats import Seat
from voevoda.games.skirmish.rules import complications, damage, declarations, risks, spending, turns
from voevoda.games.skirmish.rules.check import vet_unused_turn
from voevoda.games.skirmish.rules.fight import Declaration, Fight, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen


def awaiting(fight: Fight, seat: Seat) -> Message:
    def visible(name: str) -> bool:
        return seat.witnesses(seen(fight.fighters[name]))

    turn, declaration = fight.turn, fight.declaration
    if fight.outcome is not None:
        return message("skirmish.outcome", outcome=fight.outcome)
    if turn is not None and visible(turn.actor):
        if turn.request is not None:
            return message("skirmish.await_consent", who=turn.actor)
        if turn.successes or turn.complications:
            return message("skirmish.await_spending", who=turn.actor)
        unused = allowed(vet_unused_turn, fight)
        return message("skirmish.await_action" if unused else "skirmish.await_end", who=turn.actor)
    if declaration is not None and visible(declaration.actor):
        if heroes := list(declarations.asked(fight, declaration)):
            return message("skirmish.await_interrupts", who=[hero.name for hero in heroes])
        return message("skirmish.await_resolution", who=declaration.actor)
    waiting = fight.yet_to_act()
    if foes := [each.name for each in waiting if each.role != "hero" and visible(each.name)]:
        return message("skirmish.await_declaration", who=foes)
    if turn or declaration or any(each.role != "hero" for each in waiting):
        return message("skirmish.await_gm")
    return message("skirmish.await_hero", who=[hero.name for hero in waiting])


def offers(fight: Fight, seat: Seat) -> Iterator[Offer]:
    """The likeliest next step comes first."""
    if fight.outcome is not None:
        return
    if fight.turn is not None:
        yield from _in_turn(fight, fight.turn, seat)
    elif fight.declaration is not None:
        yield from _on_declaration(fight, fight.declaration, seat)
    else:
        yield from _between_turns(fight, seat)


def _between_turns(fight: Fight, seat: Seat) -> Iterator[Offer]:
    waiting = fight.yet_to_act()
    for actor in waiting if seat.is_gm else ():
        if actor.role != "hero":
            name, declare = actor.name, f"declare {quote(actor.name)}"
            for enemy in fight.enemies(actor):
                yield offer("declare_attack", f"{declare} attack {quote(enemy.name)}", None, name, enemy.name)
            yield offer("declare_defend", f"{declare} defend", None, name)
            yield offer("declare_goal", f"{declare} goal", None, name, unfinished=True)
    for hero in waiting:
        if allowed(turns.vet_hero_turn, fight, hero):
            yield offer("turn", f"turn {quote(hero.name)}", hero.name, hero.name)
        elif hero.role == "hero":
            yield offer("turn_early", f"turn {quote(hero.name)} anyway", None, hero.name)


def _on_declaration(fight: Fight, declaration: Declaration, seat: Seat) -> Iterator[Offer]:
    if not seat.witnesses(seen(fight.fighters[declaration.actor])):
        return
    asked = list(declarations.asked(fight, declaration))
    for hero in fight.heroes:
        if right := declarations.right_to_interrupt(fight, declaration, hero):
            hint = message("skirmish.hint_tie" if right == "tie" else "skirmish.hint_may")
            yield offer("interrupt", f"interrupt {quote(hero.name)}", hero.name, hero.name, hint=hint)
            if any(hero is each for each in asked):
                yield offer("pass", f"pass {quote(hero.name)}", hero.name, hero.name)
    if allowed(declarations.vet_resolve, fight):
        yield offer("resolve", "resolve", None, declaration.actor)
    yield offer("foil", "foil", None, declaration.actor)


def _in_turn(fight: Fight, turn: Turn, seat: Seat) -> Iterator[Offer]:
    actor = fight.actor
    by = actor.name if actor.role == "hero" else None
    if not seat.speaks_for(by):
        return
    if turn.request is not None:
        if allowed(spending.vet_request, fight, turn.request):
            yield offer("allow", "allow", cost=1)
        yield offer("deny", "deny")
    if allowed(turns.vet_own_choice, fight):
        for enemy in fight.enemies(actor):
            if seat.witnesses(seen(enemy)):
                yield offer("attack", f"attack {quote(enemy.name)}", by, target=enemy.name)
        yield offer("defend", "defend", by)
        yield offer("hold", "hold", by)
    if allowed(vet_unused_turn, fight):
        yield offer("check", "check", by, unfinished=True)
    if turn.check is not None:
        yield from _spending(fight, turn, by, seat)
    if allowed(spending.vet_reload, fight):
        yield offer("reload", "reload", by, cost=int(turn.check is not None))
    if turn.check is not None:
        yield from _risks(fight, by)
    yield offer("end", "end", by)


def _spending(fight: Fight, turn: Turn, by: str | None, seat: Seat) -> Iterator[Offer]:
    actor = fight.actor
    targets = [target for name in turn.targets if seat.witnesses(seen(target := fight.fighters[name]))]
    for target in targets:
        name = quote(target.name)
        if allowed(spending.vet_hit, fight, target):
            yield offer("hit", f"hit {name}", by, target=target.name, cost=1)
        for slot, weapon in enumerate(actor.weapons if actor.dual_wield else ()):
            if slot != turn.slot and actor.can_use(slot) and allowed(spending.vet_hit, fight, target, slot):
                yield offer("hit_with", f"hit {name} with {slot + 1}", by, weapon.name, target.name, 1)
        if allowed(spending.vet_boost, fight) and turn.hits[-1].target == target.name:
            yield offer("boost", "boost", by, target=target.name, cost=1, hint=_boost_hint(turn, target, seat))
        if allowed(spending.vet_pierce, fight, target):
            cost, stopped = spending.vet_pierce(fight, target)
            wounds = sum(damage.wounds_from(hit.damage, target.toughness) for hit in stopped)
            hint = _wounds_hint(target, wounds) if wounds and seat.witnesses(counted(target)) else None
            yield offer("pierce", f"pierce {name}", by, target=target.name, cost=cost, hint=hint)
        if allowed(spending.vet_strip, fight, target):
            yield offer("strip", f"strip {name}", by, target=target.name, cost=1)
        if allowed(spending.vet_effect, fight, target):
            yield from (offer(each, f"{each} {name}", by, target=target.name, cost=1) for each in spending.EFFECTS)
    if allowed(spending.vet_cost, fight):
        yield offer("improvise", "improvise", by, cost=1, unfinished=True)


def _risks(fight: Fight, by: str | None) -> Iterator[Offer]:
    if allowed(risks.vet_dare, fight):
        yield offer("dare", "dare", by)
    if allowed(risks.vet_karma, fight):
        yield offer("karma", "karma", by)
    if allowed(risks.vet_drama_success, fight):
        yield offer("drama_success", "drama success")
    if allowed(risks.vet_steady, fight):
        yield offer("steady", "steady", by, cost=1)
    for which in complications.COMPLICATIONS:
        if allowed(complications.vet_complication, fight, which):
            yield offer("complicate", f"complicate {which}", by, which)
    if allowed(complications.vet_complication, fight):
        yield offer("complicate_in_words", "complicate", by, unfinished=True)
        yield offer("waive", "waive")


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
