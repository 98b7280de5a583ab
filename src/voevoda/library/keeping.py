"""Putting things into the library and taking them out. Nothing is ever erased, so no slip is for ever."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Literal, TypeAlias

from voevoda.core.errors import StorageError
from voevoda.core.names import fold, free_name
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS, Weapon
from voevoda.games.skirmish.sheets import WeaponSheet
from voevoda.library import starter
from voevoda.library.entry import Entry, index
from voevoda.rosters import Kind
from voevoda.rosters.roster import FAMILY, SHEETS, AnySheet, Item, complete
from voevoda.rosters.writing import Form
from voevoda.storage.store import Store, decode, now

Outcome: TypeAlias = Literal["new", "replaces", "same"]


def get(store: Store, id: str, lang: str = "en") -> Entry:
    if row := store.row("SELECT * FROM library WHERE id = ?", id):
        return Entry.of(row)
    for entry, _ in starter.entries(lang):
        if entry.id == id:
            return entry
    raise StorageError("library.gone")


def save(store: Store, kind: Kind, sheet: AnySheet | Form) -> Entry:
    """Keep a sheet, or what a scenario would say for one. An entry of the same name goes among the deleted."""
    own = SHEETS[FAMILY[kind]].read(sheet if isinstance(sheet, dict) else sheet.normal_form())
    complete(kind, own, armoury(store))
    with store.transaction():
        save_all(store, [Item(kind, own)])
        return Entry.of(_living(store)[kind, fold(own.name)])


def save_all(store: Store, items: Sequence[Item]) -> list[Outcome]:
    """Keep all of a roster's items, or none."""
    with store.transaction():
        living, done, moment = _living(store), [], now()
        for item in items:
            form = item.sheet.normal_form()
            old = living.get((item.kind, fold(item.sheet.name)))
            done.append(outcome := _outcome(old, form))
            if outcome == "same":
                continue
            if old is not None:
                store.rows("UPDATE library SET deleted = ? WHERE id = ?", moment, old["id"])
            store.rows(
                "INSERT INTO library (kind, name, search, sheet) VALUES (?, ?, ?, ?)",
                *(item.kind, *_columns(item.kind, form)),
            )
        return done


def outcomes(store: Store, items: Sequence[Item]) -> list[Outcome]:
    """What `save_all` would do with each."""
    living = _living(store)
    return [_outcome(living.get((item.kind, fold(item.sheet.name))), item.sheet.normal_form()) for item in items]


def delete(store: Store, entry: Entry) -> None:
    if entry.starter:
        raise StorageError("library.starter_stays", name=entry.name)
    store.rows("UPDATE library SET deleted = ? WHERE id = ? AND deleted IS NULL", now(), entry.id)


def restore(store: Store, entry: Entry) -> Entry:
    """It comes back under a numbered name if another has taken its own."""
    with store.transaction():
        if (entry := get(store, entry.id)).deleted:
            taken = (name for kind, name in _living(store) if kind == entry.kind)
            form = entry.sheet | {"name": free_name(entry.name, taken)}
            store.rows(
                "UPDATE library SET deleted = NULL, name = ?, search = ?, sheet = ? WHERE id = ?",
                *(*_columns(entry.kind, form), entry.id),
            )
        return get(store, entry.id)


def armoury(store: Store) -> dict[str, Weapon]:
    """The GM's own weapons, which a fighter's row may name without their numbers."""
    rows = store.rows("SELECT name, sheet FROM library WHERE kind = 'weapon' AND deleted IS NULL")
    own = (row for row in rows if row["name"] not in STOCK_WEAPONS)
    return {row["name"]: WeaponSheet.read(decode(row["sheet"])).complete({}) for row in own}


def _living(store: Store) -> dict[tuple[Kind, str], sqlite3.Row]:
    rows = store.rows("SELECT * FROM library WHERE deleted IS NULL")
    return {(row["kind"], fold(row["name"])): row for row in rows}


def _outcome(old: sqlite3.Row | None, form: Form) -> Outcome:
    return "new" if old is None else "same" if decode(old["sheet"]) == form else "replaces"


def _columns(kind: Kind, form: Form) -> tuple[str, str, str]:
    return form["name"], index(kind, form), json.dumps(form, ensure_ascii=False)
