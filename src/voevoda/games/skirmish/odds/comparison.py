"""S28: the chances of a table's own check, beside those of the reconstruction."""

from typing import NamedTuple

from voevoda.core.messages import Message
from voevoda.games.skirmish.odds import checks
from voevoda.games.skirmish.rules.formula import Formula, Roll, reconstruction
from voevoda.stats.chances import mean
from voevoda.stats.figures import percent

_CASES = ((2, 4, 1), (2, 3, 1), (2, 2, 1), (3, 3, 1), (3, 2, 1), (4, 2, 1), (5, 2, 1), (2, 3, 5))
"""The skill, the opposition, and how many check together: from a long shot to a sure thing, and then a mob."""


class Figures(NamedTuple):
    success: Message
    mean: float
    complication: Message


class Case(NamedTuple):
    skill: int
    opposition: int
    together: int
    own: Figures
    usual: Figures


def compare(formula: Formula) -> list[Case]:
    """Quick enough for every key that is typed into a form. A check that would not be is refused as too large."""
    return [
        Case(
            skill,
            against,
            count,
            *(_figures(each.roll(skill, against, count - 1)) for each in (formula, reconstruction())),
        )
        for skill, against, count in _CASES
    ]


def _figures(roll: Roll) -> Figures:
    successes, complications = checks.successes(roll, 0, checks.AT_ONCE), checks.complications(roll, checks.AT_ONCE)
    return Figures(percent(1 - successes[0]), mean(successes), percent(1 - complications[0]))
