"""Sheets into rows, in the words of one language. What is written here reads back the same."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

from voevoda.games.skirmish.rules.weapons import BARE_HANDS, STOCK_WEAPONS, Weapon
from voevoda.games.skirmish.sheets import STOCK_SKILLS, WeaponSheet
from voevoda.locale import term, text
from voevoda.rosters import delimited, workbook
from voevoda.rosters.cells import quote
from voevoda.rosters.roster import FAMILY, KINDS, SHEETS, Family, Kind

Format: TypeAlias = Literal["csv", "xlsx"]
Form: TypeAlias = dict[str, Any]
"""A sheet's normal form."""

_PLAIN_WEAPON = {field: getattr(Weapon(""), field) for field in ("piercing", "interrupt", "reload", "skill", "broken")}


def write(sheets: Sequence[tuple[Kind, Form]], form: Format, lang: str) -> bytes:
    """Each kind is a table: a tab of a workbook, or a part of a CSV file under its own headings."""
    rows: dict[Kind, list[dict[str, str | int]]] = {kind: [] for kind in KINDS}
    redefined = {sheet["name"] for kind, sheet in sheets if kind == "weapon"}
    for kind, sheet in sheets:
        role = {"role": term("value", kind, lang)} if FAMILY[kind] == "fighters" else {}
        rows[kind].append(cells(kind, sheet, lang, redefined) | role)
    tables = {text(f"rosters.tab_{kind}", lang): _table(kind, own, lang) for kind, own in rows.items() if own}
    if form == "xlsx":
        return workbook.write(tables)
    lines = [row for table in tables.values() for row in [[], *table]]
    return delimited.write(lines[1:], text("rosters.separator", lang))


def brief(kind: Kind, sheet: Form, redefined: Collection[str] = ()) -> Form:
    """A sheet without what goes without saying. A stock weapon is just its name, and so follows a table's own rules."""
    if kind == "weapon":
        return _unlike(sheet, _stock(sheet["name"])) | {"name": sheet["name"], "damage": sheet["damage"]}
    if kind == "force":
        return _unlike(sheet, _defaults("forces") | {"quintessence": sheet.get("sphere", 0) > 0})
    weapons = [
        each["name"] if each == _stock(each["name"]) and each["name"] not in redefined else brief("weapon", each)
        for each in sheet.get("weapons", [])
    ]
    return _unlike(sheet | {"weapons": weapons}, _defaults("fighters"))


def cells(kind: Kind, sheet: Form, lang: str, redefined: Collection[str] = ()) -> dict[str, str | int]:
    said = brief(kind, sheet, redefined)
    if kind == "weapon" and said["name"] in _stock_weapons():
        said["name"] = term("weapon", said["name"], lang)
    return {field: _cell(field, said[field], lang) for field in SHEETS[FAMILY[kind]].model_fields if field in said}


def _table(kind: Kind, rows: list[dict[str, str | int]], lang: str) -> list[list[str | int]]:
    used = [field for field in (*SHEETS[FAMILY[kind]].model_fields, "role") if any(field in row for row in rows)]
    top: list[str | int] = [term("field", field, lang).capitalize() for field in used]
    return [top, *([row.get(field, "") for field in used] for row in rows)]


def _cell(field: str, value: Any, lang: str) -> str | int:
    if isinstance(value, bool):
        return term("value", "yes" if value else "no", lang)
    if isinstance(value, int):
        return value
    if isinstance(value, list | dict):
        items = value.items() if isinstance(value, dict) else value
        return ", ".join(_item(field, each, lang) for each in items)
    if field == "damage":
        return str(value).replace("d", text("rosters.die", lang))
    if field in ("at", "skill"):
        return quote(_skill(value, lang) if field == "skill" else value)
    return str(value) if field == "name" else term("value", value, lang)


def _item(field: str, item: Any, lang: str) -> str:
    if field == "skills":
        return f"{quote(_skill(item[0], lang))} {item[1]}"
    if field == "talents":
        talent = item.rstrip("-0123456789 ")
        return term("value", talent, lang) + str(item[len(talent) :])
    if isinstance(item, str):
        return quote(term({"weapons": "weapon", "conditions": "condition"}.get(field, ""), item, lang))
    said = cells("weapon", _stock(item["name"]) | item, lang)
    name, properties = quote(str(said.pop("name"))), [str(said.pop("damage"))]
    properties += [term("field", key, lang) + ("" if item[key] is True else f" {said[key]}") for key in said]
    return f"{name} ({', '.join(properties)})"


def _skill(name: str, lang: str) -> str:
    return term("field", name, lang) if name in STOCK_SKILLS else name


def _unlike(sheet: Form, usual: Form) -> Form:
    return {field: value for field, value in sheet.items() if field not in usual or usual[field] != value}


@cache
def _defaults(family: Family) -> Form:
    fields = SHEETS[family].model_fields
    return {field: info.get_default(call_default_factory=True) for field, info in fields.items()}


def _stock(name: str) -> Form:
    """What a weapon of this name is, unless its sheet says otherwise."""
    return _stock_weapons().get(name, _PLAIN_WEAPON)


@cache
def _stock_weapons() -> dict[str, Form]:
    sheets = [WeaponSheet(name=name) for name in (*STOCK_WEAPONS, BARE_HANDS.name)]
    for sheet in sheets:
        sheet.complete({})
    return {sheet.name: sheet.normal_form() for sheet in sheets}
