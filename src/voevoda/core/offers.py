"""What may be done next. The games list it; the screens only draw it."""

from collections.abc import Iterable
from dataclasses import dataclass

from voevoda.core.messages import Facts, facts_of
from voevoda.core.seats import Seat


@dataclass(slots=True)
class Offer:
    action: str
    command: str
    """Ready to send, unless `unfinished`."""
    by: str | None = None
    """The hero or side whose player may do it. The GM always may."""
    subject: str | None = None
    target: str | None = None
    cost: int = 0
    hint: Facts | None = None
    unfinished: bool = False
    """The command still needs words from the user."""


def offered_to(seat: Seat, offers: Iterable[Offer]) -> list[Facts]:
    return [facts_of(offer) for offer in offers if seat.speaks_for(offer.by)]
