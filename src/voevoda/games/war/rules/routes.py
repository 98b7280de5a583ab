"""W22: routes, the march orders that last."""

from collections.abc import Collection, Iterable

from voevoda.games.war.rules.state import Order, Side, War
from voevoda.games.war.rules.units import Unit, muster
from voevoda.games.war.rules.ways import ways_of


def goals(war: War, side: Side) -> dict[Unit, str]:
    """Where each of a side's routed units is bound, from the moment that the route is given."""
    bound = {unit: unit.route for unit in war.units(side.name) if unit.route is not None}
    for order in side.orders:
        if order.kind == "route":
            bound |= dict.fromkeys(war.called(order.units), order.front)
    return bound


def end(war: War, units: Collection[Unit]) -> None:
    """Earlier days' routes, and today's."""
    for unit in units:
        unit.route = None
    strike_from_orders(war, units, ("route",))


def all_goals(war: War) -> dict[Unit, str]:
    return {unit: goal for side in war.sides.values() for unit, goal in goals(war, side).items()}


def strike_from_orders(war: War, units: Iterable[Unit], kinds: Collection[str]) -> None:
    """An order that is left with nobody goes too."""
    struck = set(units)
    for side in war.sides.values():
        for order in side.orders:
            if order.kind in kinds:
                order.units = muster(unit for unit in war.called(order.units) if unit not in struck)
        side.orders = [order for order in side.orders if order.units or order.kind not in kinds]


def set_out(war: War) -> None:
    """As the march window closes, each route becomes an ordinary move for the day."""
    for side in war.sides.values():
        for order in side.orders:
            for unit in war.called(order.units):
                unit.route = order.front if order.kind == "route" else None
        side.orders = [order for order in side.orders if order.kind != "route"] + _moves(war, side)


def _moves(war: War, side: Side) -> list[Order]:
    stacks: dict[tuple[str, str, str], list[Unit]] = {}
    for unit in war.units(side.name):
        if unit.route is not None and unit.at is not None:
            stacks.setdefault((unit.force, unit.at, unit.route), []).append(unit)
    if not stacks:
        return []
    ways = ways_of(war)
    return [
        Order("move", step, muster(units))
        for (force, origin, goal), units in stacks.items()
        if (step := ways.step(war.forces[force], origin, goal))
    ]
