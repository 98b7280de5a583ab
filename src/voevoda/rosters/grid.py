"""Cells as text, whatever file they came from, and the bounds on how many."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from voevoda.core.messages import Message, message
from voevoda.sheets.values import Problem

FILE_BYTES = 10_000_000
UNPACKED_BYTES = 50_000_000
ROWS = 20_000
COLUMNS = 200
CELLS = 500_000
"""In a workbook, counting the empty ones that are styled or merged."""

Row: TypeAlias = tuple[int, list[str]]
"""Its number as a spreadsheet shows it, and its cells."""


class Doubt(str):
    """A cell that shows something other than what was typed. It is refused only if its column is read."""

    why: str

    def because(self, why: str) -> "Doubt":
        self.why = why
        return self


@dataclass(slots=True)
class Grid:
    tab: str = ""
    rows: list[Row] = field(default_factory=list)
    """Only those that hold something."""
    turned: bool = False
    """Its rows are the file's columns."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def add(self, number: int, cells: list[str]) -> None:
        while cells and not cells[-1]:
            cells.pop()
        self.vet_width(number, cells)
        if cells:
            self.rows.append((number, cells))
            vet_length([self])

    def vet_width(self, number: int, cells: list[str]) -> None:
        if len(cells) > COLUMNS:
            raise Problem("rosters.too_wide", place=self.place(number, len(cells) - 1), most=COLUMNS)

    def turn(self) -> "Grid":
        turned = Grid(self.tab, turned=True)
        turned.hidden_rows = {column + 1 for column in self.hidden_columns}
        turned.hidden_columns = {row - 1 for row in self.hidden_rows}
        if self.rows and (height := self.rows[-1][0]) <= COLUMNS:
            by_number = dict(self.rows)
            for column in range(max(map(len, by_number.values()))):
                turned.add(column + 1, [cell_at(by_number.get(row + 1, []), column) for row in range(height)])
        return turned

    def place(self, row: int, column: int | None = None, heading: str = "") -> Message:
        """Where the user will find a row, or one of its cells."""
        if self.turned:
            row, letter = 0 if column is None else column + 1, letters(row - 1)
        else:
            letter = "" if column is None else letters(column)
        return message("rosters.place", tab=self.tab, row=row, column=letter, both=row and letter, heading=heading)


def vet_length(grids: Iterable[Grid]) -> None:
    if sum(len(grid.rows) for grid in grids) > ROWS:
        raise Problem("rosters.too_long", most=ROWS)


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def letters(column: int) -> str:
    """A, B, … Z, AA, for 0, 1, … 25, 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
