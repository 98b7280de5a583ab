"""What a game gives to the chronicle. It is handed one seat's events and view, so it can tell no secret."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from voevoda.core.document import Aside, Block, Heading, Paragraph
from voevoda.core.messages import Event
from voevoda.locale import text
from voevoda.locale.catalogue import catalogue

V_contra = TypeVar("V_contra", contravariant=True)
_MOST_BOXES = 20


@dataclass(frozen=True, slots=True)
class Style:
    lang: str
    brief: bool = False
    """Leave out the dice and the orders."""
    level: int = 2
    """Of the headings within an account."""


@dataclass(frozen=True, slots=True)
class Throw:
    """One roll, for the luck report."""

    who: tuple[str, ...]
    """The rows that it counts in, as they are headed."""
    measure: str
    got: int
    chances: tuple[float, ...]
    """Of each count, from 0, that one draw could give."""
    draws: int = 1


class Story(Protocol[V_contra]):
    def days(self, told: Sequence[Event]) -> dict[int, list[Event]]:
        """The events of each day. Empty for a game that has no days."""

    def cast(self, view: V_contra) -> dict[str, str]:
        """Whoever may have a portrait, as a hero, an ally, a foe or a side."""

    def opening(self, view: V_contra, lang: str) -> Iterable[Block]: ...

    def account(self, told: Sequence[Event], view: V_contra, style: Style) -> Iterable[Block]: ...

    def closing(self, view: V_contra, lang: str, picture: bytes | None) -> Iterable[Block]: ...

    def sheet(self, view: V_contra, lang: str, picture: bytes | None) -> Iterable[Block]:
        """The present state on paper, with boxes to tick, so that a table can finish without the program."""

    def roster(self, view: V_contra, lang: str) -> Iterable[Block]:
        """The part of the sheet that lists the fighters or the forces."""

    def reference(self, view: V_contra, lang: str) -> Iterable[Block]:
        """The rules on one page, with the table's own house rules written in."""

    def throws(self, told: Sequence[Event], view: V_contra, lang: str) -> Iterable[Throw]: ...


class Prose:
    """Gathers sentences into paragraphs, each with its small print under it."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._sentences: list[str] = []
        self._small_print: list[Aside] = []

    def sentence(self, words: str) -> None:
        words = words.strip()
        self._sentences.append(words if words.endswith((".", "!", "?", "…")) else words + ".")

    def aside(self, words: str) -> None:
        self._small_print.append(Aside(words.strip()))

    def apart(self, block: Block) -> None:
        self.close()
        self._blocks.append(block)

    def close(self) -> list[Block]:
        """End the paragraph in hand. Returns all that has been written."""
        if self._sentences:
            self._blocks.append(Paragraph(" ".join(self._sentences)))
        self._blocks += self._small_print
        self._sentences, self._small_print = [], []
        return self._blocks


def rules_in_brief(game: str, lang: str, /, **facts: object) -> Iterator[Block]:
    """The catalogue's `rules_<game>_<n>`, each a heading and then a line to a paragraph. An empty one is left out."""
    yield Heading(text(f"chronicle.rules_of_{game}", lang))
    yield Aside(text("chronicle.rulings", lang))
    for key in catalogue("en", "chronicle"):
        if key.startswith(f"rules_{game}_") and (section := text(f"chronicle.{key}", lang, **facts)):
            heading, *lines = section.split("\n")
            yield Heading(heading, 3)
            yield from map(Paragraph, lines)


def columns(lang: str, *names: str) -> list[str]:
    return [text(f"chronicle.column_{name}", lang) for name in names]


def boxes(count: int) -> str:
    return "☐" * count if count <= _MOST_BOXES else ""
