"""How a game draws itself in the terminal."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import ClassVar, Generic, TypeVar

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from voevoda.core.names import quote
from voevoda.core.offers import Offer
from voevoda.locale import term, text

V = TypeVar("V")
_PLAIN_SIGNS = {"●": "*", "○": ".", "▲": "!", "▶": ">", "✓": "+"}


class Board(ABC, Generic[V]):
    details: ClassVar[frozenset[str]]
    """The kinds of event that are indented under the one before."""
    verbs: ClassVar[Mapping[str, str]] = {}
    """The verb of each action that is not named after its verb."""

    @abstractmethod
    def draw(self, view: V, lang: str) -> RenderableType: ...

    @abstractmethod
    def scene(self, view: V) -> object:
        """The board is drawn again when this changes."""

    def in_hand(self, view: V, lang: str) -> Iterator[Text]:
        """Lines for above the prompt, between what is awaited and what can be done."""
        return iter(())

    def verb(self, offer: Offer, lang: str) -> str:
        """How an offer is listed above the prompt."""
        verb = term("verb", self.verbs.get(offer["action"], offer["action"]), lang)
        is_order = offer["command"].startswith(f"{quote(offer['by'] or '')}:")
        return text("play.order", lang, verb=verb) if is_order else verb


def sign(wanted: str) -> str:
    """Old consoles have no circles or ticks."""
    return wanted if wanted.encode(sys.stdout.encoding, "ignore") else _PLAIN_SIGNS[wanted]


def grid(lang: str, title: str, *columns: str) -> Table:
    table = Table(
        title=Text(title, "bold") if title else None, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False
    )
    table.pad_edge, table.collapse_padding = False, True
    for column in columns:
        table.add_column(text(f"play.column_{column}", lang) if column else "", overflow="fold")
    return table


def add_row(table: Table, *cells: object, style: str = "") -> None:
    table.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in cells), style=style)
