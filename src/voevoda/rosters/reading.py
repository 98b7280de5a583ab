"""Rows into sheets. Either all are read, or each that cannot be is named."""

import re
from collections.abc import Collection
from pathlib import PurePath
from typing import Any

from voevoda.core.errors import ScenarioError
from voevoda.core.messages import Facts, message
from voevoda.core.names import fold
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.sheets import FighterSheet, WeaponSheet
from voevoda.games.war.rules import units
from voevoda.games.war.sheets import ForceSheet
from voevoda.rosters import cells, delimited, encodings, headings, tables, workbook
from voevoda.rosters.grid import FILE_BYTES, Grid, Row, cell_at, letters
from voevoda.rosters.roster import SHEETS, AnySheet, Item, Kind, Roster, complete, evident_kind
from voevoda.rosters.tables import Listing
from voevoda.sheets import values
from voevoda.sheets.sheet import within
from voevoda.sheets.values import Problem

_PROBLEMS_SHOWN = 20
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_REWORDED = {
    f"value.{key}": f"rosters.{key}"
    for key in ("missing", "missing_either", "missing_or_rank", "unknown_weapon", "hero_with_rank")
}
"""Refusals whose usual words speak of a scenario's keys."""


def read(
    data: bytes | str,
    filename: str = "",
    *,
    role: Kind | None = None,
    skip: Collection[str] = (),
    armoury: dict[str, Weapon] | None = None,
) -> Roster:
    """Read a file's bytes, or pasted cells. Raises a `ScenarioError` that names each row and column at fault.

    `role` is "hero" or "foe", for fighters whose rows do not say. `skip` names columns to leave out, by heading or
    letter; the error's fact `unknown` offers some. `armoury` holds weapons that a fighter may carry by name alone.
    """
    reader = _Reader(filename, role, {fold(each) for each in skip if each.strip()}, dict(armoury or {}))
    try:
        found = _tables(data, reader.notes)
    except Problem as problem:
        raise ScenarioError("rosters.unreadable", file=filename, problem=_worded(problem)) from None
    for table in sorted(found, key=lambda table: table.family != "weapons"):  # so that fighters may carry them
        reader.read(table)
    if problems := reader.problems:
        more = max(0, len(problems) - _PROBLEMS_SHOWN)
        shown, unknown = problems[:_PROBLEMS_SHOWN], list(dict.fromkeys(reader.unknown))
        raise ScenarioError("rosters.problems", file=filename, problems=shown, more=more, unknown=unknown)
    if not reader.items:
        raise ScenarioError("rosters.unreadable", file=filename, problem=message("rosters.no_rows"))
    if reader.unplaced:
        reader.notes.append(message("rosters.taken_for_foes", names=reader.unplaced[:5], more=reader.unplaced[5:6]))
    return Roster(reader.items, reader.notes)


def _tables(data: bytes | str, notes: list[Facts]) -> list[Listing]:
    grids = [grid for grid in _grids(data, notes) if grid.rows]
    found: list[Listing] = []
    for grid in grids:
        if not (own := tables.find(grid, notes)):
            notes.append(message("rosters.tab_left_out", tab=grid.tab))
        found += own
    if not found:
        raise Problem("rosters.no_headings" if grids else "rosters.empty")
    return found


