import voevoda
from voevoda import Seat


def test_players_hear_that_a_foe_went_down_by_the_gms_hand_though_its_numbers_are_hidden():
    game = voevoda.load("alley")
    game.send("hide Ringleader numbers")
    game.send("set Ringleader wounds 5")
    assert [event.kind for event in game.log(Seat("Arn"))[-1].events] == ["skirmish.down"]


def test_the_gm_ends_the_fight_before_the_winner_is_named():
    kinds = [event.kind for event in voevoda.load("alley").send("stop heroes")]
    assert kinds == ["skirmish.stopped_by_gm", "skirmish.outcome"]


def test_a_hit_on_the_only_target_may_name_just_the_weapon():
    game = voevoda.load("alley")
    for line in "set Arn dual_wield yes", "turn Arn anyway", "attack Marked [=1]":
        game.send(line)
    assert game.send("hit with dagger [6]")[0].facts["damage"] == 4
