"""The orders of each window. They are vetted as they are given, and stay secret until the window closes."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from voevoda.core.errors import Illegal
from voevoda.core.messages import Message, message
from voevoda.dice.table import Table
from voevoda.games.war.rules import battle, day, objectives, postures, requests, routes, strategy
from voevoda.games.war.rules.picks import Pick, pick, side_of
from voevoda.games.war.rules.state import REQUESTS, Objective, Order, OrderKind, Posture, Side, War, Window
from voevoda.games.war.rules.units import Unit, muster, standing
from voevoda.games.war.rules.ways import Ways, may_stand, ways_of, wrong_terrain

MARCHES: tuple[OrderKind, ...] = ("move", "intercept", "assault", "defend", "route")


def windows_for(war: War, kind: OrderKind) -> list[Window]:
    if kind in REQUESTS:
        return ["march", "strategy"] if war.rules.pace == "day" else ["strategy"]
    return ["march"] if kind in MARCHES else ["extra"] if kind == "seize" else ["battle", "extra"]


def ordered(war: War, side: Side, *, asking: bool = False) -> set[Unit]:
    """W24: a unit may have both a march order and a request, so in the march window those are counted apart."""
    counted = (order for order in side.orders if war.window != "march" or (order.kind in REQUESTS) == asking)
    return {unit for order in counted for unit in war.called(order.units)}


def open_to(war: War, kind: OrderKind, unit: Unit, ways: Ways) -> frozenset[str]:
    """The fronts that lie open to a unit for a march order or a request, its own perhaps among them."""
    force = war.forces[unit.force]
    if kind == "reinforce":
        return ways.ground(force) if requests.may_reinforce(unit) else frozenset()
    if unit.lost or unit.at is None:
        return frozenset()
    if kind == "retreat" and war.window == "march":  # W24: nobody knows yet where it will be in the evening
        return ways.ground(force)
    return ways.region(force, unit.at) if kind == "route" else ways.reach(force, unit.at)


def can_take(war: War, kind: OrderKind, unit: Unit, front: str, ways: Ways | None = None) -> bool:
    """Whether a unit that has no order yet could take one of this kind for this front."""
    if kind in ("attack", "seize", "stand_down"):
        return unit.at == front and battle.may_strike(war, unit)
    return not (unit.at == front and _must_leave(war, kind)) and front in open_to(war, kind, unit, ways or ways_of(war))


def destinations(war: War, kind: OrderKind, units: Iterable[Unit], ways: Ways) -> set[str]:
    """The fronts for which any of these units could take such an order, without trying each on every front."""
    barred: dict[frozenset[str], set[str | None]] = {}
    for unit in units:
        barred.setdefault(open_to(war, kind, unit, ways), set()).add(unit.at if _must_leave(war, kind) else None)
    # A front is barred only if all who could go there are there already.
    return {front for fronts, at in barred.items() for front in (fronts - at if len(at) == 1 else fronts)}


def vet_window(war: War, kind: OrderKind) -> None:
    if kind != "reinforce" or war.ended == "by_gm":  # a reinforcement may reopen a war that is won (W19)
        day.vet_not_over(war)
    if war.window not in (windows := windows_for(war, kind)):
        raise Illegal("war.wrong_window", now=war.window, windows=windows)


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
        self.asked = ordered(war, side, asking=True) if war.window == "march" else self.busy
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
        return unit not in self._taken(kind) and can_take(self.war, kind, unit, front, self.ways)

    def has_willpower(self, instead_of: str | None = None) -> bool:
        """A posture's point is promised too, except on the front `instead_of`, where the posture gives way."""
        side = self.side
        promised = sum(posture.willpower for front, posture in side.postures.items() if front != instead_of)
        return promised + sum(order.willpower for order in side.orders) < side.commander.willpower

    def send(
        self,
        table: Table,
        kind: OrderKind,
        picks: Sequence[Pick],
        front: str,
        willpower: bool = False,
        *,
        if_outnumbered: bool = False,
    ) -> None:
        """Move, intercept, route, retreat or reinforce."""
        vet_window(self.war, kind)
        units = muster(self._own(kind, picks, front))
        self._give(table, Order(kind, front, units, willpower=willpower, if_outnumbered=if_outnumbered))

    def halt(self, table: Table, picks: Sequence[Pick]) -> None:
        """W22: it acts at once, and leaves the units free for another order."""
        war, side = self.war, self.side
        vet_window(war, "route")
        self._vet_own(picks)
        units = pick(war, picks, routes.goals(war, side).__contains__, "war.need_route")
        routes.end(war, units)
        self.busy, self._given = ordered(war, side), battle.by_front(side.orders)
        table.tell("war.halted", (side.name,), side=side.name, units=muster(units))
        _edited(war, table, side)

    def take_posture(self, table: Table, front: str, posture: Posture, owner: str | None = None) -> None:
        """W23. `owner` is the side of the force that it names, as far as this side knows."""
        war, side = self.war, self.side
        day.vet_not_over(war)
        postures.vet(war, side, front, posture, owner)
        if posture.willpower and not self.has_willpower(front):
            raise Illegal("war.no_willpower", side=side.name)
        posture.willpower &= posture.kind != "stand_down"
        side.postures[front] = posture
        if posture == Posture():
            del side.postures[front]
        table.tell("war.posture", (side.name,), side=side.name, front=front, posture=postures.describe(posture))
        _edited(war, table, side)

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

    def _taken(self, kind: OrderKind) -> set[Unit]:
        return self.asked if kind in REQUESTS else self.busy

    def _vet_own(self, picks: Sequence[Pick]) -> None:
        for each in picks:
            if self.war.forces[each.force].side != self.side.name:
                raise Illegal("war.not_own_force", force=each.force, side=self.side.name)

    def _own(self, kind: OrderKind, picks: Sequence[Pick], front: str) -> list[Unit]:
        war = self.war
        self._vet_own(picks)
        for each in picks:
            force = war.forces[each.force]
            if not may_stand(war, force, front) and all(
                unit.force != force.name for unit in self.stationed.get(front, ())
            ):
                raise Illegal("war.wrong_terrain", **wrong_terrain(war, force, front))
        return pick(war, picks, lambda unit: self.is_free(kind, unit, front), _need(war, kind), front=front)

    def _give(self, table: Table, order: Order) -> None:
        side = self.side
        if order.willpower and not self.has_willpower(None if order.kind in MARCHES else order.front):
            raise Illegal("war.no_willpower", side=side.name)
        side.orders.append(order)
        self._taken(order.kind).update(self.war.called(order.units))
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
        if_outnumbered=order.if_outnumbered,
    )


def _must_leave(war: War, kind: OrderKind) -> bool:
    return kind in ("move", "route") or (kind == "retreat" and war.window != "march")


def _need(war: War, kind: OrderKind) -> str:
    """The message that says which units can take such an order."""
    if kind == "attack":
        return "war.need_extra" if war.window == "extra" else "war.need_free_there"
    if kind == "retreat" and war.window == "march":
        return "war.need_no_retreat"
    if kind in ("reinforce", "route"):
        return "war.need_reserve" if kind == "reinforce" else "war.need_way"
    return "war.need_elsewhere" if _must_leave(war, kind) else "war.need_reach"


def _edited(war: War, table: Table, side: Side) -> None:
    side.ready = False
    strategy.reconsider(war, table)
