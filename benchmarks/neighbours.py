"""How long the heaviest request of each kind delays a small table on the same server.

    .venv/bin/python benchmarks/neighbours.py [UNITS FRONTS COMMANDS]

A real server on loopback. While each heavy request runs, the GM of `alley` taps every 20 ms, and each tap is timed
until its new page arrives. The delay is the slowest of those taps, less the usual one. The sizes default to the limits.
"""

import json
import statistics
import sys
import tempfile
import threading
import time
from itertools import count
from pathlib import Path

import httpx2
from websockets.sync.client import connect

import voevoda
from voevoda.core import limits

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browser.driving import Server
from limits import excess

ROUND = ("declare Foe 0 attack Arn", "resolve", "end", "turn Arn", "end")


def ring(units, fronts):
    names = [f"Front {number}" for number in range(fronts)]

    def side(name):
        forces = [
            {"name": f"{name} {number}", "units": units // fronts // 2, "dice": 4, "at": front}
            for number, front in enumerate(names)
        ]
        return {"name": name, "commander": {"command": 6, "control": 6}, "forces": forces}

    roads = [[front, names[number - 1]] for number, front in enumerate(names)]
    return {"game": "war", "fronts": names, "roads": roads, "sides": [side("Red"), side("Blue")]}


def long_game(home, commands):
    from voevoda.engine.opening import begin
    from voevoda.games import scenarios
    from voevoda.storage.store import Store

    store = Store(Path(home) / "voevoda.db")
    game = voevoda.Game(begin(store, scenarios.read_data(excess.skirmish(1))))
    with store.transaction():
        for command in ROUND * (commands // len(ROUND)):
            game.send(command)
    game.close()
    return game.journal.game


def heavy_requests(server, long, units, fronts):
    """Each with its name, and a function that makes it."""
    client = httpx2.Client(base_url=server.url, trust_env=False, timeout=300)
    gm, made = server.token, {}

    def api(token, path, body=None):
        headers = {"authorization": f"Bearer {token}"}
        return client.request("POST" if body else "GET", f"/api{path}", json=body, headers=headers)

    def start(name, scenario):
        made[name] = api(gm, "/games", {"scenario": scenario})
        return made[name]

    scenario = ring(units, fronts)
    yield "starting the war", lambda: start("war", scenario)
    war = made["war"].json()["id"]
    yield "the Storyteller's page", lambda: client.get(f"/s/{gm}/games/{war}")
    red = api(gm, f"/games/{war}/seats").json()["seats"][0]["token"]
    page, commands = f"/s/{red}/games/{war}", f"/games/{war}/commands"
    yield "a commander's page", lambda: client.get(page)
    yield "a tap on a force", lambda: client.get(f"{page}/panels/force?name=Red 0&origin=Front 0")
    yield "a tap on a front", lambda: client.get(f"{page}/panels/front?name=Front 1")
    order = {"command": "move Red 0 to Front 1"}
    yield "an order's preview", lambda: client.post(f"{page}/preview", json=order | {"by": "Red"})
    yield "an order", lambda: api(red, commands, order)
    yield "a commander's auto", lambda: api(red, commands, {"command": "auto"})
    yield "the march", lambda: api(gm, commands, {"command": "resolve"})
    yield "the battle", lambda: api(gm, commands, {"command": "resolve"})
    yield "undo", lambda: api(gm, commands, {"command": "undo"})
    yield "the war's log", lambda: client.get(f"{page}/log")
    yield "the war's chronicle", lambda: client.get(f"/s/{gm}/games/{war}/chronicle")
    yield "the war's export", lambda: client.get(f"/s/{gm}/games/{war}/export")
    yield "a note of accents", lambda: api(red, commands, {"command": "note a" + "\u0301\u0316" * 49_000})
    crowd = excess.skirmish(limits.FIGHTERS - 1)
    yield "starting the largest fight", lambda: start("fight", crowd)
    fight = made["fight"].json()["id"]
    yield "its page", lambda: client.get(f"/s/{gm}/games/{fight}")
    yield "its auto", lambda: api(gm, f"/games/{fight}/commands", {"command": "auto"})
    yield "a long game's full log", lambda: api(gm, f"/games/{long}/log")
    yield "its chronicle", lambda: client.get(f"/s/{gm}/games/{long}/chronicle")


def taps_while(socket, busy, numbers=count()):  # noqa: B008
    times = []
    while not times or busy():
        began, tap = time.perf_counter(), str(next(numbers))
        socket.send(json.dumps({"tap": tap, "command": f"set Arn karma {int(tap) % 2}"}))
        while json.loads(socket.recv()).get("tap") != tap:
            pass
        times.append(1000 * (time.perf_counter() - began))
        time.sleep(0.02)
    return times


def main(units=limits.UNITS, fronts=limits.FRONTS, commands=20_000):
    with tempfile.TemporaryDirectory() as home:
        long = long_game(home, commands)
        server = Server(home)
        try:
            link = server.new_game("alley").link().replace("http", "ws", 1) + "/live"
            with connect(link, max_size=None, proxy=None) as socket:
                until = time.monotonic() + 2
                usual = statistics.median(taps_while(socket, lambda: time.monotonic() < until))
                print(f"{units} units on {fronts} fronts; {commands} commands. A tap alone takes {usual:.0f} ms.")
                for name, request in heavy_requests(server, long, units, fronts):
                    answers = []
                    thread = threading.Thread(target=lambda: answers.append(request()))  # noqa: B023
                    began = time.perf_counter()
                    thread.start()
                    delay = max(taps_while(socket, thread.is_alive)) - usual
                    took, status = time.perf_counter() - began, answers[0].status_code
                    print(f"{name:28} {status} in {took:5.1f} s; delays the other table by {max(0, delay):4.0f} ms")
        finally:
            server.kill()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