def _grids(data: bytes | str, notes: list[Facts]) -> list[Grid]:
    """What a file is shows in its first bytes. Its name is often wrong."""
    if len(data) > FILE_BYTES:
        raise Problem("rosters.too_large", megabytes=FILE_BYTES // 1_000_000)
    if isinstance(data, str):
        return [delimited.read(data)]
    if data.startswith(_OLD_OFFICE):
        raise Problem("rosters.other_format")
    if data.startswith(b"PK\x03\x04"):
        return workbook.read(data, notes)
    return [delimited.read(encodings.decode(data, notes))]


def _worded(problem: Problem) -> Facts:
    return message(_REWORDED.get(problem.kind, problem.kind), **problem.facts)


def _kind_named(text: str) -> Kind | None:
    """The fighters that a title, a tab or a file is named for, if it names just one kind."""
    words = re.findall(r"[^\W\d_]+", text)
    kinds: tuple[Kind, ...] = ("hero", "foe")
    named = [kind for kind in kinds if any(headings.is_word(f"word_{kind}", word) for word in words)]
    return named[0] if len(named) == 1 else None


def _role_named(text: str) -> str | None:
    return next((role for role in ("hero", "ally", "foe") if headings.is_word(f"word_{role}", text)), None)


def _is_caption(row: Row) -> bool:
    """A comment, or a line such as "Heroes" over a part of the table."""
    lone = tables.lone_cell(row)
    return lone is not None and (lone.startswith("#") or _role_named(lone) is not None)


class _Reader:
    def __init__(self, filename: str, role: Kind | None, skip: set[str], armoury: dict[str, Weapon]) -> None:
        self.filename, self.role, self.skip, self.armoury = filename, role, skip, armoury
        self.items: list[Item] = []
        self.notes: list[Facts] = []
        self.problems: list[Facts] = []
        self.unknown: list[str] = []
        self.unplaced: list[str] = []
        """Fighters who might as well be heroes."""
        self._first_seen: dict[tuple[Kind, str], tuple[Listing, int]] = {}

    def read(self, table: Listing) -> None:
        if (columns := self._columns(table)) is None:
            return
        names = (table.title, table.grid.tab, PurePath(self.filename).stem)
        section = next(filter(None, map(_kind_named, names)), None)
        for row in table.rows:
            if _is_caption(row):
                section = _kind_named("".join(row[1])) or section
                self.notes.append(tables.left_out(table.grid, row))
                continue
            try:
                self._row(table, row, columns, section)
            except Problem as problem:
                self._refuse(table.place(row[0], _column_at_fault(problem, columns, row)), _worded(problem))

    def _refuse(self, place: Facts, why: Facts) -> None:
        self.problems.append(message("rosters.at", place=place, what=why))

    def _note(self, place: Facts, kind: str, **facts: Any) -> None:
        self.notes.append(message("rosters.at", place=place, what=message(kind, **facts)))

    def _columns(self, table: Listing) -> dict[int, str] | None:
        """The field of each column to be read, or None if the rows cannot be."""
        columns, faults = {}, len(self.problems)
        rows = [row for row in table.rows if not _is_caption(row)]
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
        label = str(column + 1) if table.grid.turned else letters(column)
        numbering = not heading and column == 0 and all(cell.isdigit() for _, cell in filled)
        if numbering or field in (headings.REMARKS, "side") or {fold(heading), fold(label)} & self.skip:
            self._note(place, "rosters.column_left_out")
            return None
        if field == "count" and table.family == "forces":
            self._note(place, "rosters.count_as_units")
            return "units"
        if field is None:
            self.unknown.append(heading or label)
            if heading:
                among, hint = list(SHEETS[table.family].model_fields), headings.meant(heading, table.family)
                self._refuse(place, message("rosters.unknown_column", among=among, hint=hint))
            else:
                self._refuse(table.place(filled[0][0], column), message("rosters.no_heading", value=filled[0][1][:80]))
        return field

    def _row(self, table: Listing, row: Row, columns: dict[int, str], section: Kind | None) -> None:
        said = _said(table, row, columns)
        with within("role"):
            role = _role(said.pop("role", None))
        derived: dict[str, str] = {
            key: said.pop(key) for key in ("rank", "size") if key in said and table.family == "forces"
        }
        sheet = SHEETS[table.family].read(said)
        item = self._item(sheet, role, section, columns.values())
        complete(item.kind, sheet, self.armoury)
        if isinstance(sheet, WeaponSheet):
            self.armoury[sheet.name] = sheet.complete({})
        elif isinstance(sheet, ForceSheet):
            _vet_derived(sheet, derived)
        first, number = self._first_seen.setdefault((item.kind, fold(sheet.name)), (table, row[0]))
        if first is not table or number != row[0]:
            raise Problem("rosters.name_twice", name=sheet.name, first=first.place(number)).at("name")
        if role == "ally":
            self._note(table.place(row[0]), "rosters.ally_as_foe", name=sheet.name)
        if re.fullmatch(r"[?\s]*\?\?[?\s\d]*", sheet.name):
            self._note(table.place(row[0]), "rosters.lost_letters")
        self.items.append(item)

    def _item(self, sheet: AnySheet, role: str | None, section: Kind | None, fields: Collection[str]) -> Item:
        if not isinstance(sheet, FighterSheet):
            return Item("weapon" if isinstance(sheet, WeaponSheet) else "force", sheet)
        evident = evident_kind(sheet)
        if role:
            return Item("hero" if role == "hero" else "foe", sheet, None if role == evident else role)
        kind = evident or self.role or section
        if kind is None and "karma" in fields and "rank" not in fields:
            kind = "hero"
        elif kind is None:
            self.unplaced.append(sheet.name)
        return Item(kind or "foe", sheet)


def _role(cell: str | None) -> str | None:
    return cell and (_role_named(cell) or values.choice("value", ("hero", "ally", "foe"))(cell))


def _said(table: Listing, row: Row, columns: dict[int, str]) -> dict[str, Any]:
    """A row as a scenario would write it."""
    said: dict[str, Any] = {}
    for column, field in columns.items():
        if not (cell := cell_at(row[1], column)):
            continue
        try:
            if (value := cells.read(cell, field, table.family)) is not None:
                _put(said, field, value)
        except Problem as problem:
            raise Problem(problem.kind, **problem.facts).at(column) from None
    if "skills" in said:
        names = [name for name, _ in said["skills"]]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise Problem("value.key_twice", key=twice).at("skills")
        said["skills"] = dict(said["skills"])
    return said


def _put(said: dict[str, Any], field: str, value: Any) -> None:
    if field in headings.OWN_COLUMN_SKILLS:
        field, value = "skills", [(field, values.rating(value))]
    elif field == "dual_wield":
        field, value = "talents", ["dual wield"] if values.flag(value) else []
    elif field == "extra_damage":
        field, value = "talents", [f"extra damage {bonus}"] if (bonus := values.shift(value)) else []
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


def _vet_derived(force: ForceSheet, stated: dict[str, str]) -> None:
    """W4: rank and size follow from the other columns, so a cell that disagrees hides a slip in one of them."""
    rank = units.rank(force.dice, force.ability, force.sphere, force.path, force.talisman)
    for field, due in ("rank", rank), ("size", units.size(rank)):
        with within(field):
            if field in stated and values.whole(0, 1000)(stated[field]) != due:
                raise Problem("rosters.derived", value=stated[field], due=due)
