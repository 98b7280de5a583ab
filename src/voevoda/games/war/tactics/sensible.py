"""A commander who means to win. The named tactics differ only in the fields of `Sensible`."""

from dataclasses import dataclass
from random import Random

from voevoda.games.war.rules import battle, requests
from voevoda.games.war.rules.state import Objective, War
from voevoda.games.war.rules.units import Unit, standing
from voevoda.games.war.rules.ways import ways_of
from voevoda.games.war.tactics.judgement import days_to, next_step, superiority
from voevoda.games.war.tactics.staff import Staff

HESITATION = 0.15
"""The share of days on which an army waits instead of marching, or two that seek each other would swap for ever."""


@dataclass(frozen=True, slots=True)
class Sensible:
    nerve: float = 1.2
    """The superiority that it wants before it seeks a battle."""
    impatience: float = 0.2
    """The share of days on which it seeks one without that."""
    raids: bool = True
    """It sends single units to take unguarded objectives."""

    def command(self, staff: Staff, rng: Random) -> None:
        if staff.war.window == "march":
            self._march(staff, rng)
        elif staff.war.window == "strategy":
            _reinforce(staff)
        else:
            _fight(staff)

    def _march(self, staff: Staff, rng: Random) -> None:
        if not (army := standing(staff.unordered())):
            return
        aim = self._aim(staff, army, rng)
        if self.raids:
            army = _raid(staff, army, aim)
        self._close_in(staff, army, aim)

    def _aim(self, staff: Staff, army: list[Unit], rng: Random) -> str:
        """The one front for which the army makes today."""
        war, camp = staff.war, _camp(staff)
        days = days_to(war, camp)
        flies = [front for front in war.fronts if all(reaches(war, unit, front) for unit in army)]
        days = dict.fromkeys(flies, 1) | {front: far for front, far in days.items() if not far or front not in flies}
        lead = {front: superiority(war, staff.name, army, staff.enemies_at(front), front) for front in days}

        vital = [each.at for each in staff.holdings() if each.at in days and _decides(staff, each)]
        if camp in vital and rng.random() < 2 * HESITATION:
            return camp
        if wanted := [each.at for each in staff.prizes() if each.at in days and _decides(staff, each, ours=True)]:
            return min(wanted, key=lambda front: (days[front], -lead[front]))
        if vital:
            kept = min(vital, key=lambda front: (days[front], lead[front]))
            if staff.enemies_at(kept) or self._must_guard(staff, army, kept):
                return kept
        if lost := [each.at for each in staff.prizes() if each.at in days and _decides(staff, each)]:
            return min(lost, key=lambda front: (days[front], -lead[front]))

        held = [front for front in days if staff.enemies_at(front)]
        if not held:
            unseen = [front for front in days if front not in staff.sight]
            prizes = [each.at for each in staff.prizes() if each.at in days]
            return rng.choice([*unseen, *prizes] or [camp])
        bold = rng.random() < self.impatience
        beatable = [front for front in held if bold or lead[front] >= self.nerve]
        if camp in held or not beatable or rng.random() < HESITATION:
            return camp
        return min(beatable, key=lambda front: (days[front], -len(staff.prizes(front)), lead[front]))

    def _must_guard(self, staff: Staff, army: list[Unit], front: str) -> bool:
        """Whether time is on this side, or the enemy too strong, for the army to leave an objective that decides."""
        war = staff.war
        if any(each.survive and not war.hostile(staff.name, each.side) for each in war.victory) or war.rules.fog:
            return True
        enemies = {side: standing(war.units(side)) for side in war.sides if war.hostile(staff.name, side)}
        return superiority(war, staff.name, army, enemies, front) < 2 * self.nerve

    def _close_in(self, staff: Staff, army: list[Unit], aim: str) -> None:
        war, enemies = staff.war, staff.enemies_at(aim)
        days = days_to(war, aim)
        near = [unit for unit in army if reaches(war, unit, aim)]
        far = [unit for unit in army if unit.at in days and not reaches(war, unit, aim)]
        for front in war.fronts:
            if column := [unit for unit in far if unit.at == front]:
                staff.send("move", column, next_step(war, front, days))
        engaged = staff.name in staff.deployment[aim]
        if not near or (far and not engaged and superiority(war, staff.name, near, enemies, aim) < self.nerve):
            return  # too few to go in alone: they wait for the rest
        clear = aim in staff.sight and not enemies
        # A clash is always answered, and a small one can tie a whole army up for the day. So an objective that
        # decides nothing is left until the battle for its front is won.
        if prizes := [each for each in staff.prizes(aim) if clear or _decides(staff, each)]:
            prize = max(prizes, key=lambda each: _decides(staff, each, ours=True))
            staff.contest("assault", near, prize, keen=bool(enemies))
        elif enemies and (vital := [each for each in staff.holdings(aim) if _decides(staff, each)]):
            staff.contest("defend", near, vital[0])
        elif clear:
            staff.send("intercept", near, aim)
        elif coming := [unit for unit in near if unit.at != aim]:
            staff.send("move", coming, aim)


def reaches(war: War, unit: Unit, front: str) -> bool:
    return front in ways_of(war).reach(war.forces[unit.force], str(unit.at))


def _camp(staff: Staff) -> str:
    """Where the side is strongest."""
    own = {front: len(present.get(staff.name, ())) for front, present in staff.deployment.items()}
    return max(own, key=lambda front: (own[front], len(staff.holdings(front))))


def _decides(staff: Staff, objective: Objective, *, ours: bool = False) -> bool:
    """Whether a victory condition names this objective: anyone's, or only one of this side and its allies."""
    war = staff.war
    return any(
        objective.name in each.hold and not (ours and war.hostile(staff.name, each.side)) for each in war.victory
    )


def _raid(staff: Staff, army: list[Unit], aim: str) -> list[Unit]:
    """Send one unit to each unguarded objective within reach, up to a third of the army. Returns the rest."""
    rest, taken = list(army), {order.objective for order in staff.side.orders}
    for prize in staff.prizes():
        if prize.at == aim or prize.name in taken or staff.enemies_at(prize.at) or 3 * (len(rest) - 1) < 2 * len(army):
            continue
        if able := [unit for unit in rest if reaches(staff.war, unit, prize.at)]:
            raider = min(able, key=lambda unit: (unit.at != prize.at, sum(staff.war.forces[unit.force].levels(unit))))
            rest.remove(raider)
            staff.contest("assault", [raider], prize)
    return rest


def _fight(staff: Staff) -> None:
    war = staff.war
    for front, strikers in staff.fronts_to_fight_on().items():
        attack = battle.default_attack(war, staff.name, staff.deployment[front])
        if war.window == "battle":
            if attack:  # naming every enemy keeps the Control roll against them all
                staff.attack(attack.targets, strikers, front, keen=True)
        elif prizes := [each for each in staff.prizes(front) if not _contested(staff, each)]:
            staff.seize(max(prizes, key=lambda each: _decides(staff, each)))
        elif attack:  # nobody strikes back, so fewer targets only add dice for numbers
            best_armed = sorted(attack.targets, key=lambda unit: -sum(war.forces[unit.force].levels(unit)))
            staff.attack(best_armed[: max(2, len(strikers) // 2)], strikers, front)


def _contested(staff: Staff, objective: Objective) -> bool:
    holder = objective.holder
    return holder is not None and staff.war.sides[holder].critical and holder in staff.deployment[objective.at]


def _reinforce(staff: Staff) -> None:
    if reserve := [unit for unit in staff.unordered() if requests.may_reinforce(unit)]:
        staff.send("reinforce", reserve, _camp(staff))
