"""The Storyteller's hand on the war: support, modifiers, new sides, forces and places, and values set by decree."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY, Audience
from voevoda.core.names import find
from voevoda.dice.table import Table
from voevoda.games.war.rules import day, memory, requests, routes, sealing, strategy
from voevoda.games.war.rules.casualties import tell_by_side
from voevoda.games.war.rules.orders import MARCHES
from voevoda.games.war.rules.picks import Pick, pick
from voevoda.games.war.rules.state import DRAW, REQUESTS, HouseRules, Modifier, Objective, Side, Terrain, Victory, War
from voevoda.games.war.rules.units import Equipment, Force, muster
from voevoda.games.war.rules.warnings import cautions
from voevoda.games.war.rules.ways import may_stand, wrong_terrain

_RECKONED = ("command", "control", "speed", "size")
"""What the rules work out, unless its owner has one of its own."""


def support(war: War, table: Table, side: Side, front: str, levels: dict[str, int], days: int | None = None) -> None:
    """W6, W21: a bonus spread over a whole front. Kinds that are not named keep their level, and their days."""
    now = side.support[front] = Equipment(**asdict(side.support.get(front) or Equipment()) | levels)
    ends = {kind: last for kind, last in side.support_ends.pop(front, {}).items() if kind not in levels}
    if days is not None:
        ends |= {kind: war.coming_day + days - 1 for kind, level in levels.items() if level}
    if ends:
        side.support_ends[front] = ends
    if now == Equipment():
        del side.support[front]
    table.tell("war.support", war.witnesses(front, side.name), side=side.name, front=front, days=days, **asdict(now))


def modify(war: War, table: Table, modifier: Modifier) -> None:
    modifier.since = war.coming_day
    war.modifiers.append(modifier)
    table.tell("war.modified", war.knows_of(modifier), modifier=asdict(modifier))


def lift(war: War, table: Table, number: int) -> None:
    if not 1 <= number <= len(war.modifiers):
        raise Illegal("war.no_such_modifier", number=number, count=len(war.modifiers))
    modifier = war.modifiers.pop(number - 1)
    table.tell("war.lifted", war.knows_of(modifier), modifier=asdict(modifier))


def add_side(war: War, table: Table, side: Side) -> None:
    vet_new_name(side.name, [DRAW, *war.sides])
    if len(war.sides) >= limits.SIDES:
        raise Illegal("war.too_many_sides", most=limits.SIDES)
    side.alliance, side.home = side.alliance and war.alliance_called(side.alliance), []
    war.sides[side.name] = side
    table.tell("war.new_side", EVERYONE, side=side.name, alliance=side.alliance)


def add_victory(war: War, table: Table, victory: Victory) -> None:
    war.victory.append(victory)
    table.tell("war.new_victory", EVERYONE, side=victory.side, hold=list(victory.hold), survive=victory.survive)
    strategy.reconsider(war, table)


def add_force(war: War, table: Table, force: Force) -> None:
    vet_new_name(force.name, war.forces)
    for front in {unit.at for unit in force.units.values()}:
        if front is not None and not may_stand(war, force, front):
            raise Illegal("war.wrong_terrain", **wrong_terrain(war, force, front))
    war.forces[force.name] = force
    _vet_army_size(war, 0)
    tell_by_side(war, table, "war.new_force", list(force.units.values()))
    day.report_left_over(table, force)
    for caution in cautions([force]):
        table.tell("war.warning", GM_ONLY, what=caution)
    strategy.reconsider(war, table)


def add_objective(war: War, table: Table, objective: Objective) -> None:
    vet_new_name(objective.name, war.objectives)
    objective.tallied = war.coming_day - 1
    war.objectives[objective.name] = objective
    table.tell("war.new_objective", EVERYONE, objective=objective.name, front=objective.at)


def add_front(war: War, table: Table, name: str, terrain: Terrain = "land") -> None:
    vet_new_name(name, war.fronts)
    if len(war.fronts) >= limits.FRONTS:
        raise Illegal("war.too_many_fronts", most=limits.FRONTS)
    war.fronts.append(name)
    if terrain != "land":
        war.terrain[name] = terrain
    table.tell("war.new_front", EVERYONE, front=name, terrain=war.terrain.get(name))


def set_road(war: War, table: Table, one: str, other: str, *, is_open: bool) -> None:
    if war.roads is None:
        raise Illegal("war.no_roads")
    others = [road for road in war.roads if set(road) != {one, other}]
    if one == other or is_open == (len(others) < len(war.roads)):
        raise Illegal("war.road_exists" if is_open else "war.no_such_road", one=one, other=other)
    war.roads = [*others, (one, other)] if is_open else others
    table.tell("war.new_road" if is_open else "war.road_cut", EVERYONE, one=one, other=other)


def place(war: War, table: Table, front: str, x: int, y: int) -> None:
    war.layout[front] = (x, y)
    table.tell("war.placed", GM_ONLY, front=front)


def deploy(war: War, table: Table, picks: Sequence[Pick], front: str | None) -> None:
    """W20: put units on any front, or in reserve, at once. They drop today's march order, and keep a route."""
    units = pick(war, picks, lambda unit: not unit.lost and unit.at != front, "war.need_not_there")
    memory.take_note(war)
    for unit in units:
        unit.at = front
    routes.strike_from_orders(war, units, [kind for kind in MARCHES if kind != "route"])
    bound = routes.all_goals(war)
    routes.end(war, [unit for unit in units if unit in bound and bound[unit] == front])
    if front is None:
        tell_by_side(war, table, "war.withdrawn", units)
    else:
        table.tell("war.deployed", war.witnesses(front), units=muster(units), front=front)
    strategy.reconsider(war, table)


