"""Finding entries by any part of a name, a tag or a weapon, in any language."""

import re
from dataclasses import dataclass

from voevoda.core.errors import StorageError
from voevoda.core.names import fold, nearest
from voevoda.library import starter
from voevoda.library.entry import Entry
from voevoda.rosters.roster import kinds
from voevoda.storage import library
from voevoda.storage.library import LibraryRow
from voevoda.storage.store import Store

_MOST_WORDS = 10
_ENDING = re.compile(r"(?<=[^\W\d]{4})(?:[аеиоуыэюяйь]{1,2}|s)$")  # so that "стражники" finds "Стражник"


@dataclass(frozen=True, slots=True)
class Found:
    entries: list[Entry]
    count: int
    """How many there are on all pages."""
    start: int
    """The place of the first of `entries` among them."""
    size: int

    @property
    def more(self) -> int:
        return self.count - self.start - len(self.entries)

    @property
    def pages(self) -> dict[int, dict[str, int]]:
        """By where each starts."""
        starts = range(0, self.count, self.size)
        return {at: {"first": at + 1, "last": min(at + self.size, self.count), "count": self.count} for at in starts}


def find(
    store: Store,
    query: str = "",
    kind: str | tuple[str, ...] | None = None,
    lang: str = "en",
    *,
    most: int | None = None,
    start: int = 0,
    deleted: bool = False,
) -> Found:
    """Entries that hold every word: the GM's own before the starter set's, and names that match before the rest.

    `lang` is the language that the starter set is given in. Deleted entries come latest first.
    """
    wanted = tuple(kinds()) if kind is None else (kind,) if isinstance(kind, str) else kind
    phrase = fold(query.encode("utf-8", "replace").decode())
    words = [_ENDING.sub("", word) for word in phrase.split()[:_MOST_WORDS]]
    rows = library.matching(store, wanted, phrase, words, deleted)
    stock = [] if deleted else [each for each, index in starter.entries(lang) if all(word in index for word in words)]
    stock = sorted((each for each in stock if each.kind in wanted), key=lambda each: phrase not in fold(each.name))
    found: list[LibraryRow | Entry] = [*rows, *stock]
    size = most or len(found) or 1
    start = start - start % size if 0 <= start < len(found) else 0
    page = [each if isinstance(each, Entry) else Entry.of(each) for each in found[start : start + size]]
    return Found(page, len(found), start, size)


def search(store: Store, query: str = "", kind: str | None = None, lang: str = "en") -> list[Entry]:
    return find(store, query, kind, lang).entries


def named(store: Store, name: str, kind: str | None, lang: str, *, deleted: bool = False) -> Entry:
    """The entry of just this name: the GM's own before a starter one, and of several deleted, the latest."""
    entries = find(store, "", kind, lang, deleted=deleted).entries
    found = [each for each in entries if fold(name) in (fold(each.name), fold(each.title(lang)))]
    if not found:
        hint = nearest(name, (each.title(lang) for each in entries))
        raise StorageError("library.no_deleted_entry" if deleted else "library.no_entry", name=name, hint=hint)
    among = list(dict.fromkeys(each.kind for each in found if each.starter == found[0].starter))
    if len(among) > 1:
        raise StorageError("library.which_kind", name=name, kinds=among)
    return found[0]
