"""What a side is told, and what it remembers in fog."""

import pytest

import voevoda
from voevoda import DISPLAY, Illegal, Seat

UNION, COUNCIL = Seat("Union"), Seat("Council")


def side(name, *forces, **more):
    forces = [{"name": force, "units": 2, "dice": 3, "at": at} for force, at in forces]
    return {"name": name, "commander": {"command": 3, "control": 3}, "forces": forces, **more}


def played(*commands, **changes):
    scenario = {
        "game": "war",
        "rules": {"fog": True},
        "fronts": ["Base", "River", "Chantry"],
        "sides": [side("Union", ("Marines", "Base")), side("Council", ("Monks", "Chantry"))],
        "objectives": [{"name": "Bridge", "kind": "bridge", "at": "River", "holder": "Union"}],
    }
    game = voevoda.load(scenario | changes, dice="manual")
    for command in commands:
        game.send(command)
    return game


def heard(game, seat, lang="en"):
    return "\n".join(voevoda.say(event, lang) for event in game.log(seat, last=1)[0].events)


def test_a_bridge_that_a_side_was_told_is_down_stays_down_for_it():
    game = played("Council: assault Bridge with Monks", "resolve", "resolve")
    bridge = game.view(UNION)["objectives"]["Bridge"]
    assert (bridge["destroyed"], bridge["holder"], bridge["seen"]) == (True, "Council", 1)
    assert not game.view(DISPLAY)["objectives"]["Bridge"]["destroyed"]
    assert "assault" not in {offer["action"] for offer in game.view(UNION)["offers"]}
    with pytest.raises(Illegal, match="destroyed for good"):
        game.send("assault Bridge with Marines", UNION)


def test_a_side_that_did_not_know_is_told_why_its_assault_came_to_nothing():
    game = played("revoke Bridge", "Council: assault Bridge with Monks", "resolve", "resolve")
    assert not game.view(UNION)["objectives"]["Bridge"]["destroyed"]
    game.send("assault Bridge with Marines", UNION)
    game.send("resolve")
    assert "nothing to assault at River. Bridge: destroyed" in heard(game, UNION)


def test_a_side_remembers_a_front_as_it_left_it_whatever_happens_there_later():
    game = played("deploy Marines to Chantry", "Union: move Marines to Base", "resolve", "resolve")
    game.send("deploy Monks to River")
    chantry = game.view(UNION)["fronts"]["Chantry"]
    assert (chantry["seen"], chantry["last_seen"]) == (1, {"Council": {"Monks": 2}})
    game.send("posture at Base attack Monks", UNION)
    game.send("deploy Marines to Chantry")
    assert game.view(UNION)["fronts"]["Chantry"]["last_seen"] == {}


def test_when_fog_falls_every_side_remembers_the_whole_field():
    game = played("set game fog yes", rules={})
    assert game.view(COUNCIL)["objectives"]["Bridge"]["holder"] == "Union"
    assert game.view(COUNCIL)["fronts"]["Base"]["last_seen"] == {"Union": {"Marines": 2}}


def test_the_memory_of_an_allys_point_does_not_forbid_an_assault():
    sides = [
        side("Union", ("Marines", "River"), alliance="Pact"),
        side("Guild", ("Clerks", "Base"), alliance="Pact"),
        side("Council", ("Monks", "Chantry")),
    ]
    objectives = [{"name": "Mill", "at": "River", "holder": "Guild"}]
    game = played("deploy Marines to Base", "award Mill to Council", sides=sides, objectives=objectives)
    assert game.view(UNION)["objectives"]["Mill"]["holder"] == "Guild"
    game.send("assault Mill with Marines", UNION)
    game.send("resolve")
    assert game.view(UNION)["objectives"]["Mill"]["holder"] == "Union"


def test_in_fog_only_its_own_side_learns_where_a_column_came_from():
    game = played("Union: move Marines to Chantry", "resolve")
    assert "Base" in heard(game, UNION)
    assert "Base" not in str(game.log(COUNCIL, last=1))


def test_a_lost_army_and_the_reason_for_the_victory_are_told():
    game = played("deploy Marines to Chantry", "resolve", "resolve [=1] [=0] [=2] [=0] [=0]")
    assert "Council: not one unit is left in the field." in heard(game, COUNCIL)
    assert voevoda.say(game.view(COUNCIL)["awaiting"]).endswith("Victory: Union! No enemy has a unit in the field.")

    game = played("resolve", victory=[{"side": "Union", "hold": ["Bridge"], "survive": 1}])
    assert "Union: holding Bridge and lasting until day 1 met a victory condition." in heard(game, COUNCIL)


@pytest.mark.parametrize(("last", "said"), [("refuse Union", "refused"), ("resolve", "was not approved")])
def test_a_retreat_that_does_not_happen_is_told_to_its_side_by_name(last, said):
    game = played("resolve", "Union: retreat Marines to River", last)
    assert all(words in heard(game, UNION) for words in (said, "Marines", "River"))
    assert "River" not in str(game.log(COUNCIL))


def test_a_force_is_counted_in_its_own_word():
    game = played()
    for noun, lang, said in ("kraken, krakens", "en", "2 krakens"), ("кракен, кракена, кракенов", "ru", "2 кракена"):
        events = game.send(f"add force Union {lang} people 5 size 3 dice 9 noun {noun}")
        assert said in voevoda.say(events[-1], lang)
