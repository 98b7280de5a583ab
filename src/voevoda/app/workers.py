"""The server's worker processes. They do what is slow, at low priority, so that no game waits for it.

`await estimate(sheet_or_state)` is a quick simulation, and `await work(function, …)` runs anything that pickles.
A job has one worker to itself. Cancelling the task that awaits it stops the work at once.
"""

import asyncio
import os
import pickle
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context, parent_process
from time import monotonic, thread_time
from typing import TYPE_CHECKING, Any, TypeVar

from voevoda.core.errors import Illegal, VoevodaError

if TYPE_CHECKING:
    from voevoda.lab.positions import Source
    from voevoda.lab.trials import Tactics
    from voevoda.stats.estimates import Estimate

T = TypeVar("T")
MOST_WORKERS = 4
MOST_WAITING = 16
IDLE_SECONDS = 60
BRIEF = 5  # seconds of CPU time
_LOOK_EVERY = 0.01  # seconds; a pipe cannot be awaited on every system


class _Worker:
    def __init__(self) -> None:
        spawn = get_context("spawn")
        self.pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_serve, args=[theirs], daemon=True)
        self.process.start()
        theirs.close()
        self.dismissal: threading.Timer | None = None

    def stop(self) -> None:
        self.process.kill()
        threading.Thread(target=self.process.join, daemon=True).start()


class _Pool:
    def __init__(self) -> None:
        self.idle: list[_Worker] = []
        self.busy = self.waiting = 0
        self.lock = threading.Lock()

    async def hire(self) -> _Worker:
        if self.waiting >= MOST_WAITING:
            raise Illegal("forecast.busy")
        self.waiting += 1
        try:
            while self.busy >= MOST_WORKERS:  # an asyncio lock would tie the pool to one loop
                await asyncio.sleep(_LOOK_EVERY)
        finally:
            self.waiting -= 1
        with self.lock:
            self.idle = [each for each in self.idle if each.process.is_alive()]
            worker = self.idle.pop() if self.idle else _Worker()
        if worker.dismissal:
            worker.dismissal.cancel()
        self.busy += 1
        return worker

    def rest(self, worker: _Worker) -> None:
        worker.dismissal = threading.Timer(IDLE_SECONDS, self._dismiss, [worker])
        worker.dismissal.daemon = True
        with self.lock:
            self.idle.append(worker)
        worker.dismissal.start()

    def _dismiss(self, worker: _Worker) -> None:
        with self.lock:
            if worker in self.idle:
                self.idle.remove(worker)
                worker.stop()


_pool = _Pool()


def warm_up() -> None:
    """Have a worker get ready, since work is about to be asked for."""
    if not _pool.idle and _pool.busy < MOST_WORKERS:
        _pool.rest(_Worker())


async def work(job: Callable[..., T], /, *args: Any, heard: Callable[[Any], Awaitable[object]] | None = None) -> T:
    """What `job(*args)` returns or refuses with. Given `heard`, it gets a `progress` function that calls that."""
    asked = pickle.dumps((partial(job, *args), heard is not None))  # before a game in the arguments can move on
    worker, finished = await _pool.hire(), False
    try:
        await asyncio.to_thread(worker.pipe.send_bytes, asked)
        while True:
            while not worker.pipe.poll():
                await asyncio.sleep(_LOOK_EVERY)
            finished, news = worker.pipe.recv()
            if finished:
                break
            if heard:
                await heard(news)
    except (EOFError, OSError) as error:
        raise Illegal("forecast.worker_lost") from error
    finally:
        _pool.busy -= 1
        if finished:
            _pool.rest(worker)
        else:
            worker.stop()
    if isinstance(news, VoevodaError):
        raise news
    result: T = news
    return result


async def estimate(
    source: "Source", runs: int = 400, *, seconds: float = 1, seed: int = 1, tactics: "Tactics" = None, lang: str = "en"
) -> "Estimate":
    """Simulate a sheet or a state `runs` times, or as often as fits in about `seconds`."""
    return await work(_estimate, source, runs, seconds, seed, tactics, lang)


def _estimate(source: "Source", runs: int, seconds: float, seed: int, tactics: "Tactics", lang: str) -> "Estimate":
    from voevoda.lab import stream

    tightening, until = stream(source, runs, seed=seed, tactics=tactics, lang=lang), monotonic() + seconds
    return next(each for each in tightening if each.runs == runs or monotonic() > until)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    threading.Thread(target=_die_with_the_server, daemon=True).start()
    _give_way()
    import voevoda.lab  # noqa: F401 (while the first job is on its way)

    def progress(news: object) -> None:
        if thread_time() > BRIEF:
            _take_idle_time_only()
        pipe.send((False, news))

    with suppress(EOFError, OSError):
        while True:
            job, reports = pipe.recv()
            with ThreadPoolExecutor(1) as thread:  # a new one each time, since a thread cannot regain its priority
                outcome = thread.submit(job, progress=progress) if reports else thread.submit(job)
            try:
                result = outcome.result()
            except VoevodaError as refusal:
                result = refusal
            pipe.send((True, result))


def _die_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)


def _give_way() -> None:
    if sys.platform == "win32":
        import ctypes

        below_normal, kernel = 0x4000, ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(kernel.GetCurrentProcess()), below_normal)
    else:
        with suppress(OSError):
            os.nice(10)  # any lower, and a busy browser would starve the work


def _take_idle_time_only() -> None:
    """However nice a job is, Linux counts its core as busy, and crowds the server and its clients onto the others."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
