"""W13, W16: a battle to the finish between two sides that give no orders, as a Markov chain.

A position is how many units each side has left, and which sides are owed an extra attack. Units are only ever lost,
so the chain is solved in one pass, a row at a time: a row is every position in which the first side has so many units.
The days that cost the first side nothing stay within the row, and those that cost nobody anything are a geometric sum.
"""

from dataclasses import dataclass

import numpy as np

from voevoda.games.war.odds.strikes import NOBODY, STRIKERS, TARGETS, Field, Party, Strike
from voevoda.stats.chances import Chances

STALEMATE = 1e-6
"""A position is a stalemate when a day is less likely than this to cost anyone a unit."""

_ONE_THREAD = 2**18  # multiplications
_NEITHER, _FIRST, _SECOND, _BOTH = range(4)
_EARNED = [
    (one, other, by_one | by_other)
    for one, by_one in {NOBODY: _NEITHER, STRIKERS: _FIRST, TARGETS: _SECOND}.items()
    for other, by_other in {NOBODY: _NEITHER, STRIKERS: _SECOND, TARGETS: _FIRST}.items()
]
"""The critical in the first side's strike, that in the second's, and who is then owed an extra attack."""


@dataclass
class Finish:
    ends: Chances
    """By the units left to the first side, and to the second. Both have some only in a stalemate."""
    days: float


@dataclass
class _Step:
    """A strike by each side, from every position in a row. Either may be missing."""

    seconds_left: Chances
    """By the second side's units before the first side's strike, and after it."""
    firsts_left: Chances
    """By the second side's strikers, and the first side's units after their strike."""
    sequential: bool

    def within_row(self) -> Chances:
        """From each position to each, when the first side loses nothing."""
        unhurt = self.firsts_left[:, -1]
        return np.asarray(self.seconds_left * (unhurt if self.sequential else unhurt[:, None]))

    def spread(self, row: Chances) -> Chances:
        """Where these chances of each position lead, in this row and all those below."""
        if self.sequential:
            return np.asarray(self.firsts_left.T * (row @ self.seconds_left))
        return _product(np.multiply(self.firsts_left.T, row, order="C"), self.seconds_left)


def to_the_finish(field: Field, first: Party, second: Party, firsts: int, seconds: int) -> Finish:
    sequential = field.war.rules.losses == "sequential"
    on_second = [field.strike(first, second, firsts, seconds, opposed=opposed) for opposed in (True, False)]
    on_first = [field.strike(second, first, seconds, firsts, opposed=opposed) for opposed in (True, False)]
    waiting = np.zeros((4, firsts + 1, seconds + 1))  # by who is owed an extra attack: neither is a new day
    waiting[_NEITHER, firsts, seconds] = 1
    ends, days, same = np.zeros((firsts + 1, seconds + 1)), 0.0, np.eye(seconds + 1)

    for units in range(firsts, 0, -1):
        watched, free = (_seconds_left(strike, units) for strike in on_second)
        watched_back, free_back = (_firsts_left(strike, units) for strike in on_first)
        main = [(owed, _Step(watched[one], watched_back[other], sequential)) for one, other, owed in _EARNED]
        unstruck = np.zeros((seconds + 1, units + 1))
        unstruck[:, -1] = 1
        extra = {
            _FIRST: _Step(free.sum(axis=0), unstruck, sequential),
            _SECOND: _Step(same, free_back.sum(axis=0), sequential),
            _BOTH: _Step(watched.sum(axis=0), watched_back.sum(axis=0), sequential),
        }

        after_main, after_extra = np.zeros((2, 4, seconds + 1, seconds + 1))
        for owed, step in main:
            after_main[owed] += step.within_row()
        after_extra[_NEITHER] = same
        for owed, step in extra.items():
            after_extra[owed] = step.within_row()
        mornings, ends[units] = _along_row(waiting[:, units], after_main, after_extra)
        days += mornings.sum()

        for owed, step in main:
            waiting[owed, : units + 1] += step.spread(mornings)
        for owed, step in extra.items():
            waiting[_NEITHER, : units + 1] += step.spread(waiting[owed, units])

    ends[0] = waiting[:, 0].sum(axis=0)
    return Finish(ends, float(days))


def _along_row(arriving: Chances, after_main: Chances, after_extra: Chances) -> tuple[Chances, Chances]:
    """How many days begin in each position of a row, on average, and the chance that the battle ends there."""
    mornings, ends = np.zeros((2, arriving.shape[1]))
    waiting = arriving.copy()
    unchanged = after_extra.diagonal(axis1=1, axis2=2)
    eventful = 1 - (after_main.diagonal(axis1=1, axis2=2) * unchanged).sum(axis=0)
    for units in reversed(range(len(ends))):
        reached = waiting[:, units] @ unchanged[:, units]
        if eventful[units] < STALEMATE:  # as it is when the second side has nobody left
            ends[units] = reached
        else:
            mornings[units] = reached / eventful[units]
            waiting += mornings[units] * after_main[:, units]
        waiting[_NEITHER] += waiting[_FIRST:, units] @ after_extra[_FIRST:, units]
    return mornings, ends


def _product(left: Chances, right: Chances) -> Chances:
    """In slices too small for BLAS to share among threads, which is ten times slower when the other cores are busy."""
    rows = max(1, _ONE_THREAD // right.size)
    return np.concatenate([left[first : first + rows] @ right for first in range(0, len(left), rows)])


def _seconds_left(strike: Strike, strikers: int) -> Chances:
    """By critical, then by the targets before the strike, and after it."""
    size = strike.targets + 1
    padded = np.zeros((3, size, 2 * size))
    padded[:, :, size - 1 :: -1] = np.array([strike.kills(strikers, each) for each in range(size)]).transpose(1, 0, 2)
    # Read with rows one shorter, each row slides along by one, so that "no kills" lands on the diagonal.
    left = padded.reshape(3, -1)[:, size - 1 : -1].reshape(3, size, -1)[:, :, :size].copy()
    left[:, :, 0] = padded.sum(axis=2) - left[:, :, 1:].sum(axis=2)
    return left


def _firsts_left(strike: Strike, targets: int) -> Chances:
    """By critical, then by the number of strikers, and the targets left after their strike."""
    kills = np.array([strike.kills(strikers, targets) for strikers in range(strike.strikers + 1)]).transpose(1, 0, 2)
    left = kills[:, :, targets::-1].copy()
    left[:, :, 0] = kills[:, :, targets:].sum(axis=2)
    return left
