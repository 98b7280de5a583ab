"""Random legal play: the yardstick for the other tactics."""

from collections.abc import Callable
from functools import partial
from random import Random

from voevoda.games.war.rules import battle
from voevoda.games.war.rules.orders import can_take
from voevoda.games.war.rules.requests import may_reinforce
from voevoda.games.war.rules.units import Unit, standing
from voevoda.games.war.tactics.staff import Staff


class RandomTactic:
    """Random handfuls of units take any lawful order, or none."""

    def command(self, staff: Staff, rng: Random) -> None:
        if staff.war.window == "march":
            stacks: dict[tuple[str, str | None], list[Unit]] = {}
            for unit in standing(staff.unordered()):
                stacks.setdefault((unit.force, unit.at), []).append(unit)
            for stack in stacks.values():
                _march(staff, _some(stack, rng), rng)
        elif staff.war.window == "strategy":
            if reserve := [unit for unit in staff.unordered() if may_reinforce(unit)]:
                staff.send("reinforce", _some(reserve, rng), rng.choice(staff.war.fronts))
        else:
            for front, strikers in staff.fronts_to_fight_on().items():
                _fight(staff, front, strikers, rng)


def _some(units: list[Unit], rng: Random) -> list[Unit]:
    return units[: rng.randint(1, len(units))]


def _march(staff: Staff, units: list[Unit], rng: Random) -> None:
    war = staff.war
    near = [front for front in war.fronts if can_take(war, "intercept", units[0], front)]
    moves: list[Callable[[], None]] = [
        lambda: None,
        *(partial(staff.send, "move", units, front) for front in near if front != units[0].at),
        *(partial(staff.send, "intercept", units, front) for front in near),
        *(partial(staff.contest, "assault", units, each) for each in staff.prizes() if each.at in near),
        *(partial(staff.contest, "defend", units, each) for each in staff.holdings() if each.at in near),
    ]
    rng.choice(moves)()


def _fight(staff: Staff, front: str, strikers: list[Unit], rng: Random) -> None:
    moves: list[Callable[[], None]] = [lambda: None, partial(staff.stand_down, front)]
    for units in staff.enemies_at(front).values():
        if targets := [unit for unit in units if battle.may_be_named(staff.war, unit)]:
            moves.append(partial(staff.attack, _some(targets, rng), _some(strikers, rng), front))
    if staff.war.window == "extra":
        moves += [partial(staff.seize, each) for each in staff.prizes(front)]
    rng.choice(moves)()
