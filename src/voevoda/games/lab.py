"""What the lab needs of a game in order to play it many times, size it and vary it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args, get_origin

from voevoda.core.errors import Illegal
from voevoda.core.messages import Message
from voevoda.dice.table import Table
from voevoda.sheets import values
from voevoda.stats.estimates import Result

S = TypeVar("S")
Settings: TypeAlias = range | tuple[str, ...]
"""The numbers, or the terms, that are worth trying."""

Player: TypeAlias = Callable[[S, Table, Random], Result]
"""Plays a game to its end."""

MOST_DAYS = 100


class Goal(NamedTuple):
    """A side's errand, in place of the game's own victory conditions. If it fails, its enemies have won."""

    side: str
    objective: str
    days: int


class Subject(NamedTuple):
    """Something whose size is sought."""

    name: str
    field: str
    """As `set` names the size."""
    size: int
    room: int
    """How much it may grow before the game is too large to simulate."""
    side: str
    """Whose chance counts."""
    helps: bool
    """Whether that side is the better for more of it."""


@dataclass(frozen=True)
class Lab(ABC, Generic[S]):
    """It has no state, and goes to the worker processes as it is."""

    tactics: ClassVar[Collection[str]]
    default_tactic: ClassVar[str]
    usual_runs: ClassVar[int]
    """As many as one core plays in a few seconds."""
    party: ClassVar[str | None] = None
    """The side that the players are on, where they are all on one. The verdict is then for it alone."""

    @abstractmethod
    def sides(self, state: S) -> list[str]: ...

    @abstractmethod
    def side_named(self, state: S, typed: str) -> str: ...

    def side_name(self, side: str, lang: str) -> str:
        return side

    @abstractmethod
    def vet(self, state: S) -> None:
        """Refuse a game that is too large to simulate, or has nothing to play."""

    @abstractmethod
    def notes(self, state: S) -> list[Message]:
        """What an estimate rests on, apart from the tactics."""

    @abstractmethod
    def player(self, tactics: Mapping[str, str], goal: Goal | None) -> Player[S]:
        """For runs from one position only, since it may remember what it has worked out."""

    @abstractmethod
    def sizable(self, state: S) -> dict[str, int]:
        """All that can be balanced, with the present size of each."""

    @abstractmethod
    def subject(self, state: S, name: str, side: str | None) -> Subject: ...

    def takable(self, state: S) -> dict[str, str | None]:
        """The objectives that a goal may name, and who holds each."""
        return {}

    @abstractmethod
    def goal(self, state: S, side: str, take: str | None, days: int | None) -> Goal: ...

    @abstractmethod
    def variables(self, state: S) -> Iterator[tuple[str, str, Settings]]:
        """The name and the field of each thing that is worth varying."""

    @abstractmethod
    def house_rules(self, state: S) -> dict[str, Settings]:
        """Every house rule. One that cannot move the odds has no settings."""

    def carry_over(self, before: S, after: S) -> None:
        """Bring into line whatever follows from a value that has just been changed."""


def at_most(what: str, count: int, most: int) -> None:
    if count > most:
        raise Illegal(f"lab.too_many_{what}", count=count, most=most)


def around(value: int, least: int = 0) -> range:
    return range(max(least, value - 2), value + 3)


def choices(rules: type) -> dict[str, tuple[str, ...]]:
    """The terms that each house rule can take. A number has none."""
    return {
        name: get_args(kind) if get_origin(kind) is Literal else ("no", "yes") if kind is bool else ()
        for name, kind in values.switches(rules).items()
    }
