"""A commander who means to win. The named tactics differ only in their `Temper`."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from voevoda.games.war.rules import battle
from voevoda.games.war.rules.state import Objective
from voevoda.games.war.rules.units import Unit
from voevoda.games.war.tactics.marching import March, Temper, deciding
from voevoda.games.war.tactics.staff import Staff


@dataclass(frozen=True, slots=True)
class Sensible:
    temper: Temper

    def command(self, staff: Staff, rng: Random) -> None:
        if staff.war.window == "march":
            March(staff, self.temper, rng).order()
        elif staff.war.window != "strategy":
            _fight(staff)
        if staff.war.takes_requests:
            _reinforce(staff)


def _fight(staff: Staff) -> None:
    war = staff.war
    vital = deciding(staff)
    for front, strikers in staff.fronts_to_fight_on().items():
        attack = battle.default_attack(war, staff.name, staff.deployment[front])
        if war.window == "battle":
            if attack:  # naming every enemy keeps the Control roll against them all
                staff.attack(attack.targets, strikers, front, keen=True)
        elif prizes := [each for each in staff.prizes.get(front, ()) if not _contested(staff, each)]:
            staff.seize(max(prizes, key=lambda each: each.name in vital))
        elif attack:  # nobody strikes back, so fewer targets only add dice for numbers
            worst_first = sorted(attack.targets, key=lambda unit: _menace(staff, unit), reverse=True)
            staff.attack(worst_first[: max(2, len(strikers) // 2)], strikers, front)


def _menace(staff: Staff, unit: Unit) -> tuple[bool, int]:
    force = staff.force(unit)
    return force.supports, sum(force.levels(unit))


def _contested(staff: Staff, objective: Objective) -> bool:
    holder = objective.holder
    return holder is not None and staff.war.sides[holder].critical and holder in staff.deployment[objective.at]


def _reinforce(staff: Staff) -> None:
    """Each kind of reserve comes in where the side is strongest, of the fronts where it may stand."""
    arms: dict[frozenset[str], list[Unit]] = {}
    for unit in staff.reserve():
        arms.setdefault(staff.ways.ground(staff.force(unit)), []).append(unit)
    # W24: a reinforcement that leads home goes ahead though nobody is there to approve it.
    home = set(staff.side.home or ()) if arms and staff.war.rules.consent == "routine" else set()

    tonight = staff.tonight() if arms else Counter()

    def welcome(front: str) -> tuple[bool, int, int, bool]:
        own, safe = tonight[front], not staff.enemies_at(front)
        return front in home and safe, own, len(staff.holdings.get(front, ())), safe

    for ground, units in arms.items():
        if ground:
            staff.send("reinforce", units, max((front for front in staff.war.fronts if front in ground), key=welcome))
