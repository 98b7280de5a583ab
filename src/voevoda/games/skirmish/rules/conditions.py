"""S19, S20: conditions and their clocks."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import GM_ONLY
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules.fight import Condition, Ends, Fight
from voevoda.games.skirmish.rules.fighters import Fighter, seen

STOCK_CONDITIONS = {
    "prone": Condition(-1, 1, "end_of_turn"),
    "disoriented": Condition(-1, 0, "end_of_turn"),
    "stunned": Condition(-1, 0, "end_of_turn"),
    "pushed": Condition(-1, 0, "end_of_turn"),
    "off-balance": Condition(-1, 0, "end_of_turn"),
    "disarmed": Condition(0, 0, "end_of_turn"),
    "exposed": Condition(0, 1, "start_of_turn"),
    "noticed": Condition(0, 0, "start_of_turn"),
    "blinded": Condition(-1, 1),
    "burning": Condition(-1, 0),
    "maimed": Condition(-1, 0),
    "hidden": Condition(1, -1),
    "high ground": Condition(1, 0),
    "empowered": Condition(1, 0),
}
NO_EFFECT = Condition()


def settings(fight: Fight, tag: str) -> Condition:
    return fight.conditions.get(tag, NO_EFFECT)


def settle(fight: Fight, tag: str, condition: Condition) -> None:
    """Settings belong to the tag, for every bearer."""
    fight.conditions[tag] = condition
    for fighter in fight.fighters.values():
        note_jams(fight, fighter)


def define(fight: Fight, table: Table, tag: str, condition: Condition) -> None:
    settle(fight, tag, condition)
    table.tell("skirmish.defined", GM_ONLY, tag=tag, **condition.facts())


def note_jams(fight: Fight, bearer: Fighter) -> None:
    bearer.jams = tuple(tag for tag in bearer.conditions if settings(fight, tag).jams)


def gain(fight: Fight, table: Table, bearer: Fighter, tag: str) -> None:
    kind = "skirmish.gained" if tag in fight.conditions else "skirmish.gained_free_tag"
    table.tell(kind, seen(bearer), who=bearer.name, tag=tag)
    bear(fight, table, bearer, tag)


def bear(fight: Fight, table: Table, bearer: Fighter, tag: str) -> None:
    """Gain a condition, when that has been told already."""
    bearer.conditions[tag] = False
    if settings(fight, tag).jams:
        note_jams(fight, bearer)
    if tag == "noticed" and "hidden" in bearer.conditions:
        lose(table, bearer, "hidden")


def lose(table: Table, bearer: Fighter, tag: str) -> None:
    if tag not in bearer.conditions:
        raise Illegal("skirmish.lacks_condition", who=bearer.name, tag=tag)
    drop(bearer, tag)
    table.tell("skirmish.lost_condition", seen(bearer), who=bearer.name, tag=tag)


def drop(bearer: Fighter, tag: str) -> None:
    """Lose a condition, when that has been told already."""
    del bearer.conditions[tag]
    if tag == bearer.given:
        bearer.given = None


def turn_begins(fight: Fight, table: Table, bearer: Fighter) -> None:
    bearer.conditions = dict.fromkeys(bearer.conditions, True)
    _expire(fight, table, bearer, "start_of_turn")


def turn_ends(fight: Fight, table: Table, bearer: Fighter) -> None:
    _expire(fight, table, bearer, "end_of_turn")


def _expire(fight: Fight, table: Table, bearer: Fighter, moment: Ends) -> None:
    for tag, turn_has_begun in list(bearer.conditions.items()):
        if turn_has_begun and settings(fight, tag).ends == moment:
            lose(table, bearer, tag)
