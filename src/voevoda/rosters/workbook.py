"""Excel workbooks."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font
from openpyxl.utils.cell import range_boundaries

from voevoda.core.messages import Facts, message
from voevoda.rosters.grid import CELLS, UNPACKED_BYTES, Doubt, Grid, cell_at, letters, vet_length
from voevoda.scenario.values import Problem

_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_MERGE = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")


def read(data: bytes, notes: list[Facts]) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
                raise Problem("rosters.unpacks_too_large", megabytes=UNPACKED_BYTES // 1_000_000)
            if "[Content_Types].xml" not in archive.namelist():
                raise Problem("rosters.other_format")
            return _Book(data, archive).grids(notes)
    except Problem:
        raise
    except Exception as error:  # a damaged file can make openpyxl raise nearly anything
        raise Problem("rosters.damaged_workbook") from error


def write(tabs: dict[str, list[list[str | int]]]) -> bytes:
    book, written = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.freeze_panes = "B2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if value == "":
                    continue
                cell = tab.cell(number, column, value)
                if isinstance(value, str):  # stored and formatted as text, it stays text even when it is edited
                    cell.data_type, cell.number_format = "s", "@"
        for column, heading in enumerate(tab[1]):
            heading.font = Font(bold=True)
            tab.column_dimensions[letters(column)].width = min(50, 2 + max(len(str(row[column])) for row in rows))
    book.save(written)
    return written.getvalue()


class _Book:
    def __init__(self, data: bytes, archive: ZipFile) -> None:
        self.data = data
        self.archive = archive
        self.cells_left = CELLS

    def grids(self, notes: list[Facts]) -> list[Grid]:
        grids: list[Grid] = []
        formulas = None
        for tab in self._open(values=True).worksheets:
            if tab.sheet_state != "visible":
                notes.append(message("rosters.hidden_tab", tab=tab.title))
                continue
            # Streaming bounds the memory used, but tells nothing of merged cells, so the XML is searched for those.
            xml = self.archive.read(tab._worksheet_path)
            grid = Grid(tab.title)
            if _FORMULA.search(xml):
                formulas = formulas or self._open(values=False)
                rows = map(_worked_out, self._rows(tab), self._rows(formulas[tab.title]))
            else:
                rows = map(_texts, self._rows(tab))
            for number, cells in enumerate(rows, 1):
                grid.add(number, cells)
            self._spread_merged(grid, [span.decode() for span in _MERGE.findall(xml)])
            grids.append(grid)
            vet_length(grids)
        return grids

    def _open(self, *, values: bool) -> Any:
        return load_workbook(BytesIO(self.data), read_only=True, data_only=values, keep_links=False)

    def _rows(self, tab: Any) -> Iterator[Any]:
        tab.reset_dimensions()  # some programs state a wrong size, and rows beyond it would be lost
        for row in tab.iter_rows():
            self._spend(len(row) + 1)
            yield row

    def _spend(self, cells: int) -> None:
        self.cells_left -= cells
        if self.cells_left < 0:
            raise Problem("rosters.too_many_cells")

    def _spread_merged(self, grid: Grid, spans: list[str]) -> None:
        """A merged cell stands in every row and column that it covers, unless it is alone in its row, as a title is."""
        rows = dict(grid.rows)
        for span in spans:
            left, top, right, bottom = (edge or 1 for edge in range_boundaries(span))
            self._spend((right - left + 1) * (bottom - top + 1))
            value = cell_at(rows.get(top, []), left - 1)
            for number in range(top, bottom + 1) if value else ():
                cells = rows.get(number, [])
                if any(cells[: left - 1]) or any(cells[right:]):
                    cells += [""] * (right - len(cells))
                    cells[left - 1 : right] = [value] * (right - left + 1)


def _worked_out(values: Any, formulas: Any) -> list[str]:
    cells = _texts(values)
    for column, (value, formula) in enumerate(zip(values, formulas, strict=True)):
        # A formula that gave empty text is typed "str". One that was never worked out has no type.
        if formula.data_type == "f" and value.value is None and value.data_type != "str":
            cells[column] = Doubt(getattr(formula.value, "text", formula.value)).because("rosters.formula_no_value")
    return cells


def _texts(row: Any) -> list[str]:
    return [_text(cell.value, cell.data_type) for cell in row]


def _text(value: Any, data_type: str) -> str:
    if value is None:
        return ""
    if data_type == "e":
        return Doubt(value).because("rosters.failed_formula")
    if isinstance(value, date | time | timedelta):
        return Doubt(str(value).removesuffix(" 00:00:00")).because("rosters.date")
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as Excel shows
    return str(value).replace("_x000D_", "").strip()
