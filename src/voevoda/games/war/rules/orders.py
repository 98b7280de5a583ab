"""The orders of each window. They are vetted as they are given, and stay secret until the window closes."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from voevoda.core.errors import Illegal
from voevoda.core.messages import Message, message
from voevoda.dice.table import Table
from voevoda.games.war.rules import battle, day, objectives, strategy
from voevoda.games.war.rules.picks import Pick, pick, side_of
from voevoda.games.war.rules.state import Objective, Order, OrderKind, Side, War, Window
from voevoda.games.war.rules.units import TELEPORTATION, Unit, muster, standing
from voevoda.games.war.rules.ways import Ways, ways_of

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


def can_take(war: War, kind: OrderKind, unit: Unit, front: str, ways: Ways | None = None) -> bool:
    """Whether a unit that has no order yet could take one of this kind for this front."""
    if kind == "reinforce":
        return strategy.may_reinforce(unit)
    if kind in ("attack", "seize", "stand_down"):
        return unit.at == front and battle.may_strike(war, unit)
    if unit.lost or unit.at is None or (unit.at == front and kind in ("move", "retreat")):
        return False
    return front in (ways or ways_of(war)).reach(war.forces[unit.force], unit.at)


def destinations(war: War, kind: OrderKind, units: Iterable[Unit], ways: Ways) -> set[str]:
    """The fronts for which any of these units could take such an order, without trying each on every front."""
    found: set[str] = set()
    for unit in {(war.forces[each.force].gait, each.at, each.lost): each for each in units}.values():
        if (kind == "reinforce") != unit.standing:
            near = ways.reach(war.forces[unit.force], unit.at) if unit.standing and unit.at else war.fronts
            found |= {front for front in set(near) - found if can_take(war, kind, unit, front, ways)}
    return found


def vet_window(war: War, kind: OrderKind) -> None:
    if kind != "reinforce" or war.ended == "by_gm":  # a reinforcement may reopen a war that is won (W19)
        day.vet_not_over(war)
    if war.window not in WINDOWS[kind]:
        raise Illegal("war.wrong_window", now=war.window, windows=WINDOWS[kind])


def vet_contest(war: War, side: Side, kind: OrderKind, objective: Objective) -> None:
    if kind != "defend":
        objectives.vet_can_be_won(war, side.name, objective)
    elif objective.holder != side.name:
        raise Illegal("war.not_the_holder", objective=objective.name)
    elif objective.destroyed:
        raise Illegal("war.bridge_is_down", objective=objective.name)


class OrderBook:
    """A side's orders for the open window. It keeps count as they are given, so each costs only its own units."""

    def __init__(self, war: War, side: Side) -> None:
        self.war, self.side = war, side
        self.ways = ways_of(war)
        self.busy = ordered(war, side)
        self._given = battle.by_front(side.orders)

    @cached_property
    def stationed(self) -> dict[str | None, list[Unit]]:
        """The side's standing units, by front."""
        fronts: dict[str | None, list[Unit]] = {}
        for unit in standing(self.war.units(self.side.name)):
            fronts.setdefault(unit.at, []).append(unit)
        return fronts

    def given_at(self, front: str) -> list[Order]:
        return self._given.get(front, [])

    def is_free(self, kind: OrderKind, unit: Unit, front: str) -> bool:
        return unit not in self.busy and can_take(self.war, kind, unit, front, self.ways)

    def has_willpower(self) -> bool:
        return sum(order.willpower for order in self.side.orders) < self.side.commander.willpower

    def send(self, table: Table, kind: OrderKind, picks: Sequence[Pick], front: str, willpower: bool = False) -> None:
        """Move, intercept, retreat or reinforce."""
        vet_window(self.war, kind)
        self._give(table, Order(kind, front, muster(self._own(kind, picks, front)), willpower=willpower))

    def contest(
        self, table: Table, kind: OrderKind, picks: Sequence[Pick], objective: Objective, willpower: bool = False
    ) -> None:
        """Assault or defend. `objective` may be the side's own idea of it, so that a refusal gives nothing away."""
        vet_window(self.war, kind)
        vet_contest(self.war, self.side, kind, objective)
        units = muster(self._own(kind, picks, objective.at))
        self._give(table, Order(kind, objective.at, units, objective.name, willpower=willpower))

    def vet_attack(self, enemy: str, front: str) -> None:
        self._vet_not_stood_down(front)
        if not self.war.hostile(self.side.name, enemy):
            raise Illegal("war.not_an_enemy", side=enemy)
        if any(order.enemy == enemy for order in self.given_at(front)):
            raise Illegal("war.one_attack", enemy=enemy, front=front)

    def attack(
        self, table: Table, targets: Sequence[Pick], picks: Sequence[Pick], front: str, willpower: bool = False
    ) -> None:
        war = self.war
        vet_window(war, "attack")
        self._vet_not_stood_down(front)
        strikers = self._own("attack", picks, front)
        self.vet_attack(enemy := side_of(war, targets), front)
        need = "war.need_there" if war.window == "extra" else "war.need_free_there"
        named = pick(war, targets, lambda unit: unit.at == front and battle.may_be_named(war, unit), need, front=front)
        self._give(table, Order("attack", front, muster(strikers), None, enemy, muster(named), willpower))

    def vet_stand_down(self, front: str) -> None:
        vet_window(self.war, "stand_down")
        if not any(can_take(self.war, "stand_down", unit, front) for unit in self.stationed.get(front, ())):
            raise Illegal("war.nobody_to_order", front=front)
        if self.given_at(front):
            raise Illegal("war.front_has_orders", front=front)

    def stand_down(self, table: Table, front: str) -> None:
        self.vet_stand_down(front)
        self._give(table, Order("stand_down", front))

    def vet_seize(self, objective: Objective) -> list[Unit]:
        """Returns the units that would do it: all there that are free."""
        front = objective.at
        vet_window(self.war, "seize")
        self._vet_not_stood_down(front)
        if not (units := [unit for unit in self.stationed.get(front, ()) if self.is_free("seize", unit, front)]):
            raise Illegal("war.nobody_to_order", front=front)
        objectives.vet_can_be_won(self.war, self.side.name, objective)
        return units

    def seize(self, table: Table, objective: Objective, willpower: bool = False) -> None:
        units = muster(self.vet_seize(objective))
        self._give(table, Order("seize", objective.at, units, objective.name, willpower=willpower))

    def _vet_not_stood_down(self, front: str) -> None:
        if any(order.kind == "stand_down" for order in self.given_at(front)):
            raise Illegal("war.front_has_orders", front=front)

    def _own(self, kind: OrderKind, picks: Sequence[Pick], front: str) -> list[Unit]:
        for each in picks:
            if self.war.forces[each.force].side != self.side.name:
                raise Illegal("war.not_own_force", force=each.force, side=self.side.name)
        if kind == "attack":
            need = "war.need_extra" if self.war.window == "extra" else "war.need_free_there"
        elif kind == "reinforce":
            need = "war.need_reserve"
        else:
            need = "war.need_elsewhere" if kind in ("move", "retreat") else "war.need_reach"
        return pick(self.war, picks, lambda unit: self.is_free(kind, unit, front), need, front=front)

    def _give(self, table: Table, order: Order) -> None:
        side = self.side
        if order.willpower and not self.has_willpower():
            raise Illegal("war.no_willpower", side=side.name)
        side.orders.append(order)
        self.busy.update(self.war.called(order.units))
        self._given.setdefault(order.front, []).append(order)
        table.tell("war.ordered", (side.name,), side=side.name, order=describe(order))
        _edited(self.war, table, side)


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


def describe(order: Order) -> Message:
    return message(
        f"war.order_{order.kind}",
        front=order.front,
        units={force: list(numbers) for force, numbers in order.units.items()},
        targets={force: list(numbers) for force, numbers in order.targets.items()},
        objective=order.objective,
        willpower=order.willpower,
    )


def _edited(war: War, table: Table, side: Side) -> None:
    side.ready = False
    strategy.reconsider(war, table)
