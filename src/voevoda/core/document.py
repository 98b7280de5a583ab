"""A document before it has a format. All its text is plain; only `formats` knows any markup."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias


@dataclass(slots=True)
class Heading:
    text: str
    level: int = 2


@dataclass(slots=True)
class Paragraph:
    text: str


@dataclass(slots=True)
class Aside:
    """Small print."""

    text: str


@dataclass(slots=True)
class Rows:
    columns: list[str]
    rows: list[list[str]]


@dataclass(slots=True)
class Map:
    """Only a page can draw it."""

    view: Mapping[str, object]
    picture: bytes | None = None


@dataclass(slots=True)
class NewPage:
    pass


Block: TypeAlias = Heading | Paragraph | Aside | Rows | Map | NewPage


@dataclass(slots=True)
class Document:
    title: str
    lang: str
    blocks: list[Block] = field(default_factory=list)
