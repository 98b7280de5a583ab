"""What a seat is sent when it plays by post: its report, its map, and a sheet to fill in."""

from collections.abc import Callable, Sequence
from functools import partial

from voevoda.core.messages import Event
from voevoda.core.seats import Seat
from voevoda.engine.game import Game
from voevoda.storage import pictures


def report(game: Game, seat: Seat, lang: str, events: Sequence[Event]) -> str:
    """What changed, in short; empty if nothing did. The events are those that the seat has witnessed lately."""
    return game.system.post.report(game.view(seat), seat, events, lang)


def picture(game: Game, seat: Seat, lang: str) -> Callable[[], bytes | None]:
    """The drawing of the seat's map as it is now, to be called in another thread or process. It gives a PNG."""
    return partial(game.system.post.picture, game.view(seat), seat, lang, pictures.get(game.journal))
