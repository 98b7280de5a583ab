"""Hard kills in the middle of play. `benchmarks/kills.py` runs the long form.

Each game is first played in memory, undisturbed. After a kill, the file must hold exactly that game as it was after
some whole command: the last one acknowledged, or the one after it.
"""

import json
import subprocess
import threading
from collections import Counter
from contextlib import closing, suppress

import playing
from faults.running import Served, start, tap
from websockets.exceptions import ConnectionClosed

import voevoda
from voevoda.engine import transfer
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.storage import saved_games
from voevoda.storage.store import Store


class Evening:
    def __init__(self, rng, home, name, length):
        self.rng, self.home, self.name = rng, home, name
        scenario, seed = rng.choice([playing.skirmish, playing.war])(rng), rng.randrange(10**6)
        twin = voevoda.load(scenario, seed=seed)
        self.commands, self.moments = [], [moment(twin.journal)]
        for command, _, _ in playing.commands(rng, twin, junk=0):
            with suppress(voevoda.VoevodaError):
                twin.send(command)
            if (now := moment(twin.journal)) != self.moments[-1]:
                self.commands.append(command)
                self.moments.append(now)
            if len(self.commands) == length:
                break
        with closing(Store(home / "voevoda.db")) as store:
            self.game = begin(store, scenarios.read_data(scenario, name), name, seed).game
        self.saved = 0

    @property
    def is_over(self):
        return self.saved >= len(self.commands) - 3

    def kill_terminal(self):
        """Returns how many commands had been acknowledged."""
        process = start(self.home, "resume", self.name, "--json", stderr=subprocess.DEVNULL)
        process.stdin.write("".join(f"{command}\n" for command in self.commands[self.saved :]))
        process.stdin.flush()
        starting = self.rng.random() < 0.1
        replies = [] if starting else [process.stdout.readline()]
        threading.Timer(self.rng.uniform(0, 0.6 if starting else 0.04), process.kill).start()
        replies += process.stdout.readlines()
        process.communicate()
        whole = [json.loads(reply) for reply in replies if reply.endswith("\n")]
        assert all(reply["ok"] for reply in whole)
        return self.saved + len(whole)

    def kill_server(self):
        acknowledged = self.saved
        with Served(self.home) as server, server.page(self.game) as page:
            page.recv(60)
            killer = threading.Timer(self.rng.uniform(0, 0.1), server.process.kill)
            killer.start()
            with suppress(ConnectionClosed):
                for command in self.commands[self.saved :]:
                    assert "error" not in tap(page, command, str(acknowledged))
                    acknowledged += 1
            killer.join()
        return acknowledged

    def check(self, acknowledged):
        with closing(Store(self.home / "voevoda.db")) as store:
            assert store.row("PRAGMA integrity_check")[0] == "ok"
            journal = saved_games.find(store, self.name)
            head, _, state = found = moment(journal)
            assert found in self.moments, "a command is half applied"
            self.saved = self.moments.index(found)
            assert self.saved - acknowledged in (0, 1), "an acknowledged command is lost"
            assert store.row("SELECT count(*) FROM entries WHERE game = ?", self.game)[0] == head + 1
            replay = transfer.Replay(journal.entry)
            for _ in range(head + 1):
                replay.step()
            assert replay.state == state


def moment(journal):
    row = journal.row()
    return row.head, row.throws, journal.state()


def trial(rng, home, kills, length=150):
    """Kill the terminal and the server by turns. Returns what was counted."""
    counted, evening = Counter(), None
    for number in range(kills):
        if evening is None or evening.is_over:
            evening = Evening(rng, home, f"Evening {number}", length)
        before = evening.saved
        acknowledged = evening.kill_server() if number % 2 else evening.kill_terminal()
        evening.check(acknowledged)
        counted.update(kills=1, acknowledged=acknowledged - before, saved_unacknowledged=evening.saved - acknowledged)
    return counted