def set_units(war: War, table: Table, force: Force, count: int) -> None:
    """Make the force this many units strong, not counting the lost. New ones join its last unit."""
    units = [unit for unit in force.units.values() if not unit.lost]
    _vet_army_size(war, count - len(units))
    last = (units or list(force.units.values()))[-1:]
    force.raise_units(count - len(units), last[0].at if last else None)
    if gone := units[count:]:
        memory.take_note(war)
        routes.strike_from_orders(war, gone, (*MARCHES, *REQUESTS))  # or new units would inherit them by number
    for unit in gone:
        del force.units[unit.number]
    table.tell("game.override", (force.side,), name=force.name, field="units", was=len(units), now=count)
    strategy.reconsider(war, table)


def set_force(table: Table, force: Force, field: str, value: object) -> None:
    was_size = force.size
    _override(table, (force.side,), force.name, force, field, value)
    if force.size != was_size:
        halves = [unit for unit in force.units.values() if unit.half]
        lower = set(halves[: (len(halves) + 1) // 2])
        for unit in force.units.values():
            unit.people = max(1, (force.size + (unit in lower)) // 2) if unit.half else force.size


def set_terrain(war: War, table: Table, front: str, terrain: Terrain) -> None:
    table.tell("game.override", EVERYONE, name=front, field="terrain", was=war.terrain.pop(front, "land"), now=terrain)
    if terrain != "land":
        war.terrain[front] = terrain


def set_side(war: War, table: Table, side: Side, field: str, value: object) -> None:
    if field == "alliance":
        value = war.alliance_called(value) if isinstance(value, str) else None
        _override(table, EVERYONE, side.name, side, field, value)
        strategy.reconsider(war, table)
    else:
        _override(table, (side.name,), side.name, side.commander, field, value)


def set_objective(war: War, table: Table, objective: Objective, field: str, value: object) -> None:
    """A holder set by decree has held it since the start, and earns no die: `award` is the way to give one."""
    audience = war.witnesses(objective.at, objective.holder, str(value) if field == "holder" and value else None)
    if field == "at":
        memory.take_note(war)
    if field == "bonus":
        table.tell("game.override", audience, name=objective.name, field=field, was=objective.pays, now=value)
        objective.won, objective.tallied = bool(value) and objective.holder is not None, war.coming_day - 1
    else:
        _override(table, audience, objective.name, objective, field, value)
    if field == "holder":
        objective.won, objective.tallied = False, war.coming_day - 1
    if field in ("holder", "bonus"):
        memory.hear(war, audience, objective)
    strategy.reconsider(war, table)


def set_game(war: War, table: Table, field: str, value: object) -> None:
    """The day, or a house rule."""
    owner, was_foggy = war.rules if field in HouseRules.__dataclass_fields__ else war, war.rules.fog
    table.tell("game.setting", EVERYONE, field=field, was=getattr(owner, field), now=value)
    setattr(owner, field, value)
    if war.rules.fog and not was_foggy:
        memory.take_note(war, everywhere=True)
    for side in war.sides.values():
        if not war.takes_requests and requests.made_by(side):  # they were made at a day's pace
            side.orders = [order for order in side.orders if order.kind not in REQUESTS]
            table.tell("war.requests_dropped", (side.name,), side=side.name)
    if field == "day":
        day.expire(war)
    if field == "consent":
        strategy.reconsider(war, table)
    sealing.seal_if_all_ready(war, table)


def vet_new_name(name: str, taken: Iterable[str]) -> None:
    if find(name, taken):
        raise Illegal("game.name_taken", name=name)


def _override(table: Table, audience: Audience, name: str, owner: object, field: str, value: object) -> None:
    table.tell("game.override", audience, name=name, field=field, was=getattr(owner, field), now=value)
    setattr(owner, f"own_{field}" if field in _RECKONED else field, value)


def _vet_army_size(war: War, more: int) -> None:
    if sum(len(force.units) for force in war.forces.values()) + more > limits.UNITS:
        raise Illegal("war.too_many_units", most=limits.UNITS)
