"""Which units a command means: all of a force that are eligible, the first few, or those with given numbers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from voevoda.core.errors import Illegal
from voevoda.core.messages import message
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Force, Unit


@dataclass(frozen=True, slots=True)
class Pick:
    force: str
    count: int | None = None
    numbers: Sequence[int] | None = None
    origin: str | None = None


def pick(war: War, picks: Sequence[Pick], eligible: Callable[[Unit], bool], need: str, **facts: object) -> list[Unit]:
    """The units meant. `need` is the key of a message that says what makes a unit eligible."""
    chosen: dict[Unit, None] = {}
    waiting: dict[str, dict[str | None, Iterator[Unit]]] = {}  # so that no force is gone through twice
    why = message(need, **facts)
    for each in picks:
        force = war.forces[each.force]
        if each.numbers is None:
            if each.force not in waiting:
                waiting[each.force] = _by_origin(force)
            among = waiting[each.force].get(each.origin, iter(()))
        else:
            among = (force.units[number] for number in each.numbers if number in force.units)
        free = (unit for unit in among if unit not in chosen and each.origin in (None, unit.at) and eligible(unit))
        found = list(islice(free, each.count))
        if each.numbers is not None and each.count is None and len(found) < len(each.numbers):
            # A unit that does not exist is refused in the same words, so that a guess learns nothing.
            missing = min(set(each.numbers).difference(unit.number for unit in found))
            raise Illegal("war.unit_not_eligible", force=each.force, number=missing, why=why)
        if not found:
            raise Illegal("war.none_eligible", force=each.force, why=why)
        if len(found) < (each.count or 0):
            raise Illegal("war.too_few_eligible", force=each.force, count=len(found), why=why)
        chosen |= dict.fromkeys(found)
    return list(chosen)


def _by_origin(force: Force) -> dict[str | None, Iterator[Unit]]:
    """The force's units on each front, and under None all of them."""
    fronts: dict[str | None, list[Unit]] = {}
    for unit in force.units.values():
        fronts.setdefault(unit.at, []).append(unit)
    return {front: iter(units) for front, units in fronts.items()} | {None: iter(force.units.values())}


def side_of(war: War, picks: Sequence[Pick]) -> str:
    sides = {war.forces[each.force].side for each in picks}
    if len(sides) > 1:
        raise Illegal("war.one_side_only")
    return sides.pop()
