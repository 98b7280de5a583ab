"""The fight that an order leads to, under plain assumptions about the orders that its side cannot see."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import attrgetter, sub

from voevoda.core.messages import Message, message
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.war.odds.exchange import Blow
from voevoda.games.war.odds.strikes import Field, Party
from voevoda.games.war.rules import battle, control, pools, postures, routes
from voevoda.games.war.rules.orders import MARCHES, can_take
from voevoda.games.war.rules.state import Order, War
from voevoda.games.war.rules.strike import Phase
from voevoda.games.war.rules.units import Unit, muster, standing
from voevoda.games.war.rules.ways import ways_of


@dataclass
class Troop:
    party: Party
    strikers: list[Unit]
    targets: list[Unit]


@dataclass
class Prospect:
    assumed: Message
    enemy: str | None = None
    blows: tuple[Blow, Blow] | None = None
    """In the order of striking. None when there would be no fight."""
    own_first: bool = True


def no_table() -> Table:
    """For the rules that want a table, and roll nothing."""
    return Table(RandomDice(float))


class Planner:
    """Works on the war as the side's seat knows it, and changes nothing."""

    def __init__(self, war: War, side: str, order: Order) -> None:
        self.war, self.side, self.order, self.front = war, side, order, order.front
        self.phase = Phase(war, no_table(), [])
        self.present = self.phase.deployment[order.front]
        self.field, self.ways = Field(war, order.front), ways_of(war)

    def unopposed(self) -> list[Unit]:
        """W13: the enemies here who may strike, and whom no order of ours names."""
        if self.war.window != "battle":
            return []
        named = {
            unit
            for order in battle.orders_at(self.war, self.side, self.front)
            for unit in self.war.called(order.targets)
        }
        return [
            unit
            for enemy, units in self.present.items()
            if self.war.hostile(self.side, enemy)
            for unit in units
            if battle.may_strike(self.war, unit) and unit not in named
        ]

    def attack(self) -> Prospect:
        assert self.order.enemy is not None
        strikers, targets = (battle.still_there(self.war, self.order, targets=each) for each in (False, True))
        if self.war.window == "battle":
            return self._strikes("odds.assumes_battle", self.order.enemy, strikers, targets)
        kind = "odds.assumes_extra" if self._critical(self.order.enemy) else "odds.assumes_no_critical"
        return self._strikes(kind, self.order.enemy, strikers, targets)

    def stand_down(self) -> Prospect:
        spared = battle.default_attack(self.war, self.side, self.present)
        if spared is None:
            return Prospect(message("odds.no_enemy"))
        kind = "odds.assumes_battle" if self.war.window == "battle" else "odds.assumes_extra"
        return self._strikes(kind, spared.enemy, [], [])

    def seize(self) -> Prospect:
        holder = self._holder()
        if holder not in self.present or holder is None or not self._critical(holder):
            return Prospect(message("odds.assumes_outright"))
        strikers = battle.still_there(self.war, self.order)
        return self._strikes("odds.assumes_extra", holder, strikers, self.present[holder])

    def assault(self) -> Prospect:
        holder = self._holder()
        if holder not in self.present or holder is None:
            return Prospect(message("odds.assumes_undefended"))
        defenders = self.present[holder]
        assumed = message("odds.assumes_defenders", enemy=holder, units=muster(defenders))
        return self._clash(assumed, holder, defenders, own_first=True)

    def defend(self) -> Prospect:
        bodies = self._bodies()
        if not bodies:
            return Prospect(message("odds.no_enemy"))
        enemy, origin, units = max(bodies, key=lambda body: (body[1] == self.front, len(body[2])))
        assumed = message("odds.assumes_assault", enemy=enemy, origin=origin, units=muster(units))
        return self._clash(assumed, enemy, units, own_first=False)

    def intercept(self) -> Prospect:
        bodies = [body for body in self._bodies() if body[1] != self.front]
        if not bodies:
            return Prospect(message("odds.no_enemy"))
        enemy, origin, units = max(bodies, key=lambda body: len(body[2]))
        assumed = message("odds.assumes_column", enemy=enemy, origin=origin, units=muster(units))
        return self._clash(assumed, enemy, units, own_first=False)

    def move(self) -> Prospect | None:
        """The battle that follows, as the side's posture would fight it (W23). None if no enemy is known there."""
        war, side = replace(self.war, window="battle"), self.war.sides[self.side]
        present = self.present | {self.side: self._arrived(MARCHES)}
        met = battle.default_attack(war, self.side, present)
        fought = postures.order_for(war, side, self.front, present, ())
        if met is None or fought is None:
            return None
        fought.willpower = self.front in side.postures and side.postures[self.front].willpower
        then = Planner(war, self.side, fought)
        then.present = present
        strikers, targets = war.called(fought.units), war.called(fought.targets)
        return then._strikes("odds.assumes_arrival", fought.enemy or met.enemy, strikers, targets)

    def _arrived(self, kinds: Collection[str]) -> list[Unit]:
        """Our units that will stand here after today's marches of these kinds."""
        war, side = self.war, self.war.sides[self.side]
        bound: dict[Unit, str | None] = {}
        if "route" in kinds:
            goals = routes.goals(war, side).items()
            bound = {unit: self.ways.step(war.forces[unit.force], str(unit.at), goal) for unit, goal in goals}
        for order in side.orders:
            if order.kind in kinds and order.kind != "route":
                bound |= dict.fromkeys(war.called(order.units), order.front)
        return [unit for unit in standing(war.units(self.side)) if (bound.get(unit) or unit.at) == self.front]

    def _holder(self) -> str | None:
        objective = self.war.objectives.get(self.order.objective or "")
        holder = objective.holder if objective else None
        return holder if holder and self.war.hostile(self.side, holder) else None

    def _critical(self, side: str) -> bool:
        """In fog a critical is known only by the extra actions that it gave to units in sight."""
        return self.war.sides[side].critical or any(unit.extra for unit in self.war.units(side))

    def _party(self, side: str, units: list[Unit], willpower: int = 0) -> Party:
        return Party(side, pools.equipment(self.war, side, self.front, units), willpower)

    def _bodies(self) -> list[tuple[str, str, list[Unit]]]:
        """Each enemy's units on each front that could be here today."""
        return [
            (enemy, origin, able)
            for origin, present in self.phase.deployment.items()
            for enemy, units in present.items()
            if self.war.hostile(self.side, enemy)
            and (able := [unit for unit in units if can_take(self.war, "assault", unit, self.front, self.ways)])
        ]

    def _clash(self, assumed: Message, enemy: str, enemies: list[Unit], *, own_first: bool) -> Prospect:
        war, order, orders = self.war, self.order, self.war.sides[self.side].orders
        task = attrgetter("kind", "front", "objective")
        joint = [each for each in orders if task(each) == task(order)]
        units = [unit for each in joint for unit in standing(war.called(each.units))]
        # W6: equipment is averaged after the marches, but an interception comes before all except its own.
        here = self._arrived(("intercept",) if order.kind == "intercept" else MARCHES)
        own = Troop(self._party(self.side, here, sum(each.willpower for each in joint)), units, enemies)
        gear = pools.equipment(war, enemy, self.front, enemies, beside=self.present.get(enemy, ()))
        theirs = Troop(Party(enemy, gear), enemies, units)
        return self._prospect(assumed, own, theirs, own_first, numbers_back=war.rules.numbers == "both")

    def _strikes(self, assumption: str, enemy: str, strikers: list[Unit], targets: list[Unit]) -> Prospect:
        """W13, W16: our strike, and the enemy's attack with all that it may on all that it may."""
        war, ours, others = self.war, self.present.get(self.side, []), self.present.get(enemy, [])
        attackers = [unit for unit in others if battle.may_strike(war, unit)]
        attacked = [unit for unit in ours if battle.may_be_named(war, unit)]
        own = Troop(self._party(self.side, ours, self.order.willpower), strikers, targets)
        theirs = Troop(self._party(enemy, others), attackers, attacked)
        sides = list(war.sides)
        assumed = message(assumption, enemy=enemy)
        return self._prospect(assumed, own, theirs, sides.index(self.side) < sides.index(enemy), numbers_back=True)

    def _prospect(
        self, assumed: Message, own: Troop, theirs: Troop, own_first: bool, *, numbers_back: bool
    ) -> Prospect:
        first, second = (own, theirs) if own_first else (theirs, own)
        blows = self._blow(first, second, numbers=True), self._blow(second, first, numbers=numbers_back)
        return Prospect(assumed, theirs.party.side, blows, own_first)

    def _blow(self, troop: Troop, enemy: Troop, *, numbers: bool) -> Blow:
        named = set(enemy.targets if enemy.strikers else ())
        opposed, unopposed = map(set, control.split(self.war, troop.strikers, named, self._critical(enemy.party.side)))
        falling = self.phase.first_to_fall(enemy.targets)
        blow = Blow([], len(troop.targets))
        for part in opposed, unopposed:
            if part and troop.targets:
                strike = self.field.strike(
                    troop.party, enemy.party, len(part), blow.targets, opposed=part is opposed, numbers=numbers
                )
                blow.parts.append(
                    (strike, list(accumulate((unit in part for unit in falling), sub, initial=len(part))))
                )
        return blow
