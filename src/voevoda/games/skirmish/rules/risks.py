"""S9 step 5, S1, S21: successes gained after the roll, by daring, karma and drama points."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules.attacks import most_dares, weapon_for
from voevoda.games.skirmish.rules.fight import Fight, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, seen
from voevoda.games.skirmish.rules.spending import vet_cost


def dares_left(fight: Fight, turn: Turn) -> int:
    actor = fight.fighters[turn.actor]
    weapon = weapon_for(fight, actor, turn.slot) if turn.check and turn.check.purpose == "attack" else None
    return most_dares(fight, actor, weapon) - turn.dared


def vet_dare(fight: Fight, who: str | None = None) -> Turn:
    turn = fight.checked_turn(who)
    if fight.fighters[turn.actor].is_mook:
        raise Illegal("skirmish.mooks_never_dare")
    if dares_left(fight, turn) <= 0:
        raise Illegal("skirmish.dared_enough", most=turn.dared)
    return turn


def dare(fight: Fight, table: Table, who: str | None = None) -> None:
    turn = vet_dare(fight, who)
    turn.dared += 1
    turn.successes += 1
    turn.complications += 1
    table.tell("skirmish.dared", seen(fight.fighters[turn.actor]), who=turn.actor)


def vet_steady(fight: Fight, who: str | None = None) -> Turn:
    turn = vet_cost(fight, 1, who)
    if turn.complications <= turn.dared:
        raise Illegal("skirmish.dares_stand" if turn.complications else "skirmish.no_complications")
    return turn


def steady(fight: Fight, table: Table, who: str | None = None) -> None:
    turn = vet_steady(fight, who)
    turn.successes -= 1
    turn.complications -= 1
    table.tell("skirmish.steadied", seen(fight.fighters[turn.actor]), who=turn.actor)


def vet_karma(fight: Fight, who: str | None = None) -> Turn:
    turn = fight.checked_turn(who)
    if fight.fighters[turn.actor].role != "hero":
        raise Illegal("skirmish.only_heroes_have_karma")
    if not fight.fighters[turn.actor].karma:
        raise Illegal("skirmish.no_karma", who=turn.actor)
    return turn


def karma(fight: Fight, table: Table, who: str | None = None) -> None:
    turn = vet_karma(fight, who)
    turn.successes += 1
    hero = fight.fighters[turn.actor]
    hero.full_karma = hero.full_karma or hero.karma  # a hero saved before there were rests
    hero.karma -= 1
    table.tell("skirmish.karma", seen(hero), who=hero.name, left=hero.karma)


def drama_limit(fight: Fight) -> int:
    return len(fight.heroes) if fight.rules.drama_points is None else fight.rules.drama_points


def gain_drama(fight: Fight, table: Table) -> None:
    if fight.drama < drama_limit(fight):
        fight.drama += 1
        table.tell("skirmish.drama_gained", EVERYONE, now=fight.drama)


def vet_drama(fight: Fight) -> None:
    if not fight.drama:
        raise Illegal("skirmish.no_drama")


def vet_drama_success(fight: Fight, who: str | None = None) -> Turn:
    turn = fight.checked_turn(who)
    if fight.fighters[turn.actor].role == "hero":
        raise Illegal("skirmish.drama_not_for_heroes")
    vet_drama(fight)
    return turn


def drama_success(fight: Fight, table: Table, who: str | None = None) -> None:
    turn = vet_drama_success(fight, who)
    turn.successes += 1
    fight.drama -= 1
    table.tell("skirmish.drama_success", seen(fight.fighters[turn.actor]), who=turn.actor, left=fight.drama)


def drama_special(
    fight: Fight, table: Table, words: str, monster: Fighter | None = None, target: Fighter | None = None
) -> None:
    vet_drama(fight)
    if monster is not None and monster.role == "hero":
        raise Illegal("scene.special_not_for_heroes")
    fight.drama -= 1
    who, whom = (each.name if each and seen(each) is EVERYONE else None for each in (monster, target))
    table.tell("skirmish.drama_special", EVERYONE, words=words, left=fight.drama, who=who, target=whom)
