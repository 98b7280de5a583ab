"""S28 in icepool's exact fractions, written from the rules text, against Voevoda's odds."""

from random import Random

import icepool
import pytest

from voevoda import Illegal, odds, say
from voevoda.games.skirmish.odds import checks
from voevoda.games.skirmish.odds.comparison import compare
from voevoda.games.skirmish.rules.formula import Band, Formula


def in_icepool(dice, sides, keep, success_on, bands, every, complication_on, add, modifier):
    def read(faces):
        complications = sum(face <= complication_on for face in faces)
        if success_on is not None:
            successes = sum(face >= max(1, min(sides, success_on)) for face in faces) + add
        else:
            total = sum(faces) + add
            reached = [band for band in bands if band[0] is None or total >= band[0]]
            _, successes, more = reached[-1] if reached else (None, 0, 0)
            complications += more
            if every and bands[-1][0] is not None:
                successes += max(0, total - bands[-1][0]) // every
        return max(0, successes + modifier), complications

    dice = max(1, dice)
    return icepool.d(sides).pool(dice).highest(min(dice, keep or dice)).expand().map(read, star=False).marginals


def assert_same(chances, die):
    expected = [float(die.probability(count)) for count in range(max(len(chances), die.max_outcome() + 1))]
    assert [*chances, *[0] * (len(expected) - len(chances))] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("seed", range(60))
def test_a_random_check_agrees_with_icepool(seed):
    rng = Random(seed)
    dice, sides, keep = rng.randint(0, 5), rng.choice([2, 3, 4, 6, 8, 10]), rng.choice([None, 1, 2, 3, 7])
    starts = [None] * rng.randint(0, 1) + sorted(rng.sample(range(-2, 3 * sides), rng.randint(1, 3)))
    bands = [(start, rng.randint(0, 3), rng.randint(0, 2)) for start in starts] if seed % 3 else []
    success_on, every = (None, rng.choice([None, 1, 2, 5])) if bands else (rng.randint(0, sides + 1), None)
    complication_on, add, modifier = rng.randint(0, sides), rng.randint(-4, 4), rng.randint(-3, 3)
    on = None if bands else str(success_on)
    formula = Formula(
        str(dice), sides, keep, on, tuple(Band(*each) for each in bands), every, complication_on, str(add)
    )

    expected = in_icepool(dice, sides, keep, success_on, bands, every, complication_on, add, modifier)
    assert_same(checks.successes(formula.roll(0, 0), modifier), expected[0])
    assert_same(checks.complications(formula.roll(0, 0)), expected[1])


def test_a_thousand_dice_are_no_trouble_unless_hundreds_of_large_ones_are_added_up():
    best_two = Formula("2 + group", keep=2, bands=(Band(12, 1),))
    assert checks.successes(best_two.roll(0, 0, 999))[1] == pytest.approx(1)
    with pytest.raises(Illegal, match="too_large"):
        checks.successes(Formula("group", 100, 99, bands=(Band(12, 1),)).roll(0, 0, 999))


def test_a_check_is_set_beside_the_reconstruction():
    even = next(case for case in compare(Formula("1", success_on="6")) if case[:3] == (3, 3, 1))
    assert [say(even.own.success), even.own.mean, say(even.own.complication)] == ["17%", pytest.approx(1 / 6), "0%"]
    assert [say(even.usual.success), even.usual.mean, say(even.usual.complication)] == ["88%", 1.5, "42%"]


@pytest.mark.parametrize(("skill", "against", "group"), [(0, 0, 1), (3, 2, 1), (2, 6, 4), (5, 1, 2)])
def test_each_preset_agrees_with_icepool(skill, against, group):
    more, lead = group - 1, skill - against
    presets = {
        "reconstruction": (3 + more, 6, None, 4, [], None, 1, lead),
        "pool": (skill + more, 6, None, against + 1, [], None, 1, 0),
        "2d6": (2 + more, 6, 2, None, [(None, 0, 1), (5, 1, 1), (7, 2, 0)], 2, 0, lead),
    }
    for name, written in presets.items():
        found = odds.check(skill, against, conditions=-1, group=group, rules={"check": name})
        expected = in_icepool(*written, -1)
        assert_same(found.successes, expected[0])
        assert_same(found.complications, expected[1])
