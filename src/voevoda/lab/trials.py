"""A trial: one position, ready to be played any number of times, in any process."""

import io
import pickle
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

from voevoda.core.errors import Illegal
from voevoda.core.messages import Audience
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.skirmish import playout as skirmish
from voevoda.games.skirmish import tactics as skirmish_tactics
from voevoda.games.skirmish.rules.fight import Condition, Fight
from voevoda.games.war import playout as war
from voevoda.games.war import tactics as war_tactics
from voevoda.games.war.rules.state import War
from voevoda.sheets import values
from voevoda.stats.estimates import Result, Tally

State: TypeAlias = Fight | War
Tactics: TypeAlias = str | Mapping[str, str] | None
"""One tactic for everyone, or one for each side that is named."""

# Beyond these a single game takes seconds, and nobody would wait for a thousand.
MOST_FIGHTERS = 60
MOST_BODIES = 1_000
MOST_UNITS = 2_000
MOST_FRONTS = 60


class SilentTable(Table):
    """A table at which nobody listens."""

    def tell(self, kind: str, audience: Audience, /, **facts: Any) -> None:
        pass


@dataclass(frozen=True, slots=True)
class Trial:
    game: str
    position: bytes
    """Pickled, since unpickling is the quickest way to a fresh copy. It never leaves this program's processes."""
    tactics: dict[str, str]
    seed: int
    goal: war.Goal | None = None

    def play(self, run: int, kind: type[Table] = SilentTable) -> tuple[Result, Table]:
        chance = Random(f"{self.seed}/{run}")  # a stream of its own, so it matters not who plays it, or when
        state, table = pickle.loads(self.position), kind(RandomDice(chance.random))
        if isinstance(state, Fight):
            return skirmish.play_out(state, table, self.tactics, chance), table
        return war.play_out(state, table, self.tactics, chance, self.goal), table

    def tally(self, runs: range) -> Tally:
        tally = Tally()
        for run in runs:
            tally.count(run, self.play(run)[0])
        return tally


def prepare(state: State, tactics: Tactics, seed: int, goal: war.Goal | None = None) -> Trial:
    if state.outcome is not None:
        raise Illegal("lab.over")
    vet_size(state)
    game, known = ("skirmish", skirmish_tactics) if isinstance(state, Fight) else ("war", war_tactics)
    chosen = dict.fromkeys(sides_of(state), known.DEFAULT)
    for side, name in (dict.fromkeys(chosen, tactics) if isinstance(tactics, str) else tactics or {}).items():
        chosen[side_named(state, side)] = values.choice("tactic", known.TACTICS)(name)
    return Trial(game, _pickled(state), chosen, seed, goal)


def _pickled(state: State) -> bytes:
    _Pickler(kept := io.BytesIO()).dump(state)
    return kept.getvalue()


class _Pickler(pickle.Pickler):
    """Keeps a dataclass as a call of its class, which loads twice as fast. Conditions never change, so are shared."""

    def reducer_override(self, thing: Any) -> Any:
        if isinstance(thing, type) or not is_dataclass(thing):
            return NotImplemented
        make = _condition if isinstance(thing, Condition) else type(thing)
        return make, tuple(getattr(thing, each.name) for each in fields(thing))


@lru_cache(maxsize=1024)
def _condition(*settings: Any) -> Condition:
    return Condition(*settings)


def sides_of(state: State) -> list[str]:
    return list(skirmish.SIDES if isinstance(state, Fight) else state.sides)


def side_named(state: State, name: str) -> str:
    if isinstance(state, Fight):
        return values.choice("value", skirmish.SIDES)(name)
    return values.known("side", name, state.sides)


def vet_size(state: State) -> None:
    if isinstance(state, Fight):
        standing = [fighter.standing for fighter in state.fighters.values() if fighter.standing]
        sizes = [("fighters", len(standing), MOST_FIGHTERS), ("bodies", sum(standing), MOST_BODIES)]
    else:
        sizes = [("units", len(list(state.units())), MOST_UNITS), ("fronts", len(state.fronts), MOST_FRONTS)]
    for what, count, most in sizes:
        if count > most:
            raise Illegal(f"lab.too_many_{what}", count=count, most=most)
