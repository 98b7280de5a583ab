"""The orders of each window. They are vetted as they are given, and stay secret until the window closes."""

from collections.abc import Callable, Sequence

from voevoda.core.errors import Illegal
from voevoda.core.messages import Facts, message
from voevoda.dice.table import Table
from voevoda.games.war.rules import battle, day, objectives, strategy
from voevoda.games.war.rules.picks import Pick, pick, side_of
from voevoda.games.war.rules.state import Objective, Order, OrderKind, Side, War, Window
from voevoda.games.war.rules.units import TELEPORTATION, Unit, muster

WINDOWS: dict[OrderKind, list[Window]] = {
    "move": ["march"],
    "intercept": ["march"],
    "assault": ["march"],
    "defend": ["march"],
    "attack": ["battle", "extra"],
    "stand_down": ["battle", "extra"],
    "seize": ["extra"],
    "retreat": ["strategy"],
    "reinforce": ["strategy"],
}


def reaches(war: War, unit: Unit, front: str) -> bool:
    """W7: one road a day, except by teleportation."""
    if war.roads is None or unit.at == front or war.forces[unit.force].transport == TELEPORTATION:
        return True
    return (unit.at, front) in war.roads or (front, unit.at) in war.roads


def ordered(war: War, side: Side) -> set[Unit]:
    return {unit for order in side.orders for unit in war.called(order.units)}


def can_take(war: War, kind: OrderKind, unit: Unit, front: str) -> bool:
    """Whether a unit that has no order yet could take one of this kind for this front."""
    if kind == "reinforce":
        return strategy.may_reinforce(unit)
    if kind in ("attack", "seize"):
        return unit.at == front and battle.may_strike(war, unit)
    return unit.standing and reaches(war, unit, front) and (unit.at != front or kind not in ("move", "retreat"))


def send(
    war: War, table: Table, side: Side, kind: OrderKind, picks: Sequence[Pick], front: str, willpower: bool = False
) -> None:
    """Move, intercept, retreat or reinforce."""
    _vet_window(war, kind)
    _give(war, table, side, Order(kind, front, muster(_own(war, side, kind, picks, front)), willpower=willpower))


def vet_contest(war: War, side: Side, kind: OrderKind, objective: Objective) -> None:
    if kind != "defend":
        objectives.vet_can_be_won(war, side.name, objective)
    elif objective.holder != side.name:
        raise Illegal("war.not_the_holder", objective=objective.name)
    elif objective.destroyed:
        raise Illegal("war.bridge_is_down", objective=objective.name)


def contest(
    war: War,
    table: Table,
    side: Side,
    kind: OrderKind,
    picks: Sequence[Pick],
    objective: Objective,
    willpower: bool = False,
) -> None:
    """Assault or defend. `objective` may be the side's own idea of it, so that a refusal gives nothing away in fog."""
    _vet_window(war, kind)
    vet_contest(war, side, kind, objective)
    units = muster(_own(war, side, kind, picks, objective.at))
    _give(war, table, side, Order(kind, objective.at, units, objective.name, willpower=willpower))


def attack(
    war: War,
    table: Table,
    side: Side,
    targets: Sequence[Pick],
    picks: Sequence[Pick],
    front: str,
    willpower: bool = False,
) -> None:
    _vet_window(war, "attack")
    _vet_not_stood_down(war, side, front)
    strikers = _own(war, side, "attack", picks, front)
    enemy = side_of(war, targets)
    if not war.hostile(side.name, enemy):
        raise Illegal("war.not_an_enemy", side=enemy)
    if any(order.enemy == enemy for order in battle.orders_at(war, side.name, front)):
        raise Illegal("war.one_attack", enemy=enemy, front=front)
    need = "war.need_there" if war.window == "extra" else "war.need_free_there"
    named = pick(war, targets, lambda unit: unit.at == front and battle.may_be_named(war, unit), need, front=front)
    _give(war, table, side, Order("attack", front, muster(strikers), None, enemy, muster(named), willpower))


