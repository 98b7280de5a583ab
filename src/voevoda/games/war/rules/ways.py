"""W7: where a unit can get to."""

from collections.abc import Collection
from functools import lru_cache

from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import TELEPORTATION, Force


class Ways:
    """A map's roads. It remembers what it has worked out, so make it once for a job, with `ways_of`."""

    def __init__(self, fronts: tuple[str, ...], roads: tuple[tuple[str, str], ...] | None) -> None:
        self._everywhere = dict.fromkeys(fronts)
        self._open = roads is None
        self._next: dict[str, dict[str, None]] = {front: {front: None} for front in fronts}
        for one, other in roads or ():
            self._next[one][other] = self._next[other][one] = None

    def reach(self, force: Force, origin: str) -> Collection[str]:
        """Where the force's units at `origin` can be after one move, which includes where they are."""
        return self._everywhere if self._open or force.transport == TELEPORTATION else self._next[origin]


_ways = lru_cache(maxsize=16)(Ways)


def ways_of(war: War) -> Ways:
    return _ways(tuple(war.fronts), None if war.roads is None else tuple(war.roads))
