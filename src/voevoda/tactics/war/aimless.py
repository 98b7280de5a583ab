"""Random legal play: the yardstick for the other tactics."""

from collections.abc import Callable
from functools import partial
from random import Random

from voevoda.tactics.war.staff import Staff
from voevoda.war import battle
from voevoda.war.orders import can_take
from voevoda.war.strategy import may_reinforce
from voevoda.war.units import Unit, standing


class Aimless:
    """Random handfuls of units take any lawful order, or none."""

    def command(self, staff: Staff, whim: Random) -> None:
        if staff.war.window == "march":
            stacks: dict[tuple[str, str | None], list[Unit]] = {}
            for unit in standing(staff.unordered()):
                stacks.setdefault((unit.force, unit.at), []).append(unit)
            for stack in stacks.values():
                _march(staff, _some(stack, whim), whim)
        elif staff.war.window == "strategy":
            if reserve := [unit for unit in staff.unordered() if may_reinforce(unit)]:
                staff.send("reinforce", _some(reserve, whim), whim.choice(staff.war.fronts))
        else:
            for front, strikers in staff.fronts_to_fight_on().items():
                _fight(staff, front, strikers, whim)


def _some(units: list[Unit], whim: Random) -> list[Unit]:
    return units[: whim.randint(1, len(units))]


def _march(staff: Staff, units: list[Unit], whim: Random) -> None:
    war = staff.war
    near = [front for front in war.fronts if can_take(war, "intercept", units[0], front)]
    moves: list[Callable[[], None]] = [
        lambda: None,
        *(partial(staff.send, "move", units, front) for front in near if front != units[0].at),
        *(partial(staff.send, "intercept", units, front) for front in near),
        *(partial(staff.contest, "assault", units, each) for each in staff.prizes() if each.at in near),
        *(partial(staff.contest, "defend", units, each) for each in staff.holdings() if each.at in near),
    ]
    whim.choice(moves)()


def _fight(staff: Staff, front: str, strikers: list[Unit], whim: Random) -> None:
    moves: list[Callable[[], None]] = [lambda: None, partial(staff.stand_down, front)]
    for units in staff.enemies_at(front).values():
        if targets := [unit for unit in units if battle.may_be_named(staff.war, unit)]:
            moves.append(partial(staff.attack, _some(targets, whim), _some(strikers, whim), front))
    if staff.war.window == "extra":
        moves += [partial(staff.seize, each) for each in staff.prizes(front)]
    whim.choice(moves)()
