"""The process pool, for the command line, the server and other people's programs alike."""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process

from voevoda.core.errors import Illegal

MOST_WORKERS = 61  # what Windows allows


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def new_pool(workers: int, prepare: Callable[[], None] | None = None) -> Executor:
    """Its processes start as they are needed, leave Ctrl-C to their parent, and die with it.

    They are spawned, which is all that Windows can do, and the only safe way out of a program with threads.
    """
    return ProcessPoolExecutor(workers, get_context("spawn"), _begin, (prepare,))


@contextmanager
def all_cores(workers: int | None = None) -> Iterator[Executor]:
    """A pool with a process for each core, which drops its work on the way out.

    The processes are spawned, so a script that uses this needs the usual `if __name__ == "__main__":`.
    """
    workers = workers or cores()
    pool = new_pool(workers)
    try:
        with _deaf_to_ctrl_c():
            for _ in range(workers):
                pool.submit(cores)  # starts a worker now, while the caller gets ready
        yield pool
    finally:
        with _deaf_to_ctrl_c():
            pool.shutdown(cancel_futures=True)


@contextmanager
def reporting_loss() -> Iterator[None]:
    """A worker that is killed, or runs out of memory, takes its pool with it."""
    try:
        yield
    except BrokenExecutor:
        raise Illegal("forecast.worker_lost") from None


def _begin(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_the_parent, daemon=True).start()
    if prepare:
        prepare()


def _die_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)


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
