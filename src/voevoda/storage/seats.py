"""Seats' secret links. Whoever has a token has its seat, until the GM revokes it."""

import secrets
from dataclasses import dataclass

from voevoda.core.messages import Facts
from voevoda.core.seats import DISPLAY, GM, Seat
from voevoda.storage.store import Store, decode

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
    if row is None or (row["campaign"] is not None and _member(store, row["campaign"], row["name"]) is None):
        return None
    return Pass(token, Seat(row["name"], row["role"]), row["game"], row["campaign"])


def seat_at(store: Store, bearer: Pass, game: int) -> Seat | None:
    """The bearer's seat at this game, if they have one."""
    if bearer.campaign is not None:
        return seat_in_campaign(store, bearer.campaign, bearer.seat, game)
    return bearer.seat if bearer.seat.is_gm or bearer.game == game else None


def seat_in_campaign(store: Store, campaign: int, seat: Seat, game: int) -> Seat | None:
    """A hero's player has the hero in each fight and any side given to them in the war.

    Elsewhere they watch, except that a commander may not watch another side's mission.
    """
    if seat.is_gm:
        return seat
    if seat.role == "display":  # what every player knows
        heroes = decode(store.rows("SELECT party FROM campaigns WHERE id = ?", campaign)[0][0])["members"]
        return seat if all(seat_in_campaign(store, campaign, Seat(hero), game) for hero in heroes) else None
    row = store.row("SELECT system FROM chapters JOIN games ON id = game WHERE id = ? AND campaign = ?", game, campaign)
    if row is None or (member := _member(store, campaign, seat.name)) is None:
        return None
    if row["system"] == "war":
        return Seat(member["side"]) if member["side"] else DISPLAY
    fights = store.row(
        "SELECT 1 FROM games, json_each(state, '$.fighters')"
        " WHERE games.id = ? AND key = ? AND json_extract(value, '$.role') = 'hero'",
        *(game, seat.name),
    )
    if fights:
        return seat
    mission = store.row("SELECT json_extract(plan, '$.side') FROM missions WHERE fight = ?", game)
    return None if mission and member["side"] not in (None, mission[0]) else DISPLAY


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


def _member(store: Store, campaign: int, hero: str) -> Facts | None:
    """Read as plain data, since every request of a player comes this way."""
    row = store.row("SELECT party FROM campaigns WHERE id = ? AND deleted IS NULL", campaign)
    member: Facts | None = None if row is None else decode(row["party"])["members"].get(hero)
    return member
