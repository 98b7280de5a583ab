"""W11, phase 1: movement and interception."""

from collections import defaultdict
from typing import TypeAlias

from voevoda.dice.table import Table
from voevoda.games.war.rules import pools
from voevoda.games.war.rules.state import Order, War
from voevoda.games.war.rules.strike import Phase, Troop
from voevoda.games.war.rules.travel import Trip, origins, travel
from voevoda.games.war.rules.units import Unit, standing
from voevoda.games.war.rules.ways import may_be_at

Marches: TypeAlias = dict[str, dict[str, list[Unit]]]
"""Units, by the front that they make for and their side."""


def move(war: War, table: Table, willed: list[tuple[str, Order]]) -> set[Unit]:
    """Carry out the marches. Returns the units whose orders lapsed because they were intercepted."""
    interceptors: Marches = defaultdict(dict)
    columns: Marches = defaultdict(dict)
    for side in war.sides.values():
        for order in side.orders:
            # The Storyteller may have changed the terrain since the order was given.
            units = [unit for unit in standing(war.called(order.units)) if may_be_at(war, unit, order.front)]
            if order.kind == "intercept":
                interceptors[order.front].setdefault(side.name, []).extend(units)
            elif marching := [unit for unit in units if unit.at != order.front]:
                columns[order.front].setdefault(side.name, []).extend(marching)
    _arrive(war, table, "war.covers", interceptors)

    lapsed = _intercept(Phase(war, table, willed), interceptors, columns) if interceptors and columns else set()
    _arrive(war, table, "war.arrives", columns)
    return lapsed


def _intercept(phase: Phase, interceptors: Marches, columns: Marches) -> set[Unit]:
    """A column that does not break through is taken out of `columns`."""
    war, lapsed = phase.war, set[Unit]()
    for front in war.fronts:
        for name, units in list(columns[front].items()):
            enemies = [
                phase.troop(enemy, front, covering)
                for enemy, covering in interceptors[front].items()
                if war.hostile(name, enemy) and standing(covering)
            ]
            if enemies:
                lapsed.update(units)
                beside = phase.deployment[front].get(name, ())
                column = Troop(name, units, pools.equipment(war, name, front, units, beside))
                if not _break_through(phase, front, column, enemies):
                    del columns[front][name]
    return lapsed


def _break_through(phase: Phase, front: str, column: Troop, enemies: list[Troop]) -> bool:
    table, audience = phase.table, phase.witnesses(front, column.side)
    whence = {} if phase.war.rules.fog else origins(column.units)
    by = [each.side for each in enemies]
    table.tell("war.intercepted", audience, side=column.side, front=front, by=by, origins=whence)
    for enemy in enemies:
        phase.clash(front, column, enemy)
    through = not any(standing(enemy.units) for enemy in enemies)
    if standing(column.units):
        table.tell("war.breaks_through" if through else "war.turned_back", audience, side=column.side, front=front)
    return through


def _arrive(war: War, table: Table, kind: str, marches: Marches) -> None:
    trips = [
        Trip(kind, side, front, survivors)
        for front in war.fronts
        for side, units in marches.get(front, {}).items()
        if (survivors := standing(units))
    ]
    travel(war, table, trips)
