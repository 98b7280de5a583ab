"""Which seat a hero's link has at each of a campaign's games."""

from voevoda.core.seats import DISPLAY, Seat
from voevoda.storage import campaigns, missions
from voevoda.storage.store import Store, decode


def commands(store: Store, campaign: int) -> dict[str, str | None]:
    """Each hero of the party, and the side that their player commands. Read as plain data: every request asks."""
    row = campaigns.look_up(store, campaign)
    return {name: member["side"] for name, member in decode(row.party)["members"].items()} if row else {}


def seat_in(store: Store, campaign: int, seat: Seat, game: int) -> Seat | None:
    """A hero's player has the hero in each fight and any side given to them in the war.

    Elsewhere they watch, except that a commander may not watch another side's mission.
    """
    if seat.is_gm:
        return seat
    sides = commands(store, campaign)
    if seat.role == "display":  # what every player knows
        return seat if all(seat_in(store, campaign, Seat(hero), game) for hero in sides) else None
    if seat.name not in sides or (system := campaigns.system_of(store, campaign, game)) is None:
        return None
    side = sides[seat.name]
    if system == "war":
        return Seat(side) if side else DISPLAY
    if campaigns.has_hero(store, game, seat.name):
        return seat
    return None if side and missions.sides_served(store, game) - {side} else DISPLAY
