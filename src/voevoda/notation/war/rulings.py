"""What only the Storyteller does: close a window, settle fates, and change the war by decree."""

from typing import cast

from voevoda.core import limits
from voevoda.core.errors import Ambiguous, Unreadable
from voevoda.core.names import find
from voevoda.notation.grammar import Move, names_the_game, readers_of, set_field
from voevoda.notation.war.phrases import Said, grammar, named_front, named_objective, named_side, units
from voevoda.scenario import values
from voevoda.scenario.sheets import read_each
from voevoda.scenario.war import ForceSheet, ModifierSheet, ObjectiveSheet, front_or_reserve, level
from voevoda.war import casualties, day, missions, objectives, storyteller, strategy
from voevoda.war.commanders import Commander
from voevoda.war.picks import Pick
from voevoda.war.state import HouseRules, Objective, Side
from voevoda.war.units import EQUIPMENT, Fate, Force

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
def _resolve(said: Said) -> Move:
    return said.do(day.resolve)


@grammar.verb("approve", "refuse")
def _approve(said: Said) -> Move:
    return said.do(day.approve, named_side(said), said.verb == "approve")


@grammar.verb("fate")
def _fate(said: Said) -> Move:
    picks = units(said)
    return said.do(
        casualties.decide_fate, picks, cast(Fate, said.line.term("killed", "wounded", "fled", group="value"))
    )


@grammar.verb("reassign")
def _reassign(said: Said) -> Move:
    spared = units(said)
    said.line.term("to")
    return said.do(casualties.reassign, spared, units(said))


_ON_UNITS = {
    "sabotage": missions.sabotage,
    "restore": missions.restore,
    "veil": missions.veil,
    "heal": missions.heal,
    "destroy": casualties.strike_off,
}


@grammar.verb(*_ON_UNITS)
def _on_units(said: Said) -> Move:
    return said.do(_ON_UNITS[said.verb], units(said))


@grammar.verb("deploy")
def _deploy(said: Said) -> Move:
    picks = units(said)
    said.line.term("to")
    front = said.line.maybe_name(said.state.fronts) or (None if said.line.maybe("reserve") else named_front(said))
    return said.do(storyteller.deploy, picks, front)


@grammar.verb("award")
def _award(said: Said) -> Move:
    objective = named_objective(said)
    said.line.term("to")
    return said.do(objectives.award, objective, named_side(said).name)


@grammar.verb("revoke")
def _revoke(said: Said) -> Move:
    return said.do(objectives.revoke, named_objective(said))


@grammar.verb("support")
def _support(said: Said) -> Move:
    side, front = named_side(said), named_front(said, "at")
    return said.do(storyteller.support, side, front, read_each(said.line.fields(_LEVELS), _LEVELS))


@grammar.verb("modify")
def _modify(said: Said) -> Move:
    line = said.line
    if line.rest.startswith("{"):
        return said.do(storyteller.modify, ModifierSheet.read(line.value()).complete(said.state))
    sheet = {"side": named_side(said).name, "enemies": bool(line.maybe("enemies")), "once": bool(line.maybe("once"))}
    sheet["roll"] = line.maybe("command", "control", "damage", group="value")
    sheet |= line.fields(("dice", "difficulty", "at", "days", "reason"))
    return said.do(storyteller.modify, ModifierSheet.read(sheet).complete(said.state))


@grammar.verb("lift")
def _lift(said: Said) -> Move:
    return said.do(storyteller.lift, said.line.number(1, limits.UNITS))


@grammar.verb("add", "cut")
def _add(said: Said) -> Move:
    war, line = said.state, said.line
    what = line.term(*(("force", "objective", "front", "road") if said.verb == "add" else ("road",)), group="thing")
    if what == "force":
        side = named_side(said).name
        line.mark(":")
        return said.do(
            storyteller.add_force, ForceSheet.read(line.sheet(ForceSheet.model_fields)).complete(side, war.fronts)
        )
    if what == "objective":
        return said.do(
            storyteller.add_objective, ObjectiveSheet.read(line.sheet(ObjectiveSheet.model_fields)).complete(war)
        )
    if what == "front":
        return said.do(storyteller.add_front, line.phrase("name"))
    return said.do(storyteller.set_road, named_front(said), named_front(said, "to"), is_open=said.verb == "add")


@grammar.verb("place")
def _place(said: Said) -> Move:
    return said.do(storyteller.place, named_front(said), said.line.number(0, 100), said.line.number(0, 100))


@grammar.verb("set")
def _set(said: Said) -> Move:
    war, line = said.state, said.line
    names = [*war.objectives, *war.forces, *war.sides]
    if names_the_game(line, names, _GAME_FIELDS):
        return said.do(storyteller.set_game, *set_field(line, _GAME_FIELDS))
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
        return said.do(storyteller.set_side, war.sides[side], field, value)
    if field == "at" and force and objective:
        raise Ambiguous("war.force_or_objective", name=name)
    if force and field == "at":
        return said.do(storyteller.deploy, [Pick(force)], value)
    if force and field == "units":
        return said.do(storyteller.set_units, war.forces[force], value)
    if force and field in _FORCE_FIELDS:
        return said.tell(storyteller.set_force, war.forces[force], field, value)
    if field == "at" and value is None:
        raise Unreadable("notation.missing", what="front")
    return said.do(storyteller.set_objective, war.objectives[str(objective)], field, value)


@grammar.verb("stop")
def _stop(said: Said) -> Move:
    winner = said.line.maybe_name(said.state.sides)
    if winner is None and not said.line.maybe("draw", group="value") and not said.line.at_end:
        named_side(said)
    return said.do(strategy.stop, winner)


@grammar.verb("continue")
def _continue(said: Said) -> Move:
    return said.do(strategy.go_on)
