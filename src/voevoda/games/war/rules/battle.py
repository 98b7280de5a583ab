"""W13, phase 3: the battle, and the way attacks are chosen there and among the extra actions."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from voevoda.games.war.rules.state import Order, War
from voevoda.games.war.rules.strike import Phase
from voevoda.games.war.rules.units import Unit, standing


@dataclass(slots=True)
class Attack:
    side: str
    enemy: str
    strikers: list[Unit]
    targets: list[Unit]


def may_strike(war: War, unit: Unit) -> bool:
    return unit.standing and (unit.extra if war.window == "extra" else not unit.fought)


def may_be_named(war: War, unit: Unit) -> bool:
    return unit.standing and (war.window == "extra" or not unit.fought)


def default_attack(war: War, side: str, present: dict[str, list[Unit]]) -> Attack | None:
    """With no order for a front: all on all of the enemy that has most, a tie going to the next side in order."""
    strikers = [unit for unit in present.get(side, ()) if may_strike(war, unit)]
    if not strikers:
        return None
    order = list(war.sides)
    after = order.index(side) + 1
    attacks = [
        Attack(side, enemy, strikers, targets)
        for enemy in order[after:] + order[:after]
        if enemy in present
        and war.hostile(side, enemy)
        and (targets := [unit for unit in present[enemy] if may_be_named(war, unit)])
    ]
    return max(attacks, key=lambda attack: len(attack.targets), default=None)


def orders_at(war: War, side: str, front: str) -> list[Order]:
    return [order for order in war.sides[side].orders if order.front == front]


def by_front(orders: list[Order]) -> dict[str, list[Order]]:
    fronts: dict[str, list[Order]] = {}
    for order in orders:
        fronts.setdefault(order.front, []).append(order)
    return fronts


def still_there(war: War, order: Order, *, targets: bool = False) -> list[Unit]:
    """An order's units or targets, less any that the Storyteller has since moved or struck off."""
    return [unit for unit in standing(war.called(order.targets if targets else order.units)) if unit.at == order.front]


def attacks(war: War, side: str, orders: list[Order], present: dict[str, list[Unit]]) -> list[Attack]:
    """What a side will do on a front, given its orders there."""
    if not orders:
        attack = default_attack(war, side, present)
        return [attack] if attack else []
    return [
        Attack(side, enemy, still_there(war, order), still_there(war, order, targets=True))
        for enemy in war.sides
        for order in orders
        if order.enemy == enemy and war.hostile(side, enemy)
    ]


def carry_out(phase: Phase, front: str, attack: Attack, named: Container[Unit] = ()) -> None:
    strikers = phase.troop(attack.side, front, attack.strikers)
    phase.strike(front, strikers, phase.troop(attack.enemy, front, attack.targets), named)


def fields(phase: Phase) -> Iterator[tuple[str, dict[str, list[Unit]], dict[str, list[Order]]]]:
    """Each front, with the units and the orders of every side that is there."""
    given = {name: by_front(side.orders) for name, side in phase.war.sides.items()}
    for front, present in phase.deployment.items():
        if present:
            yield front, present, {side: given[side].get(front, []) for side in present}


def give_battle(phase: Phase) -> None:
    for front, present, orders in fields(phase):
        planned = {side: attacks(phase.war, side, orders[side], present) for side in present}
        named = {side: {unit for attack in own for unit in attack.targets} for side, own in planned.items()}
        for own in planned.values():
            for attack in own:
                carry_out(phase, front, attack, named.get(attack.enemy, set()))
