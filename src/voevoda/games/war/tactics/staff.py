"""One side's staff. It reads the war as that side knows it, and touches the real one only to give an order."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Protocol

from voevoda.core.errors import allowed
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.games.war.rules import battle, objectives, orders, requests
from voevoda.games.war.rules.intelligence import fronts_in_sight, known
from voevoda.games.war.rules.picks import Pick
from voevoda.games.war.rules.state import Objective, OrderKind, Posture, War
from voevoda.games.war.rules.units import Force, Unit, muster, standing


class Staff:
    """Whatever the commander has ordered stands, so a commander may give the few orders that matter."""

    def __init__(self, war: War, table: Table, side: str) -> None:
        self._book, self._table = orders.OrderBook(war, war.sides[side]), table
        self.war = known(war, Seat(side))
        self.sight = set(fronts_in_sight(war, Seat(side)))
        self.side = war.sides[side]
        self.name = side
        self.ways = self._book.ways
        self.deployment = self.war.deployment()

    def force(self, unit: Unit) -> Force:
        return self.war.forces[unit.force]

    def free_to_march(self) -> list[Unit]:
        """Those with no order, and no route that they can still follow."""
        return [
            unit
            for unit in standing(self.war.units(self.name))
            if unit not in self._book.busy and not (unit.route and unit.route in self.region(unit))
        ]

    def reserve(self) -> list[Unit]:
        units = self.war.units(self.name)
        return [unit for unit in units if requests.may_reinforce(unit) and unit not in self._book.asked]

    def tonight(self) -> Counter[str | None]:
        """How many of the side's units its orders would leave on each front."""
        bound = {
            unit: order.front
            for order in self.side.orders
            if order.kind in orders.MARCHES
            for unit in self.war.called(order.units)
        }
        return Counter(bound.get(unit, unit.at) for unit in standing(self.war.units(self.name)))

    def reach(self, unit: Unit) -> frozenset[str]:
        return self.ways.reach(self.force(unit), str(unit.at))

    def region(self, unit: Unit) -> frozenset[str]:
        return self.ways.region(self.force(unit), str(unit.at))

    def enemies_at(self, front: str) -> dict[str, list[Unit]]:
        return {side: units for side, units in self.deployment[front].items() if self.war.hostile(self.name, side)}

    @cached_property
    def prizes(self) -> dict[str, list[Objective]]:
        """The objectives that this side could win, by front."""
        winnable = (
            each
            for each in self.war.objectives.values()
            if allowed(objectives.vet_can_be_won, self.war, self.name, each)
        )
        return _by_front(winnable)

    @cached_property
    def holdings(self) -> dict[str, list[Objective]]:
        own = self.war.objectives.values()
        return _by_front(each for each in own if each.holder == self.name and not each.destroyed)

    def fronts_to_fight_on(self) -> dict[str, list[Unit]]:
        """In the battle and extra windows: the units that may strike, on each front with no order or posture."""
        strikers = {
            front: [unit for unit in present[self.name] if battle.may_strike(self.war, unit)]
            for front, present in self.deployment.items()
            if self.name in present and not self._book.given_at(front) and not self.has_posture(front)
        }
        return {front: units for front, units in strikers.items() if units}

    def has_posture(self, front: str) -> bool:
        """One that a tactic would not have taken itself, and so leaves alone."""
        posture = self.side.postures.get(front)
        return posture is not None and posture not in (Posture(), Posture("seize"))

    def send(self, kind: OrderKind, units: list[Unit], front: str) -> None:
        self._book.send(self._table, kind, _picks(units), front)

    def contest(self, kind: OrderKind, units: list[Unit], objective: Objective, *, keen: bool = False) -> None:
        self._book.contest(self._table, kind, _picks(units), objective, self._willpower(keen))

    def attack(self, targets: list[Unit], units: list[Unit], front: str, *, keen: bool = False) -> None:
        self._book.attack(self._table, _picks(targets), _picks(units), front, self._willpower(keen))

    def seize(self, objective: Objective) -> None:
        self._book.seize(self._table, objective)

    def stand_down(self, front: str) -> None:
        self._book.stand_down(self._table, front)

    def take_posture(self, front: str, posture: Posture, *, keen: bool = False) -> None:
        posture.willpower = self._willpower(keen)
        if posture != self.side.postures.get(front, Posture()):
            self._book.take_posture(self._table, front, posture)

    def _willpower(self, keen: bool) -> bool:
        return keen and self.side.commander.willpower > 0 and self._book.has_willpower()


class Tactic(Protocol):
    def command(self, staff: Staff, rng: Random) -> None:
        """Give the side's orders for the window that is open."""


def stacks(units: Iterable[Unit]) -> list[list[Unit]]:
    """The units of each force on each front, which can all go the same ways."""
    found: dict[tuple[str, str | None], list[Unit]] = {}
    for unit in units:
        found.setdefault((unit.force, unit.at), []).append(unit)
    return list(found.values())


def _by_front(some: Iterable[Objective]) -> dict[str, list[Objective]]:
    fronts: dict[str, list[Objective]] = {}
    for objective in some:
        fronts.setdefault(objective.at, []).append(objective)
    return fronts


def _picks(units: Iterable[Unit]) -> list[Pick]:
    return [Pick(force, numbers=numbers) for force, numbers in muster(units).items()]
