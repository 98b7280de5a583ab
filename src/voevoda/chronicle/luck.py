"""Each side's rolls against their expectation."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np

from voevoda.core.document import Aside, Block, Paragraph, Rows
from voevoda.games.story import Throw, columns
from voevoda.locale import text
from voevoda.stats.chances import Chances, mean, share, sum_of, trimmed

_MEASURES = ("all", "command", "control", "damage_pool", "successes", "complications", "damage", "ties")
_VERDICTS = ((0.05, "wretched"), (0.25, "unlucky"), (0.75, "ordinary"), (0.95, "lucky"), (2, "charmed"))


@dataclass
class Tally:
    """What some rolls gave, and what they might have."""

    rolls: int = 0
    got: int = 0
    throws: Counter[tuple[float, ...]] = field(default_factory=Counter)
    """How often each distribution was drawn from."""

    def add(self, throw: Throw) -> None:
        self.rolls += 1
        self.got += throw.got
        self.throws[throw.chances] += throw.draws

    @property
    def expected(self) -> float:
        return sum(mean(np.array(chances)) * times for chances, times in self.throws.items())

    @property
    def beats(self) -> float:
        """The exact share of tables that would get less from the same rolls, with half of those that tie."""
        total: Chances = np.ones(1)
        for chances, times in self.throws.items():
            total = trimmed(np.convolve(total, sum_of(np.array(chances), times)))
        return share(total[: self.got].sum() + total[self.got : self.got + 1].sum() / 2)


def tallies(throws: Iterable[Throw]) -> dict[tuple[str, str], Tally]:
    """By who rolled, and what was counted."""
    found: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for throw in throws:
        for who in throw.who:
            found[who, throw.measure].add(throw)
    return found


def report(throws: Iterable[Throw], lang: str) -> Iterator[Block]:
    if not (found := tallies(throws)):
        yield Paragraph(text("chronicle.no_rolls", lang))
        return
    first = [text("chronicle.all_heroes", lang), text("chronicle.gm", lang)]
    order = list(dict.fromkeys([*first, *(who for who, _ in found)]))
    rows = []
    for who, measure in sorted(found, key=lambda key: (order.index(key[0]), _MEASURES.index(key[1]))):
        tally = found[who, measure]
        luck = 1 - tally.beats if measure == "complications" else tally.beats
        verdict = next(word for limit, word in _VERDICTS if luck < limit)
        expected = text("chronicle.expected", lang, mean=tally.expected)
        judged = text(f"chronicle.luck_{verdict}", lang, percent=min(99, max(1, round(100 * luck))))
        rows.append(
            [text(f"chronicle.measure_{measure}", lang, who=who), str(tally.rolls), str(tally.got), expected, judged]
        )
    yield Rows(columns(lang, "who", "rolls", "got", "expected", "luck"), rows)
    yield Aside(text("chronicle.luck_method", lang))
