"""The tactics and the simulator under S23 to S29."""

import pytest
from lab.fields import fighter, kinds, mooks, skirmish

import voevoda
from voevoda import Illegal, lab
from voevoda.lab.sweeping import read_variations

PLACES = ["Street", {"name": "Roof", "effort": 2, "gives": "high ground"}]
BELL = {"name": "Bell", "size": 3, "skill": "craft", "vs": 1, "at": "Roof", "wins": "heroes"}
ARCHER = fighter("Bea", grace=4, weapons=["long bow"])
WALL = fighter("Wall", fighting=1, toughness=50)


def played(field, *commands):
    game = voevoda.load(field, seed=1)
    return game, [kinds(game.send(command)) for command in commands][-1]


def test_an_archer_climbs_and_shoots_from_above():
    game, told = played(skirmish([ARCHER], places=PLACES), "turn Bea anyway", "attack Marked [=4]", "auto")
    assert told.index("entered") < told.index("hit")
    assert "high ground" in game.view()["fighters"]["Bea"]["conditions"]


def test_a_declaration_whose_target_has_got_away_is_foiled():
    escape = "declare Marked attack Bea", "interrupt Bea", "attack Marked [=2]", "move to Roof", "end"
    assert "foiled" in played(skirmish([ARCHER], places=PLACES), *escape, "auto")[1]


def test_a_roof_is_worth_having():
    field = skirmish([ARCHER], [mooks(count=4)], places=PLACES)
    steep = lab.sweep(field, {"Roof effort": [3, 30]}, runs=80, seed=1).cells
    assert steep[0][1].wins["heroes"] > steep[1][1].wins["heroes"] + 0.1


def test_a_swordsman_holds_the_door_for_an_archer():
    heroes = [fighter("Arn", at="Roof"), ARCHER | {"at": "Roof"}]
    game, _ = played(skirmish(heroes, [WALL], places=PLACES), "turn Arn anyway", "auto", "auto")
    assert game.view()["fighters"]["Arn"]["covers"] == "Roof"


def test_a_wounded_friend_is_covered():
    field = skirmish([fighter("Arn", grace=4), fighter("Bea", wounds=4)], [WALL], places=PLACES)
    game, _ = played(field, "declare Wall attack Bea", "interrupt Arn", "auto", "auto")
    assert game.view()["fighters"]["Arn"]["covers"] == "Bea"


def test_a_trait_is_used_when_it_pays_and_kept_when_it_does_not():
    hero = fighter("Arn", gear=[{"name": "Acid", "piercing": 2, "uses": 1}])
    for armour, left in ("heavy", 0), ("none", 1):
        field = skirmish([hero], [fighter("Knight", armour=armour)])
        game, _ = played(field, "turn Arn anyway", "attack Knight [=1]", "auto")
        assert game.view()["fighters"]["Arn"]["uses"]["Acid"] == left


@pytest.mark.parametrize(("winner", "tactic"), [("heroes", "focus"), ("foes", "focus"), ("heroes", "random")])
def test_a_fight_that_blows_cannot_end_is_won_by_a_clock(winner, tactic):
    smith = {"toughness": 50, "skills": {"craft": 3}}
    field = skirmish(
        [fighter("Arn", **smith)], [fighter("Imp", **smith)], places=PLACES, clocks=[BELL | {"wins": winner}]
    )
    assert lab.simulate(field, 10, seed=1, tactics=tactic).wins[winner] == 1


def test_heroes_do_not_work_at_a_clock_that_they_do_not_know_of():
    field = skirmish([fighter("Arn", toughness=50)], [WALL], places=PLACES, clocks=[BELL | {"secret": True}])
    assert lab.simulate(field, 2, seed=1).stalemates == 1


def test_a_foe_works_at_a_secret_clock_without_naming_it():
    ritual = {"name": "Ritual", "size": 9, "wins": "foes", "secret": True}
    game, _ = played(skirmish([fighter("Arn", grace=1, toughness=50)], [fighter("Imp")], clocks=[ritual]), "auto")
    assert game.view()["clocks"]["Ritual"]["filled"]
    assert "Ritual" not in str(game.log(voevoda.Seat("Arn")))


def test_a_calm_scene_comes_to_blows_and_one_with_no_foes_is_refused():
    calm = lab.simulate(skirmish(opening="calm"), 20, seed=1)
    assert (calm.lengths, calm.wins) == ((at_once := lab.simulate(skirmish(), 20, seed=1)).lengths, at_once.wins)
    with pytest.raises(Illegal, match="Only one side"):
        lab.simulate({"game": "skirmish", "heroes": [fighter("Arn")]})


def test_a_sweep_compares_checks():
    own = {"dice": 1, "success_on": 6}
    typed = read_variations(["check=reconstruction, pool,2d6, {dice: 1, success_on: 6}"])
    expected = [
        lab.simulate(skirmish(rules={"check": each}), 15, seed=1) for each in ("reconstruction", "pool", "2d6", own)
    ]
    assert [each for _, each in lab.sweep(skirmish(), typed, runs=15, seed=1).cells] == expected
    assert lab.sweep(skirmish(), {"check": [own]}, runs=15, seed=1).cells[0][1] == expected[-1]
    assert "table's own check" in voevoda.say(expected[1].notes[0])
