"""Odds as messages and charts, for the command line and the page alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from voevoda.core.messages import Message
from voevoda.stats.figures import percent

WORTH_A_ROW = 0.0005


class Row(NamedTuple):
    counts: str
    exactly: Message
    at_least: Message
    bar: float
    """As a share of the longest."""


@dataclass
class Answer:
    found: object
    """The figures themselves: a dataclass, or a bare chance."""
    lines: list[Message]
    charts: dict[str, list[Row]] = field(default_factory=dict)
    """By the key of each one's heading."""
    notes: list[Message] = field(default_factory=list)


def fine(chance: float) -> Message:
    return percent(chance, tenths=True)


def chart(chances: Sequence[float], most_rows: int = 16, *, tenths: bool = True) -> list[Row]:
    bands = {(low, high): sum(chances[low : high + 1]) for low, high in _bands(chances, most_rows)}
    longest = max(bands.values())
    return [
        Row(
            f"{low}-{high}" if high > low else str(low),
            percent(chance, tenths=tenths),
            percent(sum(chances[low:]), tenths=tenths),
            chance / longest,
        )
        for (low, high), chance in bands.items()
    ]


def _bands(chances: Sequence[float], most_rows: int) -> Iterator[tuple[int, int]]:
    """The counts that are likely enough to show, joined into ranges when they are too many for a screen."""
    likely = [count for count, chance in enumerate(chances) if chance >= WORTH_A_ROW]
    step = (likely[-1] - likely[0]) // most_rows + 1
    for low in range(likely[0], likely[-1] + 1, step):
        yield low, min(low + step, len(chances)) - 1
