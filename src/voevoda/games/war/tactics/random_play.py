"""Random legal play: the yardstick for the other tactics."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random

from voevoda.games.war.rules import battle
from voevoda.games.war.rules.state import Posture
from voevoda.games.war.rules.units import Unit
from voevoda.games.war.tactics.staff import Staff, stacks


class RandomTactic:
    """Random handfuls of units take any lawful order, or none."""

    def command(self, staff: Staff, rng: Random) -> None:
        war = staff.war
        if war.window == "march":
            for stack in stacks(staff.free_to_march()):
                _march(staff, _some(stack, rng), rng)
            if war.rules.pace == "day":
                for front in staff.side.home or ():
                    staff.take_posture(front, Posture(rng.choice(("attack", "seize", "stand_down"))))
        elif war.window != "strategy":
            for front, strikers in staff.fronts_to_fight_on().items():
                _fight(staff, front, strikers, rng)
        if war.takes_requests and (reserve := stacks(staff.reserve())):
            units = _some(rng.choice(reserve), rng)
            if ground := staff.ways.ground(staff.force(units[0])):
                staff.send("reinforce", units, _any(ground, rng))


def _some(units: list[Unit], rng: Random) -> list[Unit]:
    return units[: rng.randint(1, len(units))]


def _any(fronts: Collection[str], rng: Random) -> str:
    return rng.choice(sorted(fronts))  # a set's own order differs from one process to the next


def _march(staff: Staff, units: list[Unit], rng: Random) -> None:
    reach, region = staff.reach(units[0]), staff.region(units[0])
    moves: list[Callable[[], None]] = [lambda: None]
    for front in sorted(reach):
        if front != units[0].at:
            moves.append(partial(staff.send, "move", units, front))
        moves.append(partial(staff.send, "intercept", units, front))
        moves += [partial(staff.contest, "assault", units, each) for each in staff.prizes.get(front, ())]
        moves += [partial(staff.contest, "defend", units, each) for each in staff.holdings.get(front, ())]
    if len(region) > len(reach):
        moves.append(lambda: staff.send("route", units, _any(region - reach, rng)))
    rng.choice(moves)()


def _fight(staff: Staff, front: str, strikers: list[Unit], rng: Random) -> None:
    moves: list[Callable[[], None]] = [lambda: None, partial(staff.stand_down, front)]
    for units in staff.enemies_at(front).values():
        if targets := [unit for unit in units if battle.may_be_named(staff.war, unit)]:
            moves.append(partial(staff.attack, _some(targets, rng), _some(strikers, rng), front))
    if staff.war.window == "extra":
        moves += [partial(staff.seize, each) for each in staff.prizes.get(front, ())]
    rng.choice(moves)()
