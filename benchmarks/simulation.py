"""The simulator's speed and memory: python benchmarks/simulation.py [--against CHECKOUT] [--million]

With --against, that checkout and this one play the same games, each in its own process of this Python. They take many
short turns, so that a busy machine slows both alike, and their processor time is compared. Nothing else is measured.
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
from voevoda import lab, load
source, runs = load(sys.argv[1]), int(sys.argv[2])
for seed in sys.stdin:
    started = time.process_time()
    lab.simulate(source, runs, seed=int(seed))
    print(time.process_time() - started, flush=True)
"""
WARMING_UP = 10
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


def player(checkout, source, runs):
    command, path = [sys.executable, "-c", TIMED, source, str(runs)], {"PYTHONPATH": str(checkout / "src")}
    return subprocess.Popen(command, env=os.environ | path, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def turn(process, seed):
    print(seed, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def compare(other, rounds):
    for source, runs in (PARTY, 50), (PARTY.with_name("even.yaml"), 15):
        with player(HERE, source, runs) as ours, player(other, source, runs) as theirs:
            times = [(turn(ours, seed), turn(theirs, seed)) for seed in range(WARMING_UP + rounds)]
        here, there = (runs * rounds / sum(each) for each in zip(*times[WARMING_UP:], strict=True))
        print(f"{source.name}: {here:,.0f} games a second here and {there:,.0f} there: {here / there:.0%}")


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
    parser.add_argument("--rounds", type=int, default=60)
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
