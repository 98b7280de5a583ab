"""What a game sends to a player who is not at the table: plain text, a picture, and a sheet to fill in."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from voevoda.core.messages import Event
from voevoda.core.seats import Seat
from voevoda.locale import say

V = TypeVar("V")

BLANK = "___"
"""What is left for the player to fill in. A line that still has it is no order."""


class Post(Generic[V]):
    """All of it is made from a seat's view and what the seat witnessed, so none of it can tell a secret."""

    def report(self, view: V, seat: Seat, events: Sequence[Event], lang: str) -> str:
        """What changed, in short; empty if nothing did. The events run up to the view, oldest first."""
        return "\n".join(say(event, lang) for event in events)

    def picture(self, view: V, seat: Seat, lang: str, backdrop: bytes | None = None) -> bytes | None:
        """A PNG. It takes a good part of a second, and may be made in any thread or process."""
        return None

    def heading(self, view: V, lang: str) -> str:
        """Names the moment that a sheet is for."""
        return ""

    def sheet(self, view: V, seat: Seat, lang: str) -> list[str]:
        """The lines of an order sheet: commands with a `BLANK` in them, and remarks that begin with #."""
        return []
