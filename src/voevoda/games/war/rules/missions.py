"""W18: what the cabal's missions do to the war."""

from collections.abc import Sequence

from voevoda.dice.table import Table
from voevoda.games.war.rules import strategy
from voevoda.games.war.rules.casualties import tell_by_side
from voevoda.games.war.rules.picks import Pick, pick
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Unit


def sabotage(war: War, table: Table, picks: Sequence[Pick]) -> None:
    units = pick(war, picks, lambda unit: not unit.lost and not unit.sabotaged, "war.need_unsabotaged")
    for unit in units:
        unit.sabotaged = True
    tell_by_side(war, table, "war.sabotaged", units)


def restore(war: War, table: Table, picks: Sequence[Pick]) -> None:
    units = pick(war, picks, lambda unit: unit.sabotaged, "war.need_sabotaged")
    for unit in units:
        unit.sabotaged = False
    tell_by_side(war, table, "war.restored", units)


def veil(war: War, table: Table, picks: Sequence[Pick]) -> None:
    day = war.coming_day
    units = pick(war, picks, lambda unit: not unit.lost and unit.veiled_on != day, "war.need_unveiled")
    for unit in units:
        unit.veiled_on = day
    tell_by_side(war, table, "war.veiled", units, secret=True, day=day)


def may_be_healed(unit: Unit) -> bool:
    return unit.lost and unit.fate in (None, "wounded")


def heal(war: War, table: Table, picks: Sequence[Pick]) -> None:
    units = pick(war, picks, may_be_healed, "war.need_healable")
    for unit in units:
        unit.lost, unit.fate, unit.extra = False, None, False  # only survivors earn an extra action (W16)
    tell_by_side(war, table, "war.healed", units)
    strategy.reconsider(war, table)
