"""Sharing runs out among workers, a few batches at a time."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future
from time import perf_counter

from voevoda.lab.processes import cores, reporting_loss
from voevoda.lab.trials import Trial
from voevoda.stats.estimates import Tally

BATCH_SECONDS = 0.1
"""Short enough for a lively progress bar and a prompt stop, long enough that handing out work costs little."""


def tallies(trial: Trial, runs: range, executor: Executor | None) -> Generator[Tally, None, None]:
    """A tally of each batch, in the order of the runs. The first is played here, so as not to wait for a worker."""
    size = 1
    while runs:
        tally, seconds = _timed(trial, runs[:size])
        runs, size = runs[size:], _next_size(tally, seconds)
        yield tally
        if executor is not None and seconds > BATCH_SECONDS / 4:
            with reporting_loss():
                yield from _shared_out(trial, runs, executor, size)
            return


def _shared_out(trial: Trial, runs: range, executor: Executor, size: int) -> Iterator[Tally]:
    waiting: deque[Future[tuple[Tally, float]]] = deque()
    at_once = 2 * cores()
    try:
        while runs or waiting:
            while runs and len(waiting) < at_once:
                batch = runs[: min(size, max(8, len(runs) // at_once))]  # smaller near the end, so all finish together
                waiting.append(executor.submit(_timed, trial, batch))
                runs = runs[len(batch) :]
            tally, seconds = waiting.popleft().result()
            size = _next_size(tally, seconds)
            yield tally
    finally:
        for future in waiting:
            future.cancel()


def _timed(trial: Trial, runs: range) -> tuple[Tally, float]:
    started = perf_counter()
    return trial.tally(runs), perf_counter() - started


def _next_size(tally: Tally, seconds: float) -> int:
    return max(1, min(8 * tally.runs, int(tally.runs * BATCH_SECONDS / max(seconds, 1e-6))))
