"""The simulator's speed and memory: python benchmarks/simulation.py [--against CHECKOUT] [--million]

With --against, that checkout and this one take turns at the same games, each in a fresh process of this Python, and
the best rate of each by processor time is compared. Nothing else is measured then.
Memory is compared between 10,000 runs and 100,000, or with --million, 1,000,000.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import active_children, get_context
from pathlib import Path
from time import perf_counter, process_time

from voevoda import lab
from voevoda.lab.positions import position
from voevoda.lab.processes import cores

HERE = Path(__file__).parents[1]
TIMED = """
import sys, time
from voevoda import lab
source, runs = sys.argv[1], int(sys.argv[2])
lab.simulate(source, runs // 2, seed=2)
started = time.process_time()
lab.simulate(source, runs, seed=1)
print(runs / (time.process_time() - started))
"""
PARTY = Path(__file__).with_name("party.yaml")


def speed():
    fight = position(PARTY, "en")
    started = perf_counter()
    first = next(estimate for estimate in lab.stream(fight, seed=1) if estimate.runs >= 30)
    print(f"first estimate: {first.runs} fights in {perf_counter() - started:.2f} s, caches cold")

    started = process_time()
    lab.simulate(fight, 3_000, seed=1)
    print(f"one core: {3_000 / (process_time() - started):,.0f} fights a second of CPU time")

    started = perf_counter()
    with lab.all_cores() as pool:
        lab.simulate(fight, 20_000, seed=1, executor=pool)
    rate = 20_000 / (perf_counter() - started)
    print(f"{cores()} cores: {rate:,.0f} fights a second, start-up included")


def compare(other, rounds):
    for source, runs in (PARTY, 1_000), (PARTY.with_name("even.yaml"), 300):
        best = {other: 0.0, HERE: 0.0}
        for checkout in [*best] * rounds:
            command = [sys.executable, "-c", TIMED, source, str(runs)]
            rate = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(checkout / "src")})
            best[checkout] = max(best[checkout], float(rate))
        ratio = best[HERE] / best[other]
        print(f"{source.name}: {best[HERE]:,.0f} games a second here, {best[other]:,.0f} there: {ratio:.0%}")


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
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--million", action="store_true")
    asked = parser.parse_args()
    if asked.against:
        if not (asked.against / "src" / "voevoda").is_dir():
            parser.error(f"{asked.against} is not a checkout of Voevoda")
        compare(asked.against.resolve(), asked.rounds)
    else:
        speed()
        if sys.platform != "win32":
            memory(1_000_000 if asked.million else 100_000)
