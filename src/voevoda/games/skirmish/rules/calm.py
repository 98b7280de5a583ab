"""S23: the scene between fights. Free checks, the call of calm, and what is only said or rolled."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY, Audience
from voevoda.dice.sources import Call
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import attacks, check, conditions, turns
from voevoda.games.skirmish.rules.fight import Asked, Fight, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, seen
from voevoda.games.skirmish.rules.weapons import Damage


def vet_free_check(fight: Fight, actor: Fighter) -> None:
    fight.vet_free()
    if not actor.standing:
        raise Illegal("skirmish.not_standing", who=actor.name)
    if (last := fight.checks.get(actor.name)) and last.dared and last.complications:
        raise Illegal("scene.dare_unpaid", who=actor.name)


def free_check(
    fight: Fight, table: Table, actor: Fighter, skill: str, against: attacks.Opposition, words: str = ""
) -> None:
    """For conditions it is its maker's next turn, which begins just before the roll and ends just after it."""
    vet_free_check(fight, actor)
    if fight.checks.pop(actor.name, None):
        actor.put_traits_away()
    fight.asked.pop(actor.name, None)
    fight.checks[actor.name] = turn = Turn(actor.name, words=words)
    if words:
        say(fight, table, actor, words)
    conditions.turn_begins(fight, table, actor)
    check.roll(fight, table, turn, attacks.describe_check(fight, actor, skill, against))
    conditions.turn_ends(fight, table, actor)


def ask_for_check(fight: Fight, table: Table, heroes: list[Fighter], asked: Asked) -> None:
    fight.vet_free()
    if not heroes:
        raise Illegal("scene.nobody_to_ask")
    for hero in heroes:
        if hero.role != "hero":
            raise Illegal("scene.only_heroes_are_asked", who=hero.name)
        if not hero.standing:
            raise Illegal("skirmish.not_standing", who=hero.name)
        fight.asked[hero.name] = asked
    names = [hero.name for hero in heroes]
    table.tell("scene.asked", EVERYONE, who=names, skill=asked.skill, vs=asked.vs, words=asked.words)


def call_calm(fight: Fight, table: Table, ending: str = "") -> None:
    turns.vet_no_turn(fight)
    fight.round, fight.outcome, fight.stopped, fight.declaration, fight.last = 0, None, False, None, None
    fight.ending = ending
    fight.close_checks()
    table.tell("scene.calm", EVERYONE, words=ending)
    for fighter in fight.fighters.values():
        fighter.guard, fighter.covers, fighter.holds_for_round, fighter.acted = 0, None, None, False
        for tag in [tag for tag in fighter.conditions if conditions.settings(fight, tag).ends != "gm"]:
            conditions.lose(table, fighter, tag)


def say(fight: Fight, table: Table, speaker: Fighter, words: str) -> None:
    """What a fighter says or means to do. In its turn, the words stay beside the dice."""
    if fight.turn is not None and fight.turn.actor == speaker.name:
        fight.turn.words = words
    elif fight.declaration is not None and fight.declaration.actor == speaker.name:
        fight.declaration.words = words
    table.tell("scene.says", seen(speaker), who=speaker.name, words=words)


def roll(table: Table, roller: Fighter | None, dice: Damage, *, secretly: bool = False) -> None:
    """Any dice, for the log alone. With no roller they are the GM's."""
    who = roller.name if roller else ""
    audience: Audience = seen(roller) if roller else EVERYONE
    if secretly:
        audience = (who,) if roller and roller.role == "hero" else GM_ONLY
    total, faces = table.add_up(Call(who, "scene.why_roll", dice.dice, dice.sides))
    total += dice.bonus
    table.tell("scene.rolled", audience, who=who, dice=dice.written, faces=faces, total=total, secretly=secretly)


def jot(fight: Fight, table: Table, fighter: Fighter | None, notes: str) -> None:
    """Replace the notes on a fighter's sheet, or with None the GM's own."""
    (fighter or fight).notes = notes
    audience = (fighter.name,) if fighter and fighter.role == "hero" else GM_ONLY
    table.tell("scene.jotted", audience, who=fighter and fighter.name)
