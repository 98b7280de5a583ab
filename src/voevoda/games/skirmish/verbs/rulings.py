"""What the GM does to the fight itself: conditions, groups, comings and goings, and overrides."""

from typing import cast

from voevoda.core import limits
from voevoda.core.errors import Ambiguous, Illegal, Unreadable
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import check, conditions, overrides, roster, turns
from voevoda.games.skirmish.rules.fight import Fight, HouseRules, Outcome, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, Role
from voevoda.games.skirmish.sheets import BASIC_SKILLS, ConditionSheet, FighterSheet, WeaponSheet, skill_name
from voevoda.games.skirmish.verbs.phrases import CommandContext, fighter, grammar, weapon_slot
from voevoda.notation.grammar import Move, names_the_game, readers_of, set_field
from voevoda.sheets import values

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


def _tag(ctx: CommandContext, *until: str) -> str:
    fight = ctx.state
    tags = [*fight.conditions, *(tag for each in fight.fighters.values() for tag in each.conditions)]
    start = ctx.line.position
    ctx.line.maybe(*dict.fromkeys(tags), group="condition")  # only so that completion offers them
    ctx.line.position = start
    return values.own_or_stock("condition", ctx.line.phrase("condition", *until), tags)


@grammar.verb("switch")
def _switch(ctx: CommandContext) -> Move:
    fight, line = ctx.state, ctx.line
    turn = fight.checked_turn()
    name = line.maybe_name(fight.fighters)
    tag = _tag(ctx, "on", "off")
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
    return ctx.do(check.switch, fight.fighters[name], tag, value)


@grammar.verb("condition")
def _condition(ctx: CommandContext) -> Move:
    bearer, changes = fighter(ctx), []
    while sign := ctx.line.mark("+-−–"):
        changes.append((sign == "+", _tag(ctx)))
        ctx.line.mark(",")
    if not changes:
        raise Unreadable("notation.plus_or_minus")

    def move(table: Table) -> None:
        for gains, tag in changes:
            if gains:
                conditions.gain(ctx.state, table, bearer, tag)
            else:
                conditions.lose(table, bearer, tag)

    return move


@grammar.verb("define")
def _define(ctx: CommandContext) -> Move:
    sheet = ConditionSheet.read(ctx.line.sheet(ConditionSheet.model_fields))
    condition = sheet.complete(ctx.state.conditions)
    return ctx.do(conditions.define, sheet.name, condition)


@grammar.verb("merge")
def _merge(ctx: CommandContext) -> Move:
    part = fighter(ctx)
    ctx.line.term("into")
    return ctx.do(roster.merge, part, fighter(ctx))


@grammar.verb("split")
def _split(ctx: CommandContext) -> Move:
    count = ctx.line.number(1, limits.GROUP)
    ctx.line.term("from")
    group = fighter(ctx)
    ctx.line.term("as")
    return ctx.do(roster.split, group, count, ctx.line.phrase("name"))


_ROSTER_ACTS = {"revive": roster.revive, "finish": roster.finish, "remove": roster.remove}


@grammar.verb(*_ROSTER_ACTS)
def _roster_act(ctx: CommandContext) -> Move:
    return ctx.do(_ROSTER_ACTS[ctx.verb], fighter(ctx))


@grammar.verb("add")
def _add(ctx: CommandContext) -> Move:
    role = cast(Role, ctx.line.term("foe", "ally", "hero", group="value"))
    sheet = FighterSheet.read(ctx.line.sheet(FighterSheet.model_fields))
    return ctx.do(roster.add, sheet.complete(role, ctx.state.armoury, ctx.state.conditions))


@grammar.verb("hide", "reveal")
def _conceal(ctx: CommandContext) -> Move:
    hidden = fighter(ctx)
    if ctx.verb == "reveal":
        return ctx.tell(roster.conceal, hidden, "nothing")
    return ctx.tell(roster.conceal, hidden, "numbers" if ctx.line.maybe("numbers") else "everything")


@grammar.verb("mend")
def _mend(ctx: CommandContext) -> Move:
    bearer = fighter(ctx)
    return ctx.tell(overrides.mend, bearer, None if ctx.line.at_end else weapon_slot(ctx.line, bearer))


@grammar.verb("set")
def _set(ctx: CommandContext) -> Move:
    fight, line = ctx.state, ctx.line
    if names_the_game(line, fight.fighters, _GAME_FIELDS):
        return ctx.do(overrides.set_game, *set_field(line, _GAME_FIELDS))
    one = fighter(ctx)
    skills = dict.fromkeys([*BASIC_SKILLS, *one.skills])
    field = line.term(*_FIGHTER_FIELDS, *skills, "skill", "damage", "weapons", *_TURN_FIELDS, group="field")
    if field in _FIGHTER_FIELDS:
        return ctx.do(overrides.set_value, one, field, _FIGHTER_FIELDS[field](line.words()))
    if field in _TURN_FIELDS:
        if fight.actor is not one:
            raise Illegal("skirmish.not_acting", who=one.name)
        return ctx.do(overrides.set_tokens, field, _TURN_FIELDS[field](line.words()))
    if field == "damage":
        return ctx.do(overrides.set_damage, one, *values.damage(line.words()))
    if field == "weapons":
        weapons = [WeaponSheet.read(each).complete(fight.armoury) for each in values.several(line.value())]
        return ctx.do(overrides.set_weapons, one, weapons)
    skill = skill_name(line.word("skill")) if field == "skill" else field
    return ctx.do(overrides.set_skill, one, skill, line.number(0, limits.RATING))


@grammar.verb("stop")
def _stop(ctx: CommandContext) -> Move:
    return ctx.do(turns.stop, cast(Outcome | None, ctx.line.maybe("heroes", "foes", "draw", group="value")))


@grammar.verb("continue")
def _continue(ctx: CommandContext) -> Move:
    return ctx.do(turns.go_on)
