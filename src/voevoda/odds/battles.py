"""W13, W16: a battle to the finish between two sides that give no orders, as a Markov chain.

A position is how many units each side has left, and which sides are owed an extra attack. Units are only ever lost,
so the chain is solved in one pass, a row at a time: a row is every position in which the first side has so many units.
Within a row, the days that cost the first side nothing are summed by one linear solve.
"""

from dataclasses import dataclass

import numpy as np

from voevoda.odds.chances import Chances
from voevoda.odds.strikes import NOBODY, STRIKERS, TARGETS, Field, Party, Strike

STALEMATE = 1e-6
"""A position is a stalemate when a day is less likely than this to cost anyone a unit."""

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
        return (self.firsts_left.T * row) @ self.seconds_left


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

        after_main = np.zeros((4, seconds + 1, seconds + 1))
        for owed, step in main:
            after_main[owed] += step.within_row()
        day, arriving = after_main[_NEITHER], waiting[_NEITHER, units].copy()
        for owed, step in extra.items():
            within = step.within_row()
            day += after_main[owed] @ within
            arriving += waiting[owed, units] @ within

        over = 1 - day.diagonal() < STALEMATE  # as it is when the second side has nobody left
        day[over] = 0
        mornings = np.linalg.solve(same - day.T, arriving)
        ends[units, over] = mornings[over]
        mornings[over] = 0
        days += mornings.sum()

        for owed, step in main:
            waiting[owed, : units + 1] += step.spread(mornings)
        for owed, step in extra.items():
            waiting[_NEITHER, : units + 1] += step.spread(waiting[owed, units])

    ends[0] = waiting[:, 0].sum(axis=0)
    return Finish(ends, float(days))


def _seconds_left(strike: Strike, strikers: int) -> Chances:
    """By critical, then by the targets before the strike, and after it."""
    counts = np.arange(strike.targets + 1)
    kills = np.array([strike.kills(strikers, targets) for targets in counts.tolist()]).transpose(1, 0, 2)
    # A negative difference would be a gain in units: it wraps round, and the lower triangle drops it.
    left = np.tril(kills[:, counts[:, None], counts[:, None] - counts])
    left[:, :, 0] = np.triu(kills).sum(axis=2)
    return left


def _firsts_left(strike: Strike, targets: int) -> Chances:
    """By critical, then by the number of strikers, and the targets left after their strike."""
    kills = np.array([strike.kills(strikers, targets) for strikers in range(strike.strikers + 1)]).transpose(1, 0, 2)
    left = kills[:, :, targets::-1].copy()
    left[:, :, 0] = kills[:, :, targets:].sum(axis=2)
    return left
