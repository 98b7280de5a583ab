"""Each side's rolls against their expectation."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from voevoda.core.document import Aside, Block, Paragraph, Rows
from voevoda.core.messages import Event, Facts
from voevoda.dice.pool import Pool
from voevoda.games.war.odds import pools
from voevoda.locale import text
from voevoda.stats.chances import Chances, mean, share, sum_of, trimmed

_D6 = (0.0, *[1 / 6] * 6)
_MEASURES = ("all", "command", "control", "damage_pool", "successes", "complications", "damage", "ties")
_VERDICTS = ((0.05, "wretched"), (0.25, "unlucky"), (0.75, "ordinary"), (0.95, "lucky"), (2, "charmed"))


@dataclass
class Tally:
    """What some rolls gave, and what they might have."""

    rolls: int = 0
    got: int = 0
    throws: Counter[tuple[float, ...]] = field(default_factory=Counter)
    """How often each distribution was drawn from."""

    def add(self, got: int, chances: tuple[float, ...], times: int = 1) -> None:
        self.rolls += 1
        self.got += got
        self.throws[chances] += times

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


def tallies(told: list[Event], view: Facts) -> dict[tuple[str, str], Tally]:
    """By who rolled, and what was counted. The GM's fighters share the empty name."""
    found: dict[tuple[str, str], Tally] = defaultdict(Tally)
    heroes = {name for name, fighter in view.get("fighters", {}).items() if fighter["role"] == "hero"}
    for event in told:
        facts = event.facts
        if event.kind == "war.roll" and facts["dice"]:
            pool = Pool(facts["dice"], facts["difficulty"], facts["ones_cancel"], facts["tens"], facts["willpower"])
            for measure in "all", "damage_pool" if facts["roll"] == "damage" else facts["roll"]:
                found[facts["side"], measure].add(facts["successes"], tuple(pools.successes(pool).tolist()))
        elif event.kind.startswith("skirmish.") and (faces := facts.get("faces")):
            who = facts["who"] if facts["who"] in heroes else ""
            if event.kind == "skirmish.check":
                good, bad = range(facts["success_on"], 7), range(1, facts["complication_on"] + 1)
                for measure, counted in ("successes", good), ("complications", bad):
                    found[who, measure].add(sum(face in counted for face in faces), _coin(counted), len(faces))
            else:
                found[who, "damage" if event.kind == "skirmish.hit" else "ties"].add(sum(faces), _D6, len(faces))
    return found


def report(games: list[tuple[list[Event], Facts]], lang: str) -> Iterator[Block]:
    """One table for all these games."""
    found: dict[tuple[str, str], Tally] = defaultdict(Tally)
    for told, view in games:
        for (who, measure), each in tallies(told, view).items():
            is_hero = view["game"] == "skirmish" and who
            for name in (text("chronicle.all_heroes", lang), who) if is_hero else (who or text("chronicle.gm", lang),):
                tally = found[name, measure]
                tally.rolls, tally.got = tally.rolls + each.rolls, tally.got + each.got
                tally.throws += each.throws
    if not found:
        yield Paragraph(text("chronicle.no_rolls", lang))
        return
    first = [text("chronicle.all_heroes", lang), text("chronicle.gm", lang)]
    order = list(dict.fromkeys([*first, *(who for who, _ in found)]))
    rows = []
    for who, measure in sorted(found, key=lambda key: (order.index(key[0]), _MEASURES.index(key[1]))):
        tally = found[who, measure]
        luck = 1 - tally.beats if measure == "complications" else tally.beats
        verdict = next(word for limit, word in _VERDICTS if luck < limit)
        expected = f"{tally.expected:.1f}".replace(".", text("chronicle.decimal_point", lang))
        judged = text(f"chronicle.luck_{verdict}", lang, percent=min(99, max(1, round(100 * luck))))
        rows.append(
            [text(f"chronicle.measure_{measure}", lang, who=who), str(tally.rolls), str(tally.got), expected, judged]
        )
    yield Rows([text(f"chronicle.column_{each}", lang) for each in ("who", "rolls", "got", "expected", "luck")], rows)
    yield Aside(text("chronicle.luck_method", lang))


def _coin(faces: range) -> tuple[float, ...]:
    return 1 - len(faces) / 6, len(faces) / 6
