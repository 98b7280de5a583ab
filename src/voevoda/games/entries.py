"""What rosters and the library need of a game: the things that a GM keeps between games, and their columns."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias

from typing_extensions import TypeVar

from voevoda.core.messages import Facts, Message
from voevoda.locale import term
from voevoda.sheets import cells
from voevoda.sheets.sheet import Sheet

T = TypeVar("T", bound=Sheet, default=Any)
S = TypeVar("S", default=Any)

Cell: TypeAlias = str | int
Known: TypeAlias = dict[str, dict[str, Facts]]
"""Sheets that another may name without their numbers, by kind and name."""


@dataclass(slots=True)
class Item:
    """One row of a roster, read."""

    kind: str
    sheet: Sheet
    role: str | None = None
    """What the row's own cell calls it, where the numbers do not show that."""
    guessed: bool = False
    """Nothing said which of its family's kinds it is."""
    notes: list[Message] = field(default_factory=list)

    @property
    def name(self) -> str:
        return str(self.sheet.name)  # type: ignore[attr-defined]


@dataclass(frozen=True, slots=True)
class Setting:
    """What is known of a row apart from its cells."""

    kind: str | None
    """The one that the user, a caption or the file's name gives."""
    columns: Collection[str]
    known: Known


class Family(ABC, Generic[T, S]):
    """Kinds of entry that share a sheet, and so their columns. `S` is the state of the game that they join."""

    name: str
    kinds: tuple[str, ...]
    sheet: type[T]
    carried = False
    """Families before it name these, so it is read first. One joins a game by being given to somebody."""
    roles: tuple[str, ...] = ()
    """What the column "role", or a caption, may call a row."""
    more_columns: tuple[str, ...] = ()
    """Beyond the sheet's own fields."""
    remarks: tuple[str, ...] = ()
    """Fields of mere words. A row with only these and a name is a caption."""
    idle_columns: tuple[str, ...] = ()
    """Known, and left out."""
    taken_for: Mapping[str, str] = {}
    """Columns that are read as another, with a note."""
    told_otherwise: tuple[str, ...] = ()
    """Fields that an entry's one line leaves to `derived`."""
    flags: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()
    """Columns that hold the user's own words, which are never a number."""

    # Reading

    def read_cell(self, column: str, cell: str) -> tuple[str, object]:
        """The sheet's field, and what a scenario would say for it. Lists from several columns are joined."""
        return column, cells.unquote(cell) if column in self.texts else cell

    def role_named(self, text: str) -> str | None:
        return next((role for role in self.roles if cells.is_word(f"word_{role}", text.strip())), None)

    def read_row(self, said: Facts, setting: Setting) -> Item:
        return Item(self.kinds[0], self.read(self.kinds[0], said, setting.known))

    @abstractmethod
    def read(self, kind: str, said: Facts, known: Known) -> T:
        """Vet a sheet that belongs to no scenario, and fill it in so that it can join any."""

    # Writing

    @abstractmethod
    def brief(self, sheet: Facts, known: Known) -> Facts:
        """A normal form without what goes without saying, where `known` is all that will be known."""

    def write_row(self, sheet: Facts, lang: str, known: Known) -> dict[str, Cell]:
        name = sheet["name"]  # only a stock name is read back from its translation
        said = self.brief(sheet, known) | {"name": self.title(name, lang) if self.is_stock(name) else name}
        return {each: self.write_cell(each, said[each], lang) for each in self.sheet.model_fields if each in said}

    def heading(self, field: str, lang: str) -> str:
        return term("field", field, lang)

    def write_cell(self, field: str, value: object, lang: str) -> Cell:
        if isinstance(value, bool):
            return term("value", "yes" if value else "no", lang)
        if isinstance(value, int):
            return value
        if field == "name":
            return str(value)
        return cells.quote(str(value)) if field in self.texts else term("value", str(value), lang)

    # The library

    def title(self, name: str, lang: str) -> str:
        return name

    def is_stock(self, name: str) -> bool:
        """Whether the game itself knows one of this name."""
        return False

    def derived(self, sheet: Facts) -> list[Message]:
        """What follows from its numbers."""
        return []

    @abstractmethod
    def search_words(self, sheet: Facts) -> Iterable[str]:
        """All that finds it apart from its name, in every language."""

    @abstractmethod
    def joins(self, kind: str, sheet: Facts, state: S, choices: Mapping[str, str], lang: str) -> dict[str, str]:
        """The commands that bring it into a game, by the label of their button. `choices` are the dialog's fields."""
