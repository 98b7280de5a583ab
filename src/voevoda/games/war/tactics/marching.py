"""Where an army goes today. Its work grows with the units and the fronts, and never with the two multiplied."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil
from random import Random

from voevoda.games.war.rules.state import Objective, OrderKind, Posture
from voevoda.games.war.rules.units import Unit, standing
from voevoda.games.war.tactics.judgement import superiority
from voevoda.games.war.tactics.staff import Staff, stacks

HESITATION = 0.15
"""The share of days on which an army waits instead of marching, or two that seek each other would swap for ever."""
WEIGHED = 8
"""Of the fronts that would do, only so many of the nearest are weighed."""
ARMIES = 6
"""Those who cannot get where the main army goes make another, up to so many. Any that are left stay where they are."""
TOGETHER = 0.75
"""The share of an army that must be at hand before it goes into a front that it cannot see."""
ERRANDS = 20
"""The most objectives that it thinks of sending single units to in a day."""
FRESH = 2
"""The days for which a sighting is worth following."""


@dataclass(frozen=True, slots=True)
class Temper:
    nerve: float = 1.2
    """The superiority that it wants before it seeks a battle."""
    impatience: float = 0.2
    """The share of days on which it seeks one without that."""
    detaches: bool = True
    """It sends single units to take unguarded objectives, and to keep those that it needs."""


def deciding(staff: Staff, *, ours: bool = False) -> set[str]:
    """The objectives that a victory condition names: anyone's, or only those of this side and its allies."""
    war = staff.war
    return {name for each in war.victory if not (ours and war.hostile(staff.name, each.side)) for name in each.hold}


