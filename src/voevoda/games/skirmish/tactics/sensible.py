"""A fighter who means to win. The named tactics differ only in the fields of `Sensible`."""

from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import Literal

from voevoda.core.errors import allowed
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import damage, risks, spending
from voevoda.games.skirmish.rules.attacks import Attack, Harm, describe_attack, harm_of
from voevoda.games.skirmish.rules.complications import UNNAMED
from voevoda.games.skirmish.rules.fight import Fight, Turn
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter, counted
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.tactics.lookahead import (
    HORIZON,
    Blow,
    Prices,
    Step,
    blow_of,
    boosts_short,
    expected,
    next_step,
    prospect,
)
from voevoda.games.skirmish.tactics.play import Choice, enemies_in_sight, in_sight

HOPELESS = 0.01
DRAMA_PRICE = 0.3
PRONE = spending.EFFECTS["knock"]
KNOCK = 0.95
"""In wounds: the target loses a success, and whoever attacks it before then gains one."""
MIDDLING = 3
YET_TO_ACT = 1.25
"""How much more it matters to hurt an enemy whose turn is still to come."""


@dataclass(slots=True)
class Option:
    """An attack that could be made."""

    worth: float
    attack: Attack
    left: int
    enemy: Fighter
    known: Fighter


@dataclass(frozen=True, slots=True)
class Sensible:
    picks: Literal["wounded", "softest", "anyone"] = "wounded"
    """Whom it attacks, of those that it can hurt: see `_pick`."""
    dare_price: float = 0.3
    """The wounds that a dare must promise."""
    karma_price: float = 0.6
    drama_points: int = 1
    """The most that a foe spends in a turn."""
    defends_from: int = DOWN_AT
    """With this many wounds it answers an attack on itself with full defence, if a friend can fight on."""

    def interrupts(self, fight: Fight, hero: Fighter, declarer: Fighter, rng: Random) -> bool:
        return hero.opposes(declarer)

    def choose(self, fight: Fight, actor: Fighter, rng: Random) -> Choice:
        if actor.wounds >= self.defends_from and _under_attack(fight, actor):
            return Choice("defend")
        options = self._options(fight, actor)
        if not options:
            return Choice("reload" if actor.role == "hero" and actor.weapon().empty else "defend")
        first = self._pick(fight, options, rng)
        slot = first.attack.slot
        if first.worth > first.left:  # likely to have successes to spare: name another who makes it no harder
            ease = _ease(first.attack)
            for other in options:
                if other.enemy is not first.enemy and other.attack.slot == slot and _ease(other.attack) >= ease:
                    return Choice("attack", (first.enemy, other.enemy), slot)
        return Choice("attack", (first.enemy,), slot)

    def spend(self, fight: Fight, table: Table, rng: Random, *, karma: bool) -> None:
        turn, actor = fight.this_turn(), fight.actor
        if not turn.targets:
            return  # a guard is made of the successes left, and what a skill check buys is the story's business
        prices = self._prices(fight, actor, turn, karma)
        targets = [target for name in turn.targets if in_sight(actor, target := fight.fighters[name])]
        for target in targets:
            if turn.successes or prices:
                prices = _strike(fight, table, turn, actor, target, prices)
        if turn.successes:
            _spend_the_rest(fight, table, turn, targets)

    def _pick(self, fight: Fight, options: list[Option], rng: Random) -> Option:
        """The attack that most lessens the enemy's threat, unless the target is left to chance.

        Picking the `wounded` leaves it to chance only among unhurt key characters: people pile on to whoever is
        bleeding, but seldom work out beforehand who would bleed soonest.
        """
        if len(options) == 1:
            return options[0]
        if self.picks == "anyone" or (self.picks == "wounded" and not any(map(_is_hurt, options))):
            enemy = rng.choice(options).enemy
            return max((option for option in options if option.enemy is enemy), key=attrgetter("worth"))
        return max(options, key=lambda option: option.worth * _threat(fight, option.known) / option.left)

    def _options(self, fight: Fight, actor: Fighter) -> list[Option]:
        options = []
        prices = self._prices(fight, actor, None, False)
        enemies = [(enemy, _as_known(actor, enemy)) for enemy in enemies_in_sight(fight, actor)]
        for slot in range(len(actor.weapons) or 1):
            if slot and not actor.can_use(slot):
                continue
            for enemy, known in enemies:
                attack, left = describe_attack(fight, actor, [known], slot), _left(known)
                attempt, harm = attack.attempt, attack.harm
                blow = _blow(fight, harm, known)
                worth = prospect(blow, attempt.roll, attempt.modifier, attack.toll, prices, left, harm.weapon.empty)
                if worth > HOPELESS:
                    options.append(Option(worth, attack, left, enemy, known))
        return options

    def _prices(self, fight: Fight, actor: Fighter, turn: Turn | None, karma: bool) -> Prices:
        """Dares first, and then karma or drama points, as `_gain_success` takes them."""
        prices: Prices = ()
        if not actor.is_mook:
            dares = min(HORIZON, fight.rules.dares - (turn.dared if turn else 0))
            # S12: only so many unnamed complications stick, so past those a dare is free.
            prices = (0 if turn and turn.complications >= len(UNNAMED) else self.dare_price,) * dares
        if actor.role == "foe":
            return prices + (DRAMA_PRICE,) * min(self.drama_points, fight.drama)
        if karma and actor.role == "hero":
            return prices + (self.karma_price,) * min(HORIZON, actor.karma)
        return prices


