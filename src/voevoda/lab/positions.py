"""Where a simulation starts: the caller's game as it stands, changed by the GM's own `set` commands if asked.

Reading scenarios and commands is slow to import and a worker that only plays needs neither, so it is imported on use.
"""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from voevoda.core.errors import Illegal
from voevoda.core.seats import GM
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.lab import Lab

if TYPE_CHECKING:
    from voevoda.engine.game import Game
    from voevoda.games.system import Scenario, System


@dataclass(frozen=True, slots=True)
class Position:
    game: str
    name: str
    state: object
    """Nothing changes it. Only the game's own `lab` reads it."""

    @property
    def system(self) -> "System[object]":
        return _system(self.game)

    @property
    def lab(self) -> Lab[object]:
        return self.system.lab

    @property
    def sides(self) -> list[str]:
        return self.lab.sides(self.state)

    def vet(self) -> None:
        if self.system.outcome(self.state) is not None:
            raise Illegal("lab.over")
        self.lab.vet(self.state)

    def side_named(self, typed: str) -> str:
        return self.lab.side_named(self.state, typed)

    def changed(self, command: str) -> "Position":
        """The position after a `set` command."""
        from voevoda.notation.line import Line

        after = deepcopy(self.state)
        if move := self.system.grammar.read(Line(command), after, GM).move:
            move(_table())
        self.lab.carry_over(self.state, after)
        return Position(self.game, self.name, after)


Source: TypeAlias = "str | Path | Mapping[str, object] | Game | Scenario | Position"


def position(source: Source, lang: str) -> Position:
    if isinstance(source, Position):
        return source
    from voevoda.engine.game import Game
    from voevoda.games import scenarios

    if isinstance(source, Game):
        return Position(source.system.name, source.state.name, source.state)
    if isinstance(source, str | Path):
        source = scenarios.read_file(scenarios.locate(source, lang))
    elif isinstance(source, Mapping):
        source = scenarios.read_data(dict(source), "scenario")
    state = source.set_up()
    _system(source.game).start(state, _table())
    return Position(source.game, source.name or "", state)


def lab_of(game: str) -> Lab[object]:
    return _system(game).lab


def _system(game: str) -> "System[object]":
    from voevoda.games.registry import system

    return system(game)


def _table() -> Table:
    return Table(RandomDice(Random(0).random))
