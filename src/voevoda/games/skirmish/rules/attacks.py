"""S10, S13, S16, S17, S19: what a check or an attack would be, before any die is rolled. Nothing here changes a fight.

Play rolls what is described here, and the odds and the tactics reckon with it.
"""

from dataclasses import dataclass

from voevoda.core.messages import Part
from voevoda.games.skirmish.rules.conditions import settings
from voevoda.games.skirmish.rules.fight import Check, Fight, Switch
from voevoda.games.skirmish.rules.fighters import Armour, Fighter
from voevoda.games.skirmish.rules.formula import Roll
from voevoda.games.skirmish.rules.weapons import Weapon

PIERCE_COST = {"none": 0, "light": 1, "heavy": 2}


@dataclass(slots=True)
class Attempt:
    """A check that is about to be rolled. It gives what `roll` reads plus `modifier`, and never less than 0."""

    check: Check
    opponent: str
    """Whose opposition counts: the hardest of the targets. Empty for a bare number."""
    roll: Roll
    modifiers: list[Part]
    modifier: int


@dataclass(slots=True)
class Harm:
    """What each hit with a weapon does: `dice` of `sides`, plus `bonus`."""

    weapon: Weapon
    dice: int
    sides: int
    bonus: int
    piercing: int

    def pierce_cost(self, armour: Armour) -> int:
        cost = PIERCE_COST[armour] - self.piercing
        return cost if cost > 0 else 0


@dataclass(slots=True)
class Attack:
    slot: int
    attempt: Attempt
    harm: Harm
    toll: int
    """The successes that are gone before the first can be spent: those that guards cancel."""


def describe_attack(
    fight: Fight, attacker: Fighter, targets: list[Fighter], slot: int = 0, offhand: bool = False
) -> Attack:
    slot = slot_used(attacker, slot)
    harm = harm_of(fight, attacker, slot)
    skill, against, toll = harm.weapon.skill, {}, 0
    for target in targets:
        against[target.name] = target.defence
        toll += target.guard
    check = Check("attack", skill, attacker.skill(skill), against, offhand and not attacker.dual_wield)
    _count_conditions(fight, check, attacker, targets)
    return Attack(slot, weigh(fight, attacker, check), harm, toll)


def describe_defence(fight: Fight, defender: Fighter) -> Attempt:
    best = max(fight.enemies(defender), key=lambda enemy: enemy.skill("fighting"), default=None)
    against = {best.name: best.skill("fighting")} if best else {"": 0}
    check = Check("defend", "fighting", defender.skill("fighting"), against)
    _count_conditions(fight, check, defender, [])
    return weigh(fight, defender, check)


def describe_check(fight: Fight, actor: Fighter, skill: str, against: int) -> Attempt:
    check = Check("skill", skill, actor.skill(skill), {"": against})
    _count_conditions(fight, check, actor, [])
    return weigh(fight, actor, check)


def harm_of(fight: Fight, attacker: Fighter, slot: int) -> Harm:
    weapon = attacker.weapon(slot)
    return Harm(weapon, weapon.dice, 6, weapon.bonus + attacker.extra_damage, weapon.piercing)


def slot_used(attacker: Fighter, asked: int) -> int:
    """A place past the last weapon asks for bare hands. An unusable weapon gives way to the one in hand."""
    return asked if asked and (attacker.can_use(asked) or asked >= len(attacker.weapons)) else 0


def weigh(fight: Fight, actor: Fighter, check: Check) -> Attempt:
    """Find the hardest opponent (S10), and all that is added to the dice against it."""
    opponent, ease, modifier, modifiers = "", None, 0, list[Part]()
    for name, opposition in check.against.items():
        parts = _conditions_against(fight, actor.name, check, name) if check.switches else []
        total = sum_of(parts) if parts else 0
        if ease is None or total - opposition < ease:
            opponent, ease, modifier, modifiers = name, total - opposition, total, parts
    if check.offhand:
        modifiers.append(("offhand", -1, ""))
        modifier -= 1
    roll = fight.rules.formula.roll(check.rating, check.against[opponent], (actor.standing or 1) - 1)
    return Attempt(check, opponent, roll, modifiers, modifier)


def working(attempt: Attempt) -> list[Part]:
    """Every term that is added to what the dice show."""
    check, name = attempt.check, attempt.opponent
    opposing = "defence" if check.purpose == "attack" else "opposing"
    return [("skill", check.rating, check.skill), (opposing, -check.against[name], name), *attempt.modifiers]


def sum_of(parts: list[Part]) -> int:
    total = 0
    for _, value, _ in parts:
        total += value
    return total


def _count_conditions(fight: Fight, check: Check, actor: Fighter, targets: list[Fighter]) -> None:
    for tag in actor.conditions:
        if value := settings(fight, tag).own:
            check.switches.append(Switch(actor.name, tag, value))
    for target in targets:
        for tag in target.conditions:
            if value := settings(fight, tag).attacks:
                check.switches.append(Switch(target.name, tag, value))


def _conditions_against(fight: Fight, actor: str, check: Check, name: str) -> list[Part]:
    parts = [
        ("condition" if each.bearer == actor else "target_condition", each.value, each.tag)
        for each in check.switches
        if each.on and each.bearer in (actor, name)
    ]
    total, cap = sum_of(parts), fight.rules.condition_cap
    if abs(total) > cap:
        parts.append(("cap", max(-cap, min(cap, total)) - total, ""))
    return parts
