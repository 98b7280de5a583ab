"""What a value or a house rule is worth: the same game, simulated with each of its settings."""

import csv
import io
import json
import re
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import islice, product
from math import prod
from typing import TypeAlias

from voevoda.core.errors import Unreadable, VoevodaError
from voevoda.core.messages import Message, message
from voevoda.core.names import find
from voevoda.lab import charts, trials
from voevoda.lab.positions import Position, Source, position
from voevoda.lab.simulation import MOST_RUNS, Progress, measure, some_seed, vet_runs
from voevoda.lab.trials import Tactics
from voevoda.locale import meaning, worded
from voevoda.sheets.values import choice, scalar
from voevoda.stats.estimates import Estimate

Value: TypeAlias = int | str | bool | Mapping[str, object]
MOST_CELLS = 200


@dataclass(frozen=True, slots=True)
class Sweep:
    varied: list[str]
    side: str
    """Whose chance is charted."""
    cells: list[tuple[list[str], Estimate]]
    """The settings, one for each of `varied`, and what came of them."""

    def csv(self) -> str:
        """A row for each cell. The headings are the same in every language, for the sake of scripts."""
        first, file = self.cells[0][1], io.StringIO()
        table = csv.writer(file)
        of_sides = [f"{side} {what}" for side in first.wins for what in ("wins", "low", "high", "losses")]
        of_heroes = [f"{hero} down" for hero in first.down]
        table.writerow(map(_inert, [*self.varied, "runs", *of_sides, "draws", "stalemates", "length", *of_heroes]))
        for settings, each in self.cells:
            numbers = [n for side in each.wins for n in (each.wins[side], *each.intervals[side], each.losses[side])]
            numbers += [each.draws, each.stalemates, each.length, *(each.down.get(hero, 0) for hero in first.down)]
            table.writerow([*map(_inert, settings), each.runs, *(round(number, 4) for number in numbers)])
        return file.getvalue()

    def notes(self) -> list[Message]:
        """The notes of all the cells, each once."""
        return list({repr(note): note for _, each in self.cells for note in each.notes}.values())

    def svg(self, lang: str = "en") -> str:
        """A bar chart of `side`'s chance, with its intervals."""
        return charts.svg(self.varied, self.side, self.cells, lang)


def sweep(
    source: Source,
    vary: Mapping[str, Iterable[Value]],
    *,
    side: str | None = None,
    runs: int = 1_000,
    seed: int | None = None,
    tactics: Tactics = None,
    executor: Executor | None = None,
    progress: Progress = None,
    lang: str = "en",
) -> Sweep:
    """Simulate every combination of one or two things, as in `{"Arn grace": range(1, 6), "dares": [0, 2]}`.

    A thing is a house rule, or the `NAME FIELD` of a `set` command: so `{"check": ["pool", "2d6"]}` compares checks,
    and a mapping is a check in full. `side` is the first one, unless given.
    """
    with worded(lang):
        vet_runs(runs)
        settings = {what: [_written(each) for each in islice(some, MOST_CELLS + 1)] for what, some in vary.items()}
        count = prod(map(len, settings.values()))
        if not 1 <= len(settings) <= 2 or not count:
            raise Unreadable("lab.one_or_two")
        vet_size(count, runs, MOST_RUNS)
        start, seed = position(source, lang), some_seed(seed)
        whose = start.side_named(side) if side else start.sides[0]
        # Every cell is prepared before any is played, so that a bad value is refused at once.
        prepared = [
            (list(cell), trials.prepare(_with_settings(start, settings, cell), tactics, seed))
            for cell in product(*settings.values())
        ]
        return Sweep(
            list(settings), whose, [(cell, measure(each, runs, executor, progress)) for cell, each in prepared]
        )


def vet_size(cells: int, runs: int, most_runs: int) -> None:
    if cells > MOST_CELLS:
        raise Unreadable("lab.too_many_cells", most=MOST_CELLS)
    if cells * runs > most_runs:
        raise Unreadable("lab.too_many_runs", runs=cells * runs, most=most_runs)


def read_variations(typed: Iterable[str]) -> dict[str, list[Value]]:
    """Words such as `Arn grace=1..5` or `pierce=per_turn,per_hit`, as the `vary` of a sweep."""
    vary: dict[str, list[Value]] = {}
    for written in typed:
        what, _, listed = map(str.strip, written.rpartition("="))
        if not what:
            raise Unreadable("lab.bad_variation", words=written)
        if find(what, vary):
            raise Unreadable("lab.varied_twice", what=what)
        vary[what] = [setting for each in _split(listed) if each.strip() for setting in _spanned(each.strip())]
    return vary


def _split(listed: str) -> list[str]:
    """At the commas, but for those within the braces of a check that is written in full."""
    pieces: list[str] = []
    for piece in listed.split(","):
        if pieces and pieces[-1].count("{") > pieces[-1].count("}"):
            pieces[-1] += f",{piece}"
        else:
            pieces.append(piece)
    return pieces


def _written(setting: Value) -> str:
    return json.dumps(setting, ensure_ascii=False) if isinstance(setting, Mapping) else scalar(setting)


def _spanned(written: str) -> Iterable[Value]:
    if span := re.fullmatch(r"(-?\d{1,6})\s*(?:\.\.|-|–|…)\s*(-?\d{1,6})", written):
        first, last = sorted(map(int, span.groups()))
        return range(first, last + 1)[: MOST_CELLS + 1]
    return [written]


def _with_settings(start: Position, varied: Iterable[str], cell: Iterable[str]) -> Position:
    rules = list(start.lab.house_rules(start.state))
    for what, value in zip(varied, cell, strict=True):
        try:
            is_rule = meaning("field", what, rules) or len(what.split()) == 1
            subject = f"game {choice('field', rules)(what)}" if is_rule else what
            start = start.changed(f"set {subject} {value}")
        except VoevodaError as error:
            why = message(error.kind, **error.facts | {"usage": None})  # the user typed no `set`
            raise type(error)("lab.cannot_vary", what=what, value=value, why=why) from None
    return start


def _inert(cell: str) -> str:
    """A spreadsheet would run a name such as `=1+1` as a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) and not cell[1:].isdigit() else cell
