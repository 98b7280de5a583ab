"""Freeze what this release writes and promises, for every later one to be tested against.

    python tests/released/freeze.py data       a data file and exports, in format-N
    python tests/released/freeze.py promises   adds today's API, flags and routes to promises.txt

Once a format has been released its folder is never made again: a new format gets a folder of its own.
"""

import ast
import json
import shutil
import sys
import tempfile
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from random import Random

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent))

import playing  # noqa: E402
from released.surface import PROMISES, standing, surface  # noqa: E402

import voevoda  # noqa: E402
from voevoda import GM, Seat, library  # noqa: E402
from voevoda.app import (  # noqa: E402
    campaigns,
    missions,
    party,
    transfers,
)
from voevoda.campaign import missions as plans  # noqa: E402
from voevoda.campaign.missions import war_of  # noqa: E402
from voevoda.engine import transfer  # noqa: E402
from voevoda.engine.game import Game  # noqa: E402
from voevoda.engine.opening import begin  # noqa: E402
from voevoda.games import scenarios  # noqa: E402
from voevoda.storage import backups, pictures, saved_games, schema, seats  # noqa: E402
from voevoda.storage.journal import Journal  # noqa: E402
from voevoda.storage.store import Store  # noqa: E402

SEARCHED, LONGEST = 120, 150


