"""Finding entries by any part of a name, a tag or a weapon, in any language."""

import re

from voevoda.core.errors import StorageError
from voevoda.core.names import fold, nearest
from voevoda.library import starter
from voevoda.library.entry import Entry
from voevoda.rosters import KINDS, Kind
from voevoda.storage.store import Store

_MOST_WORDS = 10
_ENDING = re.compile(r"(?<=[^\W\d]{4})(?:[аеиоуыэюяйь]{1,2}|s)$")  # so that "стражники" finds "Стражник"


def search(
    store: Store,
    query: str = "",
    kind: Kind | tuple[Kind, ...] | None = None,
    lang: str = "en",
    *,
    limit: int | None = 50,
    deleted: bool = False,
) -> list[Entry]:
    """Entries that hold every word: the GM's own before the starter set's, and names that match before the rest.

    `lang` is the language that the starter set is given in. Deleted entries come latest first.
    """
    kinds = KINDS if kind is None else (kind,) if isinstance(kind, str) else kind
    phrase = fold(query.encode("utf-8", "replace").decode())
    words = [_ENDING.sub("", word) for word in phrase.split()[:_MOST_WORDS]]
    rows = store.rows(
        f"SELECT * FROM library WHERE (deleted IS NOT NULL) = ? AND kind IN ({', '.join('?' * len(kinds))})"
        + " AND instr(search, ?)" * len(words)
        + " ORDER BY deleted DESC, instr(search, ?) != 1, instr(search, ?) > length(name), search LIMIT ?",
        *(deleted, *kinds, *words, f"{phrase}\n", next(iter(words), ""), -1 if limit is None else limit),
    )
    found = [Entry.of(row) for row in rows]
    if not deleted:
        stock = [(each, index) for each, index in starter.entries(lang) if all(word in index for word in words)]
        stock.sort(key=lambda pair: phrase not in fold(pair[0].name))
        found += [each for each, _ in stock if each.kind in kinds]
    return found[:limit]


def named(store: Store, name: str, kind: Kind | None, lang: str, *, deleted: bool = False) -> Entry:
    """The entry of just this name: the GM's own before a starter one, and of several deleted, the latest."""
    entries = search(store, "", kind, lang, limit=None, deleted=deleted)
    found = [each for each in entries if fold(name) in (fold(each.name), fold(each.title(lang)))]
    if not found:
        hint = nearest(name, (each.title(lang) for each in entries))
        raise StorageError("library.no_deleted_entry" if deleted else "library.no_entry", name=name, hint=hint)
    kinds = list(dict.fromkeys(each.kind for each in found if each.starter == found[0].starter))
    if len(kinds) > 1:
        raise StorageError("library.which_kind", name=name, kinds=kinds)
    return found[0]
