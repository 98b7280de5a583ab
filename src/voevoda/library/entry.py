"""One thing in the library: how it is shown, and the words that find it."""

import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voevoda.core.names import fold
from voevoda.games.war.rules import units
from voevoda.games.war.sheets import EQUIPMENT_LEVELS
from voevoda.locale import spellings, term, text
from voevoda.rosters import Kind, headings, writing
from voevoda.rosters.writing import Form
from voevoda.storage.store import decode


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    """A row's number, or a starter entry's key."""
    kind: Kind
    sheet: Form
    """In a scenario's normal form."""
    about: str = ""
    starter: bool = False
    deleted: bool = False

    @classmethod
    def of(cls, row: sqlite3.Row) -> "Entry":
        return cls(str(row["id"]), row["kind"], decode(row["sheet"]), deleted=row["deleted"] is not None)

    @property
    def name(self) -> str:
        return str(self.sheet["name"])

    def title(self, lang: str) -> str:
        return term("weapon", self.name, lang) if self.kind == "weapon" else self.name

    def summary(self, lang: str) -> str:
        """Its numbers in one line."""
        cells = writing.cells(self.kind, self.sheet, lang)
        del cells["name"]
        marks = {field: ": " if isinstance(self.sheet[field], list | dict) else " " for field in cells}
        parts = [f"{term('field', field, lang)}{marks[field]}{cell}" for field, cell in cells.items()]
        if self.kind == "force":
            rank = units.rank(*(self.sheet[field] for field in ("dice", "ability", "sphere", "path", "talisman")))
            parts.append(text("library.rank", lang, rank=rank, size=units.size(rank)))
        return " · ".join(parts)


def index(kind: Kind, sheet: Form, more: Iterable[str] = ()) -> str:
    """The name on one line, and on the next all else that finds an entry, in every language."""
    return f"{fold(sheet['name'])}\n{fold(' '.join([*more, *_words(kind, sheet)]))}"


def _words(kind: Kind, sheet: Form) -> Iterator[str]:
    yield from headings.forms(f"tab_{kind}")
    if kind == "weapon":
        yield from spellings("weapon", sheet["name"])
    elif kind == "force":
        yield sheet.get("at", "")
        for field, levels in EQUIPMENT_LEVELS.items():
            for name in (name for name, level in levels.items() if level == sheet[field] > 0):
                yield from spellings("equipment", name)
    else:
        yield from sheet["tags"]
        terms = [("weapon", each["name"]) for each in sheet["weapons"]] + [("field", each) for each in sheet["skills"]]
        terms += [("value", sheet["armour"])] if sheet["armour"] != "none" else []
        for group, word in terms:
            yield from spellings(group, word)
