"""Reading letters. They are written by the command `write`."""

from dataclasses import dataclass

from voevoda.core.messages import message
from voevoda.core.offers import Offer, blank, named, offer
from voevoda.core.seats import Seat
from voevoda.engine.game import Game
from voevoda.storage import seat_settings


@dataclass(frozen=True, slots=True)
class Letter:
    who: str
    to: str
    """Like `who`, a player's name, or empty for the GM."""
    words: str
    unread: bool
    entry: int


def of(game: Game, seat: Seat) -> list[Letter]:
    """Those that the seat may read, oldest first. Only one that is addressed to it can be unread."""
    written = game.record.standing("game.letter")
    read = seat_settings.last_read(game.journal, seat.name) if written else 0
    return [
        Letter(**event.facts, unread=event.facts["to"] == seat.name and entry.number > read, entry=entry.number)
        for entry in game.witnessed(seat, written)
        for event in entry.events
        if event.kind == "game.letter"
    ]


def mark_read(game: Game, seat: Seat) -> int:
    """Returns how many were unread."""
    unread = [letter.entry for letter in of(game, seat) if letter.unread]
    if unread:
        seat_settings.set_last_read(game.journal, seat.name, unread[-1])
    return len(unread)


def offered(game: Game, seat: Seat) -> Offer:
    """Writing one, for a screen that has only buttons."""
    others = named(name for name in game.players if name != seat.name)
    others += [] if seat.is_gm else [{"text": "GM", "label": message("chat.gm")}]
    blanks = [blank("to", "one", message("post.to"), others), blank("words", "words", message("post.words"))]
    return offer("write", "write", seat.name or None, label=message("chat.letter"), blanks=blanks)
