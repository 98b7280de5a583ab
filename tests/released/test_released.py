"""What an earlier release wrote must open and play on, and what it offered must still be there. See `freeze.py`."""

import json
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import playing
import pytest
from released.surface import PROMISES, standing, surface

import voevoda
from voevoda import library
from voevoda.app import campaigns, missions, transfers
from voevoda.campaign import missions as plans
from voevoda.campaign.missions import war_of
from voevoda.engine import transfer
from voevoda.engine.game import Game
from voevoda.locale import LANGUAGES
from voevoda.storage import campaigns as campaign_rows
from voevoda.storage import saved_games, schema, seats
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store

FORMATS = sorted(Path(__file__).parent.glob("format-*"))
each_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def known(folder):
    return json.loads((folder / "known.json").read_text(encoding="utf-8"))


def opened(folder, home):
    home.mkdir()
    shutil.copy(folder / "voevoda.db", home)
    return Store.at_home()


def imported(folder, _):
    store = Store(None)
    for file in sorted(set(folder.glob("*.json")) - {folder / "known.json"}):
        transfers.import_file(store, file.read_bytes(), file.name)
    return store


@pytest.fixture(params=[opened, imported])
def store(request, folder, home):
    with closing(request.param(folder, home)) as either:
        yield either


def games(store):
    return [Game(Journal(store, row.id)) for row in saved_games.games(store)]


def test_nothing_that_was_promised_has_gone():
    assert sorted(set(PROMISES.read_text(encoding="utf-8").splitlines()) - surface()) == []


@each_format
def test_an_old_file_ends_up_with_the_tables_of_a_new_one(folder, home):
    def tables(store):
        with closing(store):
            return sorted(map(tuple, store.rows("SELECT name, sql FROM sqlite_master")))

    assert tables(opened(folder, home)) == tables(Store(None)), "a released migration has been edited"


def test_the_present_format_has_been_frozen():
    assert f"format-{schema.FORMAT}" in [folder.name for folder in FORMATS]


@each_format
def test_every_game_stands_where_it_stood_and_its_log_reads(folder, store):
    assert {game.name: standing(game) for game in games(store)} == known(folder)["games"]
    events = [event for game in games(store) for entry in game.log() for event in entry.events]
    assert {event.kind for event in events for lang in LANGUAGES if voevoda.say(event, lang) == event.kind} == set()


@each_format
def test_every_game_plays_on_and_can_be_carried_again(folder, store):
    for game in games(store):
        if game.outcome is None and playing.over(game.view()):  # a calm scene
            assert game.send("roll 3d6")
        elif game.outcome is None:
            assert playing.play(Random(1), game, 10, meddling=0, junk=0)
        copy = Game(transfer.unpack(Store(None), transfer.pack(game.journal), ""))
        for seat in voevoda.GM, voevoda.DISPLAY, *map(voevoda.Seat, game.players):
            assert copy.view(seat) == game.view(seat)


@each_format
def test_old_commands_can_be_undone_to_the_start_and_redone(folder, store):
    for game in games(store):
        if campaign_rows.of_game(store, game.journal.game) is None:
            view, steps = game.view(), len(game.history.done)
            if not steps:  # all that is new in it was told as it began
                continue
            game.send(f"undo {steps}")
            assert not game.history.done
            game.send(f"redo {steps}")
            assert game.view() == view


@each_format
def test_the_campaign_goes_on(folder, store):
    war = war_of(store, campaigns.find(store, "Campaign"))
    assert war.view()["forces"]["Battery"]["sabotaged"]
    missions.retract(war, plans.find(war, "Spike the guns").id)
    assert not war.view()["forces"]["Battery"]["sabotaged"]
    assert missions.confirm(war, plans.find(war, "The healing spring").id, won=True)


@each_format
def test_links_the_library_and_deleted_games_are_kept(folder, home):
    with closing(opened(folder, home)) as store:
        roles = {who: seats.look_up(store, token).seat.role for who, token in known(folder)["links"].items()}
        assert roles == {"gm": "gm", "player": "player", "hero": "player"}
        assert "Крысы" in [entry.title("ru") for entry in library.search(store, "крысы", None, "ru")]
        assert saved_games.undelete(saved_games.find_deleted(store, "Deleted")) == "Deleted"
