"""W10: the odds of two sides striking each other once, as in a clash or in one window's attacks."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voevoda.games.war.odds.strikes import Strike
from voevoda.stats.chances import NEGLIGIBLE, Chances, capped, certain


@dataclass
class Blow:
    """One side's strike, which W8 may split in two."""

    parts: list[tuple[Strike, Sequence[int]]]
    """Each with how many strikers it has left, by the number of units that their side has lost."""
    targets: int

    @classmethod
    def whole(cls, strike: Strike) -> "Blow":
        """A strike by the very units that the enemy strikes."""
        return cls([(strike, range(strike.strikers, -1, -1))], strike.targets)

    def losses(self, own_losses: Chances, sequential: bool) -> Chances:
        """The targets' losses, given those that the strikers' side has already taken."""
        if not self.parts or not self.targets:
            return certain(0, self.targets)
        (first, left), *rest = self.parts
        # The chance of each number of strikers in the first part, by the number in the second.
        cases: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for lost in np.flatnonzero(own_losses > NEGLIGIBLE).tolist():
            cases[rest[0][1][lost] if rest else 0][left[lost]] += own_losses[lost]
        if not rest:
            return first.kills_by_any(cases[0])

        strike, losses = rest[0][0], np.zeros(self.targets + 1)
        for strikers, firsts in cases.items():
            so_far = first.kills_by_any(firsts)
            # The second part meets fewer targets under sequential losses, but that only changes its bonus.
            alike: dict[int, list[int]] = defaultdict(list)
            for lost in np.flatnonzero(so_far > NEGLIGIBLE).tolist():
                alike[strike.bonus(strikers, self._facing(lost, sequential))].append(lost)
            for counts in alike.values():
                before = np.zeros(counts[-1] + 1)
                before[counts] = so_far[counts]
                more = strike.kills(strikers, self._facing(counts[0], sequential)).sum(axis=0)
                losses += capped(np.convolve(before, more), self.targets)
        return losses

    def _facing(self, lost: int, sequential: bool) -> int:
        return max(1, self.targets - lost) if sequential else self.targets


@dataclass
class Exchange:
    losses: tuple[Chances, Chances]
    """Those of the side that struck first, and of the other."""
    wins: tuple[float, float]
    """All of a side's targets fall, and not all of its enemy's. This is a win where the strikers are the targets."""
    mutual: float


def exchange(first: Blow, second: Blow, sequential: bool) -> Exchange:
    unhurt = np.ones(1)
    seconds = first.losses(unhurt, sequential)
    firsts = second.losses(seconds if sequential else unhurt, sequential)
    mutual = 0.0 if sequential else float(firsts[-1] * seconds[-1])
    return Exchange((firsts, seconds), (float(seconds[-1]) - mutual, float(firsts[-1]) - mutual), mutual)
