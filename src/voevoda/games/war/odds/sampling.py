"""A battle too large to solve is fought, many times over, by the rules that run the table."""

import pickle
from random import Random

import numpy as np

from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.war.odds.battles import Finish
from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import War

MOST_RUNS = 1_000
MOST_WORK = 1_500_000
"""Units times days, after which no more battles are begun. Counting work and not time keeps the answer repeatable."""
QUIET_DAYS = 30
MOST_DAYS = 300
"""A battle is cut off as a stalemate after so many days in a row without a loss, or so many in all."""


def fought_out(war: War) -> tuple[Finish, int]:
    """How a war between two sides that give no orders ends, and from how many runs that is known."""
    sizes = _left(war)
    ends, start, dice = np.zeros([size + 1 for size in sizes]), pickle.dumps(war), RandomDice(Random(0).random)
    runs = days = 0
    while runs < MOST_RUNS and days * sum(sizes) < MOST_WORK:
        fought = pickle.loads(start)
        ends[_fight(fought, Table(dice))] += 1
        runs, days = runs + 1, days + fought.day
    return Finish(ends / runs, days / runs), runs


def _fight(war: War, table: Table) -> tuple[int, ...]:
    left, last_blood = _left(war), 0
    while war.outcome is None:
        day.resolve(war, table)
        if war.window == "strategy":
            was, left = left, _left(war)
            last_blood = last_blood if left == was else war.day
            if war.day >= min(last_blood + QUIET_DAYS, MOST_DAYS):
                break
    return left


def _left(war: War) -> tuple[int, ...]:
    return tuple(sum([not unit.lost for unit in war.units(side)]) for side in war.sides)