def _as_known(actor: Fighter, other: Fighter) -> Fighter:
    """The other, or if its numbers are kept from the players, an ordinary fighter who looks the same."""
    if actor.role == "foe" or counted(other) is EVERYONE:
        return other
    rank, skills = (2, {"might": 2}) if other.is_mook else (None, {"fighting": 3, "might": 3})
    ordinary = Fighter(other.name, other.role, rank, skills, armour=other.armour, count=other.standing)
    ordinary.acted, ordinary.conditions = other.acted, other.conditions
    return ordinary


def _is_hurt(option: Option) -> bool:
    return option.left < DOWN_AT or option.known.is_mook


def _left(target: Fighter) -> int:
    return DOWN_AT - target.wounds if target.rank is None else target.count


def _blow(fight: Fight, harm: Harm, target: Fighter, knock: float = 0) -> Blow:
    cost, per_hit, reload = harm.pierce_cost(target.armour), fight.rules.pierce == "per_hit", harm.weapon.reload
    return blow_of(harm.dice, harm.sides, harm.bonus, reload, target.toughness, cost, per_hit, target.is_mook, knock)


def _ease(attack: Attack) -> float:
    return expected(attack.attempt.roll, attack.attempt.modifier, attack.toll)


def _threat(fight: Fight, enemy: Fighter) -> float:
    """Roughly its successes against a middling Defence, times the weight of its weapon."""
    harm = harm_of(fight, enemy, 0)
    roll = fight.rules.formula.roll(enemy.skill(harm.weapon.skill), MIDDLING, enemy.standing - 1)
    successes = expected(roll, 0, 0) + (not enemy.is_mook)  # a key character may dare
    threat = max(0.5, successes) * max(1, harm.dice * (harm.sides + 1) / 2 + harm.bonus)
    return threat if enemy.acted else threat * YET_TO_ACT


def _under_attack(fight: Fight, actor: Fighter) -> bool:
    declaration = fight.declaration
    if declaration is None or actor.name not in declaration.targets:
        return False
    declarer = fight.fighters[declaration.actor]
    return in_sight(actor, declarer) and _has_help(fight, actor, declarer)


def _has_help(fight: Fight, actor: Fighter, against: Fighter) -> bool:
    for other in fight.fighters.values():
        if other is not actor and other.opposes(against) and other.standing and in_sight(actor, other):
            return True
    return False


def _strike(fight: Fight, table: Table, turn: Turn, actor: Fighter, target: Fighter, prices: Prices) -> Prices:
    """Hit, boost, pierce, reload and knock down while it pays. Returns the prices of the successes not yet taken."""
    harm = harm_of(fight, actor, turn.slot)
    # Alone, a fighter who always preferred knocking down to a slim chance of a wound would never win.
    knock = KNOCK if PRONE not in target.conditions and _has_help(fight, actor, target) else 0
    known = _as_known(actor, target)
    blow = _blow(fight, harm, known, knock)
    while (turn.successes or prices) and target.standing:
        if known is not target:
            known.count = target.count  # all can see a mook fall
        step = _step(turn, blow, known, harm.weapon, prices)
        if step == "stop":
            break
        cost = blow.pierce_cost if step == "pierce" else 1
        while turn.successes < cost:
            _gain_success(fight, table, turn, actor)
            prices = prices[1:]
        if step == "knock":
            spending.inflict(fight, table, "knock", target)
            break
        if step == "hit":
            spending.hit(fight, table, target)
        elif step == "boost":
            spending.boost(fight, table)
        elif step == "reload":
            spending.reload(fight, table)
        elif allowed(spending.vet_pierce, fight, target):  # a hit with the other hand's weapon may cost more
            spending.pierce(fight, table, target)
        else:
            break
    return prices


def _step(turn: Turn, blow: Blow, target: Fighter, weapon: Weapon, prices: Prices) -> Step:
    left, short, stopped, pierced = _left(target), 0, 0, False
    if turn.hits:
        name, member, latest = target.name, damage.first_standing(turn, target), turn.hits[-1]
        if boostable := latest.target == name and latest.member == member:
            short = boosts_short(blow, latest.damage)
        if blow.pierce_cost:
            for hit in [latest] if blow.per_hit else turn.hits:
                if hit.armour != "none" and hit.target == name and hit.member == member:
                    stopped += damage.wounds_from(hit.damage, blow.toughness)
            pierced = boostable and latest.armour == "none" if blow.per_hit else (name, member) in turn.pierced
            stopped = min(stopped, 1 if blow.mook else left)
    return next_step(blow, turn.successes, prices, left, weapon.empty, short, stopped, pierced)


def _gain_success(fight: Fight, table: Table, turn: Turn, actor: Fighter) -> None:
    if not actor.is_mook and turn.dared < fight.rules.dares:
        risks.dare(fight, table)
    elif actor.role == "hero":
        risks.karma(fight, table)
    else:
        risks.drama_success(fight, table)


def _spend_the_rest(fight: Fight, table: Table, turn: Turn, targets: list[Fighter]) -> None:
    """Successes that can wound nobody reload, knock an enemy down, and cancel complications."""
    while turn.successes and allowed(spending.vet_reload, fight):
        spending.reload(fight, table)
    for target in targets:
        if turn.successes and target.standing and PRONE not in target.conditions:
            spending.inflict(fight, table, "knock", target)
    while turn.successes and turn.complications > turn.dared:
        risks.steady(fight, table)
