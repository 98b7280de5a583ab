"""One side's staff. It reads the war as that side knows it, and touches the real one only to give an order."""

from collections.abc import Iterable
from random import Random
from typing import Protocol

from voevoda.core.errors import allowed
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.games.war.rules import battle, objectives, orders
from voevoda.games.war.rules.intelligence import fronts_in_sight, known
from voevoda.games.war.rules.picks import Pick
from voevoda.games.war.rules.state import Objective, OrderKind, War
from voevoda.games.war.rules.units import Unit, muster


class Staff:
    def __init__(self, war: War, table: Table, side: str) -> None:
        self._book, self._table = orders.OrderBook(war, war.sides[side]), table
        self.war = known(war, Seat(side))
        self.sight = fronts_in_sight(war, Seat(side))
        self.side = war.sides[side]
        self.name = side
        self.deployment = self.war.deployment()

    def unordered(self) -> list[Unit]:
        """Orders already given stand, so a commander may give the few that matter and leave the rest."""
        return [unit for unit in self.war.units(self.name) if unit not in self._book.busy]

    def enemies_at(self, front: str) -> dict[str, list[Unit]]:
        return {side: units for side, units in self.deployment[front].items() if self.war.hostile(self.name, side)}

    def prizes(self, front: str | None = None) -> list[Objective]:
        """The objectives that this side could win."""
        here = (each for each in self.war.objectives.values() if front in (None, each.at))
        return [each for each in here if allowed(objectives.vet_can_be_won, self.war, self.name, each)]

    def holdings(self, front: str | None = None) -> list[Objective]:
        here = (each for each in self.war.objectives.values() if front in (None, each.at))
        return [each for each in here if each.holder == self.name and not each.destroyed]

    def fronts_to_fight_on(self) -> dict[str, list[Unit]]:
        """In the battle and extra windows: the units that may strike, on each front that has no order yet."""
        strikers = {
            front: [unit for unit in present.get(self.name, ()) if battle.may_strike(self.war, unit)]
            for front, present in self.deployment.items()
            if not battle.orders_at(self.war, self.name, front)
        }
        return {front: units for front, units in strikers.items() if units}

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

    def _willpower(self, keen: bool) -> bool:
        return keen and self._book.has_willpower()


class Tactic(Protocol):
    def command(self, staff: Staff, rng: Random) -> None:
        """Give the side's orders for the window that is open."""


def _picks(units: Iterable[Unit]) -> list[Pick]:
    return [Pick(force, numbers=numbers) for force, numbers in muster(units).items()]
