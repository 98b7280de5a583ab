"""S12: complications."""

from voevoda.core.errors import Illegal
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import conditions
from voevoda.games.skirmish.rules.attacks import weapon_for
from voevoda.games.skirmish.rules.fight import Check, Fight, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, seen
from voevoda.games.skirmish.rules.spending import change_damage, latest_hit
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, Weapon

GIVES_CONDITION = {"stumble": "off-balance", "attention": "noticed", "exposed": "exposed"}
COMPLICATIONS = ("weak", "break", "drop", *GIVES_CONDITION)
UNNAMED = ("exposed", "off-balance")
_BODILY = ("might", "grace", "athletics", "stealth", "shooting")


def vet_complication(fight: Fight, which: str | None = None, who: str | None = None) -> Turn:
    turn = fight.checked_turn(who)
    if not turn.complications:
        raise Illegal("skirmish.no_complications")
    if which == "weak":
        latest_hit(turn)
    if which == "break" and _weapon_in_use(fight, turn) is BARE_HANDS:
        raise Illegal("skirmish.nothing_to_break", who=turn.actor)
    return turn


def fitting(check: Check) -> tuple[str, ...]:
    """Those worth suggesting. The table may still name any other, but a speech does not break a sword."""
    if check.purpose != "skill" or check.skill == "fighting":
        return COMPLICATIONS
    return ("drop", "stumble", "attention", "exposed") if check.skill in _BODILY else ("attention",)


def complicate(fight: Fight, table: Table, which: str, who: str | None = None) -> None:
    turn = vet_complication(fight, which, who)
    turn.complications -= 1
    actor = fight.fighters[turn.actor]
    table.tell("skirmish.complication", seen(actor), who=actor.name, which=which)
    if which == "weak":
        change_damage(fight, table, turn, "skirmish.weakened", latest_hit(turn).damage // 2)
    elif which == "break":
        weapon = _weapon_in_use(fight, turn)
        weapon.broken = True
        table.tell("skirmish.broke", seen(actor), who=actor.name, weapon=weapon.name)
    elif which in GIVES_CONDITION:
        conditions.gain(fight, table, actor, GIVES_CONDITION[which])


def complicate_in_words(fight: Fight, table: Table, words: str, who: str | None = None) -> None:
    turn = vet_complication(fight, who=who)
    turn.complications -= 1
    table.tell("skirmish.complication_in_words", seen(fight.fighters[turn.actor]), who=turn.actor, words=words)


def waive(fight: Fight, table: Table, who: str | None = None) -> None:
    turn = vet_complication(fight, who=who)
    turn.complications -= 1
    table.tell("skirmish.waived", seen(fight.fighters[turn.actor]), who=turn.actor)


def settle_unnamed(fight: Fight, table: Table, actor: Fighter, unnamed: int) -> None:
    table.tell("skirmish.unnamed", seen(actor), who=actor.name, count=unnamed)
    for tag in [tag for tag in UNNAMED if tag not in actor.conditions][:unnamed]:
        conditions.gain(fight, table, actor, tag)


def _weapon_in_use(fight: Fight, turn: Turn) -> Weapon:
    return weapon_for(fight, fight.fighters[turn.actor], turn.hits[-1].slot if turn.hits else turn.slot)
