"""W4 to W6, W20: units, the forces they belong to, and their equipment."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from annotated_types import Interval

from voevoda.core.limits import RATING, Rating

TELEPORTATION = 4
Level: TypeAlias = Annotated[int, Interval(ge=0, le=4)]
Fate: TypeAlias = Literal["killed", "wounded", "fled"]
Moves: TypeAlias = Literal["land", "sea", "air"]
Speed: TypeAlias = Annotated[int, Interval(ge=1, le=RATING)]
Size: TypeAlias = Annotated[int, Interval(ge=1, le=100_000)]
Muster: TypeAlias = dict[str, list[int]]
"""Some units, by force and number."""

EQUIPMENT = ("transport", "comms", "weapons")
PEOPLE = {1: 500, 2: 200, 3: 100, 4: 50, 5: 20}


def rank(dice: int, ability: int = 0, sphere: int = 0, path: int = 0, talisman: int = 0) -> int:
    if dice in (4, 5):  # where the book's bands overlap, the dots of the ability decide
        mundane = dice - 1 if ability >= dice - 2 else dice - 2
    else:
        mundane = 5 if dice >= 7 else 4 if dice == 6 else 2 if dice == 3 else 1
    return mundane + max(sphere, path - 1, talisman // 2)


def size(rank: int) -> int:
    return PEOPLE.get(rank) or max(1, PEOPLE[5] - 4 * (rank - 5))


def usual_speed(moves: Moves) -> int:
    return 2 if moves == "air" else 1


@dataclass(slots=True)
class Equipment:
    transport: Level = 0
    comms: Level = 0
    weapons: Level = 0


@dataclass(slots=True, eq=False)
class Unit:
    force: str
    number: int
    people: int
    at: str | None
    """None in reserve. A lost unit stays where it fell."""
    lost: bool = False
    fate: Fate | None = None
    half: bool = False
    sabotaged: bool = False
    veiled_on: int | None = None
    fought: bool = False
    extra: bool = False
    route: str | None = None
    """W22: where it is bound. A route given today is still among its side's orders."""

    @property
    def standing(self) -> bool:
        return not self.lost and self.at is not None


@dataclass(slots=True)
class Force:
    name: str
    side: str
    dice: Rating
    ability: Rating = 0
    sphere: Rating = 0
    path: Rating = 0
    talisman: Rating = 0
    quintessence: bool = False
    transport: Level = 0
    comms: Level = 0
    weapons: Level = 0
    left_over: int = 0
    """People of the headcount who were too few to make one more unit."""
    units: dict[int, Unit] = field(default_factory=dict)
    moves: Moves = "land"
    own_speed: Speed | None = None
    own_size: Size | None = None
    supports: bool = False
    noun: list[str] = field(default_factory=list)
    """What it is counted in, if not people: the word's forms, as in `kraken, krakens`."""

    @property
    def rank(self) -> int:
        return rank(self.dice, self.ability, self.sphere, self.path, self.talisman)

    @property
    def size(self) -> int:
        return self.own_size or size(self.rank)

    @property
    def speed(self) -> int:
        return self.own_speed or usual_speed(self.moves)

    def levels(self, unit: Unit) -> tuple[int, int, int]:
        """A unit's own transport, comms and weapons. Sabotage takes the weapons (W18)."""
        return self.transport, self.comms, 0 if unit.sabotaged else self.weapons

    def raise_units(self, count: int, at: str | None) -> None:
        first, people = max(self.units, default=0) + 1, self.size
        self.units |= {number: Unit(self.name, number, people, at) for number in range(first, first + count)}


def muster(units: Iterable[Unit]) -> Muster:
    called: Muster = {}
    for unit in units:
        called.setdefault(unit.force, []).append(unit.number)
    return called


def standing(units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if not unit.lost and unit.at is not None]
