"""CSV, TSV and pasted cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from voevoda.rosters import tables
from voevoda.rosters.grid import COLUMNS, Doubt, Grid
from voevoda.sheets.values import Problem

_SEPARATORS = "\t;,|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_DRESSING = re.compile(r"\ufeff|\x1b\[[\d;]*m|^```\w*(?=\r?$)", re.MULTILINE)
"""What joined files, terminals and chats leave in a table: byte-order marks, colour codes and code fences."""
_ERROR = re.compile(r"#(?:[A-ZА-Я/0]+[!?]|N/A|Н/Д|##+)")
# Where a spreadsheet might start a formula: a cell's start, even if it splits the line at another separator than ours.
_CELL_START = r'((?:^|[;,])[\s"]*)'
_FORMULA_AHEAD = r"(?='*[-=+@#＝＋－＠])"


def read(text: str) -> Grid:
    text = _DRESSING.sub("", text).rstrip("\x00\x1a")
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        present = [each for each in _SEPARATORS if each in text] or ["\t"]
        separator = next((each for each in present if _parts_headings(text, each)), present[0])
    try:
        return _grid(_records(text, separator, strict=True))
    except Problem:
        if separator != "\t":
            raise
        # Cells copied from Google Sheets keep their own quotation marks, unescaped.
        return _grid(line.split("\t") for line in re.split(r"\r\n?|\n", text))


def write(rows: Iterable[list[str | int]], separator: str) -> bytes:
    written = StringIO()
    escaped = ([_escape(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(written, delimiter=separator).writerows(escaped)
    return written.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for the local code page


def _escape(cell: str) -> str:
    return re.sub(_CELL_START + _FORMULA_AHEAD, r"\1'", cell)


def _records(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    if separator in '"\r\n ':
        raise Problem("rosters.no_headings")
    return csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _parts_headings(text: str, separator: str) -> bool:
    top = Grid()
    with suppress(csv.Error):
        for number, record in enumerate(islice(_records(text, separator, strict=False), COLUMNS), 1):
            top.add(number, record[:COLUMNS])
    return tables.has_headings(top) or (
        any(len(cells) > 1 for _, cells in top.rows) and tables.has_headings(top.turn())
    )


def _grid(records: Iterable[list[str]]) -> Grid:
    grid, number = Grid(), 0
    try:
        for number, record in enumerate(records, 1):
            if "".join(record[COLUMNS:]).strip():  # before millions of cells are read one by one
                grid.vet_width(number, record)
            grid.add(number, [_cell(each.strip()) for each in record[:COLUMNS]])
    except csv.Error:
        raise Problem("rosters.open_quote", place=grid.place(number + 1)) from None
    return grid


def _cell(text: str) -> str:
    if text.startswith("="):
        literal = re.fullmatch(r'="([^"]*)"', text)  # the usual way to stop Excel from making a date
        return literal[1] if literal else Doubt(text).because("rosters.formula_as_text")
    if text.startswith("#") and _ERROR.fullmatch(text):
        return Doubt(text).because("rosters.failed_formula")
    if "\ufffd" in text:
        return Doubt(text).because("rosters.damaged_text")
    return re.sub(_CELL_START + "'" + _FORMULA_AHEAD, r"\1", text) if "'" in text else text
