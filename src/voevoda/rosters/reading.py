"""Rows into sheets. Either all are read, or each that cannot be is named."""

import re
from collections import Counter
from collections.abc import Collection
from pathlib import PurePath

from voevoda.core.errors import ScenarioError
from voevoda.core.messages import Facts, Message, message
from voevoda.core.names import fold
from voevoda.games.entries import Family, Item, Known, Setting
from voevoda.locale.catalogue import template
from voevoda.rosters import cells, delimited, headings, tables
from voevoda.rosters.grid import FILE_BYTES, Grid, Row, cell_at
from voevoda.rosters.roster import Roster, families
from voevoda.rosters.tables import Listing
from voevoda.sheets.cells import is_word
from voevoda.sheets.source import decode, guessed_encoding
from voevoda.sheets.values import Problem

_PROBLEMS_SHOWN = 20
_NAMED = 5
_UNSPLIT = re.compile(r"^[^#].*[,;|\t]\s*\d+\s*[,;|\t]")
"""A row of numbers in one cell, as a wrong separator leaves it."""
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read(
    data: bytes | str,
    filename: str = "",
    *,
    role: str | None = None,
    skip: Collection[str] = (),
    known: Known | None = None,
) -> Roster:
    """Read a file's bytes, or pasted cells. Raises a `ScenarioError` that names each row and column at fault.

    `role` is the kind of the rows that do not say theirs. `skip` names columns to leave out, by heading or letter;
    the error's fact `unknown` offers some. `known` holds what a row may carry by name alone.
    """
    known = {kind: dict(sheets) for kind, sheets in (known or {}).items()}
    reader = _Reader(filename, role, {fold(each) for each in skip if each.strip()}, known)
    try:
        found = _tables(data, reader.notes)
    except Problem as problem:
        raise ScenarioError("rosters.unreadable", file=filename, problem=_worded(problem)) from None
    for table in sorted(found, key=lambda table: -families().index(table.family) if table.family.carried else 1):
        reader.read(table)
    if problems := reader.problems:
        more = max(0, len(problems) - _PROBLEMS_SHOWN)
        shown, unknown = problems[:_PROBLEMS_SHOWN], list(dict.fromkeys(reader.unknown))
        raise ScenarioError("rosters.problems", file=filename, problems=shown, more=more, unknown=unknown)
    if not reader.items:
        raise ScenarioError("rosters.unreadable", file=filename, problem=message("rosters.no_rows"))
    if guessed := [item.name for item in reader.items if item.guessed]:
        reader.notes.append(message("rosters.taken_for_foes", names=guessed[:_NAMED], more=guessed[_NAMED:][:1]))
    return Roster(reader.items, reader.notes)


def _tables(data: bytes | str, notes: list[Message]) -> list[Listing]:
    grids = [grid for grid in _grids(data, notes) if grid.rows]
    found: list[Listing] = []
    for grid in grids:
        if not (own := tables.find(grid, notes)):
            notes.append(message("rosters.tab_left_out", tab=grid.tab))
        found += own
    if not found:
        raise Problem("rosters.no_headings" if grids else "rosters.empty")
    return found


