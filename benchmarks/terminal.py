"""How fast the terminal starts, resumes and plays, and how much memory it takes, each beside its target.

Run it with the project's Python: `python benchmarks/terminal.py`. Times are the best of `RUNS`, by the clock,
since all that differs between runs is what else the machine is doing. Python's bytecode is cached, as it is after an
install. Games are saved to a temporary folder, so the disk's share is counted.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import voevoda

RUNS = 9
COMMANDS, UNITS, FRONTS = 10_000, 2_000, 50


def terminal(*arguments, typed=""):
    """The seconds that one run of the program takes, from its start to its exit."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "voevoda", *arguments]
    subprocess.run(command, input=typed, encoding="utf-8", stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def to_the_prompt(*arguments):
    """The seconds until a game played by hand has drawn its board and shows its prompt."""
    import pty

    screen, keyboard = pty.openpty()
    began, shown = time.perf_counter(), b""
    with subprocess.Popen([sys.executable, "-m", "voevoda", *arguments], stdin=keyboard, stdout=keyboard) as game:
        while b">" not in shown:
            shown += os.read(screen, 65536)
        taken = time.perf_counter() - began
        game.kill()
    os.close(screen)
    os.close(keyboard)
    return taken


def best(*arguments, run=terminal if sys.platform == "win32" else to_the_prompt):
    return min(run(*arguments) for _ in range(RUNS))


def save_long_game(name):
    fighter = {"fighting": 3, "might": 20, "grace": 2, "weapons": ["axe"]}  # too tough to fall
    scenario = {"game": "skirmish", "heroes": [fighter | {"name": "Arn"}], "foes": [fighter | {"name": "Brute"}]}
    game = voevoda.load(scenario, seed=1, save_as=name)
    one_round = [
        *("declare Brute attack Arn", "resolve", "dare", "hit", "end"),
        *("turn Arn", "attack Brute", "dare", "hit", "end"),
    ]
    for command in one_round * (COMMANDS // len(one_round)):
        game.send(command)
    game.close()


def great_war(fog):
    fronts = [f"Front {number}" for number in range(FRONTS)]

    def side(name):
        units = UNITS // FRONTS // 2
        forces = [{"name": f"{name} at {front}", "units": units, "dice": 5, "at": front} for front in fronts]
        return {"name": name, "commander": {"command": 8, "control": 4}, "forces": forces}

    return {
        "game": "war",
        "rules": {"fog": fog},
        "fronts": fronts,
        "sides": [side("Union"), side("Council")],
        "objectives": [{"name": f"Hill at {front}", "at": front, "holder": "Union"} for front in fronts],
    }


def orders():
    """On every front there is a fight for the hill, and the rest of both sides give battle."""
    for front in (f"Front {number}" for number in range(FRONTS)):
        yield f"Union: defend Hill at {front} with 5 Union at {front}"
        yield f"Council: assault Hill at {front} with 8 Council at {front}"


def day_of_war(fog):
    """The seconds that it takes to resolve all the windows of a day, and to save each."""
    game = voevoda.load(great_war(fog), seed=1, save_as=f"War {fog}")
    for order in orders():
        game.send(order)
    days = []
    for _ in range(RUNS):
        began, windows = time.perf_counter(), 0
        while game.state.day == 1:
            game.send("resolve")
            windows += 1
        days.append(time.perf_counter() - began)
        game.send(f"undo {windows}")
    game.close()
    return min(days)


def peak_megabytes():
    """The most that any run of the program has taken so far."""
    import resource

    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report(what, figure, target, unit="s"):
    print(f"{what:<58}{figure:8.3f} {unit:<3} target {target:g} {unit:<3} {'met' if figure < target else 'MISSED'}")


def main(home):
    os.environ |= {"VOEVODA_HOME": home, "PYTHONPYCACHEPREFIX": str(Path(home, "bytecode"))}
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    report("`voevoda roll` starts and answers", best("roll", "6", run=terminal), 0.6)
    play = best("play", "alley")
    report("`voevoda play` starts a skirmish, to the prompt", play, 1)
    report("`voevoda play` starts a war, to the prompt", best("play", "world"), 1)

    save_long_game("Long")
    report(f"`voevoda resume` of {COMMANDS:,} commands, beyond `play`", best("resume", "Long") - play, 0.3)

    if sys.platform != "win32":
        # Before this process plays the war itself, since a child's peak starts from its parent's size.
        scenario = Path(home, "war.json")
        scenario.write_text(json.dumps(great_war(fog=False)), encoding="utf-8")
        terminal("play", str(scenario), "--seed", "1", typed="\n".join([*orders(), *["resolve"] * 4]))
        report("Peak memory of all those, and of the war below", peak_megabytes(), 150, "MB")
    report(f"A day of {UNITS:,} units on {FRONTS} fronts, saved", day_of_war(fog=False), 0.2)
    report("The same in fog", day_of_war(fog=True), 0.2)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(folder)
