"""A trial: one position, ready to be played any number of times, in any process."""

import io
import pickle
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

from voevoda.core.messages import Audience, Message, message
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.lab import Goal, Lab, Player
from voevoda.lab.positions import Position
from voevoda.sheets import values
from voevoda.stats.estimates import Estimate, Result, Tally

Tactics: TypeAlias = str | Mapping[str, str] | None
"""One tactic for everyone, or one for each side that is named."""


class SilentTable(Table):
    """A table at which nobody listens."""

    listens = False

    def tell(self, kind: str, audience: Audience, /, **facts: object) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Trial:
    game: str
    lab: Lab[object]
    state: bytes
    """Pickled, since unpickling is the quickest way to a fresh copy. It never leaves this program's processes."""
    tactics: dict[str, str]
    seed: int
    notes: list[Message]
    goal: Goal | None = None

    def play(self, run: int, kind: type[Table] = SilentTable) -> tuple[Result, Table]:
        rng = Random(f"{self.seed}/{run}")  # a stream of its own, so it matters not who plays it, or when
        table = kind(RandomDice(rng.random))
        return self._player(pickle.loads(self.state), table, rng), table

    @property
    def _player(self) -> Player[object]:
        return _player(self.lab, self.state, tuple(self.tactics.items()), self.goal)

    def tally(self, runs: range) -> Tally:
        tally = Tally()
        for run in runs:
            tally.count(run, self.play(run)[0])
        return tally

    def estimate(self, tally: Tally) -> Estimate:
        return tally.estimate(self.game, self.seed, self.tactics, self.notes)


def prepare(start: Position, tactics: Tactics, seed: int, goal: Goal | None = None) -> Trial:
    lab = start.lab
    start.vet()
    chosen = dict.fromkeys(start.sides, lab.default_tactic)
    for side, name in (dict.fromkeys(chosen, tactics) if isinstance(tactics, str) else tactics or {}).items():
        chosen[start.side_named(side)] = values.choice("tactic", lab.tactics)(name)
    warnings = [message("lab.warning", warning=each) for each in start.system.warnings(start.state)]
    _Pickler(kept := io.BytesIO()).dump(start.state)
    return Trial(start.game, lab, kept.getvalue(), chosen, seed, [*warnings, *lab.notes(start.state)], goal)


@lru_cache(maxsize=2)
def _player(lab: Lab[object], state: bytes, tactics: tuple[tuple[str, str], ...], goal: Goal | None) -> Player[object]:
    """A worker is sent its trial afresh with each batch, and keeps one player for them all."""
    return lab.player(dict(tactics), goal)


class _Pickler(pickle.Pickler):
    """Keeps a dataclass as a call of its class, which loads twice as fast. A frozen one is shared among the runs."""

    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, type) or not is_dataclass(thing):
            return NotImplemented
        if type(thing).__hash__ not in (None, object.__hash__):
            return _shared, (pickle.dumps(thing),)
        return type(thing), tuple(getattr(thing, each.name) for each in fields(thing))


@lru_cache(maxsize=1024)
def _shared(pickled: bytes) -> object:
    return pickle.loads(pickled)
