"""The server's clock for deadlines."""

import asyncio
import time
from contextlib import suppress

from voevoda.app import deadlines
from voevoda.app.open_games import OpenGames
from voevoda.core.errors import VoevodaError
from voevoda.storage.deadlines import everywhere

_TICK = 1  # seconds
_ASLEEP = 60  # a gap this long between two ticks means that the computer slept


class Scheduler:
    def __init__(self, open_games: OpenGames) -> None:
        self._open_games = open_games
        self._heads: dict[int, int] = {}
        self._last = self._awake_since = 0.0

    async def run(self) -> None:
        while True:
            with suppress(VoevodaError):
                await self.tick(time.time())
            await asyncio.sleep(_TICK)

    async def tick(self, now: float) -> None:
        """A game is opened only if its time has come, or if it has moved on, perhaps in another program."""
        if now - self._last > _ASLEEP:
            self._awake_since = now
        self._last = now
        for game, head, deadline in everywhere(self._open_games.store):
            if self._heads.get(game) != head or deadlines.is_due(deadline, now):
                self._heads[game] = head
                with suppress(VoevodaError):  # one damaged game must not stop the others' clocks
                    room = await self._open_games.enter(game)
                    await room.run(deadlines.attend, room.game, now, self._awake_since)
                    room.wake()
