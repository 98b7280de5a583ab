"""What may be done next, with every legal choice and its label, so that a screen needs no rule of the game."""

from collections.abc import Iterator, Sequence

from voevoda.core.errors import allowed
from voevoda.core.messages import message
from voevoda.core.offers import Offer, offer
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers import rounds, rulings, scene, turn
from voevoda.games.skirmish.offers.main import mark_main
from voevoda.games.skirmish.offers.parts import Chooser, in_full, nobodys, own_menu
from voevoda.games.skirmish.rules import declarations
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter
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
    """What is legal, but no step of the round: the GM's rulings, a player's habits, a crowd's choices."""
    match path:
        case ["choices", name] if seat.is_gm and name in fight.fighters:
            return list(_choices(fight, seat, fight.fighters[name]))
    return [each for each in rulings.under(fight, seat, path) if seat.speaks_for(each["by"])]


def _choices(fight: Fight, seat: Seat, fighter: Fighter) -> Iterator[Act]:
    if allowed(declarations.vet_declare, fight, fighter):
        yield from rounds.declaring(Chooser(fight, seat, fighter))
    if fight.free and fighter.standing:
        yield from turn.outside_turns(Chooser(fight, seat, fighter, named=True))


def _everything(fight: Fight, seat: Seat) -> Iterator[Act]:
    if fight.turn is not None:
        yield from turn.in_turn(Chooser(fight, seat, fight.actor), fight.turn)
    elif fight.declaration is not None:
        yield from rounds.on_declaration(fight, fight.declaration, seat)
    elif fight.outcome is None:
        yield from rounds.between_turns(fight, seat)
    own = [each for each in fight.fighters.values() if each.standing and (seat.is_gm or each.name == seat.name)]
    most = in_full(fight)
    for position, fighter in enumerate(own):
        chooser = Chooser(fight, seat, fighter, named=True)
        if not fight.free:
            yield from scene.uses(chooser) if fight.turn is None or fight.turn.actor != fighter.name else ()
        elif position < most or fighter.name in fight.checks:
            yield from turn.outside_turns(chooser)
        else:
            yield own_menu(fighter)
    if seat.is_gm:
        yield from scene.for_the_gm(fight, seat)
