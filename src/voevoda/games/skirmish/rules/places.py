"""S24, S25: places, the effort to enter them, and who can reach whom."""

from dataclasses import dataclass

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import conditions
from voevoda.games.skirmish.rules.fight import MOST_PLACES, Declaration, Fight, Place, Storm, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen


@dataclass(slots=True)
class Approach:
    """How an attacker gets at targets who are somewhere else."""

    place: Place
    storms: bool
    """If not, it walks in before conditions are counted."""


def holders(fight: Fight, comer: Fighter, place: Place) -> list[Fighter]:
    """S25: the comer's enemies who are in the place, and guard it."""
    return [each for each in fight.enemies(comer) if each.guard and each.covers == each.at == place.name]


def holder(fight: Fight, comer: Fighter, place: Place, *, blind: bool = False) -> Fighter | None:
    """Whose guard counts. `blind` leaves out the guards that are kept from the players."""
    known = [each for each in holders(fight, comer, place) if not blind or counted(each) is EVERYONE]
    return max(known, key=lambda each: each.guard, default=None)


def effort(fight: Fight, comer: Fighter, place: Place, *, blind: bool = False) -> int:
    held = holder(fight, comer, place, blind=blind)
    return place.effort + (held.guard if held else 0)


def approach(fight: Fight, attacker: Fighter, target: Fighter, ranged: bool | None) -> Approach | None:
    if ranged or target.at is None or target.at == attacker.at:
        return None
    place = fight.places[target.at]
    return Approach(place, effort(fight, attacker, place) > 0)


def vet_together(attacker: Fighter, targets: list[Fighter], slot: int) -> None:
    if not attacker.weapon(slot).ranged:
        for target in targets:
            if target.at != targets[0].at:
                raise Illegal("scene.targets_apart", one=targets[0].name, other=target.name)


def vet_within_reach(attacker: Fighter, target: Fighter, ranged: bool | None) -> None:
    if target.at != attacker.at and not ranged:
        raise Illegal("scene.out_of_reach", who=target.name, place=target.at)


def efforts_to_reach(fight: Fight, attacker: Fighter, targets: list[Fighter]) -> dict[str, int]:
    """Guards aside."""
    return {each.name: fight.places[each.at].effort for each in targets if each.at and each.at != attacker.at}


def still_within_reach(fight: Fight, declaration: Declaration, targets: list[Fighter]) -> list[Fighter]:
    """Of a declaration's targets, those who have not got away, and are with the first of them."""
    now = efforts_to_reach(fight, fight.fighters[declaration.actor], targets)
    left = [each for each in targets if now.get(each.name, 0) <= declaration.efforts.get(each.name, 0)]
    return [each for each in left if each.at == left[0].at]


def vet_move(fight: Fight, mover: Fighter, place: Place, *, blind: bool = False) -> Turn | None:
    """The turn or the open check in which it moves."""
    turn = fight.checks.get(mover.name) if fight.free else fight.this_turn(mover.name)
    if not mover.standing:
        raise Illegal("skirmish.not_standing", who=mover.name)
    if mover.at == place.name:
        raise Illegal("scene.already_there", who=mover.name, place=place.name)
    if not (cost := effort(fight, mover, place, blind=blind)):
        if fight.turn is not None and fight.turn.moved:
            raise Illegal("scene.moved_already")
    elif turn is None or turn.check is None:
        raise Illegal("scene.effort_needs_check", place=place.name, cost=cost)
    elif turn.successes < cost:
        raise Illegal("skirmish.too_few_successes", cost=cost, left=turn.successes)
    return turn


def move(fight: Fight, table: Table, mover: Fighter, place: Place, *, blind: bool = False) -> None:
    """A player moves `blind`: a secret guard is met in the attempt, since a refusal would tell of it for nothing."""
    turn = vet_move(fight, mover, place, blind=blind)
    if fight.turn is not None and not effort(fight, mover, place, blind=blind):
        fight.turn.moved = True
    if effort(fight, mover, place):
        storm(fight, table, turn or Turn(mover.name), mover, place)
    else:
        walk(fight, table, mover, place)


def walk(fight: Fight, table: Table, mover: Fighter, place: Place) -> None:
    table.tell("scene.moved", seen(mover), who=mover.name, place=place.name)
    _arrive(fight, table, mover, place)


def storm(fight: Fight, table: Table, turn: Turn, mover: Fighter, place: Place) -> Storm:
    """Pay the effort, the guard's share first. Successes that fall short are lost."""
    held, cost = holder(fight, mover, place), effort(fight, mover, place)
    made = Storm(place.name, min(cost, turn.successes), turn.successes >= cost)
    turn.successes -= made.paid
    if held is not None and made.paid:
        made.holder, made.worn = held.name, min(held.guard, made.paid)
        held.guard -= made.worn
        table.tell("skirmish.guarded", counted(held), who=held.name, cancelled=made.worn)
    told = cost if held is None or counted(held) is EVERYONE else None
    kind = "scene.entered" if made.entered else "scene.fell_short"
    table.tell(kind, seen(mover), who=mover.name, place=place.name, cost=told)
    if made.entered:
        _arrive(fight, table, mover, place)
    return made


def put(fight: Fight, table: Table, fighter: Fighter, place: Place) -> None:
    """The GM may put anyone anywhere."""
    table.tell("scene.put", seen(fighter), who=fighter.name, place=place.name)
    if fighter.at != place.name:
        _arrive(fight, table, fighter, place)


def settle(fight: Fight, fighter: Fighter) -> None:
    """Start a newcomer in its place, by default the first, with the condition that the place gives."""
    place = fight.places.get(fighter.at or "") or next(iter(fight.places.values()), None)
    if fighter.given is not None and (place is None or place.gives != fighter.given):
        fighter.conditions.pop(fighter.given, None)
        fighter.given = None
    fighter.at = place.name if place else None
    if place and place.gives and place.gives not in fighter.conditions:
        fighter.conditions[place.gives], fighter.given = False, place.gives
    conditions.note_jams(fight, fighter)


def add(fight: Fight, table: Table, place: Place) -> None:
    fight.vet_new_name(place.name)
    if len(fight.places) >= MOST_PLACES:
        raise Illegal("scene.too_many_places", most=MOST_PLACES)
    fight.places[place.name] = place
    table.tell("scene.new_place", EVERYONE, place=place.name, effort=place.effort, gives=place.gives)
    for fighter in fight.fighters.values():
        if fighter.at is None:
            _arrive(fight, table, fighter, place)


def remove(fight: Fight, table: Table, place: Place) -> None:
    """Whoever is there goes to the first place that is left."""
    del fight.places[place.name]
    table.tell("scene.place_gone", EVERYONE, place=place.name)
    first = next(iter(fight.places.values()), None)
    for fighter in fight.fighters.values():
        if fighter.at == place.name:
            _arrive(fight, table, fighter, first)
    for clock in fight.clocks.values():
        if clock.at == place.name:
            clock.at = None
    fight.replace_covered(place.name, None)


def _arrive(fight: Fight, table: Table, fighter: Fighter, place: Place | None) -> None:
    if fighter.given is not None and fighter.given in fighter.conditions:
        conditions.lose(table, fighter, fighter.given)
    fighter.at, fighter.given = place.name if place else None, None
    if place and place.gives and place.gives not in fighter.conditions:
        conditions.gain(fight, table, fighter, place.gives)
        fighter.given = place.gives