class March:
    def __init__(self, staff: Staff, temper: Temper, rng: Random) -> None:
        self.staff, self.temper, self.rng = staff, temper, rng
        self.vital, self.wanted = deciding(staff), deciding(staff, ours=True)
        own = [each.survive for each in staff.war.victory if not staff.war.hostile(staff.name, each.side)]
        self.due = staff.war.day >= min(own, default=0)
        """Objectives could win the war tonight."""

    def order(self) -> None:
        staff, free = self.staff, stacks(self.staff.free_to_march())
        for _ in range(ARMIES):
            if not free:
                return
            days = self._days(free)
            camp = next(iter(days))
            aim = self._aim([unit for stack in free if camp in staff.region(stack[0]) for unit in stack], days)
            army = [unit for stack in free if aim in staff.region(stack[0]) for unit in stack]
            free = [stack for stack in free if aim not in staff.region(stack[0])]
            if self.temper.detaches:
                army = self._detach(army, "defend", self._to_guard(aim), keeping=2)
                army = self._detach(army, "assault", self._to_raid(aim), keeping=ceil(2 * len(army) / 3))
            self._close_in(army, aim)

    def _days(self, free: list[list[Unit]]) -> dict[str, int]:
        """The days of march to each front that the main body can get to, with its own front first."""
        staff, strength = self.staff, Counter[str | None]()
        for stack in free:
            strength[stack[0].at] += len(stack)
        camp = str(max(strength, key=lambda front: (strength[front], len(staff.holdings.get(str(front), ())))))
        body = max((stack for stack in free if stack[0].at == camp), key=len)[0]
        force, reach, roads = staff.force(body), staff.reach(body), staff.ways.roads_to(staff.force(body), camp)
        region = staff.region(body)
        fronts = (front for front in staff.war.fronts if front in region and front != camp)
        return {camp: 0} | {front: 1 if front in reach else ceil(roads[front] / force.speed) for front in fronts}

    def _aim(self, army: list[Unit], days: dict[str, int]) -> str:
        """The one front for which the army makes today."""
        staff, rng, camp = self.staff, self.rng, next(iter(days))

        def nearest(fronts: Iterable[str]) -> list[str]:
            return sorted([front for front in fronts if front in days], key=days.__getitem__)[:WEIGHED]

        def lead(front: str) -> float:
            return superiority(staff.war, staff.name, army, staff.enemies_at(front), front)

        def easiest(fronts: list[str]) -> str:
            return max((front for front in fronts if days[front] == days[fronts[0]]), key=lead)

        vital = _fronts_of(staff.holdings, self.vital)
        if camp in vital and rng.random() < HESITATION / 3:
            return camp
        if wanted := nearest(_fronts_of(staff.prizes, self.wanted)):
            return easiest(wanted)
        if guarded := nearest(vital):
            kept = min(guarded, key=lambda front: (days[front], lead(front)))
            if staff.enemies_at(kept) or self._must_guard(army, kept):
                return kept
        if lost := nearest(_fronts_of(staff.prizes, self.vital)):
            return easiest(lost)

        if not (held := nearest(filter(staff.enemies_at, days))):
            return self._search(days)
        if camp in held or rng.random() < HESITATION:
            return camp
        bold, leads = rng.random() < self.temper.impatience, {front: lead(front) for front in held}
        beatable = [front for front in held if bold or leads[front] >= self.temper.nerve]
        return min(beatable, key=lambda at: (days[at], -len(staff.prizes.get(at, ())), leads[at]), default=camp)

    def _search(self, days: dict[str, int]) -> str:
        """With no enemy in sight: where one was lately seen, or else what has gone longest unseen."""
        staff, today = self.staff, self.staff.war.day

        def promise(front: str) -> tuple[bool, int, float]:
            seen = staff.side.seen.get(front)
            lately = seen is not None and today - seen.day <= FRESH
            hot = lately and seen is not None and any(staff.war.hostile(staff.name, side) for side in seen.units)
            return not hot, seen.day if seen else 0, days[front] + self.rng.random()

        fronts = [front for front in days if front not in staff.sight or front in staff.prizes]
        return min(fronts, key=promise) if fronts and self.rng.random() >= HESITATION else next(iter(days))

    def _must_guard(self, army: list[Unit], front: str) -> bool:
        """Whether time is on this side, or the enemy too strong, for the army to leave an objective that decides."""
        war, name = self.staff.war, self.staff.name
        if any(each.survive and not war.hostile(name, each.side) for each in war.victory) or war.rules.fog:
            return True
        enemies = {side: standing(war.units(side)) for side in war.sides if war.hostile(name, side)}
        return superiority(war, name, army, enemies, front) < 2 * self.temper.nerve

    def _to_guard(self, aim: str) -> list[Objective]:
        held = (each for front, there in self.staff.holdings.items() if front != aim for each in there)
        return [each for each in held if self.due and each.name in self.wanted]

    def _to_raid(self, aim: str) -> list[Objective]:
        staff = self.staff

        def worth_it(prize: Objective) -> bool:
            if prize.at in staff.sight:
                return not staff.enemies_at(prize.at)
            return self.due if prize.name in self.vital else prize.holder is None and prize.at not in staff.side.seen

        return [each for front, there in staff.prizes.items() if front != aim for each in there if worth_it(each)]

    def _detach(self, army: list[Unit], kind: OrderKind, objectives: list[Objective], keeping: int) -> list[Unit]:
        """Send one unit to each of these that is within reach, while enough are left. Returns those."""
        if not objectives or len(army) <= keeping:
            return army
        staff, taken = self.staff, {order.objective for order in self.staff.side.orders}
        # The worst equipped go, so each list ends with them. Supporters are worth too much where the army is.
        spare = [unit for unit in army if not staff.force(unit).supports]
        alike: dict[tuple[str | None, frozenset[str]], list[Unit]] = {}
        for unit in sorted(spare, key=self._equipment)[::-1]:
            alike.setdefault((unit.at, staff.reach(unit)), []).append(unit)
        sent: set[Unit] = set()
        for objective in [each for each in objectives if each.name not in taken][:ERRANDS]:
            able = [units for (_, reach), units in alike.items() if units and objective.at in reach]
            if able and len(army) - len(sent) > keeping:
                unit = min(able, key=lambda units: (units[-1].at != objective.at, self._equipment(units[-1]))).pop()
                sent.add(unit)
                staff.contest(kind, [unit], objective)
        return [unit for unit in army if unit not in sent]

    def _equipment(self, unit: Unit) -> int:
        return sum(self.staff.force(unit).levels(unit))

    def _close_in(self, army: list[Unit], aim: str) -> None:
        staff, enemies = self.staff, self.staff.enemies_at(aim)
        bound = self._next_fronts(stacks(army), aim)
        near, unseen = bound.pop(aim, []), aim not in staff.sight
        if near and bound and staff.name not in staff.deployment[aim]:
            lead = superiority(staff.war, staff.name, near, enemies, aim)
            if len(near) < TOGETHER * len(army) if unseen else lead < self.temper.nerve:
                # Too few to go in alone: they join the rest, or wait for them.
                rally = max(bound, key=lambda front: len(bound[front]))
                bound[rally] += [unit for unit in near if rally in staff.reach(unit)]
                near = []
        for front, units in bound.items():
            if 2 * len(units) > len(army):  # W11: those who cover a front arrive first, and cannot be intercepted
                staff.send("intercept", units, front)
            elif column := [unit for unit in units if unit.at != front]:
                staff.send("move", column, front)
        if not near:
            return
        clear, there = aim in staff.sight and not enemies, staff.prizes.get(aim, [])
        # A clash is always answered, and a small one can tie a whole army up for the day. So an objective that
        # decides nothing is left until the battle for its front is won.
        if prizes := [each for each in there if clear or each.name in self.vital]:
            staff.contest("assault", near, max(prizes, key=lambda each: each.name in self.wanted), keen=not clear)
        elif enemies and (vital := [each for each in staff.holdings.get(aim, ()) if each.name in self.vital]):
            staff.contest("defend", near, vital[0])
        elif clear:
            staff.send("intercept", near, aim)
        elif coming := [unit for unit in near if unit.at != aim]:
            staff.send("move", coming, aim)
        if staff.war.rules.pace == "day" and not staff.has_posture(aim):  # no later window will open for orders
            staff.take_posture(aim, Posture("seize" if there else "attack"), keen=bool(enemies))

    def _next_fronts(self, army: list[list[Unit]], aim: str) -> dict[str, list[Unit]]:
        """Where each unit can be tonight on its way. Supporters keep with the largest column, and do not fly ahead."""
        staff, bound = self.staff, dict[str, list[Unit]]()
        for stack in sorted(army, key=lambda stack: staff.force(stack[0]).supports):
            force, origin = staff.force(stack[0]), str(stack[0].at)
            goal = max(bound, key=lambda front: len(bound[front]), default=aim) if force.supports else aim
            step = goal if goal in staff.reach(stack[0]) else staff.ways.step(force, origin, goal)
            bound.setdefault(step or origin, []).extend(stack)
        return bound


def _fronts_of(objectives: dict[str, list[Objective]], named: set[str]) -> list[str]:
    return [front for front, there in objectives.items() if any(each.name in named for each in there)]
