"""The little that a game must offer in order to be played, saved and shown."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from voevoda.core.messages import Facts
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.notation.grammar import Grammar

S = TypeVar("S")


@dataclass(frozen=True)
class System(Generic[S]):
    name: str
    shape: TypeAdapter[S]
    grammar: Grammar[S]
    start: Callable[[S, Table], None]
    view: Callable[[S, Seat], Facts]
    moment: Callable[[Facts], object]
    players: Callable[[S], list[str]]

    def dump(self, state: S) -> Any:
        return self.shape.dump_python(state, mode="json")

    def load(self, saved: Any) -> S:
        return self.shape.validate_python(saved)


@cache
def system(name: str) -> System[Any]:
    """Only the game that is played is imported."""
    return _skirmish() if name == "skirmish" else _war()


def _skirmish() -> System[Any]:
    import voevoda.notation.autopilot.skirmish  # noqa: F401  (adds the verb `auto`)
    from voevoda.notation.skirmish import grammar
    from voevoda.skirmish import turns, view
    from voevoda.skirmish.fight import Fight

    return System("skirmish", TypeAdapter(Fight), grammar, turns.start, view.view, view.moment, view.players)


def _war() -> System[Any]:
    import voevoda.notation.autopilot.war  # noqa: F401  (adds the verb `auto`)
    from voevoda.notation.war import grammar
    from voevoda.war import day, view
    from voevoda.war.state import War

    return System("war", TypeAdapter(War), grammar, day.start, view.view, view.moment, view.players)
