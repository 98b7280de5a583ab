"""A screen that knows nothing of the game can play it: every offer has words, and is accepted however it is filled."""

from itertools import islice
from random import Random

import playing
import pytest
from checking import GAMES, accepted, assert_worded, messages, state_of

import voevoda
from voevoda import GM, Seat
from voevoda.core.offers import filled

WORDS = ("swings from a rope", 'кричит "стой", и бежит', "rope")


def answers(rng, offer):
    def answer(blank):
        texts = [option["text"] for option in blank["options"]]
        match blank["kind"]:
            case "several":
                return ", ".join(rng.sample(texts, rng.randint(1, len(texts))))
            case "number":
                return str(rng.choice([blank["least"], blank["most"]]))
            case "words":
                return rng.choice(WORDS)
        return rng.choice(texts)

    return {each["name"]: answer(each) for each in offer["blanks"] if each["required"] or rng.random() < 0.5}


def opened(rng, game, seat, offers):
    """These offers, and those of one of their menus."""
    yield from (each for each in offers if not each["opens"])
    if paths := [each["opens"] for each in offers if each["opens"]]:
        yield from opened(rng, game, seat, game.menu(rng.choice(paths), seat))


@pytest.mark.parametrize("seed", range(GAMES))
@pytest.mark.parametrize("scenario", [playing.skirmish, playing.scene])
def test_every_offer_has_words_and_is_accepted_once_filled_in(scenario, seed):
    rng = Random(seed)
    game = voevoda.load(scenario(rng), seed=seed)
    for command, sender, _ in islice(playing.commands(rng, game, meddling=0.3), 40):
        seat = rng.choice([GM, *map(Seat, game.players[:1])])
        before, offers = state_of(game), game.view(seat)["offers"]
        assert sum(each["main"] for each in offers) <= 1
        offers = list(opened(rng, game, seat, offers))
        for offer in rng.sample(offers, min(8, len(offers))):
            for message in messages(offer):
                assert_worded(**message)
            line = filled(offer | {"command": offer.get("quick", offer["command"])}, answers(rng, offer))
            assert game.send(line, seat), line
            game.send("undo")
        assert state_of(game) == before
        accepted(game, command, sender)


def test_a_disarmed_hero_is_offered_the_spare_weapon():
    game = voevoda.load("alley")
    for line in "set Arn weapons axe, dagger", "condition Arn +disarmed", "turn Arn anyway":
        game.send(line)
    [attack] = [each for each in game.view(Seat("Arn"))["offers"] if each["action"] == "attack_other"]
    game.send(filled(attack, {"targets": "Marked"}) + " [=1]", Seat("Arn"))
    assert game.send("hit [3]")[0].facts["weapon"] == "dagger"


def test_in_a_great_melee_the_last_in_line_have_their_choices_in_a_menu():
    heroes = [{"name": f"Hero {n}", "fighting": 3, "might": 3, "grace": 3} for n in range(70)]
    foes = [{"name": f"Rat {n}", "rank": 1, "toughness": 1} for n in range(70)]
    game = voevoda.load({"game": "skirmish", "heroes": heroes, "foes": foes})
    offers = game.view()["offers"]
    assert len(offers) < len(heroes) * len(foes)
    [last] = [each for each in offers if each["subject"] == "Rat 69"]
    game.send(game.menu(last["opens"], GM)[0]["command"])
    assert game.view()["declaration"]["actor"] == "Rat 69"
