"""The Storyteller's hand on the war: support, modifiers, new forces and places, and values set by decree."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY, Audience
from voevoda.core.names import find
from voevoda.dice.table import Table
from voevoda.games.war.rules import day, strategy
from voevoda.games.war.rules.casualties import tell_by_side
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.rules.picks import Pick, pick
from voevoda.games.war.rules.state import HouseRules, Modifier, Objective, Side, War
from voevoda.games.war.rules.units import Equipment, Force, muster

_ATTRIBUTES = {"command": "own_command", "control": "own_control"}


def support(war: War, table: Table, side: Side, front: str, levels: dict[str, int]) -> None:
    """W6: a bonus spread over a whole front. Kinds that are not named keep their level."""
    now = side.support[front] = Equipment(**asdict(side.support.get(front) or Equipment()) | levels)
    if now == Equipment():
        del side.support[front]
    table.tell("war.support", war.witnesses(front, side.name), side=side.name, front=front, **asdict(now))


def knows_of(war: War, modifier: Modifier) -> Audience:
    if not war.rules.fog:
        return EVERYONE
    return tuple(
        side for side in war.sides if side == modifier.side or (modifier.enemies and war.hostile(side, modifier.side))
    )


def modify(war: War, table: Table, modifier: Modifier) -> None:
    modifier.since = war.coming_day
    war.modifiers.append(modifier)
    table.tell("war.modified", knows_of(war, modifier), modifier=asdict(modifier))


def lift(war: War, table: Table, number: int) -> None:
    if not 1 <= number <= len(war.modifiers):
        raise Illegal("war.no_such_modifier", number=number, count=len(war.modifiers))
    modifier = war.modifiers.pop(number - 1)
    table.tell("war.lifted", knows_of(war, modifier), modifier=asdict(modifier))


def add_force(war: War, table: Table, force: Force) -> None:
    _vet_new_name(force.name, war.forces)
    war.forces[force.name] = force
    _vet_army_size(war, 0)
    tell_by_side(war, table, "war.new_force", list(force.units.values()))
    day.report_left_over(table, force)
    strategy.reconsider(war, table)


def add_objective(war: War, table: Table, objective: Objective) -> None:
    _vet_new_name(objective.name, war.objectives)
    objective.tallied = war.coming_day - 1
    war.objectives[objective.name] = objective
    table.tell("war.new_objective", EVERYONE, objective=objective.name, front=objective.at)


def add_front(war: War, table: Table, name: str) -> None:
    _vet_new_name(name, war.fronts)
    if len(war.fronts) >= limits.FRONTS:
        raise Illegal("war.too_many_fronts", most=limits.FRONTS)
    war.fronts.append(name)
    table.tell("war.new_front", EVERYONE, front=name)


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
    """Put units on a front, or in reserve, at once."""
    units = pick(war, picks, lambda unit: not unit.lost and unit.at != front, "war.need_not_there")
    for unit in units:
        unit.at = front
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
    for unit in units[count:]:
        del force.units[unit.number]
    table.tell("game.override", (force.side,), name=force.name, field="units", was=len(units), now=count)
    strategy.reconsider(war, table)


def set_force(table: Table, force: Force, field: str, value: object) -> None:
    was_size = force.size
    _override(table, (force.side,), force.name, force, field, value)
    if force.size != was_size:
        for unit in force.units.values():
            unit.people = max(1, force.size // 2) if unit.half else force.size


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
    if field == "bonus":
        table.tell("game.override", audience, name=objective.name, field=field, was=objective.pays, now=value)
        objective.won, objective.tallied = bool(value) and objective.holder is not None, war.coming_day - 1
    else:
        _override(table, audience, objective.name, objective, field, value)
    if field == "holder":
        objective.won, objective.tallied = False, war.coming_day - 1
    strategy.reconsider(war, table)


def set_game(war: War, table: Table, field: str, value: object) -> None:
    """The day, or a house rule."""
    owner = war.rules if field in HouseRules.__dataclass_fields__ else war
    table.tell("game.setting", EVERYONE, field=field, was=getattr(owner, field), now=value)
    setattr(owner, field, value)
    day.resolve_if_all_ready(war, table)


def _override(table: Table, audience: Audience, name: str, owner: object, field: str, value: object) -> None:
    table.tell("game.override", audience, name=name, field=field, was=getattr(owner, field), now=value)
    setattr(owner, _ATTRIBUTES.get(field, field) if isinstance(owner, Commander) else field, value)


def _vet_new_name(name: str, taken: Iterable[str]) -> None:
    if find(name, taken):
        raise Illegal("game.name_taken", name=name)


def _vet_army_size(war: War, more: int) -> None:
    if sum(len(force.units) for force in war.forces.values()) + more > limits.UNITS:
        raise Illegal("war.too_many_units", most=limits.UNITS)
