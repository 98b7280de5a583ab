"""Seats' secret links. Whoever has a token has its seat, until the GM revokes it."""

import secrets
from dataclasses import dataclass

from voevoda.campaign.store import Store
from voevoda.core.seats import GM, Seat


@dataclass(frozen=True, slots=True)
class Pass:
    """What a token admits its bearer to."""

    token: str
    seat: Seat
    game: int | None
    """None for the GM, whose seat is at every game."""


def look_up(store: Store, token: str) -> Pass | None:
    row = store.row("SELECT game, role, name FROM seats WHERE token = ?", token) if token.isascii() else None
    return None if row is None else Pass(token, Seat(row["name"], row["role"]), row["game"])


def seat_at(store: Store, bearer: Pass, game: int) -> Seat | None:
    """The bearer's seat at this game, if they have one."""
    return bearer.seat if bearer.seat.is_gm or bearer.game == game else None


def token(store: Store, game: int | None = None, seat: Seat = GM) -> str:
    """The seat's token, made on first asking."""
    sql = "SELECT token FROM seats WHERE game IS ? AND role = ? AND name = ?"
    with store.transaction():
        if row := store.row(sql, game, seat.role, seat.name):
            return str(row["token"])
        fresh = secrets.token_urlsafe(16)
        store.rows("INSERT INTO seats (token, game, role, name) VALUES (?, ?, ?, ?)", fresh, game, seat.role, seat.name)
        return fresh


def revoke(store: Store, game: int | None = None, seat: Seat = GM) -> None:
    store.rows("DELETE FROM seats WHERE game IS ? AND role = ? AND name = ?", game, seat.role, seat.name)
