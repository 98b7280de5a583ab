"""The attacks that a fighter could make, and what each is worth."""

from dataclasses import dataclass

from voevoda.games.skirmish.rules.attacks import Attack, Harm, describe_attack, harm_of
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter
from voevoda.games.skirmish.tactics.lookahead import Blow, Prices, blow_of, expected, prospect

HOPELESS = 0.01
MIDDLING = 3
YET_TO_ACT = 1.25
"""How much more it matters to hurt an enemy whose turn is still to come."""


@dataclass(slots=True)
class Option:
    worth: float
    """In wounds."""
    attack: Attack
    enemy: Fighter
    left: int

    @property
    def ease(self) -> float:
        return expected(self.attack.attempt.roll, self.attack.attempt.modifier, self.attack.toll)


def options(fight: Fight, actor: Fighter, enemy: Fighter, prices: Prices) -> list[Option]:
    """One for each weapon that could hurt this enemy."""
    found, left = [], room(enemy)
    for slot in range(len(actor.weapons) or 1):
        if not slot or actor.can_use(slot):
            attack = describe_attack(fight, actor, [enemy], slot)
            attempt, harm, effort = attack.attempt, attack.harm, attack.effort
            blow, empty = blow_at(fight, harm, enemy), harm.weapon.empty
            worth = prospect(blow, attempt.roll, attempt.modifier, attack.toll, effort, prices, left, empty)
            if worth > HOPELESS:
                found.append(Option(worth, attack, enemy, left))
    return found


def room(target: Fighter) -> int:
    """The wounds, or the mooks, between it and its end."""
    return DOWN_AT - target.wounds if target.rank is None else target.count


def blow_at(fight: Fight, harm: Harm, target: Fighter, knock: float = 0) -> Blow:
    cost, per_hit, mook = harm.pierce_cost(target.armour), fight.rules.pierce == "per_hit", target.rank is not None
    return blow_of(harm.dice, harm.sides, harm.bonus, harm.weapon.reload, target.toughness, cost, per_hit, mook, knock)


def threat(fight: Fight, enemy: Fighter) -> float:
    """Roughly its successes against a middling Defence, times the weight of its weapon."""
    harm = harm_of(fight, enemy, 0)
    roll = fight.rules.formula.roll(enemy.skill(harm.weapon.skill), MIDDLING, enemy.count - 1)
    successes = expected(roll, 0, 0) + (enemy.rank is None)  # a key character may dare
    weight = max(0.5, successes) * max(1, harm.dice * (harm.sides + 1) / 2 + harm.bonus)
    return weight if enemy.acted else weight * YET_TO_ACT
