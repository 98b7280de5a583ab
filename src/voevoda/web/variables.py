"""What the lab's forms offer to vary, each with the settings that are likely to be wanted."""

from collections.abc import Iterator
from dataclasses import fields
from typing import Any, Literal, NamedTuple, get_args, get_origin, get_type_hints

from voevoda.core.names import quote
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Armour, Fighter
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.lab.trials import State
from voevoda.locale import term, text

_NO_MATTER = ("own_check", "auto_resolve")  # how the table is run, and not how the dice fall
_RANGES = {"success_on": "3..5", "complication_on": "0..2", "difficulty": "5..9", "drama_points": "0..4"}


class Variable(NamedTuple):
    what: str
    """As `voevoda sweep --vary` takes it."""
    label: str
    settings: str


def house_rules(rules: Any) -> dict[str, tuple[str, ...]]:
    """Each house rule that moves the odds, with the values that it can take, or none for a number."""
    kinds = {each.name: get_type_hints(type(rules))[each.name] for each in fields(rules)}
    return {
        name: get_args(kind) if get_origin(kind) is Literal else ("no", "yes") if kind is bool else ()
        for name, kind in kinds.items()
        if name not in _NO_MATTER
    }


def variables(state: State, lang: str) -> dict[str, list[Variable]]:
    """By whom they belong to, with the house rules last."""

    def written(settings: str | tuple[str, ...]) -> str:
        return settings if isinstance(settings, str) else ", ".join(term("value", each, lang) for each in settings)

    found: dict[str, list[Variable]] = {}
    for name, field, settings in _of_a_fight(state) if isinstance(state, Fight) else _of_a_war(state):
        word = term("field", field, lang)
        found.setdefault(name, []).append(Variable(f"{quote(name)} {word}", f"{name}: {word}", written(settings)))
    for rule, options in house_rules(state.rules).items():
        settings = options or _RANGES.get(rule) or _around(getattr(state.rules, rule), least=int(rule == "check_dice"))
        variable = Variable(term("field", rule, lang), text(f"web.switch_{rule}", lang), written(settings))
        found.setdefault(text("web.house_rules", lang), []).append(variable)
    return found


def _of_a_fight(fight: Fight) -> Iterator[tuple[str, str, str | tuple[str, ...]]]:
    for one in fight.fighters.values():
        if one.standing:
            yield from ((one.name, field, settings) for field, settings in _of_a_fighter(one).items())


def _of_a_fighter(one: Fighter) -> dict[str, str | tuple[str, ...]]:
    if one.rank is None:
        own = {skill: _around(one.skill(skill)) for skill in ("grace", "fighting", "might")} | {"wounds": "0..4"}
    else:
        own = {"count": _around(one.count, least=1), "rank": _around(one.rank, least=1)}
    hardiness = {"toughness": _around(one.toughness, least=1), "defence": _around(one.defence)}
    return {**own, **hardiness, "armour": get_args(Armour)}


def _of_a_war(war: War) -> Iterator[tuple[str, str, str | tuple[str, ...]]]:
    for force in war.forces.values():
        yield from ((force.name, kind, "0..4") for kind in EQUIPMENT)
        yield force.name, "units", _around(sum(not unit.lost for unit in force.units.values()), least=1)
    for side in war.sides.values():
        yield from ((side.name, pool, "4..9") for pool in ("command", "control"))


def _around(value: int, least: int = 0) -> str:
    return f"{max(least, value - 2)}..{value + 2}"
