"""W7, W20, W22: where a unit may stand, where it can get to, and by which way."""

from collections import deque
from functools import lru_cache

from voevoda.core.messages import Facts
from voevoda.games.war.rules.state import Terrain, War
from voevoda.games.war.rules.units import TELEPORTATION, Force, Moves, Unit

GROUND: dict[Moves, tuple[Terrain, ...]] = {
    "land": ("land", "coast"),
    "sea": ("sea", "coast"),
    "air": ("land", "coast", "sea"),
}


def may_stand(war: War, force: Force, front: str) -> bool:
    return war.terrain.get(front, "land") in GROUND[force.moves]


def wrong_terrain(war: War, force: Force, front: str) -> Facts:
    """The facts of the refusal `war.wrong_terrain`."""
    return {"force": force.name, "moves": force.moves, "front": front, "terrain": war.terrain.get(front, "land")}


def may_be_at(war: War, unit: Unit, front: str) -> bool:
    """A unit that the Storyteller has put on the wrong ground may stay and act there."""
    return unit.at == front or may_stand(war, war.forces[unit.force], front)


class Ways:
    """A map's roads and terrain. It remembers what it has worked out, so get it once for a job, from `ways_of`."""

    def __init__(
        self,
        fronts: tuple[str, ...],
        roads: tuple[tuple[str, str], ...] | None,
        terrain: tuple[tuple[str, Terrain], ...],
    ) -> None:
        kinds, place = dict(terrain), {front: position for position, front in enumerate(fronts)}
        self._has_roads = roads is not None
        self._ground = {
            moves: frozenset(front for front in fronts if kinds.get(front, "land") in allowed)
            for moves, allowed in GROUND.items()
        }
        self._next: dict[str, list[str]] = {front: [] for front in fronts}
        for one, other in roads or ():
            self._next[one].append(other)
            self._next[other].append(one)
        for neighbours in self._next.values():
            neighbours.sort(key=place.__getitem__)
        self._reach: dict[tuple[Moves, int | None, int, str], frozenset[str]] = {}
        self._regions: dict[tuple[Moves, str], frozenset[str]] = {}
        self._roads_to: dict[tuple[Moves, str], dict[str, int]] = {}

    def ground(self, force: Force) -> frozenset[str]:
        """Where the force may stand."""
        return self._ground[force.moves]

    def reach(self, force: Force, origin: str) -> frozenset[str]:
        """Where the force's units at `origin` can be after one move, which includes where they are."""
        if (key := (force.moves, force.own_speed, force.transport, origin)) not in self._reach:
            if self._needs_roads(force):
                self._reach[key] = frozenset(self._spread(force.moves, origin, force.speed))
            else:
                self._reach[key] = self.region(force, origin)
        return self._reach[key]

    def region(self, force: Force, origin: str) -> frozenset[str]:
        """Where they can be in any number of days."""
        ground = self.ground(force)
        if not self._needs_roads(force):
            return ground if origin in ground else ground | {origin}
        if (force.moves, origin) not in self._regions:
            region = frozenset(self._spread(force.moves, origin))
            alike = region if origin in ground else (origin,)
            self._regions.update({(force.moves, front): region for front in alike})
        return self._regions[force.moves, origin]

    def way(self, force: Force, origin: str, goal: str, most: int | None = None) -> list[str] | None:
        """The fronts after `origin` on the way to `goal`, or the first so many. None if there is no way.

        It has the fewest roads, and at each step the first such front in scenario order.
        """
        if origin == goal:
            return []
        if goal not in self.region(force, origin):
            return None
        if not self._needs_roads(force):
            return [goal]
        left, way = self.roads_to(force, goal), [origin]
        while way[-1] != goal and (most is None or len(way) <= most):
            way.append(min((front for front in self._next[way[-1]] if front in left), key=left.__getitem__))
        return way[1:]

    def step(self, force: Force, origin: str, goal: str) -> str | None:
        """Where one day along that way ends."""
        way = self.way(force, origin, goal, force.speed)
        return way[-1] if way else None

    def roads_to(self, force: Force, goal: str) -> dict[str, int]:
        """How many roads lie between `goal` and each front from which the force could walk, sail or fly there."""
        if (key := (force.moves, goal)) not in self._roads_to:
            self._roads_to[key] = self._spread(force.moves, goal)
        return self._roads_to[key]

    def _needs_roads(self, force: Force) -> bool:
        return self._has_roads and force.transport != TELEPORTATION

    def _spread(self, moves: Moves, origin: str, most: int | None = None) -> dict[str, int]:
        ground, roads, waiting = self._ground[moves], {origin: 0}, deque([origin])
        while waiting and roads[waiting[0]] != most:
            front = waiting.popleft()
            for neighbour in self._next[front]:
                if neighbour in ground and neighbour not in roads:
                    roads[neighbour] = roads[front] + 1
                    waiting.append(neighbour)
        return roads


_ways = lru_cache(maxsize=16)(Ways)


def ways_of(war: War) -> Ways:
    return _ways(tuple(war.fronts), None if war.roads is None else tuple(war.roads), tuple(war.terrain.items()))
