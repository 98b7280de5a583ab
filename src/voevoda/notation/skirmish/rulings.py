"""What the GM does to the fight itself: conditions, groups, comings and goings, and overrides."""

from typing import cast

from voevoda.core import limits
from voevoda.core.errors import Ambiguous, Illegal, Unreadable
from voevoda.dice.table import Table
from voevoda.notation.grammar import Move, names_the_game, readers_of, set_field
from voevoda.notation.skirmish.phrases import Said, fighter, grammar, weapon_slot
from voevoda.scenario import values
from voevoda.scenario.skirmish import BASIC_SKILLS, ConditionSheet, FighterSheet, WeaponSheet, skill_name
from voevoda.skirmish import check, conditions, overrides, roster, turns
from voevoda.skirmish.fight import Fight, HouseRules, Outcome, Turn
from voevoda.skirmish.fighters import Fighter, Role

_FIGHTER_FIELDS = readers_of(
    Fighter,
    "wounds",
    "count",
    "rank",
    "armour",
    "karma",
    "guard",
    "acted",
    "role",
    "dual_wield",
    "extra_damage",
    "tags",
) | {"toughness": values.optional(values.whole(1, limits.RATING)), "defence": values.optional(values.rating)}
_TURN_FIELDS = readers_of(Turn, "successes", "complications")
_GAME_FIELDS = readers_of(Fight, "drama") | {"round": values.whole(1, limits.POOL)} | readers_of(HouseRules)


def _tag(said: Said, *until: str) -> str:
    fight = said.state
    tags = [*fight.conditions, *(tag for each in fight.fighters.values() for tag in each.conditions)]
    start = said.line.position
    said.line.maybe(*dict.fromkeys(tags), group="condition")  # only so that completion offers them
    said.line.position = start
    return values.own_or_stock("condition", said.line.phrase("condition", *until), tags)


@grammar.verb("switch")
def _switch(said: Said) -> Move:
    fight, line = said.state, said.line
    turn = fight.checked_turn()
    name = line.maybe_name(fight.fighters)
    tag = _tag(said, "on", "off")
    if name is None:
        bearers = [each.bearer for each in (turn.check.switches if turn.check else ()) if each.tag == tag]
        if len(bearers) > 1:
            raise Ambiguous("skirmish.whose_condition", tag=tag, who=bearers)
        name = bearers[0] if bearers else turn.actor
    value: int | None = None
    if (position := line.maybe("on", "off")) is None:
        value = line.number(-limits.RATING, limits.RATING)
    elif position == "on":
        settings = conditions.settings(fight, tag)
        if not (value := settings.own if name == turn.actor else settings.attacks):
            raise Illegal("skirmish.say_which_way", tag=tag)
    return said.do(check.switch, fight.fighters[name], tag, value)


@grammar.verb("condition")
def _condition(said: Said) -> Move:
    bearer, changes = fighter(said), []
    while sign := said.line.mark("+-−–"):
        changes.append((sign == "+", _tag(said)))
        said.line.mark(",")
    if not changes:
        raise Unreadable("notation.plus_or_minus")

    def move(table: Table) -> None:
        for gains, tag in changes:
            if gains:
                conditions.gain(said.state, table, bearer, tag)
            else:
                conditions.lose(table, bearer, tag)

    return move


@grammar.verb("define")
def _define(said: Said) -> Move:
    sheet = ConditionSheet.read(said.line.sheet(ConditionSheet.model_fields))
    condition = sheet.complete(said.state.conditions)
    return said.do(conditions.define, sheet.name, condition)


@grammar.verb("merge")
def _merge(said: Said) -> Move:
    part = fighter(said)
    said.line.term("into")
    return said.do(roster.merge, part, fighter(said))


@grammar.verb("split")
def _split(said: Said) -> Move:
    count = said.line.number(1, limits.GROUP)
    said.line.term("from")
    group = fighter(said)
    said.line.term("as")
    return said.do(roster.split, group, count, said.line.phrase("name"))


_ROSTER_ACTS = {"revive": roster.revive, "finish": roster.finish, "remove": roster.remove}


@grammar.verb(*_ROSTER_ACTS)
def _roster_act(said: Said) -> Move:
    return said.do(_ROSTER_ACTS[said.verb], fighter(said))


@grammar.verb("add")
def _add(said: Said) -> Move:
    role = cast(Role, said.line.term("foe", "ally", "hero", group="value"))
    sheet = FighterSheet.read(said.line.sheet(FighterSheet.model_fields))
    return said.do(roster.add, sheet.complete(role, said.state.armoury, said.state.conditions))


@grammar.verb("hide", "reveal")
def _conceal(said: Said) -> Move:
    hidden = fighter(said)
    if said.verb == "reveal":
        return said.tell(roster.conceal, hidden, "nothing")
    return said.tell(roster.conceal, hidden, "numbers" if said.line.maybe("numbers") else "everything")


@grammar.verb("mend")
def _mend(said: Said) -> Move:
    bearer = fighter(said)
    return said.tell(overrides.mend, bearer, None if said.line.at_end else weapon_slot(said.line, bearer))


@grammar.verb("set")
def _set(said: Said) -> Move:
    fight, line = said.state, said.line
    if names_the_game(line, fight.fighters, _GAME_FIELDS):
        return said.do(overrides.set_game, *set_field(line, _GAME_FIELDS))
    one = fighter(said)
    skills = dict.fromkeys([*BASIC_SKILLS, *one.skills])
    field = line.term(*_FIGHTER_FIELDS, *skills, "skill", "damage", "weapons", *_TURN_FIELDS, group="field")
    if field in _FIGHTER_FIELDS:
        return said.do(overrides.set_value, one, field, _FIGHTER_FIELDS[field](line.words()))
    if field in _TURN_FIELDS:
        if fight.actor is not one:
            raise Illegal("skirmish.not_acting", who=one.name)
        return said.do(overrides.set_tokens, field, _TURN_FIELDS[field](line.words()))
    if field == "damage":
        return said.do(overrides.set_damage, one, *values.damage(line.words()))
    if field == "weapons":
        weapons = [WeaponSheet.read(each).complete(fight.armoury) for each in values.several(line.value())]
        return said.do(overrides.set_weapons, one, weapons)
    skill = skill_name(line.word("skill")) if field == "skill" else field
    return said.do(overrides.set_skill, one, skill, line.number(0, limits.RATING))


@grammar.verb("stop")
def _stop(said: Said) -> Move:
    return said.do(turns.stop, cast(Outcome | None, said.line.maybe("heroes", "foes", "draw", group="value")))


@grammar.verb("continue")
def _continue(said: Said) -> Move:
    return said.do(turns.go_on)
