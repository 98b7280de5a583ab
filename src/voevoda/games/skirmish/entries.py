"""Fighters, weapons and traits, in rosters and in the library."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from voevoda.core.messages import Facts, Message, message
from voevoda.core.names import find, free_name, quote
from voevoda.games.entries import Cell, Family, Item, Known, Setting
from voevoda.games.skirmish import cells as own_cells
from voevoda.games.skirmish.cells import damage_in, key_in, skill_in, talent_in, write_trait
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.rules.traits import EFFECTS, Trait
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, OWN_WEAPON, STOCK_WEAPONS, Weapon
from voevoda.games.skirmish.sheets import BASIC_SKILLS, STOCK_SKILLS, FighterSheet, TraitSheet, WeaponSheet
from voevoda.games.skirmish.sheets.fighter import misspelt_traits
from voevoda.games.skirmish.sheets.gear import trait_sheet
from voevoda.games.skirmish.weapon_columns import share_damage
from voevoda.games.skirmish.wording import trait_effects
from voevoda.locale import meaning, spellings, term, text
from voevoda.sheets import cells, values
from voevoda.sheets.sheet import within
from voevoda.sheets.values import Problem
from voevoda.sheets.writing import defaults, in_a_command, unlike

_OWN_COLUMN_SKILLS = tuple(skill for skill in STOCK_SKILLS if skill not in BASIC_SKILLS)
_LISTS = {
    "weapons": own_cells.read_weapon,
    "skills": own_cells.read_skill,
    "talents": own_cells.read_trait,
    "gear": own_cells.read_trait,
    "conditions": cells.unquote,
    "tags": cells.unquote,
}
_PARTS = {"hero": ("hero", "ally"), "foe": ("foe", "ally")}
"""The parts that each kind of fighter may take in a fight, the usual one first."""


class Traits(Family[TraitSheet, Fight]):
    name = "traits"
    kinds = ("trait",)
    sheet = TraitSheet
    carried = True
    told_otherwise = ("text", "when", "skill", *EFFECTS)
    flags = ("broken",)
    texts = ("text", "skill")

    def read(self, kind: str, said: Facts, known: Known) -> TraitSheet:
        sheet = TraitSheet.read(said)
        sheet.complete("talent", {})
        return sheet

    def brief(self, sheet: Facts, known: Known) -> Facts:
        """It always says when, which tells a table of traits from one of weapons."""
        return {"when": "always"} | sheet

    def write_cell(self, field: str, value: object, lang: str) -> Cell:
        return super().write_cell(field, skill_in(lang, str(value)) if field == "skill" else value, lang)

    def derived(self, sheet: Facts) -> list[Message]:
        words = [message("library.words", text=sheet["text"])] if "text" in sheet else []
        return [*trait_effects(TraitSheet.read(sheet).complete("talent", {})), *words]

    def search_words(self, sheet: Facts) -> Iterator[str]:
        yield sheet.get("text", "")
        for word in (*(effect for effect in EFFECTS if effect in sheet), sheet.get("skill", "")):
            yield from spellings("field", word)

    def joins(self, kind: str, sheet: Facts, state: Fight, choices: Mapping[str, str], lang: str) -> dict[str, str]:
        return {
            f"{fighter.name}: {term('value', what, lang)}": giving(what, fighter.name, sheet)
            for fighter in state.fighters.values()
            if fighter.standing
            for what in ("talent", "gear")
        }


class Weapons(Family[WeaponSheet, Fight]):
    name = "weapons"
    kinds = ("weapon",)
    sheet = WeaponSheet
    carried = True
    flags = own_cells.FLAGS
    texts = ("skill", "properties")

    def read_cell(self, column: str, cell: str) -> tuple[str, object]:
        if column == "properties":
            return column, list(map(own_cells.read_trait, cells.items(cell)))
        return super().read_cell(column, cell)

    def read(self, kind: str, said: Facts, known: Known) -> WeaponSheet:
        sheet = WeaponSheet.read(said)
        _fill_in(sheet.properties or (), known)
        sheet.complete({})
        return sheet

    def brief(self, sheet: Facts, known: Known) -> Facts:
        return unlike(sheet, usual_weapon(sheet["name"])) | {"name": sheet["name"], "damage": sheet["damage"]}

    def write_cell(self, field: str, value: object, lang: str) -> Cell:
        if isinstance(value, list):
            return ", ".join(write_trait(each, lang) for each in value)
        if field == "damage":
            return damage_in(lang, str(value))
        return super().write_cell(field, skill_in(lang, str(value)) if field == "skill" else value, lang)

    def write_item(self, weapon: str | Facts, lang: str) -> str:
        """As one of a fighter's."""
        if isinstance(weapon, str):
            return cells.quote(self.title(weapon, lang))
        numbers = {field: said for field, said in weapon.items() if field not in ("name", "damage", "properties")}
        inside = [damage_in(lang, weapon["damage"]), *(own_cells.write_field(*each, lang) for each in numbers.items())]
        inside += [write_trait(each, lang, in_weapon=True) for each in weapon.get("properties", ())]
        return f"{cells.quote(self.title(weapon['name'], lang))} ({', '.join(inside)})"

    def title(self, name: str, lang: str) -> str:
        return term("weapon", name, lang)

    def is_stock(self, name: str) -> bool:
        return meaning("weapon", name, (*STOCK_WEAPONS, BARE_HANDS.name)) is not None

    def search_words(self, sheet: Facts) -> Iterator[str]:
        yield from spellings("weapon", sheet["name"])
        yield from (each["name"] for each in sheet.get("properties", ()))

    def joins(self, kind: str, sheet: Facts, state: Fight, choices: Mapping[str, str], lang: str) -> dict[str, str]:
        """It goes into the fighter's hand, and the others are kept."""
        commands = {}
        for fighter in state.fighters.values():
            if fighter.standing:
                kept = [weapon_sheet(each) for each in fighter.weapons if each.name != sheet["name"]]
                commands[fighter.name] = f"set {quote(fighter.name)} weapons {in_a_command([sheet, *kept])}"
        return commands


