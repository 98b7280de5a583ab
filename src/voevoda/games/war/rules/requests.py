"""W15, W24: retreats and reinforcements, and the consent that they need."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, TypeAlias

from voevoda.dice.table import Table
from voevoda.games.war.rules import memory
from voevoda.games.war.rules.state import REQUESTS, Deployment, Order, Side, War
from voevoda.games.war.rules.travel import Trip, travel
from voevoda.games.war.rules.units import Unit, muster, standing
from voevoda.games.war.rules.ways import Ways, may_stand, ways_of

Hindrance: TypeAlias = Literal["consent", "way", "numbers"]

_STAYED = {"consent": "war.not_approved", "way": "war.out_of_reach", "numbers": "war.not_outnumbered"}


def may_reinforce(unit: Unit) -> bool:
    return unit.fate == "fled" if unit.lost else unit.at is None


def made_by(side: Side) -> list[Order]:
    return [order for order in side.orders if order.kind in REQUESTS]


def is_approved(side: Side, order: Order) -> bool:
    return side.approved or order.approved


def note_homes(war: War) -> None:
    """At dawn, for routine consent in the evening."""
    held: set[tuple[str | None, str | None]] = {(each.holder, each.at) for each in war.objectives.values()}
    for force in war.forces.values():
        held.update([(force.side, unit.at) for unit in force.units.values() if not unit.lost])
    for side in war.sides.values():
        side.home = [front for front in war.fronts if (side.name, front) in held]


class Evening:
    """Judges requests by the field as it stands before any is carried out."""

    def __init__(self, war: War) -> None:
        self.war = war

    @cached_property
    def deployment(self) -> Deployment:
        return self.war.deployment()

    @cached_property
    def _ways(self) -> Ways:
        return ways_of(self.war)

    def judge(self, side: Side, order: Order) -> Iterator[tuple[Unit, Hindrance | None]]:
        """Each unit that a request still concerns, and what stops it, if anything."""
        war, units = self.war, self.war.called(order.units)
        if retreat := order.kind == "retreat":
            units = [unit for unit in standing(units) if unit.at != order.front]
        else:
            units = list(filter(may_reinforce, units))
        approved = is_approved(side, order)
        homeward = not approved and war.rules.consent == "routine" and self._leads_home(side, order.front)
        for unit in units:
            force, origin = war.forces[unit.force], str(unit.at)
            if order.if_outnumbered and self._enemies(side, origin) <= len(self.deployment[origin][side.name]):
                yield unit, "numbers"
            elif not (approved or (homeward and (not retreat or self._enemies(side, origin)))):
                yield unit, "consent"
            elif not may_stand(war, force, order.front) or (
                retreat and war.rules.pace == "day" and order.front not in self._ways.reach(force, origin)
            ):
                yield unit, "way"
            else:
                yield unit, None

    def reinforces(self, side: Side) -> bool:
        """W19: such a side is still in the war, though it has nobody standing."""
        asked = (order for order in side.orders if order.kind == "reinforce")
        return any(why is None for order in asked for _, why in self.judge(side, order))

    def lacks_consent(self, side: Side) -> bool:
        unapproved = [order for order in made_by(side) if not is_approved(side, order)]
        if self.war.window != "strategy" or self.war.rules.consent == "asked":  # routine is judged in the evening
            return bool(unapproved)
        return any(why == "consent" for order in unapproved for _, why in self.judge(side, order))

    def _enemies(self, side: Side, front: str) -> int:
        return sum(len(units) for other, units in self.deployment[front].items() if self.war.hostile(side.name, other))

    def _leads_home(self, side: Side, front: str) -> bool:
        return front in (side.home or ()) and not self._enemies(side, front)


def awaits_consent(war: War) -> list[str]:
    """The sides with requests that the Storyteller may yet approve."""
    evening = Evening(war)
    return [side.name for side in war.sides.values() if war.takes_requests and evening.lacks_consent(side)]


def carry_out(war: War, table: Table) -> None:
    evening, trips = Evening(war), []
    for side in war.sides.values():
        for order in made_by(side):
            fates: dict[Hindrance | None, list[Unit]] = {}
            for unit, why in evening.judge(side, order):
                fates.setdefault(why, []).append(unit)
            for why, units in fates.items():
                if why is None:
                    event = "war.retreats" if order.kind == "retreat" else "war.reinforces"
                    trips.append(Trip(event, side.name, order.front, units))
                else:
                    about = {"side": side.name, "request": order.kind, "front": order.front, "units": muster(units)}
                    table.tell(_STAYED[why], (side.name,), **about)
    if trips:
        before = evening.deployment
        for unit in (unit for trip in trips if trip.event == "war.retreats" for unit in trip.units):
            unit.route = None
        travel(war, table, trips)
        memory.look_back(war, before)
