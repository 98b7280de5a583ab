"""A war's map, from a view. Places are in hundredths of the picture, so the lettering keeps its size on a phone."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import TypeAlias

from voevoda.core.messages import Facts
from voevoda.war.choices import Marches

Point: TypeAlias = tuple[float, float]
_ON_A_RING = 8  # more fronts than this go in rows
_IN_A_ROW = 3
_ROW_HEIGHT = 130  # pixels


@dataclass(frozen=True)
class Front:
    name: str
    x: float
    y: float
    in_sight: bool
    counters: dict[str, int]
    objectives: dict[str, Facts]


@dataclass(frozen=True)
class Arrow:
    side: str
    kind: str
    count: int
    start: Point
    end: Point


@dataclass(frozen=True)
class Map:
    height: int
    fronts: list[Front]
    roads: list[tuple[Point, Point]]
    arrows: list[Arrow]
    marks: dict[str, tuple[int, str]]
    """Each side's colour, by number, and the letters that tell it apart without colour."""


def draw(view: Facts, marches: Marches | None = None) -> Map:
    places = lay_out(list(view["fronts"]), view["roads"] or [])
    places |= {name: _inside(front["place"]) for name, front in view["fronts"].items() if front["place"]}
    counters: dict[str, Counter[str]] = {name: Counter() for name in places}
    for side in view["sides"]:
        for force in view["forces"].values():
            for front, count in force["at"].items() if force["side"] == side else ():
                counters[front][side] += count
    fronts = [
        Front(
            name,
            *places[name],
            front["in_sight"],
            counters[name],
            {title: each for title, each in view["objectives"].items() if each["at"] == name},
        )
        for name, front in view["fronts"].items()
    ]
    arrows = [
        Arrow(side, kind, count, _between(places[one], places[other], 0.2), _between(places[one], places[other], 0.72))
        for (side, kind, one, other), count in (marches or {}).items()
    ]
    rows = max(3, math.ceil(len(fronts) / _IN_A_ROW) + (len(fronts) <= _ON_A_RING) * (len(fronts) > 3))
    roads = [(places[one], places[other]) for one, other in view["roads"] or ()]
    return Map(rows * _ROW_HEIGHT, fronts, roads, arrows, marks(list(view["sides"])))


def marks(sides: list[str]) -> dict[str, tuple[int, str]]:
    for length in 1, 2, 3:
        letters = [side[:length].capitalize() for side in sides]
        if len(set(letters)) == len(sides):
            break
    else:
        letters = [chr(ord("A") + place) for place in range(len(sides))]
    return {side: (place % 6, letters[place]) for place, side in enumerate(sides)}


def lay_out(fronts: list[str], roads: list[list[str]]) -> dict[str, Point]:
    """Fronts that share a road come out side by side, as far as a ring or rows allow."""
    order: dict[str, None] = {}
    neighbours: dict[str, list[str]] = {front: [] for front in fronts}
    for one, other in roads:
        neighbours[one].append(other)
        neighbours[other].append(one)
    to_visit = fronts[::-1]
    while to_visit:
        if (front := to_visit.pop()) not in order:
            order[front] = None
            to_visit += sorted(neighbours[front], key=lambda each: -len(neighbours[each]))
    count, places = len(order), {}
    for place, front in enumerate(order):
        if count <= _ON_A_RING:
            angle = math.pi * (1.1 + 2 * place / count)
            x, y = 50 + 35 * math.cos(angle), 48 + 33 * math.sin(angle)
        else:
            row, column = divmod(place, _IN_A_ROW)
            column = _IN_A_ROW - 1 - column if row % 2 else column
            x, y = 16 + 34 * column, 100 * (row + 0.35 + 0.2 * (column % 2)) / math.ceil(count / _IN_A_ROW)
        places[front] = (round(x, 1), round(y, 1))
    return places


def _inside(place: list[int]) -> Point:
    """Far enough from the edge for a front's name and counters to show."""
    return min(86, max(14, place[0])), min(86, max(11, place[1]))


def _between(one: Point, other: Point, share: float) -> Point:
    """A little to one side of the road, so that marches in both directions can be told apart."""
    across, down = other[0] - one[0], other[1] - one[1]
    aside = 2.5 / (math.hypot(across, down) or 1)
    return round(one[0] + across * share - down * aside, 1), round(one[1] + down * share + across * aside, 1)
