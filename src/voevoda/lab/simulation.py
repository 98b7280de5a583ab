"""Playing a game many times."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor
from contextlib import closing
from random import SystemRandom
from typing import TypeAlias

from voevoda.core.errors import Unreadable
from voevoda.core.messages import Event
from voevoda.dice.table import Table
from voevoda.lab.batches import tallies
from voevoda.lab.positions import Source, position
from voevoda.lab.trials import Tactics, Trial, prepare
from voevoda.locale import worded
from voevoda.stats.estimates import Estimate, Tally

MOST_RUNS = 10_000_000
Progress: TypeAlias = Callable[[Estimate], object] | None
"""Called with each estimate on the way. An exception that it raises stops the work."""


def simulate(
    source: Source,
    runs: int = 2_000,
    *,
    seed: int | None = None,
    tactics: Tactics = None,
    executor: Executor | None = None,
    lang: str = "en",
) -> Estimate:
    """Play a game `runs` times. The same `seed` gives the same estimate on any `executor`, or on none."""
    with worded(lang):
        return deque(stream(source, runs, seed=seed, tactics=tactics, executor=executor, lang=lang), maxlen=1)[0]


def stream(
    source: Source,
    runs: int = 2_000,
    *,
    seed: int | None = None,
    tactics: Tactics = None,
    executor: Executor | None = None,
    lang: str = "en",
) -> Generator[Estimate, None, None]:
    """Ever tighter estimates, several a second; the last is what `simulate` returns. `close()` stops the work.

    The game is copied, and any refusal raised, by this call itself. So another thread may do the iterating.
    """
    with worded(lang):
        vet_runs(runs)
        return estimates(prepare(position(source, lang), tactics, some_seed(seed)), runs, executor)


def replay(source: Source, run: int, *, seed: int, tactics: Tactics = None, lang: str = "en") -> list[Event]:
    """All that happened in one run of a simulation, counting from 1, as the GM would have seen it."""
    with worded(lang):
        vet_runs(run)
        result, table = prepare(position(source, lang), tactics, seed).play(run, Table)
    return table.events if result.outcome else [*table.events, Event("lab.cut_off")]


def estimates(trial: Trial, runs: int, executor: Executor | None) -> Generator[Estimate, None, None]:
    total = Tally()
    with closing(tallies(trial, range(1, runs + 1), executor)) as batches:
        for tally in batches:
            total.add(tally)
            yield trial.estimate(total)


def measure(trial: Trial, runs: int, executor: Executor | None, progress: Progress) -> Estimate:
    with closing(estimates(trial, runs, executor)) as tightening:
        for estimate in tightening:
            if progress:
                progress(estimate)
    return estimate


def some_seed(seed: int | None) -> int:
    return SystemRandom().randrange(1_000_000) if seed is None else seed


def vet_runs(runs: int) -> None:
    if not 1 <= runs <= MOST_RUNS:
        raise Unreadable("lab.runs_out_of_range", runs=runs, most=MOST_RUNS)
