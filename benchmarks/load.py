"""One server, 50 tables of 6 seats, each table acting once a second, while the GM runs simulations.

Run it with the project's Python, on Linux: `python benchmarks/load.py [--seconds 300] [--tables 50]`.

Each table plays one of the examples at random, over the sockets that pages use. Its seats are the GM, the display
and four players' phones. The play is rehearsed in memory first, so it is known what each seat must be shown after each
tap. A tap's time runs from when it was due until the last seat that witnesses it has its new page. The seats run in
this process, on the same cores as the server.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path
from random import Random
from time import monotonic, process_time

from websockets.asyncio.client import connect

import voevoda
from voevoda import DISPLAY, GM, Seat
from voevoda.games.scenarios import EXAMPLES

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import playing
from faults.running import Served

TARGET = 0.150  # seconds, at the 95th percentile
GIVEN_UP_AFTER = 10  # seconds
MOMENT = re.compile(r'id="bar" data-moment="(\w+)"')


@dataclass
class Step:
    command: str
    sender: Seat
    shown: dict[Seat, str]
    """The moment that each seat's page must then show."""
    witnesses: set[Seat]


@dataclass
class Tally:
    times: list[float] = field(default_factory=list)
    updates: int = 0
    lost: int = 0
    reordered: int = 0
    refused: int = 0
    simulations: int = 0
    megabytes: list[float] = field(default_factory=list)


def rehearse(example, seed, length):
    game, rng = voevoda.load(example, seed=seed), Random(seed)
    seats, steps = [GM, DISPLAY, *islice(cycle(map(Seat, game.players)), 4)], []

    def play(command, sender):
        events = game.send(command, sender)
        witnesses = {seat for seat in seats if any(seat.witnesses(event.audience) for event in events)}
        steps.append(Step(command, sender, {seat: game.moment(game.view(seat)) for seat in seats}, witnesses))

    while len(steps) < length:
        for command, sender, offered in playing.commands(rng, game, junk=0):
            if (offered or sender != GM) and not command.startswith(("help", "status")):
                with suppress(voevoda.VoevodaError):
                    play(command, sender if sender in seats else GM)
            if len(steps) == length:
                return seats, steps
        play(f"undo {len(game.history.done)}", GM)  # the game is over, so it starts again
    return seats, steps


class Page:
    def __init__(self, socket, seat, steps, tally):
        self.socket, self.seat, self.steps, self.tally = socket, seat, steps, tally
        self.seen = self.sent = -1
        self.arrived = asyncio.Event()

    async def listen(self):
        async for message in self.socket:
            message = json.loads(message)
            self.tally.refused += "error" in message
            if "html" in message and self.sent >= 0:
                self.tally.updates += 1
                self.follow(MOMENT.search(message["html"])[1])

    def follow(self, moment):
        ahead = [n for n in range(self.seen + 1, self.sent + 1) if self.steps[n].shown[self.seat] == moment]
        if ahead:
            self.seen = ahead[-1]
            self.arrived.set()
        elif moment != self.steps[self.seen].shown[self.seat]:
            self.tally.reordered += 1

    async def shows(self, number):
        try:
            async with asyncio.timeout(GIVEN_UP_AFTER):
                while self.seen < number:
                    self.arrived.clear()
                    await self.arrived.wait()
        except TimeoutError:
            self.tally.lost += 1


async def lay_table(server, example, seed, seats, steps, tally):
    game = server.new_game(example, seed=seed)
    tokens, pages = server.tokens(game), []
    for seat in seats:
        address = server.address(game, None if seat.is_gm else tokens[seat.name])
        socket = await connect(address, proxy=None, max_size=None, ping_interval=None)
        await socket.recv()
        pages.append(Page(socket, seat, steps, tally))
    return game, pages


async def play(pages, first, until, tally):
    for number, step in enumerate(pages[0].steps):
        await asyncio.sleep((due := first + number) - monotonic())
        if monotonic() > until:
            return
        for page in pages:
            page.sent = number
        sender = next(page for page in pages if page.seat == step.sender)
        await sender.socket.send(json.dumps({"tap": str(number), "command": step.command}))
        for page in pages:
            if page.seat in step.witnesses:
                await page.shows(number)
        tally.times.append(monotonic() - due)


async def simulate(server, tally):
    address = server.address(server.new_game("boss")).replace("/live", "/lab/simulate")
    while True:
        async with connect(address, proxy=None, max_size=None, ping_interval=None) as socket:
            await socket.send(json.dumps({"runs": 100_000}))
            async for message in socket:
                assert "error" not in json.loads(message), message
                tally.simulations += 1


async def weigh(pid, tally):
    while True:
        resident = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        tally.megabytes.append(resident * os.sysconf("SC_PAGE_SIZE") / 2**20)
        await asyncio.sleep(1)


def cpu_seconds(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


async def main(server, seconds, count, examples):
    tally, pid = Tally(), server.process.pid
    # Each has a seed of its own: tables that played alike would share what the server has drawn.
    games = [(each, seed, *rehearse(each, seed, seconds)) for seed, each in enumerate(islice(cycle(examples), count))]
    tables = [await lay_table(server, *game, tally) for game in games]
    beside = [page.listen() for _, pages in tables for page in pages] + [simulate(server, tally), weigh(pid, tally)]
    tasks = list(map(asyncio.create_task, beside))
    await asyncio.sleep(2)  # the simulation starts
    began, theirs, ours, rng = monotonic(), cpu_seconds(pid), process_time(), Random(1)
    await asyncio.gather(*(play(pages, began + rng.random(), began + seconds, tally) for _, pages in tables))
    theirs, ours, taps = cpu_seconds(pid) - theirs, process_time() - ours, len(tally.times)
    for task in tasks:
        task.result() if task.done() else task.cancel()

    cuts = statistics.quantiles(tally.times, n=100)
    print(f"{count} tables for {seconds} s on {os.cpu_count()} cores: {taps} of {count * seconds} taps were made")
    print(f"Tap to last page: median {cuts[49]:.3f} s, p95 {cuts[94]:.3f} s, p99 {cuts[98]:.3f} s", end=". ")
    print(f"Target p95 {TARGET} s: {'met' if cuts[94] < TARGET else 'MISSED'}")
    print(f"{tally.updates} updates; {tally.lost} lost, {tally.reordered} out of order, {tally.refused} taps refused")
    print(f"CPU for a tap: server {1000 * theirs / taps:.1f} ms, seats {1000 * ours / taps:.1f} ms")
    fifths = (tally.megabytes[(len(tally.megabytes) - 1) * fifth // 5] for fifth in range(6))
    print("The server's memory at each fifth of the run:", ", ".join(f"{each:.0f}" for each in fifths), "MB")
    print(f"The simulation reported {tally.simulations} times")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--examples", nargs="+", choices=EXAMPLES, default=list(EXAMPLES))
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Served(home) as served:
        asyncio.run(main(served, asked.seconds, asked.tables, asked.examples))
