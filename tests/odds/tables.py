"""Games set up and played by the real engine."""

import math
import pickle
from random import Random

import pytest

from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games import scenarios
from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import Order
from voevoda.games.war.rules.units import muster


def fight_of(heroes, foes, **rules):
    return scenarios.read_data({"game": "skirmish", "rules": rules, "heroes": heroes, "foes": foes}).set_up()


def side(name, *forces, **commander):
    forces = [{"dice": 3, "at": "Field"} | force for force in forces]
    return {"name": name, "commander": {"command": 6, "control": 5, "willpower": 3} | commander, "forces": forces}


def war_of(*sides, window="march", objectives=(), **rules):
    sheet = {"game": "war", "rules": rules, "fronts": ["Field", "Rear", "Far"], "sides": list(sides)}
    war = scenarios.read_data(sheet | {"objectives": list(objectives)}).set_up()
    war.window = window
    return war


def units(war, *forces):
    return [unit for force in forces for unit in war.forces[force].units.values()]


def give(war, name, kind, own, targets=(), **more):
    enemy = war.forces[targets[0].force].side if targets else None
    war.sides[name].orders.append(Order(kind, "Field", muster(own), enemy=enemy, targets=muster(targets), **more))


def copy_of(state):
    return pickle.loads(pickle.dumps(state))


def replays(state, runs):
    """Fresh copies, each with a table that goes on rolling from one seed."""
    dice, saved = RandomDice(Random(1).random), pickle.dumps(state)
    for _ in range(runs):
        yield pickle.loads(saved), Table(dice)


def resolved(war, runs):
    played = list(replays(war, runs))
    for each, table in played:
        day.resolve(each, table)
    return [each for each, _ in played]


def lost(war, name):
    return sum(unit.lost for unit in war.units(name))


def mean_of(samples):
    """Equal to any value within four standard errors of the samples' mean."""
    samples = list(samples)
    mean = sum(samples) / len(samples)
    spread = math.sqrt(sum((each - mean) ** 2 for each in samples)) / len(samples)
    return pytest.approx(mean, abs=4 * spread + 3 / len(samples))
