"""W8, W10, W16: the strike, of which all fighting is made, and the clash."""

from collections.abc import Container
from dataclasses import dataclass

from voevoda.core.messages import Audience, Part, message
from voevoda.dice.pool import roll_pool
from voevoda.dice.table import Table
from voevoda.games.war.rules import control, pools
from voevoda.games.war.rules.state import Order, RollKind, War
from voevoda.games.war.rules.units import Equipment, Unit, muster, standing

CRITICAL_FROM = 4
WHY = {"command": "war.why_command", "control": "war.why_control", "damage": "war.why_damage"}


def is_critical(successes: int, opposing: int) -> bool:
    return (successes >= CRITICAL_FROM) & (2 * opposing <= successes)  # `&`, so that the odds can pass whole arrays


def takes_willpower(war: War, kind: RollKind) -> bool:
    """W2: whether an order can lead to such a roll. Control among the extra actions comes of a critical (W16)."""
    return kind == "command" or (kind == "control" and war.window != "extra")


@dataclass(slots=True)
class Troop:
    """One side's units as they go into a fight."""

    side: str
    units: list[Unit]
    gear: Equipment


class Phase:
    """One phase's fighting. It remembers the field as the phase began, since equipment is averaged then (W6)."""

    def __init__(self, war: War, table: Table, willed: list[tuple[str, Order]]) -> None:
        self.war = war
        self.table = table
        self.deployment = war.deployment()
        self._willed = willed  # orders whose point of Willpower is still unused
        self._gear: dict[tuple[str, str], Equipment] = {}
        self._place = {name: position for position, name in enumerate(war.forces)}

    def troop(self, side: str, front: str, units: list[Unit]) -> Troop:
        if (side, front) not in self._gear:
            self._gear[side, front] = pools.equipment(self.war, side, front, self.deployment[front].get(side, []))
        return Troop(side, units, self._gear[side, front])

    def witnesses(self, front: str, *involved: str | None) -> Audience:
        return self.war.witnesses(front, *involved, deployment=self.deployment)

    def counted(self, units: list[Unit]) -> list[Unit]:
        """W10: under simultaneous losses, those who have just fallen still count."""
        return units if self.war.rules.losses == "simultaneous" else standing(units)

    def clash(self, front: str, first: Troop, second: Troop) -> None:
        first, second = (Troop(each.side, standing(each.units), each.gear) for each in (first, second))
        if not first.units or not second.units:
            return
        for unit in first.units + second.units:
            unit.fought = True
        self.strike(front, first, second)
        self.strike(front, second, first, numbers=self.war.rules.numbers == "both")

    def strike(
        self, front: str, strikers: Troop, targets: Troop, named: Container[Unit] = (), *, numbers: bool = True
    ) -> None:
        """`named` are the units that the targets' side attacks. Those whom it may not oppose strike last."""
        opposed, unopposed = control.split(self.war, strikers.units, named, self.war.sides[targets.side].critical)
        for part in opposed, unopposed:
            striking, struck = self.counted(part), self.counted(targets.units)
            if striking and struck:
                one, other = Troop(strikers.side, striking, strikers.gear), Troop(targets.side, struck, targets.gear)
                self._strike(front, one, other, opposed=part is opposed, numbers=numbers)

    def _strike(self, front: str, strikers: Troop, targets: Troop, *, opposed: bool, numbers: bool) -> None:
        war, audience = self.war, self.witnesses(front, strikers.side, targets.side)
        self.table.tell(
            "war.strike" if opposed else "war.unopposed_strike",
            audience,
            side=strikers.side,
            enemy=targets.side,
            front=front,
            strikers=muster(strikers.units),
            targets=muster(targets.units),
        )
        more = pools.numbers_dice(len(strikers.units), len(targets.units)) if numbers else []
        command = self._roll(front, "command", strikers, targets, more)
        opposing = self._roll(front, "control", targets, strikers, []) if opposed else 0

        veiled = all(control.veiled(war, unit) for unit in strikers.units)
        if war.window != "extra" and (opposed or veiled or war.rules.unopposed_criticals):
            for troop, own, other in (strikers, command, opposing), (targets, opposing, command):
                if is_critical(own, other):
                    war.sides[troop.side].critical = True
                    for unit in troop.units:
                        unit.extra = True
                    self.table.tell(
                        "war.critical", audience, side=troop.side, front=front, successes=own, opposing=other
                    )

        kills = 0
        if command > opposing:
            damage = pools.damage_dice(command - opposing, len(strikers.units))
            kills = self._roll(front, "damage", strikers, targets, damage)
        fallen = self.first_to_fall(targets.units)[:kills] if kills else []
        for unit in fallen:
            unit.lost, unit.route = True, None
        kind = "war.losses" if fallen else "war.no_losses"
        self.table.tell(kind, audience, side=targets.side, front=front, units=muster(fallen), count=len(fallen))

    def first_to_fall(self, targets: list[Unit]) -> list[Unit]:
        """W8, W21: supporters draw the fire, and then the worst equipped."""

        def turn(unit: Unit) -> tuple[bool, int, int, int]:
            force = self.war.forces[unit.force]
            return not force.supports, sum(force.levels(unit)), self._place[unit.force], unit.number

        return sorted(standing(targets), key=turn)

    def _roll(self, front: str, kind: RollKind, own: Troop, enemy: Troop, more: list[Part]) -> int:
        war = self.war
        willpower = takes_willpower(war, kind) and self._use_willpower(kind, own, enemy)
        reckoning = pools.reckon(war, own.side, kind, front, own.gear, more, willpower)
        if war.modifiers:
            used = [each for each, _ in pools.modifiers(war, own.side, kind, front) if each.once]
            war.modifiers = [each for each in war.modifiers if not any(each is other for other in used)]
        pool = reckoning.pool
        about = {"front": front, "enemy": enemy.side, "difficulty": pool.difficulty}
        parts = {"dice_parts": reckoning.dice, "difficulty_parts": reckoning.difficulty}
        # In fog the terms would tell the enemy who holds objectives that it cannot see, and what else helps this side.
        secret = war.rules.fog and any(source for terms in parts.values() for _, _, source in terms)
        working = message("war.working", dice=pool.dice, difficulty=pool.difficulty, willpower=willpower, **parts)
        roll = roll_pool(self.table, pool, own.side, WHY[kind], about, working)
        self.table.tell(
            "war.roll",
            self.witnesses(front, own.side, enemy.side),
            side=own.side,
            front=front,
            roll=kind,
            dice=pool.dice,
            difficulty=pool.difficulty,
            **({key: [] for key in parts} if secret else parts),
            ones_cancel=pool.ones_cancel,
            tens=pool.tens,
            willpower=willpower,
            faces=roll.faces,
            successes=roll.successes,
            botch=roll.botch,
        )
        if secret:
            self.table.tell("fog.reckoning", (own.side,), dice=pool.dice, difficulty=pool.difficulty, **parts)
        return roll.successes

    def _use_willpower(self, kind: RollKind, own: Troop, enemy: Troop) -> bool:
        """W2: whether an order given with Willpower has led to this roll."""
        for position, (side, order) in enumerate(self._willed):
            # In battle, an attack earns Control against the units that it names (W13).
            named = kind == "control" and self.war.window == "battle"
            called, present = (order.targets, enemy.units) if named else (order.units, own.units)
            if side == own.side and not set(present).isdisjoint(self.war.called(called)):
                del self._willed[position]
                return True
        return False
