"""The cards of a skirmish, and of one hero."""

from dataclasses import replace
from typing import get_args

from voevoda.games.building import ABOUT, NAME, CardKind, Field, choice, house_rules, in_terms, numbers, pick, rare
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import RECONSTRUCTION_SWITCHES, Ends, HouseRules
from voevoda.games.skirmish.rules.fighters import Armour, Secret, Side
from voevoda.games.skirmish.rules.traits import EFFECTS, When
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.skirmish.sheets import BASIC_SKILLS, ROLES
from voevoda.locale import text

TRAIT_LISTS = ("traits", "talents", "gear", "properties")

_DAMAGE, _ARMOUR, _WOUNDS = Field("damage", "short"), choice("armour", Armour), Field("wounds")
_COUNT, _TOUGHNESS, _DEFENCE = (Field(name, summed_up=False) for name in ("count", "toughness", "defence"))
_BASICS = numbers(*BASIC_SKILLS)
_SKILLS, _NOTES, _RANGED = Field("skills", "text"), Field("notes", "long", summed_up=False), Field("ranged", "tick")
_MORE = (Field("extra_damage", "short"), Field("dual_wield", "tick"), Field("tags", "text"))
_CONDITIONS = Field("conditions", "ticks", tuple(STOCK_CONDITIONS), in_terms("condition"), refers="conditions")
_SECRET = Field("secret", "choice", get_args(Secret), lambda secret, lang: text(f"builder.secret_{secret}", lang))
_AT = pick("at", "places", "builder.first_place")
_KEY = (NAME, *_BASICS, *rare(_TOUGHNESS, _DEFENCE, _DAMAGE, _RANGED))
_MORE_OF_FOES = rare(_SECRET, Field("alias", "text"), _SKILLS, *_MORE, _NOTES, _CONDITIONS)
MOOKS = (
    NAME,
    _COUNT,
    Field("rank"),
    _TOUGHNESS,
    _DAMAGE,
    _ARMOUR,
    _AT,
    _RANGED,
    *rare(*_BASICS, _DEFENCE),
    *_MORE_OF_FOES,
)
SWITCHES = tuple(each for each in house_rules(HouseRules) if each.name in RECONSTRUCTION_SWITCHES)

_NAMED = (*ROLES, "places", "clocks")
"""These share one set of names."""
_KEY_CHARACTER = dict.fromkeys(BASIC_SKILLS, 3)
_FRESH_MOOKS = {"count": 5, "rank": 2, "toughness": 3, "damage": "1d6-1"}
_HERO = CardKind(
    (*_KEY, Field("karma"), _ARMOUR, _AT, _SKILLS, *rare(_WOUNDS, *_MORE, _NOTES, _CONDITIONS)),
    holds=("weapons", "talents", "gear"),
    fresh={"heroes": _KEY_CHARACTER | {"karma": 1}},
    entries=("hero",),
    rivals=_NAMED,
    labels="heroes",
    rule="S1",
)
_FOE = replace(
    _HERO,
    fields=(*_KEY, _ARMOUR, _AT, *rare(_WOUNDS), *_MORE_OF_FOES),
    fresh={"mooks": _FRESH_MOOKS, "foes": _KEY_CHARACTER},
    entries=("foe", "hero"),
    moves_to="allies",
    rule="S2",
)
_TRAIT_FIELDS = (
    *(NAME, *(Field(effect, "short") for effect in EFFECTS), Field("skill", "short")),
    *(Field("uses"), Field("when", "choice", get_args(When), lambda when, lang: text(f"builder.when_{when}", lang))),
    Field("text", "long"),
    *rare(Field("left"), Field("broken", "tick")),
)


def _traits(kind: str) -> CardKind:
    """A closed one shows its text, and its effects in words."""
    fields = tuple(replace(each, summed_up=False) for each in _TRAIT_FIELDS)
    return CardKind(
        fields, fresh={kind: {}}, entries=("trait",), named_from="traits", gist="text", labels="traits", rule="S27"
    )


KINDS = {
    "skirmish": CardKind(
        (
            *(NAME, ABOUT, Field("notes", "long")),
            Field("opening", "choice", ("rounds", "calm"), lambda way, lang: text(f"builder.opening_{way}", lang)),
        ),
        holds=("rules", "traits", "weapons", "conditions", "places", "clocks", *ROLES),
    ),
    "rules": CardKind(
        rare(*(each for each in house_rules(HouseRules) if each not in SWITCHES)), single=True, rule="S28"
    ),
    "check": CardKind((), labels="rules"),
    "heroes": _HERO,
    "foes": _FOE,
    "allies": replace(_FOE, fresh={"mooks": _FRESH_MOOKS, "allies": _KEY_CHARACTER}, moves_to="foes"),
    "hero": replace(_HERO, fields=(*_KEY, Field("karma"), _ARMOUR, _SKILLS, _NOTES, *rare(*_MORE))),
    "weapons": CardKind(
        (
            *(NAME, _DAMAGE, Field("piercing"), Field("interrupt", "short"), Field("skill", "short")),
            *(_RANGED, Field("reload", "tick"), Field("broken", "tick"), Field("plain", "unseen")),
        ),
        holds=("properties",),
        fresh={"weapons": {"damage": "1d6"}},
        entries=("weapon",),
        named_from="weapons",
        gist="damage",
        stock=tuple(STOCK_WEAPONS),
        terms="weapon",
        rule="S13",
    ),
    **{kind: _traits(kind) for kind in TRAIT_LISTS},
    "conditions": CardKind(
        (NAME, Field("own", "short"), Field("attacks", "short"), choice("ends", Ends), Field("jams", "tick")),
        fresh={"conditions": {"own": -1}},
        terms="condition",
        rule="S20",
    ),
    "places": CardKind(
        (NAME, Field("effort"), replace(_CONDITIONS, name="gives", control="choice", blank="builder.nothing")),
        fresh={"places": {}},
        rivals=_NAMED,
        rule="S24",
    ),
    "clocks": CardKind(
        (
            *(NAME, Field("size"), Field("filled"), Field("skill", "short"), Field("vs")),
            pick("at", "places", "builder.anywhere"),
            Field(
                "wins",
                "choice",
                get_args(Side),
                lambda side, lang: text(f"builder.title_{side}", lang),
                blank="builder.nobody",
            ),
            Field("secret", "tick"),
        ),
        fresh={"clocks": {"size": 4}},
        rivals=_NAMED,
        rule="S29",
    ),
}
