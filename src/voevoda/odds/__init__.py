"""Exact odds for both games. The names in `__all__` are public; the modules behind them are free to change."""

from voevoda.games.skirmish.odds.questions import AttackOdds, CheckOdds, attack, check, interrupt
from voevoda.games.war.odds.questions import (
    Army,
    BattleOdds,
    ClashOdds,
    PoolOdds,
    StrikeOdds,
    battle,
    clash,
    pool,
    strike,
)

__all__ = [
    "Army",
    "AttackOdds",
    "BattleOdds",
    "CheckOdds",
    "ClashOdds",
    "PoolOdds",
    "StrikeOdds",
    "attack",
    "battle",
    "check",
    "clash",
    "interrupt",
    "pool",
    "strike",
]