def _grids(data: bytes | str, notes: list[Message]) -> list[Grid]:
    """What a file is shows in its first bytes. Its name is often wrong."""
    if len(data) > FILE_BYTES:
        raise Problem("rosters.too_large", megabytes=FILE_BYTES // 1_000_000)
    if isinstance(data, str):
        return [delimited.read(data)]
    if data.startswith(_OLD_OFFICE):
        raise Problem("rosters.other_format")
    if data.startswith(b"PK\x03\x04"):
        from voevoda.rosters import workbook  # openpyxl is slow to import

        return workbook.read(data, notes)
    notes += guessed_encoding(data)
    return [delimited.read(decode(data))]


def _worded(problem: Problem) -> Message:
    """The usual words of some refusals speak of a scenario's keys, so rosters have their own."""
    own = problem.kind.replace("value.", "rosters.value_")
    return message(own if template(own, "en") else problem.kind, **problem.facts)


def _kind_named(text: str, family: Family) -> str | None:
    """The kind that a title, a tab or a file is named for, if it names just one."""
    words = re.findall(r"[^\W\d_]+", text)
    named = [kind for kind in family.kinds if any(is_word(f"word_{kind}", word) for word in words)]
    return named[0] if len(named) == 1 else None


def _is_caption(row: Row, family: Family) -> bool:
    """A comment, or a line such as "Undead" over a part of the table. No entry but a stock one is a name alone."""
    if (lone := tables.lone_cell(row)) is None or _UNSPLIT.search(lone):
        return False
    return not family.is_stock(lone)


class _Reader:
    def __init__(self, filename: str, role: str | None, skip: set[str], known: Known) -> None:
        self.filename, self.role, self.skip, self.known = filename, role, skip, known
        self.items: list[Item] = []
        self.notes: list[Message] = []
        self.problems: list[Message] = []
        self.unknown: list[str] = []
        self._first_seen: dict[tuple[str, str], tuple[Listing, int]] = {}

    def read(self, table: Listing) -> None:
        if (columns := self._columns(table)) is None:
            return
        names = (table.title, table.grid.tab, PurePath(self.filename).stem)
        section = next(filter(None, (_kind_named(name, table.family) for name in names)), None)
        faults: Counter[int] = Counter()
        for row in table.rows:
            if _is_caption(row, table.family) or _is_caption(_read_part(row, columns, table.family), table.family):
                section = _kind_named(" ".join(row[1]), table.family) or section
                self.notes.append(tables.left_out(table.grid, row))
                continue
            try:
                self._row(table, row, columns, section)
            except Problem as problem:
                column = _column_at_fault(problem, columns, row)
                self._refuse(table.place(row[0], column), _worded(problem))
                if column is not None and cell_at(row[1], column) and columns[column] != "name":
                    faults[column] += 1
        for column, count in faults.items():  # one that is mostly at fault may mean something else altogether
            if 2 * count >= sum(bool(cell_at(cells, column)) for _, cells in table.rows):
                self.unknown.append(table.label(column))
        if hidden := [number for number, _ in table.rows if number in table.grid.hidden_rows]:
            self._note_hidden([table.place(number) for number in hidden[:_NAMED]], len(hidden))
        if hidden := sorted(columns.keys() & table.grid.hidden_columns):
            self._note_hidden([table.place(table.heading_row, each) for each in hidden[:_NAMED]], len(hidden))

    def _note_hidden(self, places: list[Message], count: int) -> None:
        for place in places:
            self._note(place, message("rosters.hidden"))
        if count > len(places):
            self.notes.append(message("rosters.more_hidden", count=count - len(places)))

    def _refuse(self, place: Message, why: Message) -> None:
        self.problems.append(message("rosters.at", place=place, what=why))

    def _note(self, place: Message, what: Message) -> None:
        self.notes.append(message("rosters.at", place=place, what=what))

    def _columns(self, table: Listing) -> dict[int, str] | None:
        """The field of each column to be read, or None if the rows cannot be."""
        columns, faults = {}, len(self.problems)
        rows = [row for row in table.rows if not _is_caption(row, table.family)]
        for column in range(max(len(row) for _, row in [(0, table.headings), *rows])):
            filled = [(number, cell) for number, row in rows if (cell := cell_at(row, column))]
            if field := self._column(table, column, filled):
                columns[column] = field
        if rows and "name" not in columns.values():
            self._refuse(table.place(table.heading_row), message("rosters.no_name_column"))
        return columns if len(self.problems) == faults else None

    def _column(self, table: Listing, column: int, filled: list[tuple[int, str]]) -> str | None:
        heading = " ".join(cell_at(table.headings, column).split())
        field, place = headings.field(heading, table.family), table.place(table.heading_row, column)
        if not filled:
            return field  # nothing can be lost, and it may be the place to point at
        numbering = not heading and column == 0 and all(cell.isdigit() for _, cell in filled)
        idle = field in (headings.REMARKS, *table.family.idle_columns)
        if numbering or idle or {fold(heading), fold(table.letter(column))} & self.skip:
            self._note(place, message("rosters.column_left_out"))
            return None
        if field == "kind" and not all(table.family.role_named(cell) for _, cell in filled):
            self._note(place, message("rosters.kind_as_tags"))
        if other := table.family.taken_for.get(field or ""):
            self._note(place, message(f"rosters.{field}_as_{other}"))
            return other
        if field is None:
            self.unknown.append(table.label(column))
            if heading:
                among, hint = list(table.family.sheet.model_fields), headings.meant(heading, table.family)
                self._refuse(place, message("rosters.unknown_column", among=among, hint=hint))
            else:
                self._refuse(table.place(filled[0][0], column), message("rosters.no_heading", value=filled[0][1][:80]))
        return field

    def _row(self, table: Listing, row: Row, columns: dict[int, str], section: str | None) -> None:
        setting = Setting(self.role or section, columns.values(), self.known)
        item = table.family.read_row(_said(table, row, columns), setting)
        first, number = self._first_seen.setdefault((item.kind, fold(item.name)), (table, row[0]))
        if first is not table or number != row[0]:
            raise Problem("rosters.name_twice", name=item.name, first=first.place(number)).at("name")
        if table.family.carried:
            self.known.setdefault(item.kind, {})[item.name] = item.sheet.normal_form()
        if re.fullmatch(r"[?\s]*\?\?[?\s\d]*", item.name):
            item.notes.append(message("rosters.lost_letters"))
        for note in item.notes:
            self._note(table.place(row[0]), note)
        self.items.append(item)


def _read_part(row: Row, columns: dict[int, str], family: Family) -> Row:
    """Without its number and its remarks."""
    return row[0], [cell_at(row[1], column) for column, field in columns.items() if field not in family.remarks]


def _said(table: Listing, row: Row, columns: dict[int, str]) -> Facts:
    """A row as a scenario would write it."""
    said: Facts = {}
    for column, field in columns.items():
        try:
            if (cell := cell_at(row[1], column)) and (found := cells.read(cell, field, table.family)):
                _put(said, *found)
        except Problem as problem:
            raise Problem(problem.kind, **problem.facts).at(column) from None
    return said


def _put(said: Facts, field: str, value: object) -> None:
    if isinstance(value, list):  # a list may run over several columns
        said[field] = said.get(field, []) + value
    elif said.setdefault(field, value) != value:
        raise Problem("rosters.columns_differ", field=field, one=said[field], other=value)


def _column_at_fault(problem: Problem, columns: dict[int, str], row: Row) -> int | None:
    field = problem.path[0] if problem.path else problem.facts.get("field") or problem.facts.get("one")
    if isinstance(field, int):
        return field
    own = [column for column, each in columns.items() if each == field]
    return next((column for column in own if cell_at(row[1], column)), own[0] if own else None)
