"""Which units a command means: all of a force that are eligible, the first few, or those with given numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voevoda.core.errors import Illegal
from voevoda.core.messages import message
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Unit


@dataclass(frozen=True, slots=True)
class Pick:
    force: str
    count: int | None = None
    numbers: Sequence[int] | None = None
    origin: str | None = None


def pick(war: War, picks: Sequence[Pick], eligible: Callable[[Unit], bool], need: str, **facts: object) -> list[Unit]:
    """The units meant. `need` is the key of a message that says what makes a unit eligible."""
    chosen: dict[Unit, None] = {}
    why = message(need, **facts)
    for each in picks:
        free = {
            number: unit
            for number, unit in war.forces[each.force].units.items()
            if unit not in chosen and each.origin in (None, unit.at) and eligible(unit)
        }
        if each.numbers is not None:
            # A unit that does not exist is refused in the same words, so that a guess learns nothing.
            if (missing := next((number for number in each.numbers if number not in free), None)) is not None:
                raise Illegal("war.unit_not_eligible", force=each.force, number=missing, why=why)
            chosen |= dict.fromkeys(free[number] for number in each.numbers)
        elif not free:
            raise Illegal("war.none_eligible", force=each.force, why=why)
        elif each.count is not None and each.count > len(free):
            raise Illegal("war.too_few_eligible", force=each.force, count=len(free), why=why)
        else:
            chosen |= dict.fromkeys(list(free.values())[: each.count])
    return list(chosen)


def side_of(war: War, picks: Sequence[Pick]) -> str:
    sides = {war.forces[each.force].side for each in picks}
    if len(sides) > 1:
        raise Illegal("war.one_side_only")
    return sides.pop()
