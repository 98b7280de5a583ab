"""A game in play. Every command, from any screen, comes this one way: read, run, write down, acknowledge."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, Generic, Literal, TypeAlias

from pydantic import ValidationError

from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.messages import GM_ONLY, Event, message
from voevoda.core.names import find, nearest
from voevoda.core.offers import Offer
from voevoda.core.seats import GM, Seat
from voevoda.dice.sources import RandomDice, TypedDice
from voevoda.dice.table import Table
from voevoda.games.registry import system
from voevoda.games.system import S, System, V
from voevoda.locale import worded
from voevoda.notation.grammar import Command
from voevoda.notation.line import Line
from voevoda.storage import mission_results, patches
from voevoda.storage.journal import Entry, History, Journal, to_json
from voevoda.storage.store import decode

DiceMode: TypeAlias = Literal["auto", "manual"]


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One command, as far as a seat witnessed it."""

    events: list[Event]
    command: str | None
    """As it was typed. Only the GM and its sender are shown it."""
    undone: bool


class Game(Generic[S, V]):
    """A skirmish or a war. `voevoda.load` starts one, and `voevoda.resume` opens a saved one.

    `name`, `outcome`, `players`, `send`, `view`, `menu`, `log` and `close` are public.
    The rest serves Voevoda's own screens.
    """

    def __init__(self, journal: Journal, dice: DiceMode = "auto", lang: str = "en") -> None:
        self.journal = journal
        self.dice = dice
        self.lang = lang
        row = journal.row()
        self.name, self._seed = row.name, row.seed
        self.system: System[S, V] = system(row.system)
        self.history = History()
        self._state: S
        self._saved: Any  # the same state as plain data
        self._throws: int
        self._head: int | None = None  # the entry that the state in memory has reached
        self.refresh()

    @property
    def state(self) -> S:
        """The rules' own state, as of now. Read it, or copy it; only a command may change it."""
        self.refresh()
        return self._state

    @property
    def outcome(self) -> str | None:
        """None while the game goes on. Then `heroes`, `foes`, the winning side's name, or `draw`."""
        with self._present():
            return self.system.outcome(self._state)

    @property
    def players(self) -> list[str]:
        """The heroes or the sides: the names that a `Seat` can have."""
        with self._present():
            return self.system.players(self._state)

    def send(self, command: str, seat: Seat = GM) -> list[Event]:
        """Play one command, and return what the seat saw happen. A saved game has it on disk by then.

        Raises a `VoevodaError` if the command is refused; then nothing has changed.
        """
        return self.tap(command, seat, manual=self.dice == "manual")

    def view(self, seat: Seat = GM) -> V:
        """The game as a seat may know it, as plain data that is the caller's to keep."""
        with self._present():
            return self.system.view(self._state, self._seated(seat))

    def menu(self, path: Sequence[str], seat: Seat = GM) -> list[Offer]:
        """The offers that another offer `opens`."""
        with self._present():
            return self.system.menu(self._state, self._seated(seat), path)

    def log(self, seat: Seat = GM, last: int | None = None) -> list[LogEntry]:
        """All that a seat has witnessed, or only its `last` entries, oldest first."""
        with self._present():
            entries = self.journal.backwards(self.history.head)
            return list(islice(self.witnessed(self._seated(seat), entries), last))[::-1]

    def close(self) -> None:
        """Let go of the data file. There is nothing left to save."""
        self.journal.store.close()

    def tap(
        self, line: str, seat: Seat, *, manual: bool, tap: str | None = None, moment: str | None = None
    ) -> list[Event]:
        """`send` for a page: a `tap` acts only once, and only if the game is still at the `moment` that was shown."""
        line = line.encode("utf-8", "replace").decode().strip()
        if not line or line.startswith("#"):
            return []
        with self._present(writing=True):
            seat = self._seated(seat)
            if tap is not None and self.journal.has_tap(tap):
                return []
            if moment is not None and moment != self.moment(self.system.view(self._state, seat), moment[16:]):
                raise Illegal("game.stale")
            command = self.system.grammar.read(Line(line), self._state, seat)
            if command.move is None and command.verb not in ("undo", "redo"):
                return command.answer
            self._head = None  # until the entry is on disk, only the file is to be trusted
            entries = self._run(command, line, seat, manual) if command.move else self._travel(command)
            self._write(entries, tap)
        self._head = entries[-1].number
        return [event for entry in entries for event in entry.events if seat.witnesses(event.audience)]

    def enact(self, rule: Callable[[S, Table], None]) -> Entry:
        """Play something that no typed line stands for, as one more step of the GM's undo."""
        with self._present(writing=True):
            self._head = None  # and so it stays, since the caller's transaction may yet fail
            [entry] = self._run(Command("", lambda table: rule(self._state, table)), "", GM, manual=False)
            self._write([entry], None)
        return entry

    def moment(self, view: V, side: str = "") -> str:
        """Names the situation that a view shows. It comes from the view alone, so it tells no secret.

        With a `side` it covers that side's orders too, for a tap that approves them or takes one back.
        """
        orders = self.system.orders(view, side)
        return hashlib.sha256(to_json([self.system.moment(view), orders]).encode()).hexdigest()[:16] + side

    def rehearse(self, line: str, seat: Seat) -> S:
        """The state that a command without dice would lead to. The game itself is left alone."""
        with self._present():
            state = self.system.load(self._saved)
            if move := self.system.grammar.read(Line(line), state, seat).move:
                move(Table(TypedDice([], RandomDice(Random().random), manual=True)))
            return state

    def witnessed(self, seat: Seat, entries: Iterable[Entry]) -> Iterator[LogEntry]:
        for entry in entries:
            if events := [event for event in entry.events if seat.witnesses(event.audience)]:
                own = seat.is_gm or (entry.seat is not None and seat.speaks_for(entry.seat))
                undone = entry.kind in ("command", "echo") and not self.history.stands(entry.number)
                yield LogEntry(events, entry.line if own and entry.line else None, undone)

    def refresh(self) -> None:
        """Take in whatever another process has played, or go back to the file after a command that failed."""
        with self.journal.store.transaction(writing=False):
            row = self.journal.row()
            head = row.head
            if head < self.history.head:  # a wider transaction, such as a mission's, has been rolled back
                self.history = History()
            if head != self.history.head:
                self.journal.catch_up(self.history)
            if head == self._head:
                return
            self._saved, self._throws = self.journal.state(), row.throws
            self._state = decode(self._saved, self.system.load)
            self._head = head

    @contextmanager
    def _present(self, *, writing: bool = False) -> Iterator[None]:
        with worded(self.lang), self.journal.store.transaction(writing=writing):
            self.refresh()
            yield

    def _seated(self, seat: Seat) -> Seat:
        if seat.role != "player":
            return seat
        players = self.system.players(self._state)
        if (name := find(seat.name, players)) is None:
            raise Unreadable("game.no_such_seat", name=seat.name, hint=nearest(seat.name, players))
        return Seat(name)

    def _run(self, command: Command, line: str, seat: Seat, manual: bool) -> list[Entry]:
        # Each command that rolls gets a stream of its own. So a resumed game rolls as it would have, a command
        # that stopped to ask for dice repeats its other rolls, and a roll that was undone is not rolled again.
        source = Random(f"{self._seed}/{self._throws}")
        unused = source.getstate()
        dice = TypedDice(command.brackets, RandomDice(source.random), manual=manual)
        table = Table(dice)
        assert command.move is not None
        command.move(table)
        dice.finish()
        was, self._saved = self._saved, self.system.dump(self._state)
        try:
            self.system.load(self._saved)  # never write what could not be read back
        except ValidationError:
            raise Illegal("game.out_of_bounds") from None
        self._throws += source.getstate() != unused
        patch = list(patches.difference(was, self._saved))
        return [Entry(self.history.head + 1, "command", line, table.events, patch, seat=seat.name or None)]

    def _write(self, entries: list[Entry], tap: str | None) -> None:
        for entry in entries:
            self.journal.append(entry, tap)
            if entry.about is not None:
                mission_results.follow(self.journal, entry)
        self.journal.keep(self._saved, entries[-1].number, self._throws)

    def _travel(self, command: Command) -> list[Entry]:
        back = command.verb == "undo"
        stack = self.history.done if back else self.history.undone
        if not stack:
            raise Illegal("game.nothing_to_undo" if back else "game.nothing_to_redo")
        entries = []
        for number, about in enumerate(stack[: -command.steps - 1 : -1], self.history.head + 1):
            if back:
                mission_results.vet_undo(self.journal, self.history, about)
            past = self.journal.entry(about)
            self._saved = patches.apply(self._saved, past.patch, backwards=back)
            first = past.events[0] if past.events else Event("game.memo", {"words": past.line}, GM_ONLY)
            what = {"what": message(first.kind, **first.facts)}
            event = Event("game.undone" if back else "game.redone", what, first.audience)
            entries.append(Entry(number, "undo" if back else "redo", command.verb, [event], about=about))
        self._state = self.system.load(self._saved)
        return entries
