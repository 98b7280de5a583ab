"""A force, a front or an objective leaves the war, and so does all that named it."""

from collections.abc import Callable

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY
from voevoda.dice.table import Table
from voevoda.games.war.rules import memory, orders, routes, strategy
from voevoda.games.war.rules.casualties import tell_by_side
from voevoda.games.war.rules.state import Order, War
from voevoda.games.war.rules.warnings import gone_from


def remove_force(war: War, table: Table, name: str) -> None:
    """An enemy's posture or memory keeps the name, since in fog it need not know."""
    table.tell("war.force_left", war.knows_force(name), force=name, side=war.forces[name].side)
    memory.take_note(war)
    _take_back(war, table, lambda order: [name] in (list(order.units), list(order.targets)))
    for order in (order for side in war.sides.values() for order in side.orders):
        order.units.pop(name, None)
        order.targets.pop(name, None)
    del war.forces[name]
    strategy.reconsider(war, table)


def remove_objective(war: War, table: Table, name: str) -> None:
    """A victory condition goes on without it. One that is left with nothing can no longer be met."""
    table.tell("war.objective_left", EVERYONE, objective=name, front=war.objectives.pop(name).at)
    _take_back(war, table, lambda order: order.objective == name)
    for side in war.sides.values():
        side.heard.pop(name, None)
        side.postures = {front: each for front, each in side.postures.items() if each.objective != name}
    for victory in war.victory:
        if name in victory.hold:
            victory.hold.remove(name)
            victory.gone.append(name)
            table.tell("war.warning", GM_ONLY, what=gone_from(victory))
    strategy.reconsider(war, table)


def remove_front(war: War, table: Table, name: str) -> None:
    """Its objectives leave with it, and its units go into reserve."""
    if len(war.fronts) == 1:
        raise Illegal("war.last_front")
    table.tell("war.front_left", EVERYONE, front=name)
    for objective in war.objectives_by_front().get(name, ()):
        remove_objective(war, table, objective.name)
    _take_back(war, table, lambda order: order.front == name)
    there = [unit for unit in war.units() if unit.at == name]
    routes.strike_from_orders(war, there, (*orders.MARCHES, "retreat"))
    for unit in war.units():
        unit.at = None if unit.at == name else unit.at
        unit.route = None if unit.route == name else unit.route
    tell_by_side(war, table, "war.withdrawn", [unit for unit in there if not unit.lost])
    war.fronts.remove(name)
    war.roads = war.roads and [road for road in war.roads if name not in road]
    war.layout.pop(name, None)
    war.terrain.pop(name, None)
    war.modifiers = [each for each in war.modifiers if each.at != name]
    for objective in war.objectives.values():
        objective.effects = [each for each in objective.effects if each.at != name]
    for side in war.sides.values():
        for by_front in side.support, side.support_ends, side.postures, side.seen:
            by_front.pop(name, None)
        side.home = side.home and [front for front in side.home if front != name]
    strategy.reconsider(war, table)


def _take_back(war: War, table: Table, is_void: Callable[[Order], bool]) -> None:
    for side in war.sides.values():
        for order in filter(is_void, side.orders):
            table.tell("war.cancelled", (side.name,), side=side.name, order=orders.describe(order))
        side.orders = [order for order in side.orders if not is_void(order)]
