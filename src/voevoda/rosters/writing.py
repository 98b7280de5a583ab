"""Sheets into rows, in the words of one language. What is written here reads back the same."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from voevoda.core.messages import Facts
from voevoda.games.entries import Cell, Known
from voevoda.locale import term, text
from voevoda.rosters import delimited
from voevoda.rosters.roster import kinds

Format: TypeAlias = Literal["csv", "xlsx"]


def write(sheets: Sequence[tuple[str, Facts]], form: Format, lang: str) -> bytes:
    """Each kind is a table: a tab of a workbook, or a part of a CSV file under its own headings."""
    known: Known = {kind: {sheet["name"]: sheet for each, sheet in sheets if each == kind} for kind in kinds()}
    rows: dict[str, list[dict[str, Cell]]] = {kind: [] for kind in kinds()}
    for kind, sheet in sheets:
        family = kinds()[kind]
        role = {"role": term("value", kind, lang)} if family.roles else {}
        rows[kind].append(family.write_row(sheet, lang, known) | role)
    tables = {text(f"rosters.tab_{kind}", lang): _table(kind, own, lang) for kind, own in rows.items() if own}
    if form == "xlsx":
        from voevoda.rosters import workbook  # openpyxl is slow to import

        return workbook.write(tables)
    lines = [row for table in tables.values() for row in [[], *table]]
    return delimited.write(lines[1:], text("rosters.separator", lang))


def _table(kind: str, rows: list[dict[str, Cell]], lang: str) -> list[list[Cell]]:
    used = [field for field in (*kinds()[kind].sheet.model_fields, "role") if any(field in row for row in rows)]
    top: list[Cell] = [kinds()[kind].heading(field, lang).capitalize() for field in used]
    return [top, *([row.get(field, "") for field in used] for row in rows)]