def kinds_in_the_rules():
    for file in Path(voevoda.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if getattr(getattr(node, "func", None), "attr", None) == "tell" and node.args:
                yield from (
                    each.value
                    for each in ast.walk(node.args[0])
                    if "." in str(getattr(each, "value", "")) and isinstance(each, ast.Constant)
                )


def kinds_in(game):
    return {event.kind for entry in game.log() for event in entry.events}


def rehearsals():
    """Random games, each as its scenario, its seed, and its commands with the kinds of event that they told."""
    for seed in range(SEARCHED):
        rng = Random(seed)
        scenario = (playing.skirmish, playing.war)[seed % 2](rng)
        game, steps = voevoda.load(scenario, seed=seed), []
        for command, seat, _ in islice(playing.commands(rng, game, meddling=0.5, junk=0), 3 * LONGEST):
            command, seat = ("auto", GM) if rng.random() < 0.03 else (command, seat)
            with suppress(voevoda.VoevodaError):
                head = game.journal.row().head
                game.send(command, seat)
                if game.journal.row().head > head:
                    steps.append((command, seat, {event.kind for event in game.log(last=1)[0].events}))
        yield scenario, seed, steps[:LONGEST]


def every_kind_of_event(store):
    """Keeps the few random games that between them tell all that any of them told."""
    found, told = list(rehearsals()), set()

    def news(steps):
        return set().union(*(kinds for _, _, kinds in steps)) - told

    while news((best := max(found, key=lambda each: len(news(each[2]))))[2]):
        scenario, seed, steps = best
        game = Game(begin(store, scenarios.read_data(scenario), f"Random {scenario['game']} {seed}", seed))
        for position, (command, seat, kinds) in enumerate(steps):
            if not news(steps[position:]):
                break
            game.send(command, seat)
            told |= kinds


def rare_events(store):
    """Those that random play does not come to. A pair is a command and the player who sends it."""
    giant = {"name": "Arn", "fighting": 9, "might": 3, "grace": 2, "weapons": ["axe"]}
    rats = {"name": "Rats", "count": 4, "rank": 1, "toughness": 2, "armour": "heavy"}
    fight = ["split 1 from Rats as Rat", "merge Rat into Rats", "turn Arn anyway", "attack Rats [=6]"]
    fight += [("strip Rats", "Arn"), "deny", "end", "stop", "continue"]
    fight += ["set Rats count 0", "add foe Ogre fighting 1 might 1 grace 1", "set Arn wounds 5", "revive Arn"]

    def side(name, at, units, dice):
        forces = [{"name": f"{name}{n}", "units": units[n], "dice": dice[n], "at": at[n]} for n in range(2)]
        return {"name": name, "commander": {"command": 12, "control": 6}, "forces": forces}

    sides = [side("Red", "AA", (20, 9), (12, 0)), side("Blue", "BC", (1, 9), (1, 0))]
    war = ["add road B to C", "destroy Red1#1", "reassign Red1#1 to Red1#2", "modify Red command dice 1", "lift 1"]
    war += ["Red: move Red0 to B", "Red: move Red1 to C", "Blue: intercept B with Blue0"]
    war += ["Blue: intercept C with Blue1", "resolve", "Red: auto", "stop"]
    for scenario, steps in [
        ({"game": "skirmish", "heroes": [giant], "foes": [rats]}, fight),
        ({"game": "war", "fronts": list("ABC"), "roads": ["A - B", "A - C"], "sides": sides}, war),
    ]:
        game = Game(begin(store, scenarios.read_data(scenario), f"Rare {scenario['game']}", 1))
        for step in steps:
            game.send(step) if isinstance(step, str) else game.send(step[0], Seat(step[1]))


def stopped_halfway(store):
    def start(example, name, lang="en"):
        return Game(begin(store, scenarios.read_file(scenarios.example(example, lang)), name, 1, lang))

    fight, rng = start("alley", "Посреди хода", "ru"), Random(1)
    while not ((turn := fight.view()["turn"]) and turn["check"] and fight.view()["round"] > 1):
        playing.play(rng, fight, 1, meddling=0, junk=0)
    war = start("valley", "Mid-window")
    while war.view()["day"] == 1 or not any(side["orders"] for side in war.view()["sides"].values()):
        playing.play(rng, war, 1, meddling=0.5, junk=0)
    war.send("note to be redone")
    war.send("undo")
    pictures.put(war.journal, b"GIF89a\x01\x00\x01\x00\x00\x00\x00;")
    saved_games.delete(start("boss", "Deleted").journal)
    return {"gm": seats.token(store), "player": seats.token(store, war.journal.game, Seat(war.players[0]))}


def a_campaign(store):
    campaign = campaigns.begin_example(store, "en", "Campaign", seed=1)
    war = war_of(store, campaign)
    first, second = (mission.id for mission in plans.of(war))
    fight = Game(missions.play(store, campaign, first, seed=1))
    playing.play(Random(1), fight, meddling=0, junk=0)
    war.send("destroy Battery")
    missions.confirm(war, first, won=True)  # in vain
    war.send("undo 2")
    missions.confirm(war, first, won=False)
    missions.retract(war, first)
    missions.confirm(war, first, won=True)
    party.rest(store, campaign)
    Game(missions.play(store, campaign, second, seed=1)).send("auto")
    return campaign


def freeze_data(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with tempfile.TemporaryDirectory() as home, closing(Store(Path(home, "voevoda.db"))) as store:
        every_kind_of_event(store)
        rare_events(store)
        links = stopped_halfway(store)
        exports = {f"game-{row.id}": transfer.export(Journal(store, row.id)) for row in saved_games.games(store)}
        exports["campaign"] = transfers.export_campaign(store, campaign := a_campaign(store))
        links["hero"] = seats.token(store, seat=Seat("Ada"), campaign=campaign)
        library.save(store, "foe", {"name": "Крысы", "count": 3, "rank": 1, "toughness": 2})
        games = [Game(Journal(store, row.id)) for row in saved_games.games(store)]
        known = {"links": links, "games": {game.name: standing(game) for game in games}}
        for name, text in (exports | {"known": json.dumps(known, ensure_ascii=False, indent=1) + "\n"}).items():
            (folder / f"{name}.json").write_text(text, encoding="utf-8", newline="\n")
        store.rows("VACUUM")
        backups.take(store.file, to=folder / "voevoda.db").chmod(0o644)
        told = set().union(*map(kinds_in, games))
    print(f"{len(games)} games tell {len(told)} kinds of event. Not told: {sorted(set(kinds_in_the_rules()) - told)}")


def freeze_promises():
    promised = set(PROMISES.read_text(encoding="utf-8").splitlines()) if PROMISES.exists() else set()
    PROMISES.write_text("".join(f"{each}\n" for each in sorted(promised | surface())), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["data"]:
            freeze_data(HERE / f"format-{schema.FORMAT}")
        case ["promises"]:
            freeze_promises()
        case _:
            sys.exit(__doc__)
