"""The tactics and the simulator under W20 to W24."""

import pytest
from lab.fields import kinds, side, war

import voevoda
from voevoda import lab

COAST = {
    "fronts": ["Hills", "Inland", "Port", "Gulf"],
    "terrain": {"Port": "coast", "Gulf": "sea"},
    "roads": [["Hills", "Inland"], ["Inland", "Port"], ["Port", "Gulf"]],
}


def army(name, *forces, **commander):
    listed = [{"dice": 5} | force for force in forces]
    return {"name": name, "commander": {"command": 6, "control": 6} | commander, "forces": listed}


def orders(game, name="East"):
    game.send(f"{name}: auto")
    told = game.view()["sides"][name]["orders"]
    return [(each["kind"].removeprefix("war.order_"), each["facts"]["front"], *each["facts"]["units"]) for each in told]


def test_each_arm_makes_for_what_it_can_reach():
    marines, fleet = {"name": "Marines", "units": 5, "at": "Port"}, {"name": "Fleet", "units": 2, "at": "Port"}
    sides = [army("East", marines, fleet | {"moves": "sea"}), side("West", ("Monks", 1, "Hills"))]
    objectives = [{"name": "Keep", "at": "Hills"}, {"name": "Rig", "at": "Gulf"}]
    victory = [{"side": "East", "hold": ["Keep", "Rig"]}]
    game = voevoda.load(war(**COAST, sides=sides, objectives=objectives, victory=victory))
    assert sorted(orders(game)) == [("assault", "Gulf", "Fleet"), ("intercept", "Inland", "Marines")]


def test_supporters_do_not_fly_ahead_of_the_army():
    jets = {"name": "Jets", "units": 1, "at": "Port", "moves": "air", "supports": True}
    sides = [army("East", {"name": "Marines", "units": 2, "at": "Port"}, jets), side("West", ("Monks", 1, "Hills"))]
    keep, victory = [{"name": "Keep", "at": "Hills"}], [{"side": "East", "hold": ["Keep"]}]
    game = voevoda.load(war(**COAST, sides=sides, objectives=keep, victory=victory))
    assert orders(game) == [("intercept", "Inland", "Marines", "Jets")]


def test_a_commanders_routes_and_postures_stand():
    sides = [side("East", ("Marines", 2, "Hills"), ("Guards", 2, "Hills")), side("West", ("Monks", 2, "Hills"))]
    game = voevoda.load(war(**COAST, sides=sides, objectives=[], rules={"pace": "day"}))
    for command in (
        "East: route Marines to Port",
        "East: posture at Hills stand down",
        "West: posture at Hills stand down",
    ):
        game.send(command)
    game.send("resolve")
    assert "Marines" not in str(orders(game))
    assert game.state.sides["East"].postures["Hills"].kind == "stand_down"


def test_at_a_days_pace_one_sheet_has_the_willpower_and_the_reserves():
    fleet = {"name": "Fleet", "units": 1, "moves": "sea"}
    east = army("East", {"name": "Marines", "units": 4, "at": "Hills"}, fleet, willpower=1)
    game = voevoda.load(
        war(**COAST, sides=[east, side("West", ("Monks", 2, "Hills"))], objectives=[], rules={"pace": "day"})
    )
    assert orders(game) == [("reinforce", "Port", "Fleet")]
    assert game.state.sides["East"].postures["Hills"].willpower


@pytest.mark.parametrize("pace", ["windows", "day"])
def test_days_are_counted_alike_at_either_pace(pace):
    apart = {"roads": [["Camp", "Ford"]], "rules": {"pace": pace}}
    assert lab.simulate(war(**apart), 2).lengths == {21: 1}
    assert lab.simulate(war(**apart, victory=[{"side": "West", "survive": 30}]), 2).lengths == {30: 1}
    sides = [side("East", ("Marines", 3, "Camp")), side("West", ("Monks", 1, "Isle"))]
    far = war(fronts=["Camp", "Ford", "Hill", "Isle"], sides=sides, rules={"pace": pace})
    far["roads"] = [["Camp", "Ford"], ["Ford", "Hill"]]
    assert lab.balance(far, "Marines", take="Spring", days=2, runs=5, seed=1).count == 1
    with pytest.raises(voevoda.Illegal, match="No number"):
        lab.balance(far, "Marines", take="Spring", days=1, runs=2, seed=1)


@pytest.mark.parametrize("own", ["Technocracy", "Traditions", "Nephandi"])
def test_the_default_tactic_beats_two_random_sides_in_the_strait(own):
    tactics = dict.fromkeys(["Technocracy", "Traditions", "Nephandi"], "random") | {own: "advance"}
    assert lab.simulate("strait", 15, seed=1, tactics=tactics).wins[own] >= 0.8


def test_a_war_that_is_over_at_once_is_not_rated_without_saying_so():
    field = war(sides=[side("East", ("Marines", 6, "Camp")), side("West", ("Monks", 6, None))])
    for estimate in lab.simulate(field, 2), lab.balance(field, "Marines", runs=5, seed=1).estimate:
        assert "ends on its first evening" in voevoda.say(estimate.notes[0])
    assert "reinforces" in kinds(lab.replay(field, 1, seed=1))
