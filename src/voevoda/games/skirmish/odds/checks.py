"""S9, S28: the odds of a check. What each face and each total is worth is asked of the rule that reads real dice."""

from collections.abc import Callable
from functools import lru_cache
from math import comb

import numpy as np

from voevoda.core.errors import Illegal
from voevoda.games.skirmish.rules.formula import Roll
from voevoda.stats.chances import NEGLIGIBLE, Chances, capped, shifted, sum_of

MOST_WORK = 3_000_000_000
"""Multiplications: about a second. Only the total of hundreds of large dice comes near it."""
AT_ONCE = 20_000_000
"""As many as a table may be kept waiting for."""


@lru_cache(maxsize=1024)
def successes(roll: Roll, modifier: int = 0, most_work: int = MOST_WORK) -> Chances:
    if not roll.bands:  # the dice that succeed are the highest, so they are the first to be kept
        return shifted(capped(_count(roll, roll.succeeds), roll.keep), roll.add + modifier)
    totals = _kept(roll.dice, roll.keep, tuple(range(1, roll.sides + 1)), most_work)
    possible = np.flatnonzero(totals)
    return shifted(_gathered([roll.banded(total)[0] for total in possible.tolist()], totals[possible]), modifier)


def complications(roll: Roll, most_work: int = MOST_WORK) -> Chances:
    if not any(band.complications for band in roll.bands):  # the dice that complicate are the first to be dropped
        return shifted(_count(roll, roll.complicates), roll.keep - roll.dice)
    # A die that complicates is worth more than any total, so one sum tells both the total and how many such there are.
    step = roll.keep * roll.sides + 1
    worths = tuple(face + step * roll.complicates(face) for face in range(1, roll.sides + 1))
    sums = _kept(roll.dice, roll.keep, worths, most_work)
    possible = np.flatnonzero(sums)
    return _gathered([each // step + roll.banded(each % step)[1] for each in possible.tolist()], sums[possible])


def _count(roll: Roll, counts: Callable[[int], bool]) -> Chances:
    """How many of all the dice show such a face."""
    faces = sum(map(counts, range(1, roll.sides + 1)))
    return sum_of(np.array([roll.sides - faces, faces]) / roll.sides, roll.dice)


def _gathered(values: list[int], chances: Chances) -> Chances:
    return np.bincount(values, chances).astype(np.float64)


@lru_cache(maxsize=64)
def _kept(dice: int, keep: int, worths: tuple[int, ...], most_work: int) -> Chances:
    """The summed worth of the `keep` highest of these dice. `worths` has that of each face, from the lowest.

    Given the face of the lowest die that is kept, the dice above it are fair dice of the higher faces.
    """
    sides, longest = len(worths), keep * max(worths)
    counting = 0 if keep == dice else sides * keep * keep * dice * sides.bit_length()  # in whole numbers of any size
    if longest * longest * (1 if keep == dice else sides // 4 + 1) + 10 * counting > most_work:
        raise Illegal("odds.check_too_large")
    if keep == dice:
        return sum_of(np.bincount(worths) / sides, dice)
    sums = np.zeros(longest + 1)
    for lowest, worth in enumerate(worths, 1):
        higher, above = worths[lowest:], np.ones(1)
        chances = _kept_down_to(lowest, dice, keep, sides)
        if max(chances) > NEGLIGIBLE:
            for count, chance in enumerate(chances):
                above = np.convolve(above, np.bincount(higher) / len(higher)) if count else above
                sums[(keep - count) * worth :][: len(above)] += chance * above
    return sums


def _kept_down_to(face: int, dice: int, keep: int, sides: int) -> list[float]:
    """The chance that the lowest die kept shows this face, by how many dice are above it."""
    chances = []
    for above in range(keep if face < sides else 1):
        rest = dice - above
        too_few = sum(comb(rest, equal) * (face - 1) ** (rest - equal) for equal in range(keep - above))
        chances.append(comb(dice, above) * (sides - face) ** above * (face**rest - too_few) / sides**dice)
    return chances
