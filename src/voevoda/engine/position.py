"""A game's state after one entry of its journal."""

from dataclasses import dataclass, field
from typing import Generic

from voevoda.core.errors import Unreadable
from voevoda.core.messages import Facts
from voevoda.core.names import find, nearest
from voevoda.core.seats import Seat
from voevoda.games.system import S, System, V


@dataclass(frozen=True, slots=True)
class Position(Generic[S, V]):
    """It never changes, so any thread may read it while a command is played on a copy."""

    system: System[S, V]
    head: int
    saved: Facts
    """The same state as plain data."""
    state: S
    spare: list[S] = field(default_factory=list)
    """A copy of the state that is at hand, if there is one."""

    def copy(self) -> S:
        try:
            return self.spare.pop()
        except IndexError:
            return self.system.load(self.saved)

    def seated(self, seat: Seat) -> Seat:
        """The seat, with its name properly spelt."""
        if seat.role != "player":
            return seat
        players = self.system.players(self.state)
        if (name := find(seat.name, players)) is None:
            raise Unreadable("game.no_such_seat", name=seat.name, hint=nearest(seat.name, players))
        return Seat(name)
