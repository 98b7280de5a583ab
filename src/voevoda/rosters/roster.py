"""What a spreadsheet holds, once it is read."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from voevoda.core.messages import Facts
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.sheets import FighterSheet, WeaponSheet
from voevoda.games.war.sheets import ForceSheet
from voevoda.locale import meaning
from voevoda.sheets.sheet import within

Kind: TypeAlias = Literal["hero", "foe", "weapon", "force"]
Family: TypeAlias = Literal["fighters", "weapons", "forces"]
"""Kinds that share their columns."""
AnySheet: TypeAlias = FighterSheet | WeaponSheet | ForceSheet

KINDS: tuple[Kind, ...] = ("hero", "foe", "weapon", "force")
FAMILY: dict[Kind, Family] = {"hero": "fighters", "foe": "fighters", "weapon": "weapons", "force": "forces"}
SHEETS: dict[Family, type[AnySheet]] = {"weapons": WeaponSheet, "fighters": FighterSheet, "forces": ForceSheet}


def complete(kind: Kind, sheet: AnySheet, armoury: dict[str, Weapon]) -> None:
    """Vet a sheet that belongs to no scenario, and fill it in so that it can join any."""
    if isinstance(sheet, FighterSheet):
        for weapon in sheet.weapons if armoury else ():
            if weapon.damage is None:  # one that states its damage is not the armoury's, whatever it is called
                with within("weapons"):
                    weapon.complete(armoury)
        sheet.complete("hero" if kind == "hero" else "foe", {}, STOCK_CONDITIONS)
    elif isinstance(sheet, WeaponSheet):
        sheet.complete({})
    elif sheet.at and meaning("keyword", sheet.at, ("reserve",)):
        sheet.at = None


def evident_kind(sheet: FighterSheet) -> Kind | None:
    """S1, S2: only heroes have karma, and they have neither a rank nor secrets."""
    if sheet.rank is not None or sheet.secret != "nothing":
        return "foe"
    return "hero" if sheet.karma else None


@dataclass(slots=True)
class Item:
    kind: Kind
    sheet: AnySheet
    role: str | None = None
    """What the row's own cell calls this fighter, where the numbers do not show it."""


@dataclass(slots=True)
class Roster:
    items: list[Item]
    notes: list[Facts] = field(default_factory=list)
    """All that was left out or taken for granted. Whoever shows the roster shows these too."""

    @property
    def sheets(self) -> list[AnySheet]:
        return [item.sheet for item in self.items]

    @property
    def kind(self) -> Kind | Literal["mixed"]:
        kinds = {item.kind for item in self.items}
        return kinds.pop() if len(kinds) == 1 else "mixed"

    def normal_form(self) -> dict[str, Any]:
        """It comes from the rows alone: the names of the file and of its tabs make no difference."""
        form: dict[str, list[Any]] = {family: [] for family in SHEETS}
        for item in self.items:
            form[FAMILY[item.kind]].append(item.sheet.normal_form() | ({"role": item.role} if item.role else {}))
        return {family: sheets for family, sheets in form.items() if sheets}
