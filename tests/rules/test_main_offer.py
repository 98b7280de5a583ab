"""Every skirmish example is played by its `main` offer alone, and no move that it makes is useless."""

import pytest

import voevoda
from voevoda import Seat
from voevoda.games import scenarios

SKIRMISHES = [name for name in scenarios.EXAMPLES if scenarios.read_example(name, "en").game == "skirmish"]
ARN = {"name": "Arn", "fighting": 4, "might": 3, "grace": 2}
OGRE = {"name": "Ogre", "fighting": 3, "might": 2, "grace": 1}


def main(view):
    [offer] = [each for each in view["offers"] if each["main"]]
    assert not offer["unfinished"]
    return offer


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", SKIRMISHES)
def test_an_example_is_played_to_its_end_by_one_button(name, seed):
    game = voevoda.load(name, seed=seed)
    for _ in range(400):
        if (view := game.view())["outcome"]:
            break
        offer, actions = main(view), {each["action"] for each in view["offers"]}
        action, actor = offer["action"], view["fighters"][offer["actor"]]
        assert "pass" not in actions or action in ("interrupt", "reveal"), "an interrupt was skipped"
        assert actor["secret"] != "everything" or action == "reveal"
        assert action != "foil" or "resolve" not in actions
        assert action != "end" or not {"strike", "reload"} & actions or not view["turn"]["targets"]
        assert action not in ("hold", "turn_early")
        game.send(offer["quick"])
    assert view["outcome"] in ("heroes", "foes")
    assert view["round"] <= 15


@pytest.mark.parametrize(
    ("weapons", "command"), [(["light crossbow", "axe"], "attack Ogre with 2"), (["light crossbow"], "reload")]
)
def test_an_empty_crossbow_that_could_do_nothing_is_put_down_or_reloaded(weapons, command):
    game = voevoda.load({"game": "skirmish", "heroes": [ARN | {"weapons": weapons}], "foes": [OGRE | {"defence": 8}]})
    for line in "turn Arn anyway", "attack Ogre [=1]", "hit [1]", "end", "end round", "turn Arn anyway":
        game.send(line)
    assert main(game.view(Seat("Arn")))["command"] == command


def test_no_foe_is_sent_to_win_by_a_clock_that_is_the_gms_to_tick():
    clocks = [
        {"name": "Alarm", "size": 2, "wins": "foes"},
        {"name": "Doom", "size": 2, "vs": 1, "wins": "foes", "secret": True},
    ]
    game = voevoda.load({"game": "skirmish", "heroes": [ARN], "foes": [OGRE], "clocks": clocks})
    assert main(game.view())["command"] == "declare Ogre attack Arn"


def test_a_foe_attacks_in_two_taps_and_a_hero_in_three():
    rats = {"name": "Rats", "count": 6, "rank": 3, "toughness": 2, "damage": 4}
    game = voevoda.load(
        {"game": "skirmish", "heroes": [ARN | {"weapons": [{"name": "flail", "damage": 3}]}], "foes": [rats]}
    )
    for dice in "", "[=1/1]", "", "[=5]", "":
        game.send(f"{main(game.view())['quick']} {dice}")
    view = game.view()
    assert (view["round"], view["turn"], view["fighters"]["Rats"]["standing"]) == (2, None, 1)
