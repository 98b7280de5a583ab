"""A war's map, from a view. Places are in hundredths of the picture, so the lettering keeps its size on a phone."""

import math
import textwrap
from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from voevoda.games.war.fronts import fronts
from voevoda.games.war.view import ObjectiveView, WarView

Point: TypeAlias = tuple[float, float]
_ON_A_RING = 8  # more fronts than this go in rows
_IN_A_ROW = 3
_ROW_HEIGHT = 130  # pixels
_LETTERS = 11  # in a line of a front's name
_MARGINS = 56, 72  # pixels above a front for its name, and below for its counters
_EFFORT = 40_000  # bounds the search for shorter roads, however large the map


@dataclass(frozen=True)
class Front:
    name: str
    x: float
    y: float
    in_sight: bool
    counters: dict[str, int]
    objectives: dict[str, ObjectiveView]

    @property
    def label(self) -> list[str]:
        """Its name in one line or two. One that is still too long keeps its end, where like names differ."""
        lines = [self.name] if len(self.name) <= _LETTERS else textwrap.wrap(self.name, _LETTERS + 2)
        return lines if len(lines) <= 2 else [lines[0], "…" + self.name[-_LETTERS:]]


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


def draw(view: WarView, *, wide: bool = False) -> Map:
    """A `wide` map is for a screen that does not scroll, and any other fits the width of a phone."""
    bare = outline({name: front["place"] for name, front in view["fronts"].items()}, view["roads"], wide=wide)
    places = {front.name: (front.x, front.y) for front in bare.fronts}
    drawn = [
        Front(name, *places[name], front.in_sight, front.counters, front.objectives)
        for name, front in fronts(view).items()
    ]
    arrows = []
    for march in view["marches"]:
        ends = places[march["origin"]], places[march["front"]]
        arrows.append(Arrow(march["side"], march["kind"], march["count"], _between(*ends, 0.2), _between(*ends, 0.72)))
    return Map(bare.height, drawn, bare.roads, arrows, marks(list(view["sides"])))


def outline(
    placed: Mapping[str, Sequence[int] | None], roads: Sequence[Sequence[str]] | None, *, wide: bool = False
) -> Map:
    """The fronts, where they have been placed or else laid out, and the roads; with nothing on them."""
    count, pairs = len(placed), tuple((one, other) for one, other in roads or ())
    columns = max(_IN_A_ROW, math.ceil(math.sqrt(count))) if wide else _IN_A_ROW
    height = _ROW_HEIGHT * max(3, math.ceil(count / columns) + (3 < count <= _ON_A_RING))
    places = _lay_out(tuple(placed), pairs, columns) | {name: _inside(at, height) for name, at in placed.items() if at}
    empty = [Front(name, *places[name], in_sight=True, counters={}, objectives={}) for name in placed]
    return Map(height, empty, [(places[one], places[other]) for one, other in pairs], [], {})


def marks(sides: list[str]) -> dict[str, tuple[int, str]]:
    for length in 1, 2, 3:
        letters = [side[:length].capitalize() for side in sides]
        if len(set(letters)) == len(sides):
            break
    else:
        letters = [chr(ord("A") + place) for place in range(len(sides))]
    return {side: (place % 6, letters[place]) for place, side in enumerate(sides)}


@lru_cache(maxsize=32)
def _lay_out(fronts: tuple[str, ...], roads: tuple[tuple[str, str], ...], columns: int) -> dict[str, Point]:
    """Fronts that share a road come out side by side, as far as a ring or rows allow."""
    neighbours: dict[str, list[str]] = {front: [] for front in fronts}
    for one, other in roads:
        neighbours[one].append(other)
        neighbours[other].append(one)
    if len(fronts) <= _ON_A_RING:
        order = _walk(fronts, neighbours, in_depth=True)
        angles = {front: math.pi * (1.1 + 2 * place / len(order)) for place, front in enumerate(order)}
        return {
            front: (round(50 + 35 * math.cos(angle), 1), round(48 + 33 * math.sin(angle), 1))
            for front, angle in angles.items()
        }
    # The second walk starts where the first one ended: at an edge of the map.
    order = _walk(_walk(fronts, neighbours)[::-1], neighbours) if roads else fronts
    cells = {front: (place % columns, place // columns) for place, front in enumerate(order)}
    _shorten_roads(cells, neighbours)
    rows = math.ceil(len(order) / columns)
    # A little out of line, so that a road which passes a front is not taken to end there.
    return {
        front: (
            round(100 * (column + 0.45 + 0.1 * (row % 2)) / columns, 1),
            round(100 * (row + 0.42 + 0.2 * (column % 2)) / rows, 1),
        )
        for front, (column, row) in cells.items()
    }


def _walk(fronts: tuple[str, ...], neighbours: dict[str, list[str]], *, in_depth: bool = False) -> tuple[str, ...]:
    order: dict[str, None] = {}
    for start in fronts:
        to_visit = deque([start])
        while to_visit:
            if (front := to_visit.pop() if in_depth else to_visit.popleft()) not in order:
                order[front] = None
                to_visit += sorted(neighbours[front], key=lambda each: -len(neighbours[each]))
    return tuple(order)


def _shorten_roads(cells: dict[str, tuple[int, int]], neighbours: dict[str, list[str]]) -> None:
    def strain(*fronts: str) -> float:
        return sum(math.dist(cells[front], cells[other]) ** 2 for front in fronts for other in neighbours[front])

    one_pass = len(cells) * max(len(cells), sum(map(len, neighbours.values()))) // 2
    for _ in range(_EFFORT // one_pass):
        settled = True
        for one, other in combinations(cells, 2):
            before = strain(one, other)
            cells[one], cells[other] = cells[other], cells[one]
            if strain(one, other) < before - 1e-9:
                settled = False
            else:
                cells[one], cells[other] = cells[other], cells[one]
        if settled:
            return


def _inside(place: Sequence[int], height: int) -> Point:
    """Far enough from the edge for a front's name and counters to show."""
    above, below = (round(100 * margin / height) for margin in _MARGINS)
    return min(86, max(14, place[0])), min(100 - below, max(above, place[1]))


def _between(one: Point, other: Point, share: float) -> Point:
    """A little to one side of the road, so that marches in both directions can be told apart."""
    across, down = other[0] - one[0], other[1] - one[1]
    aside = 2.5 / (math.hypot(across, down) or 1)
    return round(one[0] + across * share - down * aside, 1), round(one[1] + down * share + across * aside, 1)
