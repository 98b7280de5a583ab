"""S12: complications."""

from voevoda.core.errors import Illegal
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import conditions
from voevoda.games.skirmish.rules.fight import Fight, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, seen
from voevoda.games.skirmish.rules.spending import change_damage, latest_hit
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, Weapon

GIVES_CONDITION = {"stumble": "off-balance", "attention": "noticed", "exposed": "exposed"}
COMPLICATIONS = ("weak", "break", "drop", *GIVES_CONDITION)
UNNAMED = ("exposed", "off-balance")


def vet_complication(fight: Fight, which: str | None = None) -> Turn:
    turn = fight.checked_turn()
    if not turn.complications:
        raise Illegal("skirmish.no_complications")
    if which == "weak":
        latest_hit(turn)
    if which == "break" and _weapon_in_use(fight, turn) is BARE_HANDS:
        raise Illegal("skirmish.nothing_to_break", who=turn.actor)
    return turn


def complicate(fight: Fight, table: Table, which: str) -> None:
    turn = vet_complication(fight, which)
    turn.complications -= 1
    actor = fight.actor
    table.tell("skirmish.complication", seen(actor), who=actor.name, which=which)
    if which == "weak":
        change_damage(fight, table, turn, "skirmish.weakened", latest_hit(turn).damage // 2)
    elif which == "break":
        weapon = _weapon_in_use(fight, turn)
        weapon.broken = True
        table.tell("skirmish.broke", seen(actor), who=actor.name, weapon=weapon.name)
    elif which in GIVES_CONDITION:
        conditions.gain(fight, table, actor, GIVES_CONDITION[which])


def complicate_in_words(fight: Fight, table: Table, words: str) -> None:
    vet_complication(fight).complications -= 1
    table.tell("skirmish.complication_in_words", seen(fight.actor), who=fight.actor.name, words=words)


def waive(fight: Fight, table: Table) -> None:
    vet_complication(fight).complications -= 1
    table.tell("skirmish.waived", seen(fight.actor), who=fight.actor.name)


def settle_unnamed(fight: Fight, table: Table, actor: Fighter, unnamed: int) -> None:
    table.tell("skirmish.unnamed", seen(actor), who=actor.name, count=unnamed)
    for tag in [tag for tag in UNNAMED if tag not in actor.conditions][:unnamed]:
        conditions.gain(fight, table, actor, tag)


def _weapon_in_use(fight: Fight, turn: Turn) -> Weapon:
    return fight.actor.weapon(turn.hits[-1].slot if turn.hits else turn.slot)
