"""Putting things into the library and taking them out. Nothing is ever erased, so no slip is for ever."""

import json
import threading
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from voevoda.core.errors import StorageError
from voevoda.core.messages import Facts
from voevoda.core.names import fold, free_name
from voevoda.games.entries import Item, Known
from voevoda.library import starter
from voevoda.library.entry import Entry, index
from voevoda.rosters.roster import kinds
from voevoda.storage import library
from voevoda.storage.library import LibraryRow, NewRow
from voevoda.storage.store import Store

Outcome: TypeAlias = Literal["new", "replaces", "same"]
_saving = threading.Lock()


def get(store: Store, id: str, lang: str = "en") -> Entry:
    if row := library.get(store, id):
        return Entry.of(row)
    for entry, _ in starter.entries(lang):
        if entry.id == id:
            return entry
    raise StorageError("library.gone")


def save(store: Store, kind: str, said: Facts) -> tuple[Entry, Outcome]:
    """Keep what a scenario would say for a sheet. An entry of the same name goes among the deleted."""
    item = Item(kind, kinds()[kind].read(kind, said, {}))
    [outcome] = save_all(store, rows_of([item]))
    return Entry.of(_living(store)[kind, fold(item.name)]), outcome


def revise(store: Store, id: str, item: Item) -> Entry:
    """Change an entry in place. If `id` is not one of the GM's living entries, a new one is made."""
    with _saving:
        own, namesake = library.get(store, id), _living(store).get((item.kind, fold(item.name)))
        if namesake and namesake != own:
            raise StorageError("library.name_taken", name=item.name)
        if own and not own.deleted:
            library.rewrite(store, own.id, form := item.sheet.normal_form(), index(item.kind, form))
        else:
            library.add(store, rows_of([item]), [])
        return Entry.of(_living(store)[item.kind, fold(item.name)])


def rows_of(items: Iterable[Item]) -> list[NewRow]:
    forms = ((item.kind, item.sheet.normal_form()) for item in items)
    return [NewRow(kind, form["name"], index(kind, form), json.dumps(form, ensure_ascii=False)) for kind, form in forms]


def save_all(store: Store, rows: Sequence[NewRow]) -> list[Outcome]:
    """Keep all of a roster's rows, or none. They are compared first, since every table waits while they are written."""
    with _saving:
        olds = _namesakes(store, rows)
        done = list(map(_outcome, olds, rows))
        replaced = [old.id for old, outcome in zip(olds, done, strict=True) if old and outcome == "replaces"]
        library.add(store, [row for row, outcome in zip(rows, done, strict=True) if outcome != "same"], replaced)
        return done


def outcomes(store: Store, rows: Sequence[NewRow]) -> list[Outcome]:
    """What `save_all` would do with each."""
    return list(map(_outcome, _namesakes(store, rows), rows))


def delete(store: Store, entry: Entry) -> None:
    if entry.starter:
        raise StorageError("library.starter_stays", name=entry.name)
    library.delete(store, int(entry.id))


def restore(store: Store, entry: Entry) -> Entry:
    """It comes back under a numbered name if another has taken its own."""
    with store.transaction():
        if (entry := get(store, entry.id)).deleted:
            taken = (row.name for row in library.living(store, [entry.kind]))
            form = entry.sheet | {"name": free_name(entry.name, taken)}
            library.rewrite(store, int(entry.id), form, index(entry.kind, form))
        return get(store, entry.id)


def known(store: Store) -> Known:
    """The GM's own entries that a row may name without their numbers. A stock name keeps its stock meaning."""
    carried = {kind: family for kind, family in kinds().items() if family.carried}
    return {
        kind: {row.name: row.sheet for row in library.living(store, [kind]) if not family.is_stock(row.name)}
        for kind, family in carried.items()
    }


def _living(store: Store) -> dict[tuple[str, str], LibraryRow]:
    return {(row.kind, fold(row.name)): row for row in library.living(store, list(kinds()))}


def _namesakes(store: Store, rows: Sequence[NewRow]) -> list[LibraryRow | None]:
    living = _living(store)
    return [living.get((row.kind, fold(row.name))) for row in rows]


def _outcome(old: LibraryRow | None, new: NewRow) -> Outcome:
    if old is None:
        return "new"
    return "same" if old.kept == new.sheet or Entry.of(old).sheet == json.loads(new.sheet) else "replaces"
