"""W8, W14: what the Storyteller decides about the fallen."""

from collections.abc import Sequence

from voevoda.core.errors import Illegal
from voevoda.dice.table import Table
from voevoda.games.war.rules import memory, routes, strategy
from voevoda.games.war.rules.picks import Pick, pick, side_of
from voevoda.games.war.rules.state import Deployment, War
from voevoda.games.war.rules.units import Fate, Unit, muster


def tell_by_side(
    war: War, table: Table, kind: str, units: list[Unit], *, secret: bool = False, **facts: object
) -> None:
    """One event for each side whose units these are. A secret one is for that side alone."""
    for side in war.sides:
        if own := [unit for unit in units if war.forces[unit.force].side == side]:
            in_reserve = any(unit.at is None for unit in own)
            audience = (side,) if secret or in_reserve else war.known_to(side)
            table.tell(kind, audience, side=side, units=muster(own), **facts)


def take_stock(war: War, table: Table, before: Deployment) -> None:
    """After losses: a side remembers the fronts that it has lost sight of, and is told if it has no army left."""
    memory.look_back(war, before)
    bled = {side for present in before.values() for side, units in present.items() if units[0].lost}
    for side in war.sides:
        if side in bled and not any(unit.standing for unit in war.units(side)):
            table.tell("war.army_lost", war.known_to(side), side=side)


def decide_fate(war: War, table: Table, picks: Sequence[Pick], fate: Fate) -> None:
    """Units named by number may have their fate changed. Otherwise those whose fate is open are meant, if any."""
    units: list[Unit] = []
    for each in picks:
        lost = {unit for unit in war.forces[each.force].units.values() if unit.lost}.difference(units)
        undecided = {unit for unit in lost if unit.fate is None}
        meant = undecided if undecided and each.numbers is None else lost
        units += pick(war, [each], meant.__contains__, "war.need_lost")
    for unit in units:
        unit.fate = fate
    tell_by_side(war, table, "war.fate", units, secret=True, fate=fate)
    strategy.reconsider(war, table)


def reassign(war: War, table: Table, spared: Sequence[Pick], instead: Sequence[Pick]) -> None:
    side = side_of(war, [*spared, *instead])
    rising = pick(war, spared, lambda unit: unit.lost, "war.need_lost")
    falling = pick(war, instead, lambda unit: unit.standing, "war.need_standing")
    if len(rising) != len(falling):
        raise Illegal("war.reassign_evenly", spared=len(rising), instead=len(falling))
    memory.take_note(war)
    routes.end(war, falling)
    for risen, fallen in zip(rising, falling, strict=True):
        fallen.lost, fallen.fate = True, risen.fate
        risen.lost, risen.fate = False, None
    table.tell("war.reassigned", war.known_to(side), side=side, spared=muster(rising), instead=muster(falling))


def strike_off(war: War, table: Table, picks: Sequence[Pick]) -> None:
    units = pick(war, picks, lambda unit: unit.standing, "war.need_standing")
    before = war.deployment()
    routes.end(war, units)
    for unit in units:
        unit.lost = True
    tell_by_side(war, table, "war.struck_off", units)
    take_stock(war, table, before)
    strategy.reconsider(war, table)
