"""A draft's map. It is laid out as the game's own will be."""

import math
from collections import Counter, defaultdict
from contextlib import suppress

from voevoda.core.messages import Facts
from voevoda.games.war import map
from voevoda.sheets import values
from voevoda.sheets.cards import Card
from voevoda.sheets.values import Problem

_SPOTS = [(x, y) for y in (45, 15, 78, 30, 62) for x in (18, 82, 50, 34, 66)]


def draw(draft: Card, usual: dict[str, Facts]) -> map.Map:
    """Fronts and sides go by their ids here, since names that are being typed may be empty or alike."""
    counters: dict[str, Counter[str]] = defaultdict(Counter)
    for side in draft.held("sides"):
        for force in side.held("forces"):
            counters[force.fields.get("at", "")][side.id] += usual.get(force.id, {}).get("units", 0)
    goals: dict[str, list[map.Goal]] = defaultdict(list)
    for each in draft.held("objectives"):
        goals[each.fields.get("at", "")].append(map.Goal(each.name or "…", "point"))
    sites = {
        front.id: map.Site(
            front.name or "…", _place(front), terrain(front), counters=counters[front.id], goals=goals[front.id]
        )
        for front in draft.held("fronts")
    }
    return map.chart(sites, draft.fields.get("roads", ()), marks(draft))


def terrain(front: Card) -> str:
    return str(front.fields.get("terrain", "land"))


def marks(draft: Card) -> dict[str, map.Mark]:
    sides = draft.held("sides")
    names = [f"{side.name}   {side.id}" for side in sides]  # two may be alike while they are typed
    return dict(zip((side.id for side in sides), map.marks(names).values(), strict=True))


def pin(draft: Card) -> None:
    """Keep each front where it is shown, so that a new road or front does not shuffle the others."""
    for card, front in zip(draft.held("fronts"), draw(draft, {}).fronts, strict=True):
        if _place(card) is None:
            card.fields |= {"x": round(front.x), "y": round(front.y)}


def find_room(draft: Card, new: Card) -> None:
    """Put a front that is not yet on the map in its emptiest part."""
    pin(draft)
    taken = [place for front in draft.held("fronts") if (place := _place(front))]
    x, y = max(_SPOTS, key=lambda spot: min((math.dist(spot, place) for place in taken), default=0))
    new.fields |= {"x": x, "y": y}


def joined(draft: Card, one: Card, other: Card) -> bool:
    return any({*road} == {one.id, other.id} for road in draft.fields.get("roads", ()))


def switch_road(draft: Card, one: Card, other: Card) -> None:
    pin(draft)
    rest = [road for road in draft.fields.get("roads", ()) if {*road} != {one.id, other.id}]
    _lay(draft, rest if joined(draft, one, other) else [*rest, [one.id, other.id]])


def drop_roads(draft: Card, front: Card) -> None:
    _lay(draft, [road for road in draft.fields.get("roads", ()) if front.id not in road])


def _lay(draft: Card, roads: list[list[str]]) -> None:
    draft.fields["roads"] = roads
    if not roads:  # W7: all fronts are a day apart again
        del draft.fields["roads"]


def _place(front: Card) -> list[int] | None:
    with suppress(Problem):
        return [values.whole(0, 100)(front.fields.get(axis)) for axis in "xy"]
    return None
