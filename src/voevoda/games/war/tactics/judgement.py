"""A commander's rough judgement of distance and strength."""

from math import exp, sqrt

from voevoda.games.war.rules import pools
from voevoda.games.war.rules.state import RollKind, War
from voevoda.games.war.rules.units import Unit


def days_to(war: War, goal: str) -> dict[str, int]:
    """The days of march to a front, from each front that has a way there."""
    if war.roads is None:
        return {front: int(front != goal) for front in war.fronts}
    days, edge = {goal: 0}, [goal]
    for front in edge:
        for other in _neighbours(war, front):
            if other not in days:
                days[other] = days[front] + 1
                edge.append(other)
    return days


def next_step(war: War, front: str, days: dict[str, int]) -> str:
    """The neighbour that is nearest the goal from which `days` were counted."""
    return min(_neighbours(war, front), key=days.__getitem__)


def superiority(war: War, side: str, units: list[Unit], enemies: dict[str, list[Unit]], front: str) -> float:
    """How many times stronger these units are than those enemies: numbers, times the root of the rate of killing."""
    opposed = 0.0
    for enemy, theirs in enemies.items():
        own, other = _successes(war, side, units, front), _successes(war, enemy, theirs, front)
        opposed += len(theirs) * sqrt(_killing(other, own) / _killing(own, other))
    return len(units) / opposed if opposed else float("inf")


def _neighbours(war: War, front: str) -> list[str]:
    return [other if one == front else one for one, other in war.roads or () if front in (one, other)]


def _successes(war: War, side: str, units: list[Unit], front: str) -> dict[RollKind, float]:
    """About the mean of the side's Command and Control, and of one die of its damage."""
    gear = pools.equipment(war, side, front, units)
    means: dict[RollKind, float] = {}
    for roll in ("command", "control", "damage"):
        pool = pools.reckon(war, side, roll, front, gear, pools.damage_dice(0, 1) if roll == "damage" else []).pool
        means[roll] = pool.dice * (11 - pool.difficulty - pool.ones_cancel) / 10
    return means


def _killing(strikers: dict[RollKind, float], targets: dict[RollKind, float]) -> float:
    lead = max(-5, min(5, strikers["command"] - targets["control"] - 0.5))
    return max(0.02, strikers["damage"]) / (1 + exp(-0.9 * lead))
