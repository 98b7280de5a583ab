"""W1, W6, W9, W17, W21: how many dice a side rolls and at what difficulty, with the reason for every term."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass

from voevoda.core.messages import Part
from voevoda.dice.pool import Pool, bounded
from voevoda.games.war.rules.state import Modifier, RollKind, War
from voevoda.games.war.rules.units import Equipment, Unit

LOWERED_BY = {"command": "transport", "control": "comms", "damage": "weapons"}


@dataclass(slots=True)
class Reckoning:
    pool: Pool
    dice: list[Part]
    difficulty: list[Part]


def numbers_bonus(strikers: int, targets: int) -> int:
    return 0 if strikers <= targets else min(3, strikers // targets)


def equipment(war: War, side: str, front: str, units: list[Unit], beside: Sequence[Unit] = ()) -> Equipment:
    """The mean over these units, each counting the better of its own level and the support.

    W21: support comes from the Storyteller, and from supporters among these units or `beside` them on the front.
    """
    support = war.sides[side].support.get(front) or Equipment()
    forces = war.forces
    if lent := {forces[unit.force].levels(unit) for unit in (*units, *beside) if forces[unit.force].supports}:
        support = Equipment(*map(max, astuple(support), *lent))
    transport = comms = weapons = 0
    for own, alike in Counter([war.forces[unit.force].levels(unit) for unit in units]).items():
        transport += alike * max(own[0], support.transport)
        comms += alike * max(own[1], support.comms)
        weapons += alike * max(own[2], support.weapons)
    count = len(units) or 1
    return Equipment(*((2 * total + count) // (2 * count) for total in (transport, comms, weapons)))  # halves go up


def commander_dice(war: War, side: str, roll: RollKind) -> list[Part]:
    """The Command or Control pool, and a die for each objective that pays in it."""
    commander = war.sides[side].commander
    own: Part = (roll, commander.command if roll == "command" else commander.control, "")
    won = [each for each in war.objectives.values() if each.holder == side and each.pays and each.reward == roll]
    return [own, *(("objective", 1, objective.name) for objective in won)]


def modifiers(war: War, side: str, roll: RollKind, front: str) -> Iterator[tuple[Modifier, str]]:
    """Those that bear on a roll, each with the name of its source."""

    def bears(modifier: Modifier, owner: str, since: int) -> bool:
        return (
            (war.hostile(owner, side) if modifier.enemies else owner == side)
            and modifier.roll in (None, roll)
            and modifier.at in (None, front)
            and (modifier.days is None or war.day < since + modifier.days)
        )

    for objective in war.objectives.values():
        if objective.holder is not None and objective.tallied is not None:
            for effect in objective.effects:
                if bears(effect, objective.holder, objective.tallied + 1):
                    yield effect, objective.name
    for modifier in war.modifiers:
        if bears(modifier, modifier.side, modifier.since):
            yield modifier, modifier.reason


def reckon(
    war: War, side: str, roll: RollKind, front: str, gear: Equipment, more: list[Part], willpower: bool = False
) -> Reckoning:
    """`more` holds the dice that the strike itself gives: for numbers, or the whole of a damage pool."""
    rules = war.rules
    dice = [*([] if roll == "damage" else commander_dice(war, side, roll)), *more]
    difficulty: list[Part] = [("base", rules.difficulty, "")]
    if level := getattr(gear, LOWERED_BY[roll]):
        difficulty.append((LOWERED_BY[roll], -level, ""))
    if roll == "command":
        for bridge in war.objectives.values():
            if bridge.destroyed and bridge.pays and bridge.holder is not None and war.hostile(bridge.holder, side):
                difficulty.append(("bridge", 1, bridge.name))
    for modifier, source in modifiers(war, side, roll, front):
        what = "modifier" if source else "storyteller"
        if modifier.dice:
            dice.append((what, modifier.dice, source))
        if modifier.difficulty:
            difficulty.append((what, modifier.difficulty, source))
    total = sum(value for _, value, _ in difficulty)
    if bounded(total) != total:
        difficulty.append(("bound", bounded(total) - total, ""))
    pool = Pool(
        dice=max(0, sum(value for _, value, _ in dice)),
        difficulty=bounded(total),
        ones_cancel=rules.ones_cancel == "always" or (rules.ones_cancel == "not_damage" and roll != "damage"),
        tens=rules.tens if roll in war.sides[side].commander.specialities else None,
        willpower=willpower,
    )
    return Reckoning(pool, dice, difficulty)


def numbers_dice(strikers: int, targets: int) -> list[Part]:
    bonus = numbers_bonus(strikers, targets)
    return [("numbers", bonus, "")] if bonus else []


def damage_dice(margin: int, strikers: int) -> list[Part]:
    return [("margin", margin, ""), ("strikers", strikers, "")]
