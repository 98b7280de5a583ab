"""What a seat might want to do and cannot, each with the rule's own reason."""

from collections.abc import Callable, Iterator
from functools import partial

from voevoda.core.errors import Illegal
from voevoda.core.messages import message
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers.parts import in_full
from voevoda.games.skirmish.rules import clocks, declarations, places, spending
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import seen
from voevoda.games.skirmish.shown import Barred

_WORTH_TELLING = (
    "scene.out_of_reach",
    "scene.got_away",
    "scene.moved_already",
    "scene.effort_needs_check",
    "scene.clock_needs_skill",
    "scene.clock_is_elsewhere",
)


def barred(fight: Fight, seat: Seat) -> Iterator[Barred]:
    for action, actor, target, vet in _wishes(fight, seat) if fight.places or fight.clocks else ():
        try:
            vet()
        except Illegal as refusal:
            if refusal.kind in _WORTH_TELLING or (action, refusal.kind) == ("move", "skirmish.too_few_successes"):
                why = message(refusal.kind, **refusal.facts)
                yield {"action": action, "actor": actor, "target": target, "why": why}


def _wishes(fight: Fight, seat: Seat) -> Iterator[tuple[str, str, str | None, Callable[[], object]]]:
    if seat.is_gm and fight.declaration and not fight.turn:
        yield "resolve", fight.declaration.actor, None, partial(declarations.vet_resolve, fight)
    if fight.turn is not None:
        actors = [fight.actor]
    else:
        actors = [
            each
            for each in fight.fighters.values()
            if fight.free and (each.role == "hero" or each.name in fight.checks)
        ]
    own = [each for each in actors if seat.speaks_for(each.name if each.role == "hero" else None)]
    for actor in own[: in_full(fight)]:
        for target in (fight.fighters[each] for each in (fight.turn.targets if fight.turn else ())):
            if seat.witnesses(seen(target)):
                yield "hit", actor.name, target.name, partial(spending.vet_effect, fight, target, 0)
        for place in fight.places.values():
            yield "move", actor.name, place.name, partial(places.vet_move, fight, actor, place, blind=not seat.is_gm)
        for clock in fight.clocks.values():
            if seat.witnesses(clock.audience):
                yield "advance", actor.name, clock.name, partial(clocks.vet_advance, fight, actor, clock)
