"""What holds of any game, however it is played. `VOEVODA_GAMES=500` plays more of them than a usual run."""

from itertools import islice
from random import Random

import playing
import pytest
from checking import GAMES, accepted, assert_worded, messages, state_of

import voevoda
from voevoda import DISPLAY, GM, Seat, VoevodaError
from voevoda.engine import export_file, transfer
from voevoda.engine.game import Game
from voevoda.storage.store import Store

any_game = pytest.mark.parametrize("seed", range(GAMES))
both_kinds = pytest.mark.parametrize("scenario", [playing.skirmish, playing.scene, playing.war])


def start(scenario, seed, **options):
    rng = Random(seed)
    return rng, voevoda.load(scenario(rng), seed=seed, **options)


@both_kinds
@any_game
def test_a_game_reaches_its_end_by_offers_alone(scenario, seed):
    rng, game = start(scenario, seed)
    playing.play(rng, game, 3000, meddling=0, junk=0)
    assert game.outcome is not None


@both_kinds
@any_game
def test_no_meddling_leaves_a_game_stuck_and_its_journal_adds_up_to_its_state(scenario, seed):
    rng, game = start(scenario, seed)
    playing.play(rng, game, 150, meddling=0.6)
    playing.play(rng, game, 3000, meddling=0, junk=0)
    assert playing.over(game.view())

    exported = transfer.export(game.journal).encode()
    copy = Game(transfer.unpack(Store(None), export_file.read(exported, "game.json"), "game.json"))
    assert state_of(copy) == state_of(game)
    assert copy.log() == game.log()


@both_kinds
@any_game
def test_every_finished_offer_is_accepted_from_the_seat_that_it_is_made_to(scenario, seed):
    rng, game = start(scenario, seed)
    for command, sender, _ in islice(playing.commands(rng, game, meddling=0.4), 40):
        seat = rng.choice([GM, *map(Seat, game.players)])
        before = state_of(game)
        for offer in game.view(seat)["offers"]:
            if not offer["unfinished"]:
                assert game.send(offer["command"], seat), offer
                game.send("undo")
        assert state_of(game) == before
        assert game.view(DISPLAY)["offers"] == []
        accepted(game, command, sender)


@both_kinds
@any_game
def test_a_game_that_is_resumed_after_every_command_plays_as_one_that_never_stops(scenario, seed):
    rng, game = start(scenario, seed)
    start(scenario, seed, save_as="twin")[1].close()
    for command, seat, _ in islice(playing.commands(rng, game), 40):
        twin = voevoda.resume("twin")
        assert state_of(twin) == state_of(game)
        assert accepted(twin, command, seat) == accepted(game, command, seat)
        twin.close()


@both_kinds
@any_game
def test_undo_takes_a_command_back_and_redo_restores_it_and_a_refusal_changes_nothing(scenario, seed):
    rng, game = start(scenario, seed)
    for command, seat, _ in islice(playing.commands(rng, game, meddling=0.6, junk=0.2), 120):
        before, head, done = state_of(game), game.history.head, list(game.history.done)
        was_accepted = accepted(game, command, seat)
        after = state_of(game)
        if not was_accepted:
            assert (after, game.history.head) == (before, head), command
        elif game.history.done == [*done, head + 1]:
            game.send("undo")
            assert state_of(game) == before, command
            game.send("redo")
            assert state_of(game) == after, command


@both_kinds
@any_game
def test_whatever_is_typed_the_answer_can_be_said_in_every_language(scenario, seed):
    rng, game = start(scenario, seed)
    for command, seat, must in islice(playing.commands(rng, game, meddling=0.6, junk=0.3), 250):
        try:
            said = game.send(command, seat)
        except VoevodaError as refusal:
            assert not must, command
            said = [refusal]
        for each in said:
            assert_worded(each.kind, each.facts)
        for message in messages(game.view()):
            assert_worded(**message)


@both_kinds
def test_the_same_seed_and_commands_give_the_same_game(scenario):
    def played(seed):
        game = voevoda.load(scenario(Random(1)), seed=seed)
        playing.play(Random(1), game, 100, junk=0)
        return game.log()

    assert played(1) == played(1) != played(2)
