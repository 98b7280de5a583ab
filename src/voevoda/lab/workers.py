"""Sharing runs out among workers, a few batches at a time."""

import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from time import perf_counter

from voevoda.lab.trials import Trial
from voevoda.stats.estimates import Tally

BATCH_SECONDS = 0.1
"""Short enough for a lively progress bar and a prompt stop, long enough that handing out work costs little."""
MOST_WORKERS = 61  # what Windows allows


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


@contextmanager
def all_cores(workers: int | None = None) -> Iterator[Executor]:
    """A pool with a process for each core, which leaves Ctrl-C to the caller and drops its work on the way out.

    The processes are spawned, so a script that uses this needs the usual `if __name__ == "__main__":`.
    """
    workers = workers or cores()
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        with _deaf_to_ctrl_c():
            for _ in range(workers):
                pool.submit(cores)  # starts a worker now, and makes it import the lab while the caller gets ready
        yield pool
    finally:
        with _deaf_to_ctrl_c():
            pool.shutdown(cancel_futures=True)


def tallies(trial: Trial, runs: range, executor: Executor | None) -> Generator[Tally, None, None]:
    """A tally of each batch, in the order of the runs. The first is played here, so as not to wait for a worker."""
    size = 1
    while runs:
        tally, seconds = _timed(trial, runs[:size])
        runs, size = runs[size:], _next_size(tally, seconds)
        yield tally
        if executor is not None and seconds > BATCH_SECONDS / 4:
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


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes while it is still starting."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
