"""Names that fit their place. Every text is drawn at the width worked out here, whatever font the device has."""

from dataclasses import dataclass
from functools import lru_cache
from unicodedata import combining, east_asian_width

_NARROW, _BROAD = set("iljtfrI .,:;·'’!|()-"), set("mwMWжшщюыфмЖШЩЮЫФМ…")
_SQUEEZE = 1.15  # a name this much too long is narrowed rather than broken


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    width: int


def measure(text: str, size: int) -> float:
    return size * sum(map(_advance, text))


@lru_cache(4096)
def fitted(text: str, size: int, room: int) -> Line:
    """In one line. A name that is too long loses its middle, since like names differ at the end."""
    shown, kept = text, len(text)
    while measure(shown, size) > room * _SQUEEZE and kept > 2:
        kept -= 1
        shown = f"{text[: kept - kept // 3].rstrip()}…{text[len(text) - kept // 3 :].lstrip()}"
    return Line(shown, min(room, round(measure(shown, size))))


@lru_cache(4096)
def wrapped(text: str, size: int, room: int) -> tuple[Line, ...]:
    """In one line, or in two that are as even as its words allow."""
    breaks = [place + 1 for place, letter in enumerate(text[:-1]) if letter in " -"]
    if measure(text, size) <= room * _SQUEEZE or not breaks:
        return (fitted(text, size, room),)
    middle = min(breaks, key=lambda place: abs(2 * place - len(text)))
    return fitted(text[:middle].rstrip(), size, room), fitted(text[middle:], size, room)


def _advance(letter: str) -> float:
    if combining(letter):
        return 0
    if east_asian_width(letter) in "WF":
        return 1
    return 0.33 if letter in _NARROW else 0.82 if letter in _BROAD else 0.66 if letter.isupper() else 0.56
