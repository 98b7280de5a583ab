"""The verbs of a war."""

import re
from typing import TypeAlias, cast

from voevoda.core import limits
from voevoda.core.errors import Ambiguous, Unreadable
from voevoda.core.names import find
from voevoda.dice.table import Table
from voevoda.locale import meaning
from voevoda.notation.grammar import Grammar, Move, Reading, readers_of, set_field
from voevoda.notation.line import Line
from voevoda.scenario import values
from voevoda.scenario.sheets import read_each
from voevoda.scenario.war import ForceSheet, ModifierSheet, ObjectiveSheet, front_or_reserve, level
from voevoda.war import casualties, day, missions, objectives, orders, storyteller, strategy
from voevoda.war.commanders import Commander
from voevoda.war.intelligence import known
from voevoda.war.picks import Pick
from voevoda.war.state import HouseRules, Objective, OrderKind, Side, War
from voevoda.war.units import EQUIPMENT, Fate, Force

Said: TypeAlias = Reading[War]

_LEVELS: dict[str, values.Reader] = {kind: level(kind) for kind in EQUIPMENT}
_GAME_FIELDS = {"day": values.whole(1, limits.POOL)} | readers_of(HouseRules)
_FORCE_FIELDS = readers_of(Force, "dice", "ability", "sphere", "path", "talisman", "quintessence") | _LEVELS
_OBJECTIVE_FIELDS = readers_of(Objective, "kind", "reward") | {"bonus": values.flag}
_SIDE_FIELDS = (
    {pool: values.optional(values.rating) for pool in ("command", "control")}
    | {field: read for field, read in readers_of(Commander).items() if not field.startswith("own_")}
    | readers_of(Side, "alliance")
)


def _subject(said: Said) -> None:
    """The `SIDE:` that starts an order. A commander's own seat may leave it out."""
    line, sides = said.line, said.state.sides
    name = line.maybe_name(sides)
    if name is not None and line.mark(":"):
        said.subject = name
        return
    line.position = 0
    if re.match(r"[^\s:]+:", line.text) and not meaning("verb", line.peek(), grammar.verbs()):
        line.name("side", sides)
    if name is not None and not meaning("verb", line.peek(), grammar.verbs()):
        raise Unreadable("notation.colon_after_side", side=name)
    said.subject = said.seat.name if said.seat.name in sides else None


grammar: Grammar[War] = Grammar("war", _subject)


def commanding(said: Said) -> Side:
    if said.subject is None:
        raise Unreadable("notation.needs_side", sides=list(said.state.sides))
    said.act_for(said.subject)
    return said.state.sides[said.subject]


def _side(said: Said) -> Side:
    return said.state.sides[said.line.name("side", said.state.sides)]


def _front(said: Said, keyword: str | None = None) -> str:
    if keyword:
        said.line.term(keyword)
    return said.line.name("front", said.state.fronts)


def _objective(said: Said) -> Objective:
    return known(said.state, said.seat).objectives[said.line.name("objective", said.state.objectives)]


def units(said: Said) -> list[Pick]:
    line, forces = said.line, known(said.state, said.seat).forces

    def one() -> Pick:
        count, name = None, line.maybe_name(forces)
        if name is None:
            count = line.number(1, limits.UNITS) if line.peek().isdigit() else None
            name = line.name("force", forces)
        numbers = _numbers(line) if count is None and line.mark("#") else None
        return Pick(name, count, numbers, _front(said) if line.maybe("from") else None)

    return line.several(one)


def _numbers(line: Line) -> list[int]:
    """`3`, `3-10`, or several of those joined by commas without spaces, as reports write them."""
    found = re.match(r"\d+(?:[-–]\d+)?(?:,\d+(?:[-–]\d+)?(?=$|,|\s+(?:\[|(\S+))))*", line.rest)
    if not found:
        raise Unreadable("notation.missing", what="number")
    spans = found[0].split(",")
    if found[1] and not meaning("keyword", found[1], ("from", "to", "with", "at", "willpower")):
        # The last number counts the next force: `Monks#1,2 Marines`.
        spans = spans if meaning("value", found[1], ("killed", "wounded", "fled")) else spans[:-1]
    line.position = len(line.text) - len(line.rest) + len(",".join(spans))
    numbers: dict[int, None] = {}
    for span in spans:
        first, last = (values.whole(1, 4 * limits.UNITS)(end) for end in (re.split("[-–]", span) * 2)[:2])
        if first > last or len(numbers) > limits.UNITS:
            raise Unreadable("notation.bad_span", words=span)
        numbers |= dict.fromkeys(range(first, last + 1))
    return list(numbers)


