"""Putting things into the library and taking them out. Nothing is ever erased, so no slip is for ever."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from voevoda.core.errors import StorageError
from voevoda.core.messages import Facts
from voevoda.core.names import fold, free_name
from voevoda.games.entries import Item, Known
from voevoda.library import starter
from voevoda.library.entry import Entry, index
from voevoda.rosters.roster import kinds
from voevoda.storage import library
from voevoda.storage.library import LibraryRow
from voevoda.storage.store import Store

Outcome: TypeAlias = Literal["new", "replaces", "same"]


def get(store: Store, id: str, lang: str = "en") -> Entry:
    if row := library.get(store, id):
        return Entry.of(row)
    for entry, _ in starter.entries(lang):
        if entry.id == id:
            return entry
    raise StorageError("library.gone")


def save(store: Store, kind: str, said: Facts) -> Entry:
    """Keep what a scenario would say for a sheet. An entry of the same name goes among the deleted."""
    item = Item(kind, kinds()[kind].read(kind, said, known(store)))
    with store.transaction():
        save_all(store, [item])
        return Entry.of(_living(store)[kind, fold(item.name)])


def save_all(store: Store, items: Sequence[Item]) -> list[Outcome]:
    """Keep all of a roster's items, or none."""
    with store.transaction():
        living, done = _living(store), []
        for item in items:
            form, old = item.sheet.normal_form(), living.get((item.kind, fold(item.name)))
            done.append(outcome := _outcome(old, form))
            if outcome != "same":
                if old is not None:
                    library.delete(store, old.id)
                library.add(store, item.kind, form, index(item.kind, form))
        return done


def outcomes(store: Store, items: Sequence[Item]) -> list[Outcome]:
    """What `save_all` would do with each."""
    living = _living(store)
    return [_outcome(living.get((item.kind, fold(item.name))), item.sheet.normal_form()) for item in items]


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
        kind: {row.name: row.sheet for row in library.living(store, [kind]) if row.name not in family.stock}
        for kind, family in carried.items()
    }


def _living(store: Store) -> dict[tuple[str, str], LibraryRow]:
    return {(row.kind, fold(row.name)): row for row in library.living(store, list(kinds()))}


def _outcome(old: LibraryRow | None, form: Facts) -> Outcome:
    return "new" if old is None else "same" if old.sheet == form else "replaces"
