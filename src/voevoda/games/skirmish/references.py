"""Every name by which one part of a fight refers to another, for checking a state that was read from outside."""

from collections.abc import Iterator

from voevoda.games.references import Reference
from voevoda.games.skirmish.rules.fight import Fight, Turn


def references(fight: Fight) -> Iterator[Reference]:
    fighters, places = fight.fighters, fight.places
    coverable = {*fighters, *places}
    for name, fighter in fighters.items():
        yield Reference(("fighters", name, "name"), "fighter", fighter.name, (name,))
        yield Reference(("fighters", name, "at"), "place", fighter.at or ("" if places else None), places)
        yield Reference(("fighters", name, "covers"), "name", fighter.covers, coverable)
    for name, place in places.items():
        yield Reference(("places", name, "name"), "place", place.name, (name,))
    for name, clock in fight.clocks.items():
        yield Reference(("clocks", name, "name"), "clock", clock.name, (name,))
        yield Reference(("clocks", name, "at"), "place", clock.at, places)
    yield from (Reference(("asked",), "fighter", name, fighters) for name in fight.asked)
    if said := fight.declaration:
        yield Reference(("declaration", "actor"), "fighter", said.actor, fighters)
        yield Reference(("declaration", "covers"), "name", said.covers, coverable)
        yield from (Reference(("declaration", "targets"), "fighter", name, fighters) for name in said.targets)
    for name, check in fight.checks.items():
        yield Reference(("checks", name, "actor"), "fighter", check.actor, (name,))
        yield from _of_turn(fight, ("checks", name), check)
    for key, turn in ("turn", fight.turn), ("last", fight.last):
        if turn is not None:
            yield from _of_turn(fight, (key,), turn)


def _of_turn(fight: Fight, path: tuple[str, ...], turn: Turn) -> Iterator[Reference]:
    named = {
        "actor": [turn.actor],
        "targets": turn.targets,
        "hits": [hit.target for hit in turn.hits],
        "before": list(turn.before),
        "request": [turn.request.target] if turn.request and turn.request.target else [],
    }
    for key, names in named.items():
        yield from (Reference((*path, key), "fighter", name, fight.fighters) for name in names)
