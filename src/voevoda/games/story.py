"""What a game gives to the chronicle. It is handed one seat's events and view, so it can tell no secret."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from voevoda.core.document import Aside, Block, Heading, Paragraph
from voevoda.core.messages import Event, Message, message
from voevoda.locale import say, text
from voevoda.locale.catalogue import catalogue, template

V_contra = TypeVar("V_contra", contravariant=True)
_MOST_BOXES = 20
_TABLE_TALK = ("post.", "tactics.", "game.undo_", "game.undone", "game.redone")
WRITINGS = {"game.about", "game.note", "game.memo", "game.letter"}


@dataclass(frozen=True, slots=True)
class Style:
    lang: str
    full: bool = False
    """Put the dice, the sums and the orders under the story, in small print."""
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
    """Gathers sentences into paragraphs. In a full account each has, under it, the log that it retells."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self._blocks: list[Block] = []
        self._sentences: list[str] = []
        self._small_print: list[Aside] = []

    def tell(self, key: str, /, **facts: object) -> None:
        self.sentence(text(key, self.style.lang, **facts))

    def settles(self, event: Event) -> bool:
        """Deal with an event that is the same in any game, and say whether this was one."""
        if event.kind in WRITINGS:
            self.alone(event)
        elif event.kind in ("game.override", "game.setting"):
            self.working(event)
        else:
            return event.kind.startswith(_TABLE_TALK) or event.kind == "game.renamed"
        return True

    def retell(self, event: Event, /, **facts: object) -> None:
        """In the chronicle's own words for it, which are `telling.<area>_<kind>`, or else in the log's."""
        key = "telling." + event.kind.replace(".", "_")
        self.sentence(say(Event(key if template(key, "en") else event.kind, event.facts | facts), self.style.lang))

    def sentence(self, words: str) -> None:
        if words := words.strip():
            self._sentences.append(words if words.rstrip("”»").endswith((".", "!", "?", "…")) else words + ".")

    def working(self, event: Event) -> None:
        if self.style.full:
            self._small_print.append(Aside(say(event, self.style.lang).strip()))

    def alone(self, event: Event, /, **facts: object) -> None:
        self.close()
        self.retell(event, **facts)
        self.close()

    def heading(self, words: str) -> None:
        self.close().append(Heading(words, self.style.level))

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


def together(names: Sequence[str | Message]) -> object:
    """A fact that reads "A, B and C", and that a verb can agree with."""
    return message("telling.together", some=names[:-1], last=names[-1], name=names) if len(names) > 1 else names


def kinds(area: str, names: str) -> set[str]:
    """Kinds of event, which are this area's unless they name another."""
    return {name if "." in name else f"{area}.{name}" for name in names.split()}


def columns(lang: str, *names: str) -> list[str]:
    return [text(f"chronicle.column_{name}", lang) for name in names]


def boxes(count: int) -> str:
    return "☐" * count if count <= _MOST_BOXES else ""
