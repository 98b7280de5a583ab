"""One game on the server: its watchers, and the commands that are waiting for real dice."""

import asyncio
from dataclasses import dataclass, field
from functools import lru_cache, partial

from voevoda.core.errors import DiceNeeded, Illegal, VoevodaError
from voevoda.core.messages import Event, Facts
from voevoda.core.seats import Seat
from voevoda.engine.game import Game
from voevoda.storage.journal import Journal


class Tail:
    """A journal's lately read entries. Read it only outside a change, when no entry can yet be rolled back."""

    def __init__(self, journal: Journal) -> None:
        self.entry = entry = lru_cache(32)(partial(journal.entry, patch=False))
        self.kinds = lru_cache(512)(lambda number: {event.kind for event in entry(number).events})


@dataclass
class Tap:
    """A command from a page. With real dice it gathers them roll by roll, from the sender, the roller or the GM."""

    line: str
    seat: Seat
    manual: bool = False
    id: str | None = None
    moment: str | None = None
    thrown: list[str] = field(default_factory=list)
    call: Facts = field(default_factory=dict)

    @property
    def whole(self) -> str:
        return " ".join([self.line, *self.thrown])

    @property
    def key(self) -> str:
        """Names the roll that is awaited, so that two people answering at once do not fill two rolls."""
        return f"{self.seat.name}/{self.moment}/{self.whole.count('[')}"

    def concerns(self, seat: Seat) -> bool:
        return seat == self.seat or seat.speaks_for(self.call["who"])


class Room:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.watchers: dict[asyncio.Event, asyncio.AbstractEventLoop] = {}
        self.moves = 0
        self.tail = Tail(game.journal)
        self._waiting: dict[Seat, Tap] = {}

    @property
    def is_idle(self) -> bool:
        return not self.watchers and not self._waiting

    def wake(self) -> None:
        self.moves += 1
        for watcher, loop in list(self.watchers.items()):
            loop.call_soon_threadsafe(watcher.set)

    def play(self, tap: Tap) -> list[Event]:
        if self.game.system.name == "war" and not tap.seat.is_gm and any(each.is_gm for each in self._current()):
            # The dice typed so far belong to the orders as they stand.
            raise Illegal("web.dice_are_rolling")
        events = self.game.tap(tap.whole, tap.seat, manual=tap.manual, tap=tap.id, moment=tap.moment)
        self.wake()
        return events

    def play_or_ask(self, tap: Tap) -> list[Event]:
        try:
            events = self.play(tap)
        except DiceNeeded as needed:
            tap.call, tap.moment = needed.facts, self.game.moment(self.game.view(tap.seat))
            self._waiting[tap.seat] = tap
            self.wake()
            return []
        if self._waiting.get(tap.seat) is tap:
            del self._waiting[tap.seat]
        return events

    def calls(self, seat: Seat) -> list[Tap]:
        return [tap for tap in self._current().values() if tap.concerns(seat)]

    def throw(self, seat: Seat, key: str, dice: str) -> list[Event]:
        """Answer a call: with faces, a total, `?` for the program to roll, or the sender's `rest` or `cancel`."""
        tap = next((each for each in self.calls(seat) if each.key == key), None)
        if tap is None:
            raise Illegal("game.stale")
        if dice in ("rest", "cancel") and not (seat.is_gm or seat == tap.seat):
            raise Illegal("game.gm_only")
        if dice == "cancel":
            del self._waiting[tap.seat]
            self.wake()
            return []
        was = list(tap.thrown), tap.manual
        tap.manual = tap.manual and dice != "rest"
        tap.thrown.append(f"[{'?' if dice == 'rest' else dice.replace('[', '').replace(']', '')}]")
        try:
            return self.play_or_ask(tap)
        except VoevodaError:
            tap.thrown, tap.manual = was
            raise

    def _current(self) -> dict[Seat, Tap]:
        """Those whose moment has not passed."""
        for seat, tap in list(self._waiting.items()):
            gone = not seat.is_gm and seat.name not in self.game.players
            if gone or tap.moment != self.game.moment(self.game.view(seat)):
                del self._waiting[seat]
        return self._waiting
