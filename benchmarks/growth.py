"""Whether time and memory grow in step with the job, and how soon what is past a limit is refused.

Run it with the project's Python, on Linux: `python benchmarks/growth.py`. Each job is done at a size on the large
side of usual and at ten times that. Time is CPU time, the best of `RUNS`; memory is the peak that Python allocates.
The refusals come from a server whose address space is capped at 1 GB, and are timed by the clock.
"""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import voevoda
from voevoda import rosters
from voevoda.app import transfers
from voevoda.engine import transfer
from voevoda.engine.game import Game
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.rosters import workbook
from voevoda.storage import backups
from voevoda.storage.seats import Pass
from voevoda.storage.store import Store
from voevoda.web import screen
from voevoda.web.access import GameContext, Viewer
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from faults.running import Served, capped
from limits import excess

RUNS = 3
IN_STEP = 15  # times as much, for ten times the job
ROUND = ("declare Foe 0 attack Arn", "resolve", "end", "turn Arn", "end")


def scenario_file(fighters):
    foes = "".join(f"- name: Foe {n}\n  count: 3\n  rank: 1\n  toughness: 1\n" for n in range(fighters - 1))
    text = f"game: skirmish\nheroes: [{excess.HERO}]\nfoes:\n{foes}"
    return lambda: scenarios.read_text(text, "")


def tap(scenario, command):
    """A command, the GM's page, and an undo."""
    open_games = create_app(Store(None), Listeners(0)).state.open_games
    room = open_games.room(number := begin(open_games.store, scenarios.read_data(scenario), seed=1).game)
    at = GameContext(
        Viewer(Pass("", voevoda.GM, None), open_games, Listeners(0), "en", "dark"), number, room, voevoda.GM
    )
    return lambda: (room.game.send(command), screen.draw(at), room.game.send("undo"))


def day_of_war(units, fronts):
    def play():
        game = voevoda.load(excess.war(units, fronts), seed=1)
        while game.state.day == 1 and game.outcome is None:
            game.send("resolve")

    return play


def roster(rows, write):
    data = write([["name", "count", "rank", "toughness"], *([f"Foe {n}", 3, 1, 1] for n in range(rows))])
    return lambda: rosters.read(data, role="foe")


def long_game(commands, store):
    game = Game(begin(store, scenarios.read_data(excess.skirmish(1))))
    with store.transaction():
        for command in ROUND * (commands // len(ROUND)):
            game.send(command)
    return game


def carry(commands):
    journal = long_game(commands, Store(None)).journal
    return lambda: transfers.import_file(Store(None), transfer.export(journal).encode(), "")


def backup(commands, folder):
    long_game(commands, store := Store(folder / str(commands) / "voevoda.db"))
    store.close()
    return lambda: backups.take(store.file)


def measure(job):
    job()  # imports and caches
    times = []
    for _ in range(RUNS):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak / 2**20


def growth(folder):
    def as_csv(rows):
        return "\n".join(",".join(map(str, row)) for row in rows)

    for what, usual, prepare in [
        ("Read a scenario of {} fighters", 50, scenario_file),
        ("A tap and its page, {} fighters", 40, lambda n: tap(excess.skirmish(n - 1), ROUND[0])),
        ("A tap and its page, {} units", 500, lambda n: tap(excess.war(n, n // 50), "resolve")),
        ("A day of war, {} units, 50 a front", 500, lambda n: day_of_war(n, n // 50)),
        ("A day of war, {} units, one front", 200, lambda n: day_of_war(n, 1)),
        ("Read a CSV of {} rows", 200, lambda n: roster(n, as_csv)),
        ("Read a workbook of {} rows", 200, lambda n: roster(n, lambda rows: workbook.write({"Foes": rows}))),
        ("Export and import {} commands", 1000, carry),
        ("Back up {} commands", 1000, lambda n: backup(n, folder)),
    ]:
        (seconds, memory), (tenfold, more) = measure(prepare(usual)), measure(prepare(10 * usual))
        verdict = "in step" if tenfold < IN_STEP * seconds and more < IN_STEP * memory else "FASTER THAN THE JOB"
        print(f"{what.format(usual):<40}{seconds:6.3f} s {memory:5.1f} MB", end="   ")
        print(f"×10 {tenfold:6.3f} s {more:5.1f} MB   {verdict}")


def refusals(folder):
    with Served(folder / "home", under=capped("AS", excess.GIGABYTE)) as server:
        for each in excess.laid_before(server):
            began = time.perf_counter()
            reply, seconds = excess.refusal(server, each), time.perf_counter() - began
            met = reply.is_client_error and each.refusal in reply.text and seconds < 1
            print(f"Refuse {each.what:<33}{seconds:6.3f} s   {'met' if met else 'MISSED'}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch))
        refusals(Path(scratch))
