import pickle
from contextlib import suppress
from functools import cache, partial

import icepool
import pytest
from odds.tables import fight_of, mean_of, replays

from voevoda import GM, Illegal, Unreadable, odds
from voevoda.dice.sources import Total, TypedDice
from voevoda.dice.table import Table
from voevoda.games.skirmish.odds.previews import attack_odds
from voevoda.games.skirmish.rules import spending, turns

ARN = {"name": "Arn", "fighting": 4, "might": 3, "grace": 2, "weapons": ["long sword"]}
BOSS = {"name": "Foe", "fighting": 2, "might": 3, "grace": 1}
MOOKS = {"name": "Foe", "rank": 2, "toughness": 4, "count": 3}


def typed(*throws):
    return Table(TypedDice(throws, None, manual=True))


def attacked(fight, table):
    turns.hero_turn(fight, table, fight.fighters["Arn"], anyway=True)
    turns.hero_attack(fight, table, [each for each in fight.fighters.values() if each.role == "foe"])
    return fight


def best_harm(fight):
    """Brute force: try every purchase that the engine allows on the first foe standing, with every damage roll."""

    def harm(fight):
        return sum(each.wounds - each.count for each in fight.fighters.values() if each.role == "foe")

    def after(saved, purchase, face=1):
        fight = pickle.loads(saved)
        foes = fight.enemies(fight.actor)
        purchase(fight, typed([face]), *(foes[:1] if purchase in (spending.hit, spending.pierce) else ()))
        return best(pickle.dumps(fight))

    @cache
    def best(saved):
        fight = pickle.loads(saved)
        options = [harm(fight)]
        if fight.turn.successes and fight.enemies(fight.actor):
            with suppress(Illegal):
                options.append(sum(after(saved, spending.hit, face) for face in range(1, 7)) / 6)
            for purchase in spending.boost, spending.pierce, spending.reload:
                with suppress(Illegal):
                    options.append(after(saved, purchase))
        return max(options)

    return best(pickle.dumps(fight)) - harm(fight)


def test_a_check_agrees_with_icepool():
    found = odds.check(2, 4, conditions=5, group=4, rules={"success_on": 5, "complication_on": 2, "condition_cap": 1})
    successes, complications = (6 @ (icepool.d6 >= 5) - 2 + 1).clip(0, None), 6 @ (icepool.d6 <= 2)
    assert found.successes == pytest.approx(successes.probabilities())
    assert found.complications == pytest.approx(complications.probabilities())


def test_an_interrupt_needs_higher_grace_a_lucky_tie_or_a_held_action():
    assert [odds.interrupt(grace, 3) for grace in (2, 3, 4)] == [0, 0.5, 1]
    assert odds.interrupt(0, 3, held=True) == 1


@pytest.mark.parametrize("pierce", ["per_turn", "per_hit"])
@pytest.mark.parametrize(
    ("weapon", "foes"),
    [
        ("long sword", [BOSS | {"armour": "light"}]),
        ("dagger", [BOSS | {"wounds": 3}]),
        ("pistol", [BOSS]),
        ("two-handed weapon", [MOOKS | {"armour": "light"}]),
        ("light crossbow", [MOOKS]),
        ({"name": "pick", "damage": "1d6+1", "piercing": 1}, [BOSS | {"armour": "heavy"}]),
        ("axe", [MOOKS | {"count": 1}, BOSS | {"name": "Boss", "armour": "light"}]),
    ],
)
def test_no_way_of_spending_does_more_harm(weapon, foes, pierce):
    # One die that always succeeds, and a lead of 3, make exactly four successes.
    fight = fight_of([ARN | {"fighting": 5, "weapons": [weapon]}], foes, pierce=pierce, check_dice=1, success_on=1)
    found = attack_odds(fight, GM, "Arn", [foe["name"] for foe in foes])
    expected = best_harm(attacked(fight, typed(Total(4))))
    assert sum(target["mean"] for target in found["targets"]) == pytest.approx(expected)


def test_an_empty_weapon_must_be_reloaded_before_it_hits():
    fight = fight_of([ARN | {"weapons": ["pistol"]}], [BOSS], check_dice=1, success_on=1)
    fight.fighters["Arn"].weapon().empty = True
    found = attack_odds(fight, GM, "Arn", ["Foe"])
    assert found["targets"][0]["mean"] == pytest.approx(best_harm(attacked(fight, typed(Total(3)))))


def test_guards_conditions_and_armour_agree_with_the_engine():
    hero, foe = ARN | {"conditions": ["high ground"]}, BOSS | {"armour": "heavy", "conditions": ["prone"]}
    fight = fight_of([hero], [foe])
    fight.fighters["Foe"].guard = 3
    left = [attacked(*each).turn.successes for each in replays(fight, 1000)]
    found = attack_odds(fight, GM, "Arn", ["Foe"])
    assert found["successes"] == mean_of(left)
    assert found["through"] == mean_of(successes >= 3 for successes in left)
    assert odds.attack(hero, foe, guard=3).through_armour == found["through"] == 0.5


def test_one_success_is_one_plain_hit():
    attack = partial(odds.attack, {"fighting": 0, "damage": "1d6"}, rules={"check_dice": 1, "success_on": 1})
    assert attack({"defence": 0, "toughness": 4}).harm == pytest.approx([3 / 6, 1 / 6, 1 / 6, 1 / 6, 0, 0])
    assert attack({"defence": 0, "toughness": 4, "armour": "light"}).success == 0
    assert attack({"defence": 0, "toughness": 4, "armour": "light"}, extra=1).success == pytest.approx(0.5)
    assert attack({"defence": 0, "toughness": 4}, offhand=True).success == 0


def test_a_horde_is_sure_to_take_a_hero_down():
    assert odds.attack({"rank": 2, "count": 1000, "damage": "1d6-1"}, ARN).harm[5] == pytest.approx(1)


def test_what_cannot_be_known_is_refused():
    with pytest.raises(Illegal, match="by hand"):
        odds.check(3, 3, rules={"own_check": True})
    with pytest.raises(Unreadable, match="prone"):
        odds.attack(ARN, BOSS | {"conditions": ["pron"]})
    with pytest.raises(Illegal, match="too large"):
        odds.attack({"rank": 2, "count": 1000, "damage": "20d6"}, MOOKS | {"count": 1000, "toughness": 99})