class Fighters(Family[FighterSheet, Fight]):
    name = "fighters"
    kinds = ("hero", "foe")
    sheet = FighterSheet
    roles = ("hero", "ally", "foe")
    more_columns = ("role", "kind", "dual_wield", "extra_damage", *_OWN_COLUMN_SKILLS)
    remarks = ("notes",)
    flags = ("dual_wield", "ranged")
    texts = ("role", "kind", "at", "alias", "notes", *_LISTS)

    def read_cell(self, column: str, cell: str) -> tuple[str, object]:
        if column == "kind":  # a hero or a foe, or else a kind of creature
            role = self.role_named(cell)
            return ("role", role) if role else self.read_cell("tags", cell)
        if column in _LISTS:
            return column, [_LISTS[column](item) for item in cells.items(cell)]
        if column == "notes":  # several columns may hold them
            return column, [cells.unquote(cell)]
        if column == "damage":  # one for each weapon, perhaps
            return column, list(cells.items(cell.replace("/", ",")))
        if column in _OWN_COLUMN_SKILLS:
            return "skills", [(column, values.rating(cell))]
        if column == "dual_wield":
            return "talents", ["dual wield"] if values.flag(cell) else []
        if column == "extra_damage":
            return "talents", [f"extra damage {bonus}"] if (bonus := values.shift(cell)) else []
        if column == "count" and (found := re.fullmatch(r"[x×х]? ?(\d+) ?(?:[x×х]|шт\.?|pcs\.?)?", cell.lower())):
            return column, found[1]
        return super().read_cell(column, cell)

    def read_row(self, said: Facts, setting: Setting) -> Item:
        role = said.pop("role", None)
        said["notes"] = "\n".join(said.get("notes", ())) or None
        if "skills" in said:
            names = [name for name, _ in said["skills"]]
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise Problem("value.key_twice", key=twice).at("skills")
            said["skills"] = dict(said["skills"])
        notes = share_damage(said, setting.known)
        sheet = FighterSheet.read(said)
        evident = _evident_kind(sheet)
        kind = ("hero" if role == "hero" else "foe") if role else evident or setting.kind
        if kind is None and "karma" in setting.columns and "rank" not in setting.columns:
            kind = "hero"
        fighter = _complete(kind or "foe", sheet, setting.known)
        if fighter.all_traits():
            notes += misspelt_traits(fighter, {name: Trait(name) for name in setting.known.get("trait", ())})
        notes += [message("rosters.ally_as_foe", name=sheet.name)] if role == "ally" else []
        return Item(kind or "foe", sheet, None if role == evident else role, kind is None, notes)

    def read(self, kind: str, said: Facts, known: Known) -> FighterSheet:
        sheet = FighterSheet.read(said)
        _complete(kind, sheet, known)
        return sheet

    def brief(self, sheet: Facts, known: Known) -> Facts:
        """A stock weapon is just its name, and so follows a table's own rules."""
        weapons = [
            each["name"]
            if each == usual_weapon(each["name"]) and each["name"] not in known.get("weapon", ())
            else WEAPONS.brief(each, known)
            for each in sheet.get("weapons", [])
        ]
        return unlike(sheet | {"weapons": weapons}, defaults(FighterSheet))

    def write_row(self, sheet: Facts, lang: str, known: Known) -> dict[str, Cell]:
        """Damage that would be read back as a carried weapon's is written among the weapons."""
        if any(each["damage"] == sheet.get("damage") for each in sheet["weapons"]):
            own = usual_weapon(OWN_WEAPON) | {"name": OWN_WEAPON, "damage": sheet["damage"]}
            sheet = sheet | {"damage": None, "weapons": [own, *sheet["weapons"]]}
        return super().write_row(sheet, lang, known)

    def write_cell(self, field: str, value: object, lang: str) -> Cell:
        if isinstance(value, dict):
            return ", ".join(f"{cells.quote(skill_in(lang, skill))} {rating}" for skill, rating in value.items())
        if isinstance(value, list):
            return ", ".join(_write_item(field, each, lang) for each in value)
        return damage_in(lang, str(value)) if field == "damage" else super().write_cell(field, value, lang)

    def heading(self, field: str, lang: str) -> str:
        return key_in(lang, field)

    def search_words(self, sheet: Facts) -> Iterator[str]:
        yield from sheet["tags"]
        yield from (each["name"] for each in (*sheet["talents"], *sheet["gear"]) if isinstance(each, dict))
        terms = [("weapon", each["name"]) for each in sheet["weapons"]] + [("field", each) for each in sheet["skills"]]
        terms += [("value", sheet["armour"])] if sheet["armour"] != "none" else []
        for group, word in terms:
            yield from spellings(group, word)

    def joins(self, kind: str, sheet: Facts, state: Fight, choices: Mapping[str, str], lang: str) -> dict[str, str]:
        commands = {}
        for role in _PARTS[kind]:
            said = self.brief(sheet, {}) | {"name": free_name(sheet["name"], state.names())}
            said["at"] = find(choices.get("at") or said.get("at", ""), state.places)
            if role != "hero":
                said.pop("karma", None)  # S1: a hero whom the GM runs has none
                said |= {"secret": "everything"} if choices.get("hidden") else {}
            commands[text(f"library.as_{role}", lang)] = f"add {role} {in_a_command(said)}"
        return commands


