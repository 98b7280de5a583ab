"""From the results of single games to an estimate."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from voevoda.core.messages import Message

STALEMATE = "stalemate"
NINETY_FIVE = 1.959964
VERDICTS = ((0.99, "trivial"), (0.9, "easy"), (0.7, "fair"), (0.4, "hard"), (0, "deadly"))
"""Each verdict, with the least chance of winning that earns it."""


class Result(NamedTuple):
    """How one game went."""

    outcome: str | None
    """None if it was cut off."""
    winners: list[str]
    length: int
    losses: dict[str, int]
    down: dict[str, bool]


@dataclass(frozen=True, slots=True)
class Estimate:
    """What many games came to. Shares run from 0 to 1, and `dataclasses.asdict` makes it ready for JSON."""

    game: str
    runs: int
    seed: int
    wins: dict[str, float]
    """Under `heroes` and `foes`, or each side's name. Allies share their wins."""
    intervals: dict[str, tuple[float, float]]
    """The 95% Wilson interval of each of the `wins`."""
    draws: float
    stalemates: float
    length: float
    """The mean number of rounds or days, counting the present one."""
    lengths: dict[int, float]
    down: dict[str, float]
    """Each hero's chance of ending the fight down."""
    losses: dict[str, float]
    """The mean of the fighters or units that each side loses from here on."""
    verdicts: dict[str, str]
    """For each side: `trivial`, `easy`, `fair`, `hard`, `deadly` or `stalemate`."""
    tactics: dict[str, str]
    examples: dict[str, int]
    """The first run to end in each way, for `replay`."""
    notes: list[Message] = field(default_factory=list)
    """What it rests on apart from the tactics, and any warning, for `voevoda.say`."""


@dataclass(slots=True)
class Tally:
    """Only whole numbers are added up, so the sum is the same however the runs were shared out."""

    runs: int = 0
    outcomes: Counter[str | None] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)
    down: Counter[str] = field(default_factory=Counter)
    examples: dict[str, int] = field(default_factory=dict)

    def count(self, run: int, result: Result) -> None:
        self.runs += 1
        self.outcomes[result.outcome] += 1
        self.wins.update(result.winners)
        self.lengths[result.length] += 1
        self.losses.update(result.losses)
        self.down.update(result.down)
        self.examples.setdefault(result.outcome or STALEMATE, run)

    def add(self, later: "Tally") -> None:
        self.runs += later.runs
        for name in ("outcomes", "wins", "lengths", "losses", "down"):
            getattr(self, name).update(getattr(later, name))
        self.examples |= {outcome: run for outcome, run in later.examples.items() if outcome not in self.examples}

    def estimate(self, game: str, seed: int, tactics: dict[str, str], notes: list[Message]) -> Estimate:
        runs = self.runs
        wins = {side: self.wins[side] / runs for side in tactics}
        stalemates = self.outcomes[None] / runs
        return Estimate(
            game=game,
            runs=runs,
            seed=seed,
            wins=wins,
            intervals={side: interval(share, runs) for side, share in wins.items()},
            draws=self.outcomes["draw"] / runs,
            stalemates=stalemates,
            length=sum(length * count for length, count in self.lengths.items()) / runs,
            lengths={length: count / runs for length, count in sorted(self.lengths.items())},
            down={hero: count / runs for hero, count in self.down.items()},
            losses={side: self.losses[side] / runs for side in tactics},
            verdicts={side: verdict(share, stalemates) for side, share in wins.items()},
            tactics=dict(tactics),
            examples=dict(self.examples),
            notes=list(notes),
        )


def interval(share: float, runs: int, z: float = NINETY_FIVE) -> tuple[float, float]:
    """Wilson's interval, which stays honest at shares of 0 and 1."""
    middle = share + z * z / (2 * runs)
    reach = z * sqrt(share * (1 - share) / runs + z * z / (4 * runs * runs))
    low, high = ((middle + each) / (1 + z * z / runs) for each in (-reach, reach))
    return max(0.0, min(low, share)), min(1.0, max(high, share))


def verdict(wins: float, stalemates: float) -> str:
    return STALEMATE if stalemates >= 0.5 else next(word for least, word in VERDICTS if wins >= least)
