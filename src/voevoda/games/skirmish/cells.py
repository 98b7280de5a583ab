"""Weapons, skills and talents as a spreadsheet's cell holds them: `rapier (1d6-1, piercing 1)`, `stealth ●●`."""

import re

from voevoda.core.names import fold
from voevoda.games.skirmish.sheets import STOCK_SKILLS, WeaponSheet
from voevoda.locale import meaning, term, text
from voevoda.sheets import cells
from voevoda.sheets.values import Problem

WEAPON_FLAGS = ("reload", "broken")
_PROPERTIES = tuple(field for field in WeaponSheet.model_fields if field != "name")


def read_skill(item: str) -> tuple[str, str]:
    found = re.fullmatch(rf"(.+?)[\s:=(]*([-+]?\d+|{cells.DOTS})\)?", item)
    if not found:
        raise Problem("value.skill_needs_rating", value=item)
    return cells.unquote(found[1]), cells.number(found[2])


def read_weapon(item: str) -> dict[str, str]:
    """`axe`, `rapier 1d6-1`, or `rapier (1d6-1, piercing 1, reload)`."""
    if found := re.fullmatch(rf"({cells.QUOTED}|[^(]+?)\s*\((.*)\)", item):
        weapon = {"name": cells.unquote(found[1])}
        for said in cells.items(found[2]):
            field, value = _property(said)
            if field in weapon:
                raise Problem("value.key_twice", key=field)
            weapon[field] = value
        return weapon
    if found := cells.DICE_AT_END.fullmatch(item):
        return {"name": cells.unquote(found[1]), "damage": found[2]}
    return {"name": cells.unquote(item)}


def damage_in(lang: str, damage: str) -> str:
    return damage.replace("d", text("dice.letter", lang))


def skill_in(lang: str, skill: str) -> str:
    return term("field", skill, lang) if skill in STOCK_SKILLS else skill


def talent_in(lang: str, talent: str) -> str:
    name = talent.rstrip("-0123456789 ")
    return term("value", name, lang) + talent[len(name) :]


def _property(said: str) -> tuple[str, str]:
    word, value = re.fullmatch(r"([^\W\d]*)[\s:]*(.*)", said).groups()  # type: ignore[union-attr]
    if field := meaning("field", word, _PROPERTIES):
        return field, cells.unquote(value) or ("yes" if field in WEAPON_FLAGS else "")
    if re.match(r"\d*\s?[dдкk]\s?\d", fold(said)):
        return "damage", said
    raise Problem("rosters.unknown_property", value=said, among=list(_PROPERTIES))
