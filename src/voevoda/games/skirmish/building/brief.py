"""A skirmish as a person would write it: nothing that goes without saying, and in one language."""

from dataclasses import asdict

from voevoda.core.messages import Facts
from voevoda.games.entries import Known
from voevoda.games.skirmish.building.cards import TRAIT_LISTS
from voevoda.games.skirmish.cells import damage_in, skill_in, sum_in, talent_in
from voevoda.games.skirmish.entries import usual_weapon
from voevoda.games.skirmish.rules.conditions import NO_EFFECT, STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import HouseRules
from voevoda.games.skirmish.sheets import ROLES, FighterSheet, SkirmishSheet, TraitSheet, WeaponSheet
from voevoda.games.skirmish.sheets.check import written_rules
from voevoda.locale import term
from voevoda.sheets.writing import unlike

_TERMS = {"weapons": "weapon", "conditions": "condition", "gives": "condition", "wins": "field"}
_TERMS |= dict.fromkeys(("armour", "secret", "ends", "when", "opening"), "value")
_WORDS = {"damage": damage_in, "skill": skill_in, "talents": talent_in}


def scenario(sheet: SkirmishSheet) -> Facts:
    data = sheet.model_dump(mode="json", exclude_defaults=True)
    traits = {"trait": {each.name: each.normal_form() for each in sheet.traits}}
    known = traits | {"weapon": {each.name: each.normal_form() for each in sheet.weapons}}
    data["rules"] = unlike(written_rules(sheet.rules), written_rules(HouseRules()))
    data["weapons"] = [weapon(each, traits) for each in sheet.weapons]
    data["conditions"] = [
        unlike(each.normal_form(), asdict(STOCK_CONDITIONS.get(each.name, NO_EFFECT))) for each in sheet.conditions
    ]
    data |= {role: [fighter(each, known) for each in getattr(sheet, role)] for role in ROLES}
    return {key: data[key] for key in SkirmishSheet.model_fields if data.get(key)}


def fighter(sheet: FighterSheet, known: Known) -> Facts:
    lists = {
        "weapons": [weapon(each, known) for each in sheet.weapons],
        "talents": [each if isinstance(each, str) else trait(each, known) for each in sheet.talents],
        "gear": [trait(each, known) for each in sheet.gear],
    }
    return sheet.model_dump(mode="json", exclude_defaults=True) | {key: own for key, own in lists.items() if own}


def weapon(sheet: WeaponSheet, known: Known) -> Facts:
    """Only what sets it apart from the table's weapon of that name, or the stock one."""
    usual = known.get("weapon", {}).get(sheet.name) or usual_weapon(sheet.name)
    if usual["name"] != sheet.name:  # nobody knows its damage
        usual = usual | {"damage": None}
    data = {"name": sheet.name} | unlike(sheet.normal_form(), usual)
    if "properties" in data:
        data["properties"] = [trait(each, known) for each in sheet.properties or ()]
    return data


def trait(sheet: TraitSheet, known: Known) -> Facts:
    return {"name": sheet.name} | unlike(sheet.normal_form(), known.get("trait", {}).get(sheet.name, {}))


def wording(key: str, value: object, lang: str) -> object | None:
    match key, value:
        case _, {"name": name, **others} if not others and key in ("weapons", "places", *TRAIT_LISTS):
            return wording(key, name, lang) or name
        case "skills", dict(skills):
            return {skill_in(lang, skill): rating for skill, rating in skills.items()}
        case "rules", str(word):
            return term("value", sum_in(lang, word), lang)
        case _, str(word) if key in _WORDS:
            return _WORDS[key](lang, word)
        case _, str(word) if key in _TERMS:
            return term(_TERMS[key], word, lang)
    return None
