"""The real program in processes of its own, and ways to make their lives hard."""

import ctypes
import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import closing

import httpx2
from websockets.sync.client import connect

import voevoda

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}


def start(home, *arguments, under=None, prelude="", **more):
    """`under` runs in the child before Python does, and `prelude` is Python that runs before the program."""
    environment = os.environ | {"VOEVODA_HOME": str(home), "VOEVODA_LANG": "en"}
    program = ["-c", f"{prelude}\nfrom voevoda.cli import main\nmain()"] if prelude else ["-m", "voevoda"]
    command = [sys.executable, *program, *map(str, arguments)]
    return subprocess.Popen(command, env=environment, preexec_fn=under, **PIPES | more)


def run(home, *arguments, typed="", under=None):
    process = start(home, *arguments, under=under, stderr=subprocess.PIPE)
    out, err = process.communicate(typed)
    assert "Traceback" not in err, err
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def capped(what, most):
    """For `under`: a soft limit on a resource, such as `FSIZE` or `AS`."""
    import resource

    kind = getattr(resource, f"RLIMIT_{what}")
    return lambda: resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def as_a_mortal():
    """For `under`: root may write anywhere, so the child gives that right up."""
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


class Served:
    """`voevoda serve` on loopback. Leaving the `with` block kills it, and fails if it printed a traceback."""

    def __init__(self, home, *flags, **more):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = start(home, "serve", "--no-browser", "--port", 0, *flags, stderr=self._errors, **more)
        self.process.stdout.readline()
        link = self.process.stdout.readline().strip()
        self.url, port, self.token = re.fullmatch(r"(http://127\.0\.0\.1:(\d+))/s/(.+)/", link).groups()
        self.port = int(port)
        headers = {"authorization": f"Bearer {self.token}"}
        self.http = httpx2.Client(base_url=self.url, headers=headers, trust_env=False, verify=False, timeout=60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        self.http.close()
        with self._errors as errors:
            errors.seek(0)
            printed = errors.read().decode()
        assert "Traceback" not in printed, printed[-3000:]

    def new_game(self, scenario="alley", **more):
        return self.http.post("/api/games", json={"scenario": scenario, "seed": 1, **more}).json()["id"]

    def send(self, game, command):
        return self.http.post(f"/api/games/{game}/commands", json={"command": command})

    def commands(self, game):
        return [entry["command"] for entry in self.http.get(f"/api/games/{game}/log").json()["entries"][1:]]

    def tokens(self, game):
        """By the player's name. The display's is under the empty one."""
        return {seat["name"]: seat["token"] for seat in self.http.get(f"/api/games/{game}/seats").json()["seats"]}

    def address(self, game, token=None):
        return f"ws://127.0.0.1:{self.port}/s/{token or self.token}/games/{game}/live"

    def page(self, game, token=None):
        return connect(self.address(game, token), proxy=None, max_size=None, max_queue=None)


def heard(page, wanted):
    """The next message that is wanted."""
    while not wanted(message := json.loads(page.recv(60))):
        pass
    return message


def tap(page, command, name):
    page.send(json.dumps({"command": command, "tap": name}))
    return heard(page, lambda message: message.get("tap") == name)


def typed_in(name="Alley"):
    """The commands of a saved game."""
    with closing(voevoda.resume(name)) as game:
        return [entry.command for entry in game.log()[1:]]