def _willpower(said: Said) -> bool:
    return bool(said.line.maybe("willpower"))


def _order(said: Said, side: Side, give: Move) -> Move:
    def move(table: Table) -> None:
        give(table)
        if side.approved and not said.seat.is_gm:
            orders.withdraw_consent(said.state, table, side)

    return move


@grammar.verb("move", "retreat", "reinforce", players=True)
def _send(said: Said) -> Move:
    side, kind = commanding(said), cast(OrderKind, said.verb)
    picks, front = units(said), _front(said, "to")
    return _order(said, side, said.do(orders.send, side, kind, picks, front, kind == "move" and _willpower(said)))


@grammar.verb("intercept", players=True)
def _intercept(said: Said) -> Move:
    side, front = commanding(said), _front(said)
    said.line.term("with")
    return said.do(orders.send, side, "intercept", units(said), front, _willpower(said))


@grammar.verb("assault", "defend", players=True)
def _contest(said: Said) -> Move:
    side, objective = commanding(said), _objective(said)
    said.line.term("with")
    return said.do(orders.contest, side, cast(OrderKind, said.verb), units(said), objective, _willpower(said))


@grammar.verb("attack", players=True)
def _attack(said: Said) -> Move:
    side, targets = commanding(said), units(said)
    said.line.term("with")
    return said.do(orders.attack, side, targets, units(said), _front(said, "at"), _willpower(said))


@grammar.verb("stand down", players=True)
def _stand_down(said: Said) -> Move:
    return said.do(orders.stand_down, commanding(said), _front(said, "at"))


@grammar.verb("seize", players=True)
def _seize(said: Said) -> Move:
    return said.do(orders.seize, commanding(said), _objective(said), _willpower(said))


@grammar.verb("ready", "clear", players=True)
def _ready(said: Said) -> Move:
    return said.do(day.ready if said.verb == "ready" else orders.clear, commanding(said))


@grammar.verb("cancel", players=True)
def _cancel(said: Said) -> Move:
    return said.do(orders.cancel, commanding(said), said.line.number(1, limits.UNITS))


@grammar.verb("resolve")
def _resolve(said: Said) -> Move:
    return said.do(day.resolve)


@grammar.verb("approve", "refuse")
def _approve(said: Said) -> Move:
    return said.do(day.approve, _side(said), said.verb == "approve")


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
    front = said.line.maybe_name(said.state.fronts) or (None if said.line.maybe("reserve") else _front(said))
    return said.do(storyteller.deploy, picks, front)


@grammar.verb("award")
def _award(said: Said) -> Move:
    objective = _objective(said)
    said.line.term("to")
    return said.do(objectives.award, objective, _side(said).name)


@grammar.verb("revoke")
def _revoke(said: Said) -> Move:
    return said.do(objectives.revoke, _objective(said))


@grammar.verb("support")
def _support(said: Said) -> Move:
    side, front = _side(said), _front(said, "at")
    return said.do(storyteller.support, side, front, read_each(said.line.fields(_LEVELS), _LEVELS))


@grammar.verb("modify")
def _modify(said: Said) -> Move:
    line = said.line
    if line.rest.startswith("{"):
        return said.do(storyteller.modify, ModifierSheet.read(line.value()).complete(said.state))
    sheet = {"side": _side(said).name, "enemies": bool(line.maybe("enemies")), "once": bool(line.maybe("once"))}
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
        side = _side(said).name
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
    return said.do(storyteller.set_road, _front(said), _front(said, "to"), is_open=said.verb == "add")


@grammar.verb("place")
def _place(said: Said) -> Move:
    return said.do(storyteller.place, _front(said), said.line.number(0, 100), said.line.number(0, 100))


@grammar.verb("set")
def _set(said: Said) -> Move:
    war, line = said.state, said.line
    names = [*war.objectives, *war.forces, *war.sides]
    name = line.maybe_name(names)
    if name is None and line.maybe("game"):
        return said.do(storyteller.set_game, *set_field(line, _GAME_FIELDS))
    name = name or line.name("name", names)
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
        _side(said)
    return said.do(strategy.stop, winner)


@grammar.verb("continue")
def _continue(said: Said) -> Move:
    return said.do(strategy.go_on)
