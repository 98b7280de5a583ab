import asyncio
import threading
from contextlib import closing, contextmanager, suppress

import pytest
from chat.bot_api import TOKEN, BotApi
from chat.players import SECOND

from voevoda import Seat
from voevoda.app import games, seating, workers
from voevoda.app.open_games import OpenGames
from voevoda.chat import conversation
from voevoda.chat.telegram.service import Telegram
from voevoda.storage.settings import SettingsFile
from voevoda.storage.store import Store


class Hosted:
    """The bot and its games in this process, on a loop of their own."""

    def __init__(self, api):
        self.api, self.store, self.settings = api, Store(None), SettingsFile(None)
        self.settings.change(telegram_token=TOKEN)
        self.open_games = OpenGames(self.store)

    @contextmanager
    def running(self):
        self.telegram, loop = Telegram(self.open_games, self.settings, self.api.url, "en"), asyncio.new_event_loop()
        task = loop.create_task(self.telegram.run())

        def run():
            with closing(loop), suppress(asyncio.CancelledError):
                loop.run_until_complete(task)

        (thread := threading.Thread(target=run)).start()
        try:
            self.api.until(lambda: self.telegram.status not in ("off", "starting"))
            yield self
        finally:
            loop.call_soon_threadsafe(task.cancel)
            thread.join()

    def new_game(self, scenario):
        return self.open_games.room(games.start(self.store, scenario, "en", seed=1))

    def code(self, room, seat):
        seat = Seat(seat) if isinstance(seat, str) else seat
        token = seating.gm_token(self.store) if seat.is_gm else seating.tokens(room.game)[seat]
        return self.telegram.link(token, room.game.journal.game).partition("=")[2]


@pytest.fixture
def api():
    with BotApi(SECOND) as stand_in:
        yield stand_in
    assert stand_in.violations == []


@pytest.fixture
def quick(monkeypatch):
    async def at_once(job):
        return job()

    monkeypatch.setattr(workers, "work", at_once)
    monkeypatch.setattr(conversation, "GATHERING", SECOND)


@pytest.fixture
def unstarted(api, quick, monkeypatch):
    monkeypatch.setattr("voevoda.chat.telegram.client.SECOND", SECOND)
    return Hosted(api)


@pytest.fixture
def hosted(unstarted):
    with unstarted.running():
        yield unstarted
