"""What may be done next, with every legal choice and its label, so that a screen needs no rule of the game."""

from collections.abc import Sequence

from voevoda.core.messages import message
from voevoda.core.offers import Offer, offer
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers import rounds, rulings, turn
from voevoda.games.skirmish.offers.main import mark_main
from voevoda.games.skirmish.offers.parts import Chooser
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.shown import Act


def offers(fight: Fight, seat: Seat) -> list[Act]:
    """The likeliest next step comes first."""
    if fight.outcome is not None:
        found = []
    elif fight.turn is not None:
        found = list(turn.in_turn(Chooser(fight, seat, fight.actor), fight.turn))
    elif fight.declaration is not None:
        found = list(rounds.on_declaration(fight, fight.declaration, seat))
    else:
        found = list(rounds.between_turns(fight, seat))
    found = [each for each in found if seat.speaks_for(each["by"])]
    mark_main(fight, found)
    if seat.role != "display":
        more = offer("more", "", seat.name or None, label=message("acts.more"), opens=["more"])
        found.append({**more, "actor": None})
    return found


def menu(fight: Fight, seat: Seat, path: Sequence[str]) -> list[Offer]:
    """What is legal, but no step of the round: the GM's rulings, and a player's habits."""
    return [each for each in rulings.under(fight, seat, path) if seat.speaks_for(each["by"])]
