"""Giving out the seats' secret links, and taking them back."""

from voevoda.core.seats import DISPLAY, Seat
from voevoda.engine.game import Game
from voevoda.storage import seats
from voevoda.storage.store import Store


def gm_token(store: Store, *, renewed: bool = False) -> str:
    with store.transaction():
        if renewed:
            seats.revoke(store)
        return seats.token(store)


def tokens(game: Game) -> dict[Seat, str]:
    """Each player's, and the shared display's."""
    store = game.journal.store
    with store.transaction():
        return {seat: seats.token(store, game.journal.game, seat) for seat in (*map(Seat, game.players), DISPLAY)}


def revoke(game: Game, seat: Seat) -> None:
    seats.revoke(game.journal.store, game.journal.game, seat)
