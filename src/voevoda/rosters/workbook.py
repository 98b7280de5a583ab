"""Excel workbooks, through openpyxl."""

import re
import warnings
from datetime import date, datetime, time, timedelta
from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.styles import Font
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.worksheet import Worksheet

from voevoda.core.messages import Message, message
from voevoda.rosters.grid import CELLS, COLUMNS, UNPACKED_BYTES, Doubt, Grid, cell_at, letters, vet_length
from voevoda.sheets.values import Problem

_SPAN = re.compile(rb"""<(?:\w+:)?(?:mergeCell|hyperlink|comment)\s[^<]*?\bref\s*=\s*["']([^"']*)""")
_GAPS = 20 * CELLS  # the empty places that a row is padded with cost far less than cells

warnings.filterwarnings("ignore", module="openpyxl")  # of styles and extensions, which a roster does not need


def read(data: bytes, notes: list[Message]) -> list[Grid]:
    try:
        _vet_bulk(data)
        return _grids(data, notes)
    except Problem:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise Problem("rosters.damaged_workbook") from error


def write(tabs: dict[str, list[list[str | int]]]) -> bytes:
    book, written = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.freeze_panes = "B2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if isinstance(value, int):
                    tab.cell(number, column, value)
                elif value:  # stored and formatted as text, it stays text even when it is edited
                    cell = tab.cell(number, column, _escape(value))
                    cell.data_type, cell.number_format = "s", "@"
        for column, heading in enumerate(tab[1]):
            heading.font = Font(bold=True)
            tab.column_dimensions[letters(column)].width = min(50, 2 + max(len(str(row[column])) for row in rows))
    book.save(written)
    return written.getvalue()


def _vet_bulk(data: bytes) -> None:
    """openpyxl builds whatever a file describes, so a small one is stopped here from standing for a huge one."""
    with ZipFile(BytesIO(data)) as archive:
        if "_rels/.rels" not in archive.namelist():
            raise Problem("rosters.other_format")
        if sum(part.file_size for part in archive.infolist()) > UNPACKED_BYTES:
            raise Problem("rosters.unpacks_too_large", megabytes=UNPACKED_BYTES // 1_000_000)
        parts = (archive.read(part).replace(b"\0", b"") for part in archive.infolist())
        xml = b"".join(part for part in parts if part.lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n").startswith(b"<"))
    if b"<!ENTITY" in xml:  # no workbook has one, and they could unfold without end
        raise Problem("rosters.damaged_workbook")
    cells = xml.count(b"<") // 4  # about four tags to a cell
    for span in _SPAN.findall(xml):
        left, top, right, bottom = (edge or CELLS for edge in range_boundaries(span.decode()))
        cells += CELLS if CELLS in (left, top) else abs((right - left + 1) * (bottom - top + 1))
    if cells > CELLS:
        raise Problem("rosters.too_many_cells")


def _grids(data: bytes, notes: list[Message]) -> list[Grid]:
    """openpyxl gives either the saved values or the formulas, so the file is opened once for each."""
    saved = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    grids, gaps = [], _GAPS
    for tab in load_workbook(BytesIO(data), keep_links=False).worksheets:
        if tab.sheet_state != "visible":
            notes.append(message("rosters.hidden_tab", tab=tab.title))
            continue
        grid, values = Grid(tab.title), saved[tab.title]
        values.reset_dimensions()  # some programs state a wrong size
        for number, row in enumerate(values.rows, 1):
            if (gaps := gaps - len(row) - 5) < 0:
                raise Problem("rosters.too_many_cells")
            grid.add(number, [_text(cell, tab) for cell in row])
        _spread(grid, tab)
        grid.hidden_rows = {number for number, row in tab.row_dimensions.items() if row.hidden or row.height == 0}
        for span in (each for each in tab.column_dimensions.values() if each.hidden):
            grid.hidden_columns.update(range((span.min or 1) - 1, min(span.max or 0, COLUMNS)))
        grids.append(grid)
        vet_length(grids)
    return grids


def _text(cell: Cell | MergedCell, formulas: Worksheet) -> str:
    match cell.value:
        case None:
            # A formula that gave empty text is typed "str". One that was never worked out has no type.
            if cell.data_type == "n" and hasattr(cell, "coordinate"):  # the padding of a row has none
                source = formulas[cell.coordinate]
                if source.data_type == "f":
                    return Doubt(getattr(source.value, "text", source.value)).because("rosters.formula_no_value")
            return ""
        case bool(ticked):
            return "TRUE" if ticked else "FALSE"
        case int(number) | float(number):
            return f"{number:.15g}"  # as many digits as Excel shows
        case datetime() | date() | time() | timedelta() as moment:
            return Doubt(str(moment).removesuffix(" 00:00:00")).because("rosters.date")
        case error if cell.data_type == "e":
            return Doubt(error).because("rosters.failed_formula")
        case words:
            return unescape(str(words)).strip()


def _spread(grid: Grid, tab: Worksheet) -> None:
    """A merged cell stands in every row and column that it covers, unless it is alone in its row, as a title is."""
    rows = dict(grid.rows)
    for span in sorted(tab.merged_cells.ranges, key=lambda span: (span.min_row, span.min_col)):
        left, right = span.min_col - 1, span.max_col
        value = cell_at(rows.get(span.min_row, []), left)
        for number in range(span.min_row, span.max_row + 1) if value else ():
            cells = rows.get(number, [])
            if any(cells[:left]) or any(cells[right:]):
                cells += [""] * (right - len(cells))
                cells[left:right] = [value] * (right - left)
                grid.vet_width(number, cells)


def _escape(text: str) -> str:
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]", lambda found: f"_x{ord(found[0]):04X}_", text)
