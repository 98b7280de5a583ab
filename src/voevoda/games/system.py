"""All that a game must offer in order to be played, saved and shown. Nothing outside `games` asks which game it is."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from voevoda.core.messages import Facts
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.notation.grammar import Grammar

S = TypeVar("S")


class System(ABC, Generic[S]):
    """A part that play does not need is a property that imports it, so that a game starts without waiting for it."""

    name: str
    shape: TypeAdapter[S]
    grammar: Grammar[S]

    @abstractmethod
    def start(self, state: S, table: Table) -> None: ...

    @abstractmethod
    def view(self, state: S, seat: Seat) -> Facts: ...

    @abstractmethod
    def moment(self, shown: Facts) -> object:
        """The part of a view that a tap relies on."""

    @abstractmethod
    def players(self, state: S) -> list[str]: ...

    def dump(self, state: S) -> Any:
        return self.shape.dump_python(state, mode="json")

    def load(self, saved: Any) -> S:
        return self.shape.validate_python(saved)
