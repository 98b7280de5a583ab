"""The cards of a skirmish, and of one hero."""

from dataclasses import replace
from typing import get_args

from voevoda.games.building import ABOUT, NAME, CardKind, Field, choice, house_rules, in_terms, numbers, rare
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import Ends, HouseRules
from voevoda.games.skirmish.rules.fighters import Armour, Secret
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.skirmish.sheets import BASIC_SKILLS, ROLES
from voevoda.locale import text

_DAMAGE, _ARMOUR, _WOUNDS = Field("damage", "short"), choice("armour", Armour), Field("wounds")
_COUNT, _TOUGHNESS, _DEFENCE = (Field(name, summed_up=False) for name in ("count", "toughness", "defence"))
_BASICS = numbers(*BASIC_SKILLS)
_MORE = (Field("extra_damage", "short"), Field("dual_wield", "tick"), Field("skills", "text"), Field("tags", "text"))
_CONDITIONS = Field("conditions", "ticks", tuple(STOCK_CONDITIONS), in_terms("condition"), refers="conditions")
_SECRET = Field("secret", "choice", get_args(Secret), lambda secret, lang: text(f"builder.secret_{secret}", lang))
_KEY = (NAME, *_BASICS, *rare(_TOUGHNESS, _DEFENCE, _DAMAGE))
MOOKS = (
    *(NAME, _COUNT, Field("rank"), _TOUGHNESS, _DAMAGE, _ARMOUR),
    *rare(*_BASICS, _DEFENCE, _SECRET, *_MORE, _CONDITIONS),
)

_KEY_CHARACTER = dict.fromkeys(BASIC_SKILLS, 3)
_FRESH_MOOKS = {"count": 5, "rank": 2, "toughness": 3, "damage": "1d6-1"}
_HERO = CardKind(
    (*_KEY, Field("karma"), _ARMOUR, *rare(_WOUNDS, *_MORE, _CONDITIONS)),
    holds=("weapons",),
    fresh={"heroes": _KEY_CHARACTER | {"karma": 1}},
    entries=("hero",),
    rivals=tuple(ROLES),
    labels="heroes",
    rule="S1",
)
_FOE = replace(
    _HERO,
    fields=(*_KEY, _ARMOUR, *rare(_WOUNDS, _SECRET, *_MORE, _CONDITIONS)),
    fresh={"mooks": _FRESH_MOOKS, "foes": _KEY_CHARACTER},
    entries=("foe", "hero"),
    moves_to="allies",
    rule="S2",
)

KINDS = {
    "skirmish": CardKind((NAME, ABOUT), holds=("rules", "weapons", "conditions", *ROLES)),
    "rules": CardKind(house_rules(HouseRules), single=True, rule="S9"),
    "heroes": _HERO,
    "foes": _FOE,
    "allies": replace(_FOE, fresh={"mooks": _FRESH_MOOKS, "allies": _KEY_CHARACTER}, moves_to="foes"),
    "hero": replace(_HERO, fields=(*_KEY, Field("karma"), _ARMOUR, *rare(*_MORE))),
    "weapons": CardKind(
        (
            *(NAME, _DAMAGE, Field("piercing"), Field("interrupt", "short"), Field("skill", "short")),
            *(Field("reload", "tick"), Field("broken", "tick")),
        ),
        fresh={"weapons": {"damage": "1d6"}},
        entries=("weapon",),
        named_from="weapons",
        stock=tuple(STOCK_WEAPONS),
        terms="weapon",
        rule="S13",
    ),
    "conditions": CardKind(
        (NAME, Field("own", "short"), Field("attacks", "short"), choice("ends", Ends)),
        fresh={"conditions": {"own": -1}},
        terms="condition",
        rule="S20",
    ),
}
