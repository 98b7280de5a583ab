"""S9 step 5, S1, S21: successes gained after the roll, by daring, karma and drama points."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules.fight import Fight, Turn
from voevoda.games.skirmish.rules.fighters import seen
from voevoda.games.skirmish.rules.spending import vet_cost


def vet_dare(fight: Fight) -> Turn:
    turn = fight.checked_turn()
    if fight.fighters[turn.actor].is_mook:
        raise Illegal("skirmish.mooks_never_dare")
    if turn.dared >= fight.rules.dares:
        raise Illegal("skirmish.dared_enough", most=fight.rules.dares)
    return turn


def dare(fight: Fight, table: Table) -> None:
    turn = vet_dare(fight)
    turn.dared += 1
    turn.successes += 1
    turn.complications += 1
    table.tell("skirmish.dared", seen(fight.fighters[turn.actor]), who=turn.actor)


def vet_steady(fight: Fight) -> Turn:
    turn = vet_cost(fight)
    if turn.complications <= turn.dared:
        raise Illegal("skirmish.dares_stand" if turn.complications else "skirmish.no_complications")
    return turn


def steady(fight: Fight, table: Table) -> None:
    turn = vet_steady(fight)
    turn.successes -= 1
    turn.complications -= 1
    table.tell("skirmish.steadied", seen(fight.actor), who=turn.actor)


def vet_karma(fight: Fight) -> Turn:
    turn = fight.checked_turn()
    if fight.actor.role != "hero":
        raise Illegal("skirmish.only_heroes_have_karma")
    if not fight.actor.karma:
        raise Illegal("skirmish.no_karma", who=turn.actor)
    return turn


def karma(fight: Fight, table: Table) -> None:
    vet_karma(fight).successes += 1
    hero = fight.actor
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


def vet_drama_success(fight: Fight) -> Turn:
    turn = fight.checked_turn()
    if fight.fighters[turn.actor].role == "hero":
        raise Illegal("skirmish.drama_not_for_heroes")
    vet_drama(fight)
    return turn


def drama_success(fight: Fight, table: Table) -> None:
    turn = vet_drama_success(fight)
    turn.successes += 1
    fight.drama -= 1
    table.tell("skirmish.drama_success", seen(fight.fighters[turn.actor]), who=turn.actor, left=fight.drama)


def drama_special(fight: Fight, table: Table, words: str) -> None:
    vet_drama(fight)
    fight.drama -= 1
    table.tell("skirmish.drama_special", EVERYONE, words=words, left=fight.drama)
