"""Units arrive somewhere, and those who may know are told."""

from collections.abc import Iterable
from typing import NamedTuple

from voevoda.dice.table import Table
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Unit, muster


class Trip(NamedTuple):
    event: str
    side: str
    front: str
    units: list[Unit]


def origins(units: Iterable[Unit]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for unit in units:
        if unit.at is not None and not unit.lost:
            counts[unit.at] = counts.get(unit.at, 0) + 1
    return counts


def travel(war: War, table: Table, trips: list[Trip]) -> None:
    """All at once, so that those who arrive together see each other. Fled units that come back stand again."""
    whence = [origins(trip.units) for trip in trips]
    for trip in trips:
        for unit in trip.units:
            unit.at, unit.lost, unit.fate = trip.front, False, None
            if unit.route == trip.front:
                unit.route = None
    deployment = war.deployment() if trips and war.rules.fog else None
    for (event, side, front, units), came_from in zip(trips, whence, strict=True):
        audience = war.witnesses(front, deployment=deployment)
        secret = audience not in (None, (side,)) and came_from.keys() - {front}
        table.tell(event, audience, side=side, front=front, units=muster(units), origins={} if secret else came_from)
        if secret:
            table.tell("fog.origins", (side,), side=side, front=front, origins=came_from, fronts=list(came_from))