def stand_down(war: War, table: Table, side: Side, front: str) -> None:
    _vet_window(war, "stand_down")
    if not any(can_take(war, "attack", unit, front) for unit in war.units(side.name)):
        raise Illegal("war.nobody_to_order", front=front)
    if battle.orders_at(war, side.name, front):
        raise Illegal("war.front_has_orders", front=front)
    _give(war, table, side, Order("stand_down", front))


def seize(war: War, table: Table, side: Side, objective: Objective, willpower: bool = False) -> None:
    _vet_window(war, "seize")
    _vet_not_stood_down(war, side, objective.at)
    units = list(filter(_free_for(war, side, "seize", objective.at), war.units(side.name)))
    if not units:
        raise Illegal("war.nobody_to_order", front=objective.at)
    objectives.vet_can_be_won(war, side.name, objective)
    _give(war, table, side, Order("seize", objective.at, muster(units), objective.name, willpower=willpower))


def clear(war: War, table: Table, side: Side) -> None:
    side.orders = []
    table.tell("war.cleared", (side.name,), side=side.name)
    _edited(war, table, side)


def cancel(war: War, table: Table, side: Side, number: int) -> None:
    if not 1 <= number <= len(side.orders):
        raise Illegal("war.no_such_order", number=number, count=len(side.orders))
    table.tell("war.cancelled", (side.name,), side=side.name, order=describe(side.orders.pop(number - 1)))
    _edited(war, table, side)


def withdraw_consent(war: War, table: Table, side: Side) -> None:
    """The Storyteller approved what was asked for then, not what a commander adds afterwards."""
    side.approved = False
    strategy.reconsider(war, table)


def describe(order: Order) -> Facts:
    return message(
        f"war.order_{order.kind}",
        front=order.front,
        units={force: list(numbers) for force, numbers in order.units.items()},
        targets={force: list(numbers) for force, numbers in order.targets.items()},
        objective=order.objective,
        willpower=order.willpower,
    )


def _vet_window(war: War, kind: OrderKind) -> None:
    if kind != "reinforce" or war.ended == "by_gm":  # a reinforcement may reopen a war that is won (W19)
        day.vet_not_over(war)
    if war.window not in WINDOWS[kind]:
        raise Illegal("war.wrong_window", now=war.window, windows=WINDOWS[kind])


def _vet_not_stood_down(war: War, side: Side, front: str) -> None:
    if any(order.kind == "stand_down" for order in battle.orders_at(war, side.name, front)):
        raise Illegal("war.front_has_orders", front=front)


def _free_for(war: War, side: Side, kind: OrderKind, front: str) -> Callable[[Unit], bool]:
    busy = ordered(war, side)
    return lambda unit: unit not in busy and can_take(war, kind, unit, front)


def _own(war: War, side: Side, kind: OrderKind, picks: Sequence[Pick], front: str) -> list[Unit]:
    for each in picks:
        if war.forces[each.force].side != side.name:
            raise Illegal("war.not_own_force", force=each.force, side=side.name)
    if kind == "attack":
        need = "war.need_extra" if war.window == "extra" else "war.need_free_there"
    elif kind == "reinforce":
        need = "war.need_reserve"
    else:
        need = "war.need_elsewhere" if kind in ("move", "retreat") else "war.need_reach"
    return pick(war, picks, _free_for(war, side, kind, front), need, front=front)


def _give(war: War, table: Table, side: Side, order: Order) -> None:
    if order.willpower and sum(each.willpower for each in side.orders) >= side.commander.willpower:
        raise Illegal("war.no_willpower", side=side.name)
    side.orders.append(order)
    table.tell("war.ordered", (side.name,), side=side.name, order=describe(order))
    _edited(war, table, side)


def _edited(war: War, table: Table, side: Side) -> None:
    side.ready = False
    strategy.reconsider(war, table)
