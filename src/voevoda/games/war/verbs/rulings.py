"""What only the Storyteller does: close a window, settle fates, and change the war by decree."""

from typing import cast

from voevoda.core import limits
from voevoda.core.errors import Ambiguous, Unreadable
from voevoda.core.names import find
from voevoda.games.war.rules import casualties, day, missions, objectives, storyteller, strategy
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.rules.picks import Pick
from voevoda.games.war.rules.state import HouseRules, Objective, Side
from voevoda.games.war.rules.units import EQUIPMENT, Fate, Force
from voevoda.games.war.sheets import ForceSheet, ModifierSheet, ObjectiveSheet, front_or_reserve, level
from voevoda.games.war.verbs.phrases import CommandContext, grammar, named_front, named_objective, named_side, units
from voevoda.notation.grammar import Move, names_the_game, readers_of, set_field
from voevoda.sheets import values
from voevoda.sheets.sheet import read_each

_LEVELS: dict[str, values.Reader] = {kind: level(kind) for kind in EQUIPMENT}
_GAME_FIELDS = {"day": values.whole(1, limits.POOL)} | readers_of(HouseRules)
_FORCE_FIELDS = readers_of(Force, "dice", "ability", "sphere", "path", "talisman", "quintessence") | _LEVELS
_OBJECTIVE_FIELDS = readers_of(Objective, "kind", "reward") | {"bonus": values.flag}
_SIDE_FIELDS = (
    {pool: values.optional(values.rating) for pool in ("command", "control")}
    | {field: read for field, read in readers_of(Commander).items() if not field.startswith("own_")}
    | readers_of(Side, "alliance")
)


@grammar.verb("resolve")
def _resolve(ctx: CommandContext) -> Move:
    return ctx.do(day.resolve)


@grammar.verb("approve", "refuse")
def _approve(ctx: CommandContext) -> Move:
    return ctx.do(day.approve, named_side(ctx), ctx.verb == "approve")


@grammar.verb("fate")
def _fate(ctx: CommandContext) -> Move:
    picks = units(ctx)
    return ctx.do(casualties.decide_fate, picks, cast(Fate, ctx.line.term("killed", "wounded", "fled", group="value")))


@grammar.verb("reassign")
def _reassign(ctx: CommandContext) -> Move:
    spared = units(ctx)
    ctx.line.term("to")
    return ctx.do(casualties.reassign, spared, units(ctx))


_ON_UNITS = {
    "sabotage": missions.sabotage,
    "restore": missions.restore,
    "veil": missions.veil,
    "heal": missions.heal,
    "destroy": casualties.strike_off,
}


@grammar.verb(*_ON_UNITS)
def _on_units(ctx: CommandContext) -> Move:
    return ctx.do(_ON_UNITS[ctx.verb], units(ctx))


@grammar.verb("deploy")
def _deploy(ctx: CommandContext) -> Move:
    picks = units(ctx)
    ctx.line.term("to")
    front = ctx.line.maybe_name(ctx.state.fronts) or (None if ctx.line.maybe("reserve") else named_front(ctx))
    return ctx.do(storyteller.deploy, picks, front)


@grammar.verb("award")
def _award(ctx: CommandContext) -> Move:
    objective = named_objective(ctx)
    ctx.line.term("to")
    return ctx.do(objectives.award, objective, named_side(ctx).name)


@grammar.verb("revoke")
def _revoke(ctx: CommandContext) -> Move:
    return ctx.do(objectives.revoke, named_objective(ctx))


@grammar.verb("support")
def _support(ctx: CommandContext) -> Move:
    side, front = named_side(ctx), named_front(ctx, "at")
    return ctx.do(storyteller.support, side, front, read_each(ctx.line.fields(_LEVELS), _LEVELS))


