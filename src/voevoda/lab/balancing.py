"""How many mooks, or how many units, give a side the chance that is wanted."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.names import quote
from voevoda.lab import trials
from voevoda.lab.positions import Source, position
from voevoda.lab.simulation import Progress, measure, some_seed, vet_runs
from voevoda.lab.trials import Tactics
from voevoda.locale import term, worded
from voevoda.stats.estimates import Estimate, interval

MOST = 200
GLANCE = 60
"""The runs that are enough to dismiss a number that is far out."""
BEYOND_DOUBT = 3.3
"""In standard errors: a glance misleads about once in a thousand times."""


@dataclass(frozen=True, slots=True)
class Balance:
    name: str
    count: int
    """The most of an enemy, or the fewest of the side's own, with which `side` has at least `chance`."""
    command: str
    """Applies the answer to the game."""
    side: str
    chance: float
    take: str | None
    days: int | None
    estimate: Estimate
    tried: dict[int, Estimate]
    """Each count that the search looked at, in rising order."""


def balance(
    source: Source,
    name: str,
    chance: float = 0.8,
    *,
    side: str | None = None,
    take: str | None = None,
    days: int | None = None,
    runs: int = 1_000,
    seed: int | None = None,
    tactics: Tactics = None,
    executor: Executor | None = None,
    progress: Progress = None,
    lang: str = "en",
) -> Balance:
    """Size the group of mooks, or the force, that has this `name`, so that `side` has this `chance` of winning.

    `side` is the heroes, or the force's own, unless given. In a war, winning may mean to `take` an objective
    within some `days`. The search assumes that more is never weaker.
    """
    with worded(lang):
        vet_runs(runs)
        if not 0 < chance < 1:
            raise Unreadable("lab.chance_out_of_range")
        start, seed = position(source, lang), some_seed(seed)
        trials.prepare(start, tactics, seed)
        name, field, present, room, whose, helps = start.lab.subject(start.state, name, side)
        goal = None if take is None and days is None else start.lab.goal(start.state, whose, take, days)
        tried: dict[int, Estimate] = {}

        def command(count: int) -> str:
            return f"{term('verb', 'set', lang)} {quote(name)} {term('field', field, lang)} {count}"

        def look(count: int, runs: int) -> float:
            if count not in tried or tried[count].runs < runs:
                trial = trials.prepare(start.changed(command(count)), tactics, seed, goal)
                tried[count] = measure(trial, runs, executor, progress)
            return tried[count].wins[whose]

        def enough(count: int) -> bool:
            low, high = interval(look(count, min(runs, GLANCE)), tried[count].runs, BEYOND_DOUBT)
            return look(count, runs if low <= chance <= high else 1) >= chance

        most = max(present, min(MOST, present + room))
        turning = _first(lambda count: enough(count) == helps, min(most, max(1, present)), most)
        if turning is None or (turning == 1 and not helps):
            count = most if turning is None else 1
            kind = "lab.never_enough" if helps else "lab.never_too_many" if turning is None else "lab.one_too_many"
            raise Illegal(kind, name=name, count=count, got=round(100 * look(count, 1)), wanted=round(100 * chance))
        count = turning if helps else turning - 1
        look(count, runs)
        take, in_order = goal.objective if goal else None, dict(sorted(tried.items()))
        return Balance(name, count, command(count), whose, chance, take, days, tried[count], in_order)


def _first(holds: Callable[[int], bool], guess: int, most: int) -> int | None:
    """The least number from 1 to `most` for which something holds, given that it holds for all above that."""
    low, high = 0, guess
    while not holds(high):
        if high == most:
            return None
        low, high = high, min(most, 2 * high)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
