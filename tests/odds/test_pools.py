from collections import Counter
from itertools import product

import pytest
from odds import in_icepool

from voevoda import odds
from voevoda.dice.pool import Pool, score


@pytest.mark.parametrize("tens", [None, "reroll", "reroll_safe", "double"])
@pytest.mark.parametrize("ones_cancel", [True, False])
def test_a_pool_agrees_with_icepool(tens, ones_cancel):
    for dice, difficulty, willpower in product([0, 1, 7], [2, 7, 10], [False, True]):
        found = odds.pool(dice, difficulty, ones_cancel=ones_cancel, tens=tens, willpower=willpower)
        die = in_icepool.pool(dice, difficulty, ones_cancel, tens, willpower)
        assert found.successes == pytest.approx([die.probability(n) for n in range(len(found.successes))], abs=1e-13)
        assert found.mean == pytest.approx(die.mean())


@pytest.mark.parametrize("rule", [{}, {"tens": "double"}, {"ones_cancel": False}, {"willpower": True}])
def test_a_pool_agrees_with_scoring_every_throw(rule):
    rolls = [score(Pool(3, 6, **rule), list(faces)) for faces in product(range(1, 11), repeat=3)]
    counts = Counter(roll.successes for roll in rolls)
    found = odds.pool(3, 6, **rule)
    assert found.successes == pytest.approx([counts[n] / 1000 for n in range(max(counts) + 1)])
    assert found.botch == pytest.approx(sum(roll.botch for roll in rolls) / 1000)


def test_a_rerolled_ten_rules_out_a_botch_as_any_success_does():
    assert odds.pool(5, 7, tens="reroll").botch == pytest.approx(0.6**5 - 0.5**5)


def test_the_largest_pool_still_adds_up():
    found = odds.pool(1000, 7, tens="reroll")
    assert sum(found.successes) == pytest.approx(1)
    assert found.mean == pytest.approx(1000 * 0.3 / 0.9)
