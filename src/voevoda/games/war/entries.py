"""Forces, in rosters and in the library."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from voevoda.core.messages import Facts, Message, message
from voevoda.core.names import find, free_name, quote
from voevoda.games.entries import Cell, Family, Item, Known, Setting
from voevoda.games.war.rules import units
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Moves
from voevoda.games.war.rules.ways import GROUND
from voevoda.games.war.sheets import EQUIPMENT_LEVELS, ForceSheet
from voevoda.locale import meaning, spellings, text
from voevoda.sheets import cells, values
from voevoda.sheets.sheet import within
from voevoda.sheets.values import Problem
from voevoda.sheets.writing import defaults, in_a_command, unlike


class Forces(Family[ForceSheet, War]):
    name = "forces"
    kinds = ("force",)
    sheet = ForceSheet
    more_columns = ("count", "rank", "side")
    idle_columns = ("side",)
    taken_for = {"count": "units"}  # noqa: RUF012
    told_otherwise = ("size", "noun")
    flags = ("quintessence", "supports")
    texts = ("at", "noun")

    def read_cell(self, column: str, cell: str) -> tuple[str, object]:
        if column == "dice" and (found := re.fullmatch(r"(\d+) ?[dдкk](?:10)?", cell.lower())):
            return column, found[1]
        return super().read_cell(column, cell)

    def read_row(self, said: Facts, setting: Setting) -> Item:
        """W4: rank follows from the other columns, so a cell that disagrees hides a slip in one of them."""
        stated = said.pop("rank", None)
        sheet = self.read("force", said, setting.known)
        rank = _rank(sheet.normal_form())
        with within("rank"):
            if stated is not None and values.whole(0, 1000)(stated) != rank:
                raise Problem("rosters.derived", value=stated, due=rank)
        if sheet.size == units.size(rank):
            sheet.size = None
        doubtful = sheet.size is not None and not sheet.noun
        notes = [message("rosters.own_size", size=sheet.size, due=units.size(rank))] if doubtful else []
        return Item("force", sheet, notes=notes)

    def read(self, kind: str, said: Facts, known: Known) -> ForceSheet:
        sheet = ForceSheet.read(said)
        if sheet.at and meaning("keyword", sheet.at, ("reserve",)):
            sheet.at = None
        return sheet

    def brief(self, sheet: Facts, known: Known) -> Facts:
        return unlike(sheet, defaults(ForceSheet) | {"quintessence": sheet.get("sphere", 0) > 0})

    def write_cell(self, field: str, value: object, lang: str) -> Cell:
        return cells.quote("/".join(value)) if isinstance(value, list) else super().write_cell(field, value, lang)

    def derived(self, sheet: Facts) -> list[Message]:
        size = sheet.get("size") or units.size(_rank(sheet))
        return [message("library.rank", rank=_rank(sheet), size=size, noun=sheet.get("noun"))]

    def search_words(self, sheet: Facts) -> Iterator[str]:
        yield from (sheet.get("at", ""), *sheet.get("noun", ()))
        yield from spellings("value", sheet["moves"]) if sheet["moves"] != "land" else ()
        for field, levels in EQUIPMENT_LEVELS.items():
            for name in (name for name, level in levels.items() if level == sheet[field] > 0):
                yield from spellings("equipment", name)

    def joins(self, kind: str, sheet: Facts, state: War, choices: Mapping[str, str], lang: str) -> dict[str, str]:
        """With no front chosen, it arrives at its own if this war has it, or else where its side is strongest."""
        said = self.brief(sheet, {}) | {"name": free_name(sheet["name"], state.forces)}
        chosen, commands = find(choices.get("front") or said.get("at", ""), state.fronts), {}
        for side in state.sides:
            at = None if choices.get("reserve") else _arrival(state, side, sheet["moves"], chosen)
            label = text("library.side_at" if at else "library.side_in_reserve", lang, side=side, front=at)
            commands[label] = f"add force {quote(side)} {in_a_command(said | {'at': at})}"
        return commands


FORCES = Forces()
FAMILIES: tuple[Family, ...] = (FORCES,)


def _arrival(war: War, side: str, moves: Moves, wish: str | None) -> str | None:
    """W20: only a front of the right terrain will do."""
    own = (force for force in war.forces.values() if force.side == side)
    held = Counter(unit.at for force in own for unit in force.units.values() if unit.at)
    fronts = filter(None, [wish, *(front for front, _ in held.most_common())])
    return next((front for front in fronts if war.terrain.get(front, "land") in GROUND[moves]), None)


def _rank(sheet: Facts) -> int:
    return units.rank(*(sheet[field] for field in ("dice", "ability", "sphere", "path", "talisman")))
