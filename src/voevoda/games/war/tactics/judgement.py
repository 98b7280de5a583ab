"""A commander's rough judgement of strength."""

from math import exp, sqrt

from voevoda.games.war.rules import pools
from voevoda.games.war.rules.state import RollKind, War
from voevoda.games.war.rules.units import Unit


def superiority(war: War, side: str, units: list[Unit], enemies: dict[str, list[Unit]], front: str) -> float:
    """How many times stronger these units are than those enemies: numbers, times the root of the rate of killing."""
    opposed = 0.0
    for enemy, theirs in enemies.items():
        own, other = _successes(war, side, units, front), _successes(war, enemy, theirs, front)
        opposed += len(theirs) * sqrt(_killing(other, own) / _killing(own, other))
    return len(units) / opposed if opposed else float("inf")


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
