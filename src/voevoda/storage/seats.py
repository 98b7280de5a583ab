"""Seats' secret links. Whoever has a token has its seat, until the GM revokes it."""

import secrets
from dataclasses import dataclass

from voevoda.core.seats import GM, Seat
from voevoda.storage.store import Store

_WHOSE = "game IS ? AND campaign IS ? AND role = ? AND name = ?"


@dataclass(frozen=True, slots=True)
class Pass:
    """What a token admits its bearer to."""

    token: str
    seat: Seat
    game: int | None
    """None for the GM, whose seat is at every game, and for a hero of a campaign."""
    campaign: int | None = None
    """The campaign at all of whose games this hero's player has a place."""


def look_up(store: Store, token: str) -> Pass | None:
    sql = "SELECT game, campaign, role, name FROM seats WHERE token = ?"
    row = store.row(sql, token) if token.isascii() else None
    return None if row is None else Pass(token, Seat(row["name"], row["role"]), row["game"], row["campaign"])


def token(store: Store, game: int | None = None, seat: Seat = GM, *, campaign: int | None = None) -> str:
    """The seat's token, made on first asking."""
    whose = (game, campaign, seat.role, seat.name)
    with store.transaction():
        if row := store.row(f"SELECT token FROM seats WHERE {_WHOSE}", *whose):
            return str(row["token"])
        fresh = secrets.token_urlsafe(16)
        store.rows("INSERT INTO seats (token, game, campaign, role, name) VALUES (?, ?, ?, ?, ?)", fresh, *whose)
        return fresh


def revoke(store: Store, game: int | None = None, seat: Seat = GM, *, campaign: int | None = None) -> None:
    store.rows(f"DELETE FROM seats WHERE {_WHOSE}", game, campaign, seat.role, seat.name)


def give_gm(store: Store, wanted: str) -> None:
    """Make this the GM's token."""
    with store.transaction():
        if token(store) != wanted:
            revoke(store)
            store.rows("INSERT INTO seats (token, role, name) VALUES (?, ?, ?)", wanted, GM.role, GM.name)
