"""What may be done next, with every legal choice and its label, so that a screen needs no rule of the game."""

from collections.abc import Iterator, Sequence

from voevoda.core.messages import message
from voevoda.core.offers import Offer, offer
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers import rounds, rulings, scene, turn
from voevoda.games.skirmish.offers.main import mark_main
from voevoda.games.skirmish.offers.parts import Chooser, nobodys
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.shown import Act


def offers(fight: Fight, seat: Seat) -> list[Act]:
    """The steps of the round come first."""
    if seat.role == "display":
        return []
    found = [each for each in _everything(fight, seat) if seat.speaks_for(each["by"])]
    mark_main(fight, seat, found)
    more = offer("more", "", seat.name or None, label=message("acts.more"), opens=["more"])
    return [*found, nobodys(more)]


def menu(fight: Fight, seat: Seat, path: Sequence[str]) -> list[Offer]:
    """What is legal, but no step of the round: the GM's rulings, and a player's habits."""
    return [each for each in rulings.under(fight, seat, path) if seat.speaks_for(each["by"])]


def _everything(fight: Fight, seat: Seat) -> Iterator[Act]:
    if fight.turn is not None:
        yield from turn.in_turn(Chooser(fight, seat, fight.actor), fight.turn)
    elif fight.declaration is not None:
        yield from rounds.on_declaration(fight, fight.declaration, seat)
    elif fight.outcome is None:
        yield from rounds.between_turns(fight, seat)
    for fighter in fight.fighters.values():
        chooser = Chooser(fight, seat, fighter, named=True)
        if seat.speaks_for(chooser.player) and fighter.standing:
            if fight.free:
                yield from turn.outside_turns(chooser)
            elif fight.turn is None or fight.turn.actor != fighter.name:
                yield from scene.uses(chooser)
    if seat.is_gm:
        yield from scene.for_the_gm(fight, seat)
