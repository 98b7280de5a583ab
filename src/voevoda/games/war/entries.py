"""Forces, in rosters and in the library."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from voevoda.core.messages import Facts, Message, message
from voevoda.core.names import find, free_name, quote
from voevoda.games.entries import Family, Item, Known, Setting
from voevoda.games.war.rules import units
from voevoda.games.war.rules.state import War
from voevoda.games.war.sheets import EQUIPMENT_LEVELS, ForceSheet
from voevoda.locale import meaning, spellings, text
from voevoda.sheets import values
from voevoda.sheets.sheet import within
from voevoda.sheets.values import Problem
from voevoda.sheets.writing import defaults, in_a_command, unlike

_DERIVED = ("rank", "size")


class Forces(Family[ForceSheet, War]):
    name = "forces"
    kinds = ("force",)
    sheet = ForceSheet
    more_columns = ("count", *_DERIVED, "side")
    idle_columns = ("side",)
    taken_for = {"count": "units"}  # noqa: RUF012
    flags = ("quintessence",)
    texts = ("at",)

    def read_cell(self, column: str, cell: str) -> tuple[str, object]:
        if column == "dice" and (found := re.fullmatch(r"(\d+) ?[dдкk](?:10)?", cell.lower())):
            return column, found[1]
        return super().read_cell(column, cell)

    def read_row(self, said: Facts, setting: Setting) -> Item:
        """W4: rank and size follow from the other columns, so a cell that disagrees hides a slip in one of them."""
        stated = {field: said.pop(field) for field in _DERIVED if field in said}
        sheet = self.read("force", said, setting.known)
        for field, due in _numbers(sheet.normal_form()).items():
            with within(field):
                if field in stated and values.whole(0, 1000)(stated[field]) != due:
                    raise Problem("rosters.derived", value=stated[field], due=due)
        return Item("force", sheet)

    def read(self, kind: str, said: Facts, known: Known) -> ForceSheet:
        sheet = ForceSheet.read(said)
        if sheet.at and meaning("keyword", sheet.at, ("reserve",)):
            sheet.at = None
        return sheet

    def brief(self, sheet: Facts, known: Known) -> Facts:
        return unlike(sheet, defaults(ForceSheet) | {"quintessence": sheet.get("sphere", 0) > 0})

    def derived(self, sheet: Facts) -> list[Message]:
        return [message("library.rank", **_numbers(sheet))]

    def search_words(self, sheet: Facts) -> Iterator[str]:
        yield sheet.get("at", "")
        for field, levels in EQUIPMENT_LEVELS.items():
            for name in (name for name, level in levels.items() if level == sheet[field] > 0):
                yield from spellings("equipment", name)

    def joins(self, kind: str, sheet: Facts, state: War, choices: Mapping[str, str], lang: str) -> dict[str, str]:
        """With no front chosen, it arrives at its own if this war has it, or else where its side is strongest."""
        said = self.brief(sheet, {}) | {"name": free_name(sheet["name"], state.forces)}
        chosen, commands = find(choices.get("front") or said.get("at", ""), state.fronts), {}
        for side in state.sides:
            at = None if choices.get("reserve") else chosen or _strongest(state, side)
            label = text("library.side_at" if at else "library.side_in_reserve", lang, side=side, front=at)
            commands[label] = f"add force {quote(side)} {in_a_command(said | {'at': at})}"
        return commands


FORCES = Forces()
FAMILIES: tuple[Family, ...] = (FORCES,)


def _strongest(war: War, side: str) -> str | None:
    own = (force for force in war.forces.values() if force.side == side)
    fronts = Counter(unit.at for force in own for unit in force.units.values() if unit.at)
    return max(fronts, key=fronts.__getitem__, default=None)


def _numbers(sheet: Facts) -> dict[str, int]:
    rank = units.rank(*(sheet[field] for field in ("dice", "ability", "sphere", "path", "talisman")))
    return {"rank": rank, "size": units.size(rank)}
