"""Playing a war to its end, or until an objective is taken."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from voevoda.dice.table import Table
from voevoda.games.lab import MOST_DAYS, Goal
from voevoda.games.war.rules import day, requests, sealing, strategy
from voevoda.games.war.rules.state import DRAW, Victory, War
from voevoda.games.war.tactics import TACTICS
from voevoda.games.war.tactics.staff import Staff
from voevoda.stats.estimates import Result

QUIET_DAYS = 20
"""So many days in a row without a unit lost make a stalemate."""


def play_out(war: War, table: Table, rng: Random, tactics: Mapping[str, str], goal: Goal | None = None) -> Result:
    if goal:
        war.victory, war.waived = [Victory(goal.side, [goal.objective])], []
    before = lost = _lost(war)
    first = last_blood = war.coming_day
    # A side that only has to last is no stalemate until its day has come.
    due = first + goal.days - 1 if goal else max((each.survive for each in war.victory), default=0)
    while True:
        if evening := war.window == "strategy":
            _give_orders(war, table, tactics, rng)  # a reinforcement may yet keep the war going
        # W24: at a day's pace the evening passes within `resolve`, and is looked back on the next morning.
        today = war.day if evening or war.rules.pace != "day" else war.day - 1
        if evening or (war.rules.pace == "day" and today >= first):
            was, lost = lost, _lost(war)
            if lost != was:
                last_blood = today
            if goal and (_holds(war, goal) or today >= due):
                break
            if goal and war.outcome is not None and _friends(war, war.outcome, goal.side):
                strategy.go_on(war, table)  # the enemy is gone, but the objective has yet to be reached
            if today >= due and (today - last_blood >= QUIET_DAYS or today - first >= MOST_DAYS - 1):
                break
        if war.outcome is not None:
            break
        if not evening:
            _give_orders(war, table, tactics, rng)
        day.resolve(war, table)

    outcome = war.outcome
    if goal:
        outcome = next(side for side in war.sides if war.hostile(side, goal.side) != _holds(war, goal))
    winners = [side for side in war.sides if outcome is not None and _friends(war, outcome, side)]
    losses = {side: max(0, lost[side] - before[side]) for side in war.sides}
    return Result(outcome, winners, today - first + 1, losses, {})


def _give_orders(war: War, table: Table, tactics: Mapping[str, str], rng: Random) -> None:
    """No Storyteller is here to say no, so every request to bring in reserves is approved."""
    war.rules.auto_resolve = False
    for name in day.sides_in_play(war):
        if not war.sides[name].ready and not war.sealed:
            TACTICS[tactics[name]].command(Staff(war, table, name), rng)
    for name in requests.awaits_consent(war):
        sealing.approve(war, table, war.sides[name], True)


def _friends(war: War, outcome: str, side: str) -> bool:
    return outcome != DRAW and not war.hostile(outcome, side)


def _holds(war: War, goal: Goal) -> bool:
    holder = war.objectives[goal.objective].holder
    return holder is not None and not war.hostile(holder, goal.side)


def _lost(war: War) -> Counter[str]:
    return Counter(force.side for force in war.forces.values() for unit in force.units.values() if unit.lost)
