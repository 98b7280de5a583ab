"""Excel workbooks.

openpyxl writes them, but they are read here: it needs a pass for values, another for formulas and a third for merged
cells, and one pass of it already takes most of the time allowed for a long roster.
"""

import posixpath
import re
import zlib
from collections.abc import Iterator
from datetime import date, timedelta
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from voevoda.core.messages import Facts, message
from voevoda.rosters.grid import CELLS, UNPACKED_BYTES, Doubt, Grid, cell_at, letters, vet_length
from voevoda.sheets.values import Problem

_DAMAGE = (BadZipFile, zlib.error, ParseError, LookupError, ValueError, EOFError, OSError, RuntimeError, OverflowError)
_BUILT_IN_DATES = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
_LITERALS_OF_FORMAT = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_ADDRESS = re.compile(r"([A-Z]{1,3})(\d{1,7})")


def read(data: bytes, notes: list[Facts]) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if "_rels/.rels" not in archive.namelist():
                raise Problem("rosters.other_format")
            return _Book(archive).grids(notes)
    except Problem:
        raise
    except _DAMAGE as error:
        raise Problem("rosters.damaged_workbook") from error


def write(tabs: dict[str, list[list[str | int]]]) -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.styles import Font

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


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.bytes_left, self.cells_left = UNPACKED_BYTES, CELLS
        self.strings: list[str] = []
        self.date_styles: set[int] = set()
        self.day_zero = date(1899, 12, 30)

    def grids(self, notes: list[Facts]) -> list[Grid]:
        main = dict(self._links("").values())["officeDocument"]
        links, grids = self._links(main), []
        for kind, part in links.values():
            if kind == "sharedStrings":
                self.strings = [_rich_text(each) for _, each in self._elements(part, "si")]
            elif kind == "styles":
                self._read_styles(part)
        for tag, element in self._elements(main, "workbookPr", "sheet"):
            if tag == "workbookPr":
                self.day_zero = date(1904, 1, 1) if element.get("date1904") in ("1", "true") else self.day_zero
                continue
            kind, part = links[{_local(key): value for key, value in element.items()}["id"]]
            if element.get("state", "visible") != "visible":
                notes.append(message("rosters.hidden_tab", tab=element.attrib["name"]))
            elif kind == "worksheet":
                grids.append(self._grid(element.attrib["name"], part))
                vet_length(grids)
        return grids

    def _elements(self, part: str, *tags: str) -> Iterator[tuple[str, Element]]:
        """All reading comes this way, so it is here that a small file is stopped from standing for a huge one."""
        self.bytes_left -= self.archive.getinfo(part).file_size
        if self.bytes_left < 0:
            raise Problem("rosters.unpacks_too_large", megabytes=UNPACKED_BYTES // 1_000_000)
        xml = self.archive.read(part)
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # no workbook has one, and its entities could unfold without end
            raise Problem("rosters.damaged_workbook")
        self._spend(xml.count(b"<") // 4)  # about four tags to a cell
        for _, element in iterparse(BytesIO(xml)):
            if (tag := _local(element.tag)) in tags:
                yield tag, element
                element.clear()

    def _spend(self, cells: int) -> None:
        self.cells_left -= cells
        if self.cells_left < 0:
            raise Problem("rosters.too_many_cells")

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the path of each part that this one refers to."""
        folder, name = posixpath.split(part)
        links = {}
        for _, link in self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
            path = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            links[link.attrib["Id"]] = posixpath.basename(link.attrib["Type"]), path
        return links

    def _read_styles(self, part: str) -> None:
        """Only its number format tells a date from a number."""
        dates = set(_BUILT_IN_DATES)
        for tag, element in self._elements(part, "numFmts", "cellXfs"):
            for position, each in enumerate(element):
                number = int(each.get("numFmtId", 0))
                if tag == "cellXfs" and number in dates:
                    self.date_styles.add(position)
                elif re.search("[dmyhs]", _LITERALS_OF_FORMAT.sub("", each.get("formatCode", "")).lower()):
                    dates.add(number)

    def _grid(self, tab: str, part: str) -> Grid:
        grid, merged, number = Grid(tab), [], 0
        for tag, element in self._elements(part, "row", "mergeCell"):
            if tag == "mergeCell":
                merged.append(element.attrib["ref"])
                continue
            number, column = int(element.get("r", number + 1)), -1
            cells: list[str] = []
            for cell in element:
                column = _address(address)[1] if (address := cell.get("r")) else column + 1
                if text := self._text(cell):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = text
            grid.add(number, cells)
        self._spread(grid, merged)
        return grid

    def _text(self, cell: Element) -> str:
        kind, parts = cell.get("t", "n"), {_local(each.tag): each for each in cell}
        if "is" in parts:
            return _rich_text(parts["is"])
        if not (value := parts["v"].text if "v" in parts else None):
            # A formula that gave empty text is typed "str". One that was never worked out has no type.
            unworked = "f" in parts and kind != "str"
            return Doubt(f"={parts['f'].text or '…'}").because("rosters.formula_no_value") if unworked else ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        if kind in ("e", "d"):
            return Doubt(value).because("rosters.failed_formula" if kind == "e" else "rosters.date")
        if kind != "n":
            return _unescape(value)
        if int(cell.get("s", 0)) in self.date_styles and abs(float(value)) < 500_000:
            return Doubt(self.day_zero + timedelta(float(value))).because("rosters.date")
        return f"{float(value):.15g}"  # as many digits as Excel shows

    def _spread(self, grid: Grid, merged: list[str]) -> None:
        """A merged cell stands in every row and column that it covers, unless it is alone in its row, as a title is."""
        rows = dict(grid.rows)
        for span in merged:
            (top, left), (bottom, right) = _address(span.partition(":")[0]), _address(span.rpartition(":")[2])
            self._spend(abs((right - left + 1) * (bottom - top + 1)))
            value = cell_at(rows.get(top, []), left)
            for number in range(top, bottom + 1) if value else ():
                cells = rows.get(number, [])
                if any(cells[:left]) or any(cells[right + 1 :]):
                    cells += [""] * (right + 1 - len(cells))
                    cells[left : right + 1] = [value] * (right - left + 1)
                    grid.vet_width(number, cells)


def _local(tag: str) -> str:
    return tag.rpartition("}")[2]


def _address(address: str) -> tuple[int, int]:
    """The row's number, and the column's place from 0."""
    [(column, row)] = _ADDRESS.findall(address)
    place = 0
    for letter in column:
        place = place * 26 + ord(letter) - ord("A") + 1
    return int(row), place - 1


def _rich_text(string: Element) -> str:
    """Its own text, or that of its differently styled runs; but not the phonetic guides beside them."""
    pieces = (piece for each in string for piece in (each if _local(each.tag) == "r" else [each]))
    return _unescape("".join(piece.text or "" for piece in pieces if _local(piece.tag) == "t"))


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text).strip()


def _escape(text: str) -> str:
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]", lambda found: f"_x{ord(found[0]):04X}_", text)
