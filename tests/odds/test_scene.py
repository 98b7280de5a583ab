"""The odds beside an attack under S24 to S28."""

import json

import pytest
from odds.tables import mean_of, replays

import voevoda
from voevoda import GM, Seat, odds
from voevoda.cli.app import run
from voevoda.games.skirmish.odds.previews import attack_odds
from voevoda.games.skirmish.rules import turns

ARN = {"name": "Arn", "fighting": 4, "might": 3, "grace": 4, "weapons": ["axe", "short bow"]}
BOSS = {"name": "Boss", "fighting": 2, "might": 3, "grace": 1}
PLACES = ["Street", {"name": "Roof", "effort": 2}]


def scene(heroes, foes, *commands, **more):
    game = voevoda.load({"game": "skirmish", "heroes": heroes, "foes": foes, "places": PLACES} | more)
    for command in commands:
        game.send(command)
    return game.state


@pytest.mark.parametrize("check", ["reconstruction", "pool", "2d6"])
def test_a_storm_past_a_covering_guard_agrees_with_the_engine(check):
    hero = ARN | {"fighting": 6, "talents": [{"name": "Keen", "successes": 1}]}
    foes = [BOSS | {"at": "Roof", "gear": [{"name": "Shield", "defence": 1}]}, BOSS | {"name": "Guard", "at": "Roof"}]
    fight = scene([hero], foes, "declare Guard defend for Boss", "resolve [=1]", "end", rules={"check": check})
    left = []
    for each, table in replays(fight, 500):
        turns.hero_turn(each, table, each.fighters["Arn"], anyway=True)
        turns.hero_attack(each, table, [each.fighters["Boss"]])
        left.append(each.turn.successes)
    found = attack_odds(fight, GM, "Arn", ["Boss"])
    assert found["successes"] == mean_of(left)
    assert {"odds.storms", "odds.covered"} < {line["kind"] for line in found["lines"]}
    assert attack_odds(fight, GM, "Arn", ["Boss"], 1)["successes"] > found["successes"] + 1


def test_dares_do_not_finish_a_storm_that_has_fallen_short():
    one_success = {"check": {"dice": 1, "success_on": 1}}
    assert attack_odds(scene([ARN], [BOSS | {"at": "Roof"}], rules=one_success), GM, "Arn", ["Boss"])["daring"] == 0


def test_a_target_that_has_got_away_is_out_of_reach():
    escape = "declare Boss attack Arn", "interrupt Arn", "check athletics vs 0 [=2]", "move to Roof", "end"
    found = attack_odds(scene([ARN], [BOSS], *escape), GM, "Boss", ["Arn"])
    assert (found["chance"], voevoda.say(found["lines"][0])) == (0, "Out of reach: the target has got away")


@pytest.mark.parametrize("secret", ["numbers", "everything"])
@pytest.mark.parametrize("covered", ["Boss", "Roof"])
def test_a_secret_guard_does_not_move_a_players_odds(secret, covered):
    def seen(guard):
        foes = [BOSS | {"at": "Roof"}, BOSS | {"name": "Guard", "at": "Roof", "secret": secret}]
        fight = scene([ARN], foes, f"declare Guard defend for {covered}", f"resolve [={guard}]", "end")
        return attack_odds(fight, Seat("Arn"), "Arn", ["Boss"])

    assert seen(0) == seen(3) != None  # noqa: E711


@pytest.mark.parametrize(("damage", "harm"), [("4", [0, 1, 0]), ("1d4", [0.75, 0.25, 0]), ("2d2+1", [0.25, 0.5, 0.25])])
def test_damage_may_be_any_dice_or_a_plain_number(damage, harm):
    one_success = {"check": {"dice": 1, "success_on": 1}}
    found = odds.attack({"fighting": 0, "damage": damage}, {"defence": 0, "toughness": 4}, rules=one_success)
    assert found.harm[:3] == pytest.approx(harm)


@pytest.mark.parametrize("given", [["--check", "{dice: skill, sides: 10, success_on: 10}"], ["--rule", "check=pool"]])
def test_the_command_takes_a_check(given, capsys):
    assert run(["odds", "check", "--skill", "1", "--against", "5", "--json", *given]) == 0
    assert json.loads(capsys.readouterr().out)["success"] == pytest.approx(0.1 if "--check" in given else 1 / 6)


def test_a_bad_check_is_named(capsys):
    for written in "{dice: skil, success_on: 4}", "{dice: [", "3d6":
        assert run(["odds", "check", "--skill", "1", "--against", "5", "--check", written]) == 1
    assert "skill" in capsys.readouterr().err
