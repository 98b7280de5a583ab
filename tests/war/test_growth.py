"""A war's work grows in step with the war. Calls are counted, since time would depend on the machine."""

import cProfile
import pstats
from random import Random

import pytest

from voevoda import GM, Seat
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games import scenarios
from voevoda.games.war.system import SYSTEM
from voevoda.notation.line import Line

RED = Seat("Red")


def ring(count, roads):
    fronts = [f"F{n}" for n in range(count)]

    def side(name):
        forces = [{"name": f"{name}{n}", "units": 3, "dice": 5, "at": at} for n, at in enumerate(fronts)]
        return {"name": name, "commander": {"command": 6, "control": 6}, "forces": forces}

    scenario = {
        "game": "war",
        "rules": {"fog": True, "pace": "day", "consent": "routine"},
        "fronts": fronts,
        "roads": [[fronts[n - 1], fronts[n]] for n in range(count)] if roads else None,
        "sides": [side("Red"), side("Blue")],
        "objectives": [{"name": "Mill", "at": "F1", "holder": "Blue"}],
    }
    return scenarios.read_data(scenario).set_up()


def send(war, command, seat):
    SYSTEM.grammar.read(Line(command), war, seat).move(Table(RandomDice(Random(0).random)))


JOBS = {
    "a view": lambda war: SYSTEM.view(war, RED),
    "the Storyteller's view": lambda war: SYSTEM.view(war, GM),
    "a tap on a force": lambda war: SYSTEM.menu(war, RED, ["stack", "Red", "Red1", "F1"]),
    "a tap on a front": lambda war: SYSTEM.menu(war, RED, ["front", "F1", "Red"]),
    "the places to go": lambda war: SYSTEM.menu(war, RED, ["places", "Red", "route"]),
    "the autopilot": lambda war: send(war, "auto", RED),
    "a day": lambda war: send(war, "resolve", GM),
}


@pytest.mark.parametrize("roads", [True, False])
@pytest.mark.parametrize("job", JOBS)
def test_four_times_the_war_is_about_four_times_the_work(job, roads):
    def calls(count):
        profile = cProfile.Profile()
        profile.runcall(JOBS[job], ring(count, roads))
        return pstats.Stats(profile).total_calls

    calls(3)  # whatever is imported or compiled on first use
    assert calls(80) < 6 * calls(20)
