import pytest
from lab.fields import fighter, kinds, mooks, side, skirmish, war

import voevoda
from voevoda import DiceNeeded, Illegal, Seat, Unreadable


def attacking(foe, totals, hero=None, **rules):
    game = voevoda.load(skirmish([hero or fighter("Arn")], [foe], rules={"dares": 0} | rules), dice="manual")
    game.send("turn Arn anyway")
    game.send(f"attack {foe['name']} [={totals}]")
    return game


def test_it_stops_for_interrupts_and_plays_the_turn_out_when_sent_again():
    game = voevoda.load(skirmish(), seed=1)
    assert kinds(game.send("auto")) == ["plays", "declares_attack"]
    game.send("auto")
    assert game.view()["fighters"]["Marked"]["acted"]
    game.send("undo")
    assert game.view()["declaration"]["actor"] == "Marked"


def test_a_foe_whom_nobody_may_interrupt_takes_one_command():
    game = voevoda.load(skirmish([fighter("Arn", grace=1, might=9)]), seed=1)
    game.send("auto spread")
    assert game.view()["fighters"]["Marked"]["acted"]
    with pytest.raises(Illegal, match="all acted"):
        game.send("auto")


def test_a_player_may_have_only_their_own_turn_played():
    game = voevoda.load(skirmish(), seed=1)
    with pytest.raises(Illegal, match="Begin your hero's turn"):
        game.send("auto", Seat("Arn"))
    game.send("turn Arn anyway")
    with pytest.raises(Illegal):
        game.send("auto", Seat("Bea"))
    assert "check" in kinds(game.send("авто", Seat("Arn")))
    assert game.view()["turn"]["actor"] == "Arn"
    game.send("auto", Seat("Arn"))
    assert game.view()["fighters"]["Arn"]["acted"]


def test_an_unknown_tactic_is_refused():
    with pytest.raises(Unreadable, match="focus"):
        voevoda.load(skirmish()).send("auto fokus")


def test_it_boosts_a_hit_that_is_one_short():
    game = attacking(mooks(), 2)
    assert kinds(game.send("auto [2]"))[-2:] == ["boosted", "mook_falls"]


def test_it_pierces_after_a_good_hit():
    game = attacking(fighter("Knight", armour="heavy"), 3)
    game.send("auto [6]")
    assert game.view()["fighters"]["Knight"]["wounds"] == 4


def test_it_reloads_between_shots():
    game = attacking(mooks(), 3, fighter("Arn", weapons=["pistol"]))
    told = kinds(game.send("auto [5] [5]"))
    assert [kind for kind in told if kind in ("hit", "reloaded")] == ["hit", "reloaded", "hit"]


def test_it_dares_to_get_through_armour_but_leaves_karma_to_the_player():
    game = attacking(fighter("Knight", armour="heavy"), 1, fighter("Arn", karma=3), dares=2)
    assert kinds(game.send("auto [6]")).count("dared") == 2
    fighters = game.view()["fighters"]
    assert (fighters["Knight"]["wounds"], fighters["Arn"]["karma"]) == (4, 3)


def test_it_does_not_dare_for_nothing():
    game = attacking(fighter("Wall", toughness=30), 0, dares=2)
    assert "dared" not in kinds(game.send("auto"))


def test_with_real_dice_it_asks_for_each_roll_and_changes_nothing_meanwhile():
    game = attacking(mooks(), 2)
    before = game.view()
    with pytest.raises(DiceNeeded):
        game.send("auto [6]")
    assert game.view() == before
    game.send("auto [6] [6]")
    assert game.view()["fighters"]["Marked"]["standing"] == 3


@pytest.mark.parametrize("tactic", ["focus", "ruthless", "cautious", "spread", "random"])
def test_a_heros_choice_does_not_depend_on_what_is_hidden(tactic):
    def target(weak):
        foes = [
            fighter(name, secret="numbers", **({"might": 0, "defence": 0, "wounds": 4} if name == weak else {}))
            for name in ("Left", "Right")
        ]
        game = voevoda.load(skirmish(foes=[mooks("Lurker", 1, secret="everything"), *foes]), seed=1)
        game.send("turn Arn anyway")
        return [each.facts["targets"] for each in game.send(f"auto {tactic}") if each.kind == "skirmish.attacks"]

    assert target("Left") == target("Right")
    assert "Lurker" not in str(target("Left"))


def test_a_side_is_commanded_and_made_ready_in_one_entry():
    game = voevoda.load(war(victory=[{"side": "East", "hold": ["Spring"]}]))
    game.send("auto", Seat("East"))
    east = game.view()["sides"]["East"]
    assert east["ready"]
    assert [voevoda.say(order) for order in east["orders"]] == ["assault Spring with 6 × Marines #1-6"]
    assert "Spring" not in str(game.log(Seat("West")))
    game.send("undo")
    assert game.view()["sides"]["East"]["orders"] == []


def test_orders_already_given_stand():
    game = voevoda.load(war(victory=[{"side": "East", "hold": ["Spring"]}]))
    game.send("East: move 2 Marines to Ford")
    game.send("East: auto")
    assert [order["facts"]["units"] for order in game.view()["sides"]["East"]["orders"]] == [
        {"Marines": [1, 2]},
        {"Marines": [3, 4, 5, 6]},
    ]


def test_a_commander_cannot_command_the_enemy():
    with pytest.raises(Illegal):
        voevoda.load(war()).send("West: auto", Seat("East"))


@pytest.mark.parametrize("tactic", ["advance", "mass", "hold", "random"])
def test_a_sides_orders_do_not_depend_on_what_the_fog_hides(tactic):
    def orders(units, at, order):
        sides = [side("East", ("Marines", 6, "Camp")), side("West", ("Monks", units, at))]
        game = voevoda.load(war(sides=sides, rules={"fog": True}))
        game.send(order)
        game.send(f"East: auto {tactic}")
        return game.view()["sides"]["East"]["orders"]

    assert orders(1, "Ford", "West: move Monks to Camp") == orders(40, "Hill", "West: defend Spring with Monks")


def test_one_person_can_play_a_whole_war_alone():
    game = voevoda.load("valley", seed=3)
    for _ in range(40):
        if game.outcome is None:
            for command in "Technocracy: auto", "Traditions: auto", "resolve":
                game.send(command)
    assert game.outcome in ("Technocracy", "Traditions")
