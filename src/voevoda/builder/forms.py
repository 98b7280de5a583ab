"""The fields of each kind of card. What they may hold is for the scenario's sheets to say."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from voevoda.builder.cards import FIGHTERS, ID_PREFIX, Card
from voevoda.core.names import fold
from voevoda.games.skirmish.rules import fight
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fighters import Armour, Secret
from voevoda.games.war.rules import state
from voevoda.games.war.rules.commanders import Speciality
from voevoda.games.war.sheets import EQUIPMENT_LEVELS
from voevoda.locale import term, text
from voevoda.locale.catalogue import template


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    control: Literal["number", "short", "text", "long", "choice", "tick", "ticks"] = "number"
    choices: tuple[str, ...] = ()
    refers: str = ""
    """The kind of card that may be chosen."""
    blank: str = ""
    """The message for choosing nothing, where that is a choice."""
    rare: bool = False
    """It waits in a fold."""


def _numbers(*names: str) -> tuple[Field, ...]:
    return tuple(map(Field, names))


def _rare(*fields: Field) -> tuple[Field, ...]:
    return tuple(replace(field, rare=True) for field in fields)


def _choice(name: str, among: Any, blank: str = "") -> Field:
    return Field(name, "choice", get_args(among), blank=blank)


def _pick(name: str, kind: str, blank: str = "builder.choose") -> Field:
    return Field(name, "choice", refers=kind, blank=blank)


def _house_rules(kind: type) -> tuple[Field, ...]:
    return tuple(
        _choice(name, hint) if get_origin(hint) is Literal else Field(name, "tick" if hint is bool else "number")
        for name, hint in get_type_hints(kind).items()
    )


_NAME, _DAMAGE, _ARMOUR = Field("name", "text"), Field("damage", "short"), _choice("armour", Armour)
_BASICS = _numbers("fighting", "might", "grace")
_TRAITS = (Field("extra_damage", "short"), Field("dual_wield", "tick"), Field("skills", "text"), Field("tags", "text"))
_CONDITIONS = Field("conditions", "ticks", tuple(STOCK_CONDITIONS), "conditions")
_SECRET, _WOUNDS = _choice("secret", Secret), Field("wounds")
_KEY = (_NAME, *_BASICS, *_rare(*_numbers("toughness", "defence"), _DAMAGE))
_MOOKS = (
    *(_NAME, *_numbers("count", "rank", "toughness"), _DAMAGE, _ARMOUR),
    *_rare(*_BASICS, Field("defence"), _SECRET, *_TRAITS, _CONDITIONS),
)
_EFFECT = (
    *(_choice("roll", state.RollKind, "web.all"), Field("dice", "short"), Field("difficulty", "short")),
    *(_pick("at", "fronts", "builder.everywhere"), Field("days"), Field("enemies", "tick")),
)
_RULES = {"skirmish": _house_rules(fight.HouseRules), "war": _house_rules(state.HouseRules)}
_FORMS: dict[str, tuple[Field, ...]] = {
    **dict.fromkeys(_RULES, (_NAME, Field("about", "long"))),
    "hero": (*_KEY, Field("karma"), _ARMOUR, *_rare(*_TRAITS)),
    "heroes": (*_KEY, Field("karma"), _ARMOUR, *_rare(_WOUNDS, *_TRAITS, _CONDITIONS)),
    **dict.fromkeys(("allies", "foes"), (*_KEY, _ARMOUR, *_rare(_WOUNDS, _SECRET, *_TRAITS, _CONDITIONS))),
    "weapons": (
        *(_NAME, _DAMAGE, Field("piercing"), Field("interrupt", "short"), Field("skill", "short")),
        *(Field("reload", "tick"), Field("broken", "tick")),
    ),
    "conditions": (_NAME, Field("own", "short"), Field("attacks", "short"), _choice("ends", fight.Ends)),
    "fronts": (_NAME, *_rare(*_numbers("x", "y"))),
    "sides": (_NAME, Field("alliance", "text")),
    "commander": (
        *_numbers("intelligence", "manipulation", "leadership", "strategy", "academics", "willpower"),
        *_rare(*_numbers("adviser_academics", "command", "control")),
        *_rare(Field("specialities", "ticks", get_args(Speciality))),
    ),
    "forces": (
        *(_NAME, *_numbers("units", "people", "dice", "ability", "sphere"), _pick("at", "fronts", "builder.reserve")),
        *(
            Field(kind, "choice", tuple(map(str, sorted({*names.values()}))))
            for kind, names in EQUIPMENT_LEVELS.items()
        ),
        *_rare(*_numbers("path", "talisman"), Field("quintessence", "tick")),
    ),
    "objectives": (
        *(_NAME, _choice("kind", state.ObjectiveKind), _pick("at", "fronts")),
        *(_pick("holder", "sides", "builder.nobody"), _choice("reward", state.Reward)),
    ),
    "effects": _EFFECT,
    "modifiers": (_pick("side", "sides"), *_EFFECT, Field("once", "tick"), Field("reason", "text")),
    "victory": (_pick("side", "sides"), Field("survive"), Field("hold", "ticks", refers="objectives")),
}


def form(card: Card, game: str) -> tuple[Field, ...]:
    if card.kind == "rules":
        return _RULES[game]
    return _MOOKS if card.kind in FIGHTERS and "rank" in card.fields else _FORMS[card.kind]


@cache
def label(kind: str, name: str, lang: str) -> str:
    """A field's own words on this kind of card, or on any, or else the scenario's term for it."""
    kind = "heroes" if kind in (*FIGHTERS, "hero") else kind
    for key in f"builder.{kind}_{name}", f"builder.field_{name}", f"web.switch_{name}" if kind == "rules" else "":
        if template(key, lang):
            return text(key, lang)
    return term("field", name, lang).capitalize()


def options(field: Field, card: Card, draft: Card, lang: str) -> dict[str, str]:
    """What may be chosen, with the words for each."""
    found = {"": text(field.blank, lang)} if field.blank else {}
    found |= {choice: _option(field, choice, lang) for choice in field.choices}
    for other in draft.held(field.refers):
        found = {value: words for value, words in found.items() if not (value in field.choices and _same(words, other))}
        found[other.id] = other.name or "…"
    if field.control == "ticks":  # a condition that only this fighter has
        own = (each for each in card.fields.get(field.name, ()) if not each.startswith(ID_PREFIX))
        found |= {each: term("condition", each, lang) for each in own if each not in found}
    return found


def _same(words: str, card: Card) -> bool:
    return fold(words) == fold(card.name)


def _option(field: Field, choice: str, lang: str) -> str:
    if field.name in EQUIPMENT_LEVELS:
        names = (name for name, level in EQUIPMENT_LEVELS[field.name].items() if str(level) == choice)
        return f"{choice} · {', '.join(term('equipment', name, lang) for name in names)}"
    if field.name == "secret":
        return text(f"web.secret_{choice}", lang)
    return term("condition" if field.name == "conditions" else "value", choice, lang)


def written(name: str, value: Any, lang: str) -> str:
    """A value as it stands in a text field."""
    if isinstance(value, dict):
        return ", ".join(f"{term('field', skill, lang)} {rating}" for skill, rating in value.items())
    if isinstance(value, list):
        return ", ".join(value)
    if name == "damage" and value:
        return str(value).replace("d", text("dice.letter", lang))
    return "" if value is None else term("field", value, lang) if name == "skill" else str(value)
