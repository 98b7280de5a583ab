"""The questions that may be asked about a skirmish, and their answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.games.skirmish.odds import attacks, checks
from voevoda.games.skirmish.odds.attacks import Hits
from voevoda.games.skirmish.rules.attacks import describe_attack, weigh
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.declarations import TIE_WON_ON, right_to_interrupt
from voevoda.games.skirmish.rules.fight import Check, Declaration, Fight, HouseRules, Switch
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter, Role
from voevoda.games.skirmish.sheets import FighterSheet, read_rules
from voevoda.locale import worded
from voevoda.sheets import values
from voevoda.sheets.sheet import keyed
from voevoda.stats.arguments import Switches, read, reading
from voevoda.stats.chances import mean, share, shares


@dataclass(frozen=True)
class CheckOdds:
    success: float
    mean: float
    successes: tuple[float, ...]
    """The chance of exactly 0, 1, 2 and so on."""
    complications: tuple[float, ...]


@dataclass(frozen=True)
class AttackOdds:
    success: float
    """At least one wound is given, or one mook felled."""
    through_armour: float
    """There are successes enough to hit and to pierce."""
    mean: float
    harm: tuple[float, ...]
    """The chance of exactly 0, 1, 2 and so on wounds, or mooks felled. The last is all that the target can take."""


@worded("en")
def check(skill: int, against: int, *, conditions: int = 0, group: int = 1, rules: Switches = None) -> CheckOdds:
    """A check before any dare, karma or drama point. `conditions` is those that help, less those that hinder.

    A table's own check is among the `rules`, as in a scenario: `{"check": "2d6"}`.
    """
    fight = _fight(rules)
    actor = Fighter("actor", "foe", count=read("count", values.whole(1, limits.GROUP), group))
    made = Check("skill", "", read("skill", values.rating, skill), {"": read("against", values.rating, against)})
    made.switches.append(Switch(actor.name, "", read("conditions", values.shift, conditions)))
    attempt = weigh(fight, actor, made)
    successes, complications = checks.successes(attempt.roll, attempt.modifier), checks.complications(attempt.roll)
    return CheckOdds(share(successes[1:].sum()), mean(successes), shares(successes), shares(complications))


@worded("en")
def interrupt(grace: int, against: int, *, held: bool = False) -> float:
    """The chance that a hero may interrupt. Each Grace is with the interrupt bonus of the weapon in hand."""
    hero = Fighter("hero", "hero", skills={"grace": read("grace", values.shift, grace)})
    foe = Fighter("foe", "foe", skills={"grace": read("grace", values.shift, against)})
    fight = Fight("", fighters={"hero": hero, "foe": foe})
    hero.holds_for_round = fight.round if held else None
    right = right_to_interrupt(fight, Declaration(foe.name, "words"), hero)
    return (7 - TIE_WON_ON) / 6 if right == "tie" else float(right is not None)


@worded("en")
def attack(
    attacker: Mapping[str, object],
    target: Mapping[str, object],
    *,
    guard: int = 0,
    offhand: bool = False,
    extra: int = 0,
    rules: Switches = None,
) -> AttackOdds:
    """An attack with its successes best spent. `extra` is those added by daring, karma and drama points.

    The two are written as a scenario's fighters are, and may leave out what an attack does not use.
    """
    fight = _fight(rules)
    one, other = _fighter(attacker, "ally"), _fighter(target, "foe")
    if not one.standing or not other.standing:
        raise Illegal("odds.already_down", wounds=DOWN_AT)
    other.guard = read("guard", values.rating, guard)
    described = describe_attack(fight, one, [other], 0, bool(offhand))
    successes = attacks.to_spend(described, read("successes", values.rating, extra))
    made = Hits.of(fight, described.harm, [other])
    harm = attacks.harm(made, successes)
    return AttackOdds(share(harm[1:].sum()), share(successes[made.first_hit :].sum()), mean(harm), shares(harm))


def house_rules(rules: Switches) -> HouseRules:
    with reading():
        return read_rules(dict(rules or {}))


def _fight(rules: Switches) -> Fight:
    fight = Fight("", house_rules(rules), conditions=dict(STOCK_CONDITIONS))
    if fight.rules.own_check:
        raise Illegal("odds.own_check")
    return fight


def _fighter(written: Mapping[str, object], role: Role) -> Fighter:
    with reading():
        said = keyed(dict(written), FighterSheet.model_fields)
        unused = {"grace": 0} | ({"toughness": 1} if role == "ally" else {"fighting": 0} if "defence" in said else {})
        fighter = FighterSheet.read(unused | said | {"name": role, "karma": 0}).complete(role, {}, STOCK_CONDITIONS)
        for tag in fighter.conditions:  # a free tag would count for nothing, so it can only be a slip
            read("conditions", values.choice("condition", STOCK_CONDITIONS), tag)
        return fighter
