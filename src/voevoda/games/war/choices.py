"""The orders that a side could give for one front, with the units that could take each."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from voevoda.core.errors import allowed
from voevoda.core.messages import message
from voevoda.core.names import quote
from voevoda.core.offers import Option
from voevoda.games.war.rules import battle, extra, orders
from voevoda.games.war.rules.state import OrderKind, Side, War
from voevoda.games.war.rules.units import Unit

Marches = Counter[tuple[str, OrderKind, str, str]]
"""How many units are ordered to march, by side, kind of order, and the fronts from and to."""


@dataclass(frozen=True, slots=True)
class Stack:
    """Units that are alike in all that matters to an order, so that it is enough to say how many."""

    force: str
    at: str | None
    marks: tuple[str, ...]
    """A lost unit's fate, or `open`; else any of `half`, `sabotaged` and `veiled`."""
    numbers: list[int]
    by_number: bool
    """Its force and front would also mean the units of another stack."""


@dataclass(slots=True)
class Choice:
    kind: OrderKind
    units: list[Stack]
    objective: str | None = None
    enemy: str | None = None
    targets: list[Stack] = field(default_factory=list)


def stacks(war: War, units: Iterable[Unit]) -> list[Stack]:
    alike: dict[tuple[str, str | None, tuple[str, ...]], list[int]] = defaultdict(list)
    for unit in units:
        alike[unit.force, unit.at, _marks(war, unit)].append(unit.number)
    of_force, at_front = Counter(force for force, _, _ in alike), Counter((force, at) for force, at, _ in alike)
    return [
        Stack(force, at, marks, numbers, (of_force[force] if at is None else at_front[force, at]) > 1)
        for (force, at, marks), numbers in alike.items()
    ]


def stack_option(stack: Stack, *, by_number: bool = False) -> Option:
    """A stack as a choice among others. A ruling needs `by_number`, since it may suit any unit of the force."""
    text = quote(stack.force)
    if by_number or stack.by_number:
        text += "#" + ",".join(_spans(stack.numbers))
    elif stack.at is not None:
        text += f" from {quote(stack.at)}"
    marks = [message(f"orders.mark_{mark}") for mark in stack.marks]
    label = message("orders.stack", force=stack.force, front=stack.at, marks=marks)
    return {"text": text, "label": label, "most": len(stack.numbers)}


def _spans(numbers: list[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *others = (number for _, number in run)
        yield f"{first}-{others[-1]}" if others else str(first)


def _marks(war: War, unit: Unit) -> tuple[str, ...]:
    if unit.lost:
        return (unit.fate or "open",)
    marks = {"half": unit.half, "sabotaged": unit.sabotaged, "veiled": unit.veiled_on == war.coming_day}
    return tuple(mark for mark, borne in marks.items() if borne)


def marches(war: War) -> Marches:
    return Counter(
        (side.name, order.kind, unit.at, order.front)
        for side in war.sides.values()
        for order in side.orders
        for unit in war.called(order.units)
        if unit.at is not None and unit.at != order.front
    )


def choices(war: War, side: Side, front: str) -> list[Choice]:
    return [choice for choice in _conceivable(war, side, front) if choice.units]


def _conceivable(war: War, side: Side, front: str) -> Iterator[Choice]:
    busy, given = orders.ordered(war, side), battle.orders_at(war, side.name, front)
    idle = [unit for unit in war.units(side.name) if unit not in busy]

    def free(kind: OrderKind) -> list[Stack]:
        return stacks(war, (unit for unit in idle if orders.can_take(war, kind, unit, front)))

    if war.window == "strategy":
        yield Choice("reinforce", free("reinforce"))
    if war.outcome is not None or any(order.kind == "stand_down" for order in given):
        return
    if war.window == "march":
        for objective in war.objectives.values():
            for kind in ("assault", "defend") if objective.at == front else ():
                if allowed(orders.vet_contest, war, side, kind, objective):
                    yield Choice(kind, free(kind), objective.name)
        yield Choice("move", free("move"))
        yield Choice("intercept", free("intercept"))
    elif war.window == "strategy":
        yield Choice("retreat", free("retreat"))
    else:
        for enemy in war.sides:
            targets = stacks(
                war, (each for each in war.units(enemy) if each.at == front and battle.may_be_named(war, each))
            )
            if targets and war.hostile(side.name, enemy) and all(order.enemy != enemy for order in given):
                yield Choice("attack", free("attack"), enemy=enemy, targets=targets)
        for objective in extra.seizable(war, side.name, front) if war.window == "extra" else ():
            yield Choice("seize", free("seize"), objective.name)
        if not given and battle.default_attack(war, side.name, war.deployment()[front]):
            yield Choice("stand_down", free("attack"))