TRAITS, WEAPONS, FIGHTERS = Traits(), Weapons(), Fighters()
FAMILIES: tuple[Family, ...] = (FIGHTERS, WEAPONS, TRAITS)


def giving(what: str, bearer: str, trait: Facts) -> str:
    """The command that gives a trait as a talent, or as gear."""
    return f"add {what} {quote(bearer)} {in_a_command(trait)}"


def weapon_sheet(weapon: Weapon) -> Facts:
    sheet = {field: getattr(weapon, field) for field in WeaponSheet.model_fields if field != "properties"}
    properties = [trait_sheet(each).normal_form() for each in weapon.properties]
    return sheet | ({"properties": properties} if properties else {})


def usual_weapon(name: str) -> Facts:
    """What a weapon of this name is, unless its sheet says otherwise."""
    return _stock_weapons().get(name) or _stock_weapons()[""]


@cache
def _stock_weapons() -> dict[str, Facts]:
    return {each.name: weapon_sheet(each) for each in (*STOCK_WEAPONS.values(), BARE_HANDS, Weapon(""))}


def _evident_kind(sheet: FighterSheet) -> str | None:
    """S1, S2: only heroes have karma, and they have neither a rank nor secrets."""
    if sheet.rank is not None or sheet.secret != "nothing" or sheet.alias:
        return "foe"
    return "hero" if sheet.karma else None


def _complete(kind: str, sheet: FighterSheet, known: Known) -> Fighter:
    own = known.get("weapon", {})
    for weapon in sheet.weapons if own else ():
        if weapon.damage is None:  # one that states its damage is not the known one, whatever it is called
            name = meaning("weapon", weapon.name, own)
            armoury = {name: WeaponSheet.read(own[name]).complete({})} if name else {}
            with within("weapons"):
                weapon.complete(armoury)
    properties = (each for weapon in sheet.weapons for each in weapon.properties or ())
    _fill_in([*sheet.talents, *sheet.gear, *properties], known)
    return sheet.complete("hero" if kind == "hero" else "foe", {}, STOCK_CONDITIONS)


def _fill_in(traits: Iterable[str | TraitSheet], known: Known) -> None:
    """Likewise, a trait is the known one only if it states no effect of its own."""
    own = known.get("trait", {})
    for trait in traits if own else ():
        if (
            isinstance(trait, TraitSheet)
            and trait.model_fields_set <= {"name", "uses"}
            and (name := find(trait.name, own))
        ):
            trait.complete("talent", {name: TraitSheet.read(own[name]).complete("talent", {})})


def _write_item(field: str, item: str | Facts, lang: str) -> str:
    if field == "weapons":
        return WEAPONS.write_item(item, lang)
    if isinstance(item, dict):
        return write_trait(item, lang)
    if field == "talents":
        return talent_in(lang, item)
    return cells.quote(term("condition", item, lang) if field == "conditions" else item)