@grammar.verb("modify")
def _modify(ctx: CommandContext) -> Move:
    line = ctx.line
    if line.rest.startswith("{"):
        return ctx.do(storyteller.modify, ModifierSheet.read(line.value()).complete(ctx.state))
    sheet = {"side": named_side(ctx).name, "enemies": bool(line.maybe("enemies")), "once": bool(line.maybe("once"))}
    sheet["roll"] = line.maybe("command", "control", "damage", group="value")
    sheet |= line.fields(("dice", "difficulty", "at", "days", "reason"))
    return ctx.do(storyteller.modify, ModifierSheet.read(sheet).complete(ctx.state))


@grammar.verb("lift")
def _lift(ctx: CommandContext) -> Move:
    return ctx.do(storyteller.lift, ctx.line.number(1, limits.UNITS))


@grammar.verb("add", "cut")
def _add(ctx: CommandContext) -> Move:
    war, line = ctx.state, ctx.line
    what = line.term(*(("force", "objective", "front", "road") if ctx.verb == "add" else ("road",)), group="thing")
    if what == "force":
        side = named_side(ctx).name
        line.mark(":")
        return ctx.do(
            storyteller.add_force, ForceSheet.read(line.sheet(ForceSheet.model_fields)).complete(side, war.fronts)
        )
    if what == "objective":
        return ctx.do(
            storyteller.add_objective, ObjectiveSheet.read(line.sheet(ObjectiveSheet.model_fields)).complete(war)
        )
    if what == "front":
        return ctx.do(storyteller.add_front, line.phrase("name"))
    return ctx.do(storyteller.set_road, named_front(ctx), named_front(ctx, "to"), is_open=ctx.verb == "add")


@grammar.verb("place")
def _place(ctx: CommandContext) -> Move:
    return ctx.do(storyteller.place, named_front(ctx), ctx.line.number(0, 100), ctx.line.number(0, 100))


@grammar.verb("set")
def _set(ctx: CommandContext) -> Move:
    war, line = ctx.state, ctx.line
    names = [*war.objectives, *war.forces, *war.sides]
    if names_the_game(line, names, _GAME_FIELDS):
        return ctx.do(storyteller.set_game, *set_field(line, _GAME_FIELDS))
    name = line.name("name", names)
    # A side, a force and an objective may share a name. The field then tells which is meant.
    side, force, objective = (find(name, each) for each in (war.sides, war.forces, war.objectives))
    readers = {
        **(_SIDE_FIELDS if side else {}),
        **(_FORCE_FIELDS | {"units": values.whole(0, limits.UNITS)} if force else {}),
        **(_OBJECTIVE_FIELDS if objective else {}),
        **({"holder": values.optional(lambda value: values.known("side", value, war.sides))} if objective else {}),
        **({"at": lambda value: front_or_reserve(value, war.fronts)} if force or objective else {}),
    }
    field, value = set_field(line, readers)
    if side and field in _SIDE_FIELDS:
        return ctx.do(storyteller.set_side, war.sides[side], field, value)
    if field == "at" and force and objective:
        raise Ambiguous("war.force_or_objective", name=name)
    if force and field == "at":
        return ctx.do(storyteller.deploy, [Pick(force)], value)
    if force and field == "units":
        return ctx.do(storyteller.set_units, war.forces[force], value)
    if force and field in _FORCE_FIELDS:
        return ctx.tell(storyteller.set_force, war.forces[force], field, value)
    if field == "at" and value is None:
        raise Unreadable("notation.missing", what="front")
    return ctx.do(storyteller.set_objective, war.objectives[str(objective)], field, value)


@grammar.verb("stop")
def _stop(ctx: CommandContext) -> Move:
    winner = ctx.line.maybe_name(ctx.state.sides)
    if winner is None and not ctx.line.maybe("draw", group="value") and not ctx.line.at_end:
        named_side(ctx)
    return ctx.do(strategy.stop, winner)


@grammar.verb("continue")
def _continue(ctx: CommandContext) -> Move:
    return ctx.do(strategy.go_on)
