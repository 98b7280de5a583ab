"""W23: postures, which stand in for the orders that a side does not give."""

from collections.abc import Iterable

from voevoda.core.errors import Illegal
from voevoda.core.messages import Message, message
from voevoda.games.war.rules import battle, extra
from voevoda.games.war.rules.state import Objective, Order, Posture, Side, War
from voevoda.games.war.rules.units import Unit, muster


def vet(war: War, side: Side, front: str, posture: Posture, owner: str | None) -> None:
    """`owner` is the side of the force that the posture names, as far as this side knows."""
    if (enemy := posture.enemy or owner) is not None and not war.hostile(side.name, enemy):
        raise Illegal("war.posture_needs_enemy", name=posture.enemy or posture.force)
    if posture.objective is not None and (at := war.objectives[posture.objective].at) != front:
        raise Illegal("war.objective_elsewhere", objective=posture.objective, at=at, front=front)


def describe(posture: Posture) -> Message:
    whom = posture.enemy or posture.force or posture.objective
    return message(f"war.posture_{posture.kind}", whom=whom, willpower=posture.willpower)


def fill_in(war: War) -> None:
    """As the battle or the extra window closes, give the orders that the postures lead to."""
    if not any(side.postures for side in war.sides.values()):
        return
    deployment, there = war.deployment(), war.objectives_by_front()
    for side in war.sides.values():
        ordered = {order.front for order in side.orders}
        for front, posture in side.postures.items():
            if front not in ordered and (order := order_for(war, side, front, deployment[front], there.get(front, ()))):
                side.orders.append(order)
                if order.kind == "attack" and posture.willpower:
                    posture.willpower = False
                    order.willpower = sum(each.willpower for each in side.orders) < side.commander.willpower


def order_for(
    war: War, side: Side, front: str, present: dict[str, list[Unit]], objectives: Iterable[Objective]
) -> Order | None:
    """What a side does on a front, in this window, if it gives no order there."""
    posture = side.postures.get(front) or Posture()
    strikers = [unit for unit in present.get(side.name, ()) if battle.may_strike(war, unit)]
    if not strikers:
        return None
    if posture.kind == "stand_down":
        return Order("stand_down", front)
    if posture.kind == "seize" and war.window == "extra":
        for objective in extra.seizable(war, side.name, objectives):
            if posture.objective in (None, objective.name):
                return Order("seize", front, muster(strikers), objective.name)
    attack = _hunt(war, side.name, posture, strikers, present) or battle.default_attack(war, side.name, present)
    if attack is None:
        return None
    return Order("attack", front, muster(strikers), None, attack.enemy, muster(attack.targets))


def _hunt(
    war: War, side: str, posture: Posture, strikers: list[Unit], present: dict[str, list[Unit]]
) -> battle.Attack | None:
    for enemy, units in present.items():
        named = (unit for unit in units if enemy == posture.enemy or unit.force == posture.force)
        if war.hostile(side, enemy) and (targets := [unit for unit in named if battle.may_be_named(war, unit)]):
            return battle.Attack(side, enemy, strikers, targets)
    return None
