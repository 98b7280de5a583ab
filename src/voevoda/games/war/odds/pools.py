"""W2: the odds of a pool of d10s. What each face is worth is asked of the rule that scores real dice."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from voevoda.dice.pool import Pool, score
from voevoda.stats.chances import NEGLIGIBLE, Chances, shifted, sum_of

_DEEPEST_REROLL = 18  # as many tens in a row are NEGLIGIBLE


@lru_cache(maxsize=1024)
def successes(pool: Pool) -> Chances:
    rolled = shifted(sum_of(_die(replace(pool, dice=1, willpower=False)), pool.dice), -pool.dice)
    return shifted(rolled, score(pool, []).successes)


def botch(pool: Pool) -> float:
    """Every die fails, and not all of them harmlessly."""
    alone = [score(replace(pool, dice=1), [face]) for face in range(1, 11)]
    failing = sum(not roll.successes for roll in alone) / 10
    harmless = sum(not roll.successes and not roll.botch for roll in alone) / 10
    return failing**pool.dice - harmless**pool.dice


def ladder(pool: Pool) -> Chances:
    """A row of successes for each size of this pool, from no dice to at least its own."""
    return _ladder(replace(pool, dice=pool.dice | 15))  # rounded up, so that like requests share a table


@lru_cache(maxsize=8)
def _ladder(pool: Pool) -> Chances:
    die = _die(replace(pool, dice=1))
    rows = np.zeros((pool.dice + 1, pool.dice * (len(die) - 2) + 1))
    total, backwards = np.ones(1), die[::-1].copy()
    for dice, row in enumerate(rows):
        row[: len(total) - dice] = total[dice:]
        row[0] = np.add.reduce(total[: dice + 1])
        total = np.correlate(total, backwards, "full")  # a convolution, without `convolve`'s checks
    rows[rows < NEGLIGIBLE] = 0  # arithmetic on the very smallest floats is slow
    return rows


@cache
def _die(pool: Pool) -> Chances:
    """What one die adds to a pool, with its rerolls. Index 0 stands for -1."""
    # Each face is scored after a ten, so that a 1 has something to cancel.
    ten = score(pool, [10]).successes
    own = [score(replace(pool, dice=2), [10, face]).successes - ten for face in range(1, 11)]
    if pool.tens not in ("reroll", "reroll_safe"):
        return np.bincount(np.add(own, 1)) / 10
    again = [score(pool, [10, face]).successes - ten for face in range(1, 10)]
    worths, chances = own[:9], [0.1] * 9
    for tens in range(1, _DEEPEST_REROLL):
        worths += [tens * ten + last for last in again]
        chances += [0.1 ** (tens + 1)] * 9
    return np.bincount(np.add(worths, 1), chances).astype(np.float64)
