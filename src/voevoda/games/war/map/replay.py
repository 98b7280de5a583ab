"""A day as frames for `replay.js`. The counters are wound back from the present, so they show nothing unseen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voevoda.games.war.fronts import fronts
from voevoda.games.war.news import Beat, Day
from voevoda.games.war.view import WarView


@dataclass(frozen=True, slots=True)
class Frame:
    beat: Beat | None
    """None for the morning."""
    counters: dict[str, dict[str, int]]
    """By front and side, for the fronts where they have changed."""


def frames(view: WarView, days: Sequence[Day]) -> list[Frame]:
    """Of the first of these days, which run up to the present."""
    field = {name: Counter(front.counters) for name, front in fronts(view).items()}
    for day in reversed(days):
        for beat in reversed(day.beats):
            _apply(field, beat, -1)
    found = [Frame(None, {name: dict(counts) for name, counts in field.items()})]
    for beat in days[0].beats:
        changed = _apply(field, beat, 1)
        if beat.front in field:
            found.append(Frame(beat, {name: dict(field[name]) for name in changed}))
    return found


def _apply(field: dict[str, Counter[str]], beat: Beat, way: int) -> list[str]:
    changes = [change for change in _changes(beat) if change[0] in field]
    for front, side, count in changes:
        field[front][side] += way * count
        field[front] = +field[front]  # in fog the books need not balance
    return [front for front, _, _ in changes]


def _changes(beat: Beat) -> Iterator[tuple[str, str, int]]:
    for origin, count in beat.origins.items() if beat.kind == "march" and beat.side else ():
        yield origin, str(beat.side), -count
        yield beat.front, str(beat.side), count
    for side, lost in beat.losses.items():
        for front, present in beat.origins.items() if side == beat.column else [(beat.front, lost)]:
            yield front, side, -min(lost, present)
            lost -= min(lost, present)
