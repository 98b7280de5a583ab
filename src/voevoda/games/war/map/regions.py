"""The ground around each front: all that is nearer to it than to any other, with its corners rounded."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import product

from voevoda.games.war.map.layout import Layout, Point

_SEAM = 3  # half the space between two regions
_CORNER = 22
_SIDES = 10


@lru_cache(64)
def regions(layout: Layout) -> list[str]:
    """Each as the `d` of a path."""
    if not layout.centres:
        return []
    reach = 0.85 * math.sqrt(layout.width * layout.height / len(layout.centres))
    blocks: dict[tuple[float, float], list[Point]] = defaultdict(list)
    for x, y in layout.centres:
        blocks[x // (2 * reach), y // (2 * reach)].append((x, y))

    def around(x: float, y: float) -> list[Point]:
        near = (blocks[x // (2 * reach) + i, y // (2 * reach) + j] for i, j in product((-1, 0, 1), repeat=2))
        return [other for block in near for other in block if 0 < math.dist(other, (x, y)) < 2 * reach]

    return [_rounded(_region(layout, centre, around(*centre), reach)) for centre in layout.centres]


def _region(layout: Layout, centre: Point, others: list[Point], reach: float) -> list[Point]:
    x, y = centre
    angles = (2 * math.pi * corner / _SIDES for corner in range(_SIDES))
    shape = [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle in angles]
    squash = (layout.plate[1] / layout.plate[0]) ** 0.5  # plates are wider than they are tall, and so are regions
    for other_x, other_y in others:
        across, down = (other_x - x) * squash, other_y - y
        length = math.hypot(across, down)
        towards = across / length, down / length
        shape = _cut(shape, towards, (towards[0] * (x + other_x) + towards[1] * (y + other_y)) / 2 - _SEAM)
    for towards, edge in ((-1, 0), 0), ((0, -1), 0), ((1, 0), layout.width), ((0, 1), layout.height):
        shape = _cut(shape, towards, edge - _SEAM)
    return shape


def _cut(shape: list[Point], towards: Point, limit: float) -> list[Point]:
    """The part of a convex shape that goes no further than the limit in this direction."""
    beyond = [x * towards[0] + y * towards[1] - limit for x, y in shape]
    if max(beyond) <= 0:
        return shape
    kept = []
    for corner, point in enumerate(shape):
        if (beyond[corner - 1] > 0) != (beyond[corner] > 0):
            kept.append(_between(shape[corner - 1], point, beyond[corner - 1] / (beyond[corner - 1] - beyond[corner])))
        if beyond[corner] <= 0:
            kept.append(point)
    return kept


def _rounded(shape: list[Point]) -> str:
    def short_of(corner: Point, other: Point) -> str:
        x, y = _between(corner, other, min(0.5, _CORNER / (math.dist(corner, other) or 1)))
        return f"{x:.0f} {y:.0f}"

    turns = zip(shape[-1:] + shape[:-1], shape, shape[1:] + shape[:1], strict=True)
    bends = (f"{short_of(at, last)}Q{at[0]:.0f} {at[1]:.0f} {short_of(at, then)}" for last, at, then in turns)
    return "M" + "L".join(bends) + "z"


def _between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share
