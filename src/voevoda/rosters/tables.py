"""Finding the tables in a grid, among titles, captions, totals and footnotes."""

import re
from dataclasses import dataclass, field

from voevoda.core import limits
from voevoda.core.messages import Message, message
from voevoda.games.entries import Family
from voevoda.rosters import headings
from voevoda.rosters.grid import Doubt, Grid, Row, cell_at, letters
from voevoda.sheets.cells import is_word


@dataclass(slots=True)
class Listing:
    grid: Grid
    heading_row: int
    headings: list[str]
    family: Family
    title: str = ""
    rows: list[Row] = field(default_factory=list)

    def place(self, row: int, column: int | None = None) -> Message:
        return self.grid.place(row, column, "" if column is None else cell_at(self.headings, column)[: limits.NAME])

    def letter(self, column: int) -> str:
        return str(column + 1) if self.grid.turned else letters(column)

    def label(self, column: int) -> str:
        """What to call a column in order to leave it out."""
        return " ".join(cell_at(self.headings, column).split()) or self.letter(column)


def find(grid: Grid, notes: list[Message]) -> list[Listing]:
    """Each row of headings starts a table. If there is none, the headings may run down the side."""
    if not has_headings(grid):
        grid = grid.turn()
    tables: list[Listing] = []
    above: list[Row] = []
    for number, cells in grid.rows:
        rows = tables[-1].rows if tables else above
        # Every entry holds a number, so one that is called "Name" is not taken for headings.
        if not (tables and any(cell[:1].isdigit() for cell in cells)) and _is_heading_row(cells):
            titles = _take_lone_cells(rows) if tables else above
            notes += [left_out(grid, row) for row in titles[:3]]
            if titles[3:]:
                notes.append(message("rosters.more_left_out", place=grid.place(titles[3][0]), count=len(titles) - 3))
            title = _text(titles[-1]) if titles else ""
            tables.append(Listing(grid, number, cells, headings.family_of(cells), title))
        elif any(cell.strip("-–—:=_ ") for cell in cells):  # else it is a line drawn across the table
            rows.append((number, cells))
    for table in tables:
        notes += [left_out(grid, row) for row in _take_footer(table)]
    return tables


def has_headings(grid: Grid) -> bool:
    return any(_is_heading_row(cells) for _, cells in grid.rows)


def left_out(grid: Grid, row: Row) -> Message:
    return message("rosters.row_left_out", place=grid.place(row[0]), value=_text(row)[: limits.NAME])


def lone_cell(row: Row) -> str | None:
    filled = [cell for cell in row[1] if cell]
    return filled[0] if len(filled) == 1 else None


def _text(row: Row) -> str:
    return " ".join(" ".join(row[1]).split())


def _is_heading_row(cells: list[str]) -> bool:
    known = {cell for cell in cells if cell and headings.is_known(cell)}
    if len(known) < 2:
        return False
    family = headings.family_of(cells)
    fields = {headings.field(cell, family) for cell in known} - {None, headings.REMARKS}
    return len(fields) >= (2 if "name" in fields else 3)


def _take_lone_cells(rows: list[Row]) -> list[Row]:
    """The lines of text under a table. An empty row sets them apart from an entry that has only its name."""
    start = len(rows)
    while start and lone_cell(rows[start - 1]):
        start -= 1
    while start < len(rows) and (start == 0 or rows[start][0] == rows[start - 1][0] + 1):
        start += 1
    taken, rows[start:] = rows[start:], []
    return taken


def _take_footer(table: Listing) -> list[Row]:
    footer = _take_lone_cells(table.rows)
    if len(table.rows) > 2 and _is_total(table.rows[-1][1], table.rows[:-1]):
        footer.insert(0, table.rows.pop())
    return footer


def _is_total(cells: list[str], above: list[Row]) -> bool:
    def total(column: int) -> str:
        return str(sum(int(cell) for _, row in above if re.fullmatch(r"\d{1,9}", cell := cell_at(row, column))))

    labelled = is_word("word_total", next(filter(None, cells)))
    return labelled and any(isinstance(cell, Doubt) or cell == total(column) for column, cell in enumerate(cells))
