"""What a GM does with the library."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from voevoda import library, rosters
from voevoda.core.errors import StorageError, Unreadable
from voevoda.engine.game import Game
from voevoda.library import Entry
from voevoda.library import find as find
from voevoda.library import named as named
from voevoda.library.keeping import Outcome
from voevoda.rosters import Roster, writing
from voevoda.rosters.roster import kinds as kinds
from voevoda.sheets import cells
from voevoda.storage.store import Store


class Upload(NamedTuple):
    """A spreadsheet's bytes or pasted cells, and the columns to leave out."""

    data: bytes | str
    file: str = ""
    skip: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Import:
    roster: Roster
    outcomes: list[Outcome]

    @property
    def counts(self) -> dict[str, int]:
        return {"new": 0, "replaces": 0, "same": 0} | Counter(map(str, self.outcomes))

    def first(self, most: int) -> list[tuple[Entry, Outcome]]:
        return list(zip(map(Entry.unsaved, self.roster.items[:most]), self.outcomes, strict=False))


class Joiner(NamedTuple):
    entry: Entry
    commands: dict[str, str]
    """By the label of their button. Being commands, they are logged and can be undone."""


def kind_named(typed: str | None, among: Collection[str] = ()) -> str | None:
    if typed is None:
        return None
    for kind in among or kinds():
        if cells.is_word(f"word_{kind}", typed):
            return kind
    raise Unreadable("library.no_such_kind", value=typed, among=list(among or kinds()))


def roles() -> list[str]:
    """The kinds that a row's columns do not tell apart."""
    return [kind for kind, family in kinds().items() if len(family.kinds) > 1]


def import_roster(store: Store, upload: Upload, role: str | None = None, *, save: bool) -> Import:
    """Without `save`, it only says what would happen."""
    kind = kind_named(role, roles())
    roster = rosters.read(upload.data, upload.file, role=kind, skip=upload.skip, known=library.known(store))
    return Import(roster, (library.save_all if save else library.outcomes)(store, roster.items))


def export(
    store: Store, form: writing.Format, query: str, kind: str | None, lang: str, *, starter: bool
) -> tuple[bytes, int]:
    """The file, and how many entries it holds."""
    found = library.search(store, query, kind, lang)
    if not (sheets := [(each.kind, each.sheet) for each in found if each.starter == starter]):
        raise StorageError("library.nothing_to_export")
    return writing.write(sheets, form, lang), len(sheets)


def delete(store: Store, id: str, lang: str) -> None:
    library.delete(store, library.get(store, id, lang))


def undelete(store: Store, id: str) -> Entry:
    return library.restore(store, library.get(store, id))


def joiners(
    store: Store, game: Game, query: str, choices: Mapping[str, str], lang: str, most: int
) -> tuple[list[Joiner], int]:
    """The entries that could join this game, and how many more there are."""
    own = tuple(kind for family in game.system.families for kind in family.kinds)
    found = library.find(store, query, own, lang, most=most)
    joins = [each.family.joins(each.kind, each.sheet, game.state, choices, lang) for each in found.entries]
    return list(map(Joiner, found.entries, joins)), found.more
