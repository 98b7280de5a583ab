"""The orders that a side could give for one front, with the units that could take each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from voevoda.core.errors import allowed
from voevoda.war import battle, extra, orders
from voevoda.war.state import OrderKind, Side, War
from voevoda.war.units import Unit

Stacks = Counter[tuple[str, str | None]]
"""How many units there are of each force, by the front where they are now."""

Marches = Counter[tuple[str, OrderKind, str, str]]
"""How many units are ordered to march, by side, kind of order, and the fronts from and to."""


@dataclass(slots=True)
class Choice:
    kind: OrderKind
    units: Stacks
    objective: str | None = None
    enemy: str | None = None
    targets: Stacks = field(default_factory=Counter)


def stacks(units: Iterable[Unit]) -> Stacks:
    return Counter((unit.force, unit.at) for unit in units)


def marches(war: War) -> Marches:
    return Counter(
        (side.name, order.kind, unit.at, order.front)
        for side in war.sides.values()
        for order in side.orders
        for unit in war.called(order.units)
        if unit.at is not None and unit.at != order.front
    )


def choices(war: War, side: Side, front: str) -> list[Choice]:
    return [choice for choice in _conceivable(war, side, front) if choice.units]


def _conceivable(war: War, side: Side, front: str) -> Iterator[Choice]:
    busy, given = orders.ordered(war, side), battle.orders_at(war, side.name, front)

    def free(kind: OrderKind) -> Stacks:
        return stacks(
            unit for unit in war.units(side.name) if unit not in busy and orders.can_take(war, kind, unit, front)
        )

    if war.window == "strategy":
        yield Choice("reinforce", free("reinforce"))
    if war.outcome is not None or any(order.kind == "stand_down" for order in given):
        return
    if war.window == "march":
        for objective in war.objectives.values():
            for kind in ("assault", "defend") if objective.at == front else ():
                if allowed(orders.vet_contest, war, side, kind, objective):
                    yield Choice(kind, free(kind), objective.name)
        yield Choice("move", free("move"))
        yield Choice("intercept", free("intercept"))
    elif war.window == "strategy":
        yield Choice("retreat", free("retreat"))
    else:
        for enemy in war.sides:
            targets = stacks(unit for unit in war.units(enemy) if unit.at == front and battle.may_be_named(war, unit))
            if targets and war.hostile(side.name, enemy) and all(order.enemy != enemy for order in given):
                yield Choice("attack", free("attack"), enemy=enemy, targets=targets)
        for objective in extra.seizable(war, side.name, front) if war.window == "extra" else ():
            yield Choice("seize", free("seize"), objective.name)
        if not given and battle.default_attack(war, side.name, war.deployment()[front]):
            yield Choice("stand_down", free("attack"))
