"""A draft's map. It is laid out as the game's own will be."""

import math
from collections import Counter
from contextlib import suppress

from voevoda.builder.cards import Card
from voevoda.core.messages import Facts
from voevoda.games.war import map
from voevoda.sheets import values
from voevoda.sheets.values import Problem

_SPOTS = [(x, y) for y in (45, 15, 78, 30, 62) for x in (18, 82, 50, 34, 66)]


def draw(draft: Card, usual: dict[str, Facts]) -> map.Map:
    """Fronts and sides go by their ids here, since names that are being typed may be empty or alike."""
    sides = draft.held("sides")
    drawn = map.outline({front.id: _place(front) for front in draft.held("fronts")}, draft.fields.get("roads"))
    drawn.marks.update(zip((side.id for side in sides), map.marks([side.name for side in sides]).values(), strict=True))
    counters = {front.name: front.counters for front in drawn.fronts}
    for side in sides:
        strength: Counter[str] = Counter()
        for force in side.held("forces"):
            strength[force.fields.get("at", "")] += usual.get(force.id, {}).get("units", 0)
        for front in strength.keys() & counters.keys():
            counters[front][side.id] = strength[front]
    return drawn


def pin(draft: Card) -> None:
    """Keep each front where it is shown, so that a new road or front does not shuffle the others."""
    for card, front in zip(draft.held("fronts"), draw(draft, {}).fronts, strict=True):
        if _place(card) is None:
            card.fields |= {"x": round(front.x), "y": round(front.y)}


def add_front(draft: Card, name: str) -> Card:
    """In the emptiest part of the map."""
    pin(draft)
    taken = [place for front in draft.held("fronts") if (place := _place(front))]
    x, y = max(_SPOTS, key=lambda spot: min((math.dist(spot, place) for place in taken), default=0))
    draft.cards.append(front := Card("fronts", {"name": name, "x": x, "y": y}))
    return front


def switch_road(draft: Card, one: Card, other: Card) -> None:
    pin(draft)
    roads, road = draft.fields.get("roads", []), sorted((one.id, other.id))
    _lay(draft, [each for each in roads if each != road] if road in roads else [*roads, road])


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
