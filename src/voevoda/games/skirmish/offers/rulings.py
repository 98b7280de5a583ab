"""The menus behind “More”: the GM's rulings on the fight and on each fighter, and a player's habits."""

from collections.abc import Iterator, Sequence

from voevoda.core import limits
from voevoda.core.errors import allowed
from voevoda.core.messages import message
from voevoda.core.names import free_name, quote
from voevoda.core.offers import Blank, Offer, blank, named, offer
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers.parts import Chooser, number, terms, words
from voevoda.games.skirmish.rules import declarations, overrides, risks, roster, turns
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import DOWN_AT


def under(fight: Fight, seat: Seat, path: Sequence[str]) -> Iterator[Offer]:
    match path:
        case ["more"] if seat.is_gm:
            yield from _on_the_fight(fight)
        case ["more"] if seat.name in fight.fighters:
            yield _habit(Chooser(fight, seat, fight.fighters[seat.name]))
        case ["fighter", name] if seat.is_gm and name in fight.fighters:
            yield from _on_a_fighter(Chooser(fight, seat, fight.fighters[name]))


def _ruling(action: str, command: str, *blanks: Blank) -> Offer:
    return offer(action, command, label=message(f"acts.{action}"), blanks=blanks)


def _on_the_fight(fight: Fight) -> Iterator[Offer]:
    for name in fight.fighters:
        yield offer("fighter", "", subject=name, label=name, opens=["fighter", name])
    if allowed(risks.vet_drama, fight):
        yield _ruling("drama_special", "drama special", words())
    if (turn := fight.turn) and turn.check:
        for field in ("successes", "complications"):
            left = number(field, 0, limits.POOL, getattr(turn, field))
            yield _ruling(f"set_{field}", f"set {quote(turn.actor)} {field}", left)
    if fight.outcome is None:
        winner = blank("winner", "one", message("acts.winner"), terms("value", ("heroes", "foes", "draw")))
        yield _ruling("stop", "stop", winner)
    elif allowed(turns.vet_go_on, fight):
        yield _ruling("continue", "continue")


def _habit(chooser: Chooser) -> Offer:
    habit = "never" if chooser.actor.always_passes else "always"
    return chooser.offer(f"pass_{habit}", f"pass {chooser.name} {habit}")


def _on_a_fighter(chooser: Chooser) -> Iterator[Offer]:
    fight, one, name = chooser.fight, chooser.actor, chooser.name
    if one.is_mook:
        yield _ruling("set_count", f"set {name} count", number("count", 0, limits.GROUP, one.count))
        yield from _on_a_group(chooser)
    else:
        yield _ruling("set_wounds", f"set {name} wounds", number("wounds", 0, DOWN_AT, one.wounds))
    if allowed(roster.vet_down, one):
        yield from (_ruling(verb, f"{verb} {name}") for verb in ("revive", "finish"))
    tags = terms("condition", fight.conditions)
    yield _ruling("gain", f"condition {name} +", blank("tag", "one", message("acts.condition"), tags))
    for tag in one.conditions:
        yield chooser.offer("lose", f"condition {name} -{quote(tag)}", subject=tag, gm=True)
    for slot, weapon in enumerate(one.weapons):
        if weapon.broken:
            yield chooser.offer("mend", f"mend {name} {slot + 1}", subject=weapon.name, gm=True)
        elif slot and allowed(overrides.vet_wield, fight, one):
            yield chooser.offer("wield", f"wield {name} {slot + 1}", subject=weapon.name, gm=True)
    if one.role == "hero":
        yield _habit(chooser)
        if allowed(declarations.waiting_declaration, fight) and allowed(turns.vet_may_act, fight, one):
            yield _ruling("interrupt_anyway", f"interrupt {name} anyway")
    else:
        secrets = {"nothing": f"reveal {name}", "numbers": f"hide {name} numbers", "everything": f"hide {name}"}
        yield from (_ruling(f"hide_{secret}", command) for secret, command in secrets.items() if secret != one.secret)
    yield _ruling("remove", f"remove {name}")


def _on_a_group(chooser: Chooser) -> Iterator[Offer]:
    fight, group = chooser.fight, chooser.actor
    if allowed(roster.vet_split, fight, group, 1):
        free = free_name(group.name, fight.fighters)
        new = blank("name", "words", message("web.name"), before=f"from {chooser.name} as", default=free)
        yield _ruling("split", "split", number("count", 1, group.count - 1, group.count // 2), new)
    if alike := [name for name, other in fight.fighters.items() if allowed(roster.vet_merge, fight, group, other)]:
        yield _ruling("merge", f"merge {chooser.name} into", blank("group", "one", message("acts.merge"), named(alike)))
