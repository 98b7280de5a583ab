"""The simulator's speed and memory on the reference encounter: python benchmarks/simulation.py [--million]

Memory is compared between 10,000 runs and 100,000, or with --million, 1,000,000.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import active_children, get_context
from pathlib import Path
from time import perf_counter, process_time

from voevoda import lab
from voevoda.lab.positions import position
from voevoda.lab.workers import cores

PARTY = Path(__file__).with_name("party.yaml")


def speed():
    fight = position(PARTY, "en")
    started = perf_counter()
    first = next(estimate for estimate in lab.stream(fight, seed=1) if estimate.runs >= 30)
    print(f"first estimate: {first.runs} fights in {perf_counter() - started:.2f} s, caches cold (target: 0.5 s)")

    started = process_time()
    lab.simulate(fight, 3_000, seed=1)
    print(f"one core: {3_000 / (process_time() - started):,.0f} fights a second of CPU time")

    started = perf_counter()
    with lab.all_cores() as pool:
        lab.simulate(fight, 20_000, seed=1, executor=pool)
    rate = 20_000 / (perf_counter() - started)
    print(f"{cores()} cores: {rate:,.0f} fights a second, start-up included (target: 1,000 on two)")


def peaks(runs):
    """The peak resident memory of this process and of its largest worker, in megabytes."""
    from resource import RUSAGE_CHILDREN, RUSAGE_SELF, getrusage

    with lab.all_cores() as pool:
        lab.simulate(PARTY, runs, seed=1, executor=pool)
        # On Linux a child's `ru_maxrss` starts from its parent's, so ask the kernel for the workers' own.
        statuses = [Path(f"/proc/{child.pid}/status") for child in active_children()]
        own = [int(each.read_text().split("VmHWM:")[1].split()[0]) for each in statuses if each.exists()]
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return getrusage(RUSAGE_SELF).ru_maxrss / unit, max(own or [getrusage(RUSAGE_CHILDREN).ru_maxrss]) / unit


def memory(most):
    for runs in 10_000, most:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            caller, worker = fresh.submit(peaks, runs).result()
        print(f"{runs:>9,} runs: {caller:.1f} MB in the caller, {worker:.1f} MB in a worker")


if __name__ == "__main__":
    speed()
    if sys.platform == "win32":
        print("memory is not measured on Windows")
    else:
        memory(1_000_000 if "--million" in sys.argv else 100_000)
