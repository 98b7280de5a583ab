"""The library's rows. A deleted one is only marked."""

import json
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from voevoda.core.messages import Facts
from voevoda.storage.store import Store, decode, now


class LibraryRow(NamedTuple):
    id: int
    kind: str
    name: str
    deleted: bool
    kept: str

    @property
    def sheet(self) -> Facts:
        sheet: Facts = decode(self.kept)
        return sheet


class NewRow(NamedTuple):
    kind: str
    name: str
    search: str
    sheet: str


def get(store: Store, id: str) -> LibraryRow | None:
    row = store.row("SELECT * FROM library WHERE id = ?", id)
    return None if row is None else _typed(row)


def living(store: Store, kinds: Sequence[str]) -> list[LibraryRow]:
    sql = f"SELECT * FROM library WHERE deleted IS NULL AND kind IN ({_marks(kinds)})"
    return [_typed(row) for row in store.rows(sql, *kinds)]


def matching(store: Store, kinds: Sequence[str], phrase: str, words: Sequence[str], deleted: bool) -> list[LibraryRow]:
    """Rows whose index holds every word: the very name first, then other names. Deleted ones come latest first."""
    rows = store.rows(
        f"SELECT * FROM library WHERE (deleted IS NOT NULL) = ? AND kind IN ({_marks(kinds)})"
        + " AND instr(search, ?)" * len(words)
        + " ORDER BY deleted DESC, instr(search, ?) != 1, instr(search, ?) > length(name), search",
        *(deleted, *kinds, *words, f"{phrase}\n", next(iter(words), "")),
    )
    return [_typed(row) for row in rows]


def add(store: Store, rows: Sequence[NewRow], replaced: Sequence[int]) -> None:
    columns = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(len(NewRow._fields)))
    new, old = json.dumps(rows, ensure_ascii=False), json.dumps(replaced)
    with store.transaction():
        store.rows("UPDATE library SET deleted = ? WHERE id IN (SELECT value FROM json_each(?))", now(), old)
        store.rows(f"INSERT INTO library (kind, name, search, sheet) SELECT {columns} FROM json_each(?)", new)


def rewrite(store: Store, id: int, sheet: Facts, index: str) -> None:
    """A deleted row comes back."""
    sql = "UPDATE library SET deleted = NULL, name = ?, search = ?, sheet = ? WHERE id = ?"
    store.rows(sql, sheet["name"], index, json.dumps(sheet, ensure_ascii=False), id)


def delete(store: Store, id: int) -> None:
    store.rows("UPDATE library SET deleted = ? WHERE id = ? AND deleted IS NULL", now(), id)


def _marks(values: Sequence[str]) -> str:
    return ", ".join("?" * len(values))


def _typed(row: sqlite3.Row) -> LibraryRow:
    return LibraryRow(row["id"], row["kind"], row["name"], row["deleted"] is not None, row["sheet"])
