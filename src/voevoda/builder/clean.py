"""A scenario as a person would write it: nothing that goes without saying, and in one language."""

from dataclasses import asdict
from typing import Any

from voevoda.games.scenarios import Scenario
from voevoda.games.skirmish.rules.conditions import NO_EFFECT, STOCK_CONDITIONS
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, STOCK_WEAPONS, Weapon
from voevoda.games.skirmish.sheets import ROLES, STOCK_SKILLS, FighterSheet, SkirmishSheet, WeaponSheet
from voevoda.locale import term, text
from voevoda.rosters.writing import Form, brief
from voevoda.sheets.writing import to_yaml

_CHOSEN = ("game", "armour", "secret", "ends", "specialities", "kind", "reward", "roll")
"""The fields whose values are terms, and not names."""


def scenario(sheet: Scenario) -> Form:
    data = sheet.model_dump(mode="json", exclude_defaults=True)
    if "rules" in data:
        data["rules"] = _unlike(asdict(sheet.rules), asdict(type(sheet.rules)()))
    if isinstance(sheet, SkirmishSheet):
        armoury = sheet.set_up().armoury
        data["weapons"] = [weapon(each, {}) for each in sheet.weapons]
        data["conditions"] = [
            _unlike(each.normal_form(), asdict(STOCK_CONDITIONS.get(each.name, NO_EFFECT))) for each in sheet.conditions
        ]
        data |= {role: [fighter(each, armoury) for each in getattr(sheet, role)] for role in ROLES}
        return {key: data[key] for key in SkirmishSheet.model_fields if data.get(key)}
    for side, said in zip(sheet.sides, data["sides"], strict=True):
        if side.forces:
            said["forces"] = [brief("force", force.normal_form()) for force in side.forces]
    return data


def fighter(sheet: FighterSheet, armoury: dict[str, Weapon]) -> Form:
    data = sheet.model_dump(mode="json", exclude_defaults=True)
    if sheet.weapons:
        data["weapons"] = [weapon(each, armoury) for each in sheet.weapons]
    return data


def weapon(sheet: WeaponSheet, armoury: dict[str, Weapon]) -> Form:
    """Only what sets it apart from the table's weapon of that name, or the stock one."""
    known = (STOCK_WEAPONS | {BARE_HANDS.name: BARE_HANDS} | armoury).get(sheet.name)
    usual = asdict(known) | {"damage": known.damage} if known else asdict(Weapon(""))
    return {"name": sheet.name} | _unlike(sheet.normal_form(), usual)


def file(sheet: Scenario, lang: str) -> str:
    return to_yaml(_worded("", scenario(sheet), lang))


def _unlike(said: Form, usual: Form) -> Form:
    return {key: value for key, value in said.items() if key not in usual or usual[key] != value}


def _worded(key: str, value: Any, lang: str) -> Any:
    if key == "layout":
        return value
    if isinstance(value, list):
        return [_worded(key, each, lang) for each in value]
    if isinstance(value, bool):
        return term("value", "yes" if value else "no", lang)
    if isinstance(value, dict):
        return _worded_block(key, value, lang)
    if not isinstance(value, str):
        return value
    if key == "damage":
        return value.replace("d", text("dice.letter", lang))
    if key == "talents":
        talent = value.rstrip("-0123456789 ")
        return term("value", talent, lang) + value[len(talent) :]
    groups = {"weapons": "weapon", "conditions": "condition", "skill": "field", "rules": "value"}
    return term("value" if key in _CHOSEN else groups.get(key, ""), value, lang)


def _worded_block(key: str, block: Form, lang: str) -> Any:
    if key == "weapons" and len(block) == 1:
        return _worded(key, block["name"], lang)
    if key == "skills":
        return {term("field", skill, lang) if skill in STOCK_SKILLS else skill: each for skill, each in block.items()}
    # A house rule's value is a term, and the name of a weapon or a condition may be one.
    return {
        term("field", field, lang): _worded(key if key == "rules" or field == "name" else field, each, lang)
        for field, each in block.items()
    }
