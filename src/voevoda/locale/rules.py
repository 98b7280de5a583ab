"""The rules as played. `<language>/rules/<game>.md` is the one text that the manual and the page both show."""

import re
from dataclasses import dataclass
from functools import cache

from voevoda.locale.catalogue import FOLDER, LANGUAGES

_GAMES = {"S": "skirmish", "W": "war"}
_HEADING = re.compile(r"^## ([SW]\d+) (.+)$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Rule:
    number: str
    title: str
    body: str
    """Markdown: paragraphs, lists and tables."""


def rule(number: str, lang: str) -> Rule | None:
    """The rule with a number such as `S6` or `w16`, if there is one."""
    number = number.strip().upper()
    return next((each for each in rulebook(_GAMES.get(number[:1], ""), lang) if each.number == number), None)


def rulebook(game: str, lang: str) -> list[Rule]:
    """All the rules of `skirmish` or `war`, in order."""
    if game not in _GAMES.values():
        return []
    pieces = _read(game, lang if lang in LANGUAGES else "en")
    return [Rule(*pieces[start : start + 3]) for start in range(1, len(pieces), 3)]


@cache
def _read(game: str, lang: str) -> tuple[str, ...]:
    source = (FOLDER / lang / "rules" / f"{game}.md").read_text(encoding="utf-8")
    return tuple(piece.strip() for piece in _HEADING.split(source))
