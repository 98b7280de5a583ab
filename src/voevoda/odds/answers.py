"""Odds as messages and charts, for the command line and the page alike."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from voevoda.core.messages import Facts, message
from voevoda.games.skirmish.odds.questions import AttackOdds, CheckOdds
from voevoda.games.war.odds.questions import MOST_IN_BATTLE, BattleOdds, ClashOdds, PoolOdds, StrikeOdds
from voevoda.stats.figures import percent

MOST_ROWS, WORTH_A_ROW = 16, 0.0005


class Row(NamedTuple):
    counts: str
    exactly: Facts
    at_least: Facts
    bar: float
    """As a share of the longest."""


@dataclass
class Answer:
    lines: list[Facts]
    charts: dict[str, list[Row]] = field(default_factory=dict)
    """By the key of each one's heading."""
    notes: list[Facts] = field(default_factory=list)


def pool(found: PoolOdds) -> Answer:
    line = message("odds.pool", success=_percent(found.success), botch=_percent(found.botch), mean=_mean(found.mean))
    return Answer([line], {"odds.head_successes": _chart(found.successes)})


def strike(found: StrikeOdds) -> Answer:
    kills = {"some": _percent(1 - found.kills[0]), "all": _percent(found.kills[-1]), "mean": _mean(found.mean)}
    lines = [message("odds.strike", **kills), message("odds.criticals", **_pair(_percent, found.criticals))]
    return Answer(lines, {"odds.head_kills": _chart(found.kills)})


def clash(found: ClashOdds) -> Answer:
    both_stand = message("odds.both_stand", chance=_percent(1 - sum(found.wins) - found.mutual))
    return _fighting(found, both_stand, message("odds.criticals", **_pair(_percent, found.criticals)))


def battle(found: BattleOdds) -> Answer:
    if found.days is None:
        kind = "odds.stalemate" if found.runs is None else "odds.cut_off"
        answer = _fighting(found, message(kind, chance=_percent(found.stalemate)))
    else:
        answer = _fighting(found, message("odds.days", days=_mean(found.days)))
    if found.runs is not None:
        margin = round(100 / sqrt(found.runs))  # two standard errors, at their widest
        answer.lines.insert(0, message("odds.simulated", most=MOST_IN_BATTLE, runs=found.runs, margin=margin))
    return answer


def check(found: CheckOdds) -> Answer:
    trouble = _percent(1 - found.complications[0])
    line = message("odds.check", success=_percent(found.success), mean=_mean(found.mean), complication=trouble)
    return Answer([line], {"odds.head_successes": _chart(found.successes)}, [message("odds.reconstruction")])


def interrupt(chance: float, *, held: bool) -> Answer:
    why = "held" if held else "faster" if chance == 1 else "tie" if chance else "slower"
    return Answer([message(f"odds.interrupt_{why}", chance=_percent(chance))])


def attack(found: AttackOdds, *, on_mooks: bool) -> Answer:
    harm = {"some": _percent(found.success), "all": _percent(found.harm[-1]), "mean": _mean(found.mean)}
    kind, heading = ("odds.attack_mooks", "odds.head_felled") if on_mooks else ("odds.attack_key", "odds.head_wounds")
    lines = [message(kind, **harm), message("odds.attack_reaches", chance=_percent(found.through_armour))]
    notes = [message("odds.assumes_spending"), message("odds.reconstruction")]
    return Answer(lines, {heading: _chart(found.harm)}, notes)


def _fighting(found: BattleOdds | ClashOdds, *more: Facts) -> Answer:
    outcome = message("odds.outcome", mutual=_percent(found.mutual), **_pair(_percent, found.wins))
    charts = {"odds.head_first_losses": _chart(found.losses[0]), "odds.head_second_losses": _chart(found.losses[1])}
    return Answer([outcome, *more, message("odds.mean_losses", **_pair(_mean, found.mean_losses))], charts)


def _percent(chance: float) -> Facts:
    return percent(chance, tenths=True)


def _mean(value: float) -> Facts | str:
    return value


def _pair(word: Callable[[float], Facts | str], pair: tuple[float, float]) -> dict[str, Facts | str]:
    return {"first": word(pair[0]), "second": word(pair[1])}


def _chart(chances: Sequence[float]) -> list[Row]:
    bands = {(low, high): sum(chances[low : high + 1]) for low, high in _bands(chances)}
    longest = max(bands.values())
    return [
        Row(
            f"{low}-{high}" if high > low else str(low),
            _percent(chance),
            _percent(sum(chances[low:])),
            chance / longest,
        )
        for (low, high), chance in bands.items()
    ]


def _bands(chances: Sequence[float]) -> Iterator[tuple[int, int]]:
    """The counts that are likely enough to show, joined into ranges when they are too many for a screen."""
    likely = [count for count, chance in enumerate(chances) if chance >= WORTH_A_ROW]
    step = (likely[-1] - likely[0]) // MOST_ROWS + 1
    for low in range(likely[0], likely[-1] + 1, step):
        yield low, min(low + step, len(chances)) - 1
