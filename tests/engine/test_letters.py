import pytest

import voevoda
from voevoda import DISPLAY, GM, Illegal, Seat, Unreadable, say
from voevoda.app import letters, seating


def post(game, seat):
    return [(each.who, each.to, each.words, each.unread) for each in letters.of(game, seat)]


@pytest.mark.parametrize("example", ["alley", "world"])
def test_a_letter_reaches_only_its_two_ends_and_the_gm(example):
    game = voevoda.load(example)
    one, other, third = game.players
    game.send(f'write "{other}" A truce until day 3? [yes]', Seat(one))
    assert post(game, Seat(other)) == [(one, other, "A truce until day 3? [yes]", True)]
    assert post(game, Seat(one)) == post(game, GM) == [(one, other, "A truce until day 3? [yes]", False)]
    for seat in Seat(third), DISPLAY:
        assert post(game, seat) == [] and game.log(seat) == voevoda.load(example).log(seat)


def test_letters_to_and_from_the_gm_are_unread_until_they_are_opened():
    game = voevoda.load("alley")
    game.send("письмо мастеру Я краду кошелёк.", Seat("Arn"))
    game.send("write Arn: Roll for it")
    assert post(game, GM) == [("Arn", "", "Я краду кошелёк.", True), ("", "Arn", "Roll for it", False)]
    assert [letters.mark_read(game, GM), letters.mark_read(game, GM)] == [1, 0]
    assert [each.unread for each in letters.of(game, Seat("Arn"))] == [False, True]


@pytest.mark.parametrize(
    ("line", "seat"),
    [("write Ringleader hi", Seat("Arn")), ("write Arn hi", Seat("Arn")), ("write Bea", GM), ("write Arn hi", DISPLAY)],
)
def test_a_letter_needs_a_sender_another_player_and_words(line, seat):
    with pytest.raises((Illegal, Unreadable)):
        voevoda.load("alley").send(line, seat)


def test_a_note_shows_its_author():
    game = voevoda.load("alley")
    said = [say(game.send("note Run", seat)[0]) for seat in (GM, Seat("Bea"))]
    assert said == ["Note (GM): Run", "Note (Bea): Run"]


def test_a_renamed_side_keeps_its_link_its_letters_and_its_story_and_undo_gives_them_back():
    game = voevoda.load("valley")
    token = seating.tokens(game)[Seat("Traditions")]
    game.send("write Technocracy Traditions", Seat("Traditions"))
    game.send("move Militia to River", Seat("Traditions"))
    game.send("rename Traditions to Council")
    assert seating.admit(game.journal.store, token).seat == Seat("Council")
    assert post(game, Seat("Council")) == [("Council", "Technocracy", "Traditions", False)]
    order = game.log(Seat("Council"))[-2]
    assert (order.events[0].facts["side"], order.command) == ("Council", "move Militia to River")
    game.send("undo")
    assert seating.admit(game.journal.store, token).seat == Seat("Traditions")
    assert post(game, Seat("Traditions"))[0][0] == "Traditions"
