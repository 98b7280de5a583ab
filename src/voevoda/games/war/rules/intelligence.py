"""The war as one seat may know it, built by allow-list.

Views, refusals, odds and tactics all start from this copy, so none of them can give a secret away. A side's
secrets are its orders, routes and postures, its reserves, its veils, its Willpower and the fates of its fallen; in
fog, also all that lies on fronts where the onlooker has no standing unit, beyond what the onlooker remembers.
"""

from collections.abc import Container

from voevoda.core.seats import Seat
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.rules.state import Objective, Side, Tidings, War
from voevoda.games.war.rules.units import Force, Unit


def fronts_in_sight(war: War, seat: Seat) -> list[str]:
    if seat.is_gm or not war.rules.fog:
        return war.fronts
    held = {unit.at for side in war.sides if seat.speaks_for(side) for unit in war.units(side) if unit.standing}
    return [front for front in war.fronts if front in held]


def known(war: War, seat: Seat) -> War:
    """The seat's own side and forces are the war's own objects, not copies: treat the result as read-only."""
    if seat.is_gm:
        return war
    sight = set(fronts_in_sight(war, seat))
    forces = (force if seat.speaks_for(force.side) else _force(force, sight) for force in war.forces.values())
    return War(
        name=war.name,
        rules=war.rules,
        fronts=war.fronts,
        roads=war.roads,
        layout=war.layout,
        sides={name: each if seat.speaks_for(name) else _side(war, each, sight) for name, each in war.sides.items()},
        forces={force.name: force for force in forces if force.units or seat.speaks_for(force.side)},
        objectives={name: _objective(war, each, seat, sight) for name, each in war.objectives.items()},
        modifiers=[each for each in war.modifiers if seat.witnesses(war.knows_of(each))],
        victory=war.victory,
        day=war.day,
        window=war.window,
        outcome=war.outcome,
        ended=war.ended,
        terrain=war.terrain,
        sealed=war.sealed,
        grounds=war.grounds,
    )


def forces_known(war: War, seat: Seat) -> dict[str, str]:
    """The forces that a seat sees or remembers, each with its side."""
    sightings = war.sides[seat.name].seen.values() if seat.name in war.sides else ()
    remembered = {force: side for each in sightings for side, forces in each.units.items() for force in forces}
    return remembered | {force.name: force.side for force in known(war, seat).forces.values()}


def last_heard(war: War, seat: Seat, objective: Objective, sight: Container[str]) -> Tidings | None:
    """What a seat remembers of an objective that it neither sees nor holds."""
    if seat.name not in war.sides or objective.at in sight or objective.holder == seat.name:
        return None
    return war.sides[seat.name].heard.get(objective.name)


def _side(war: War, side: Side, sight: set[str]) -> Side:
    own = side.commander
    return Side(
        name=side.name,
        commander=Commander(own_command=own.command, own_control=own.control, specialities=own.specialities),
        alliance=side.alliance,
        support={front: gear for front, gear in side.support.items() if front in sight},
        support_ends={front: days for front, days in side.support_ends.items() if front in sight},
        ready=side.ready,
        autopilot=side.autopilot,
        critical=side.critical and not war.rules.fog,
    )


def _force(force: Force, sight: set[str]) -> Force:
    units = {
        number: Unit(
            force=unit.force,
            number=number,
            people=unit.people,
            at=unit.at,
            lost=unit.lost,
            half=unit.half,
            sabotaged=unit.sabotaged,
            fought=unit.fought,
            extra=unit.extra,
        )
        for number, unit in force.units.items()
        if unit.at in sight
    }
    return Force(
        name=force.name,
        side=force.side,
        dice=force.dice,
        ability=force.ability,
        sphere=force.sphere,
        path=force.path,
        talisman=force.talisman,
        quintessence=force.quintessence,
        transport=force.transport,
        comms=force.comms,
        weapons=force.weapons,
        units=units,
        moves=force.moves,
        own_speed=force.own_speed,
        own_size=force.own_size,
        supports=force.supports,
        noun=force.noun,
    )


def _objective(war: War, objective: Objective, seat: Seat, sight: set[str]) -> Objective:
    if objective.at in sight or (objective.holder is not None and seat.speaks_for(objective.holder)):
        return objective
    idea = Objective(objective.name, objective.kind, objective.at, None, objective.reward, objective.effects)
    heard = last_heard(war, seat, objective, sight)
    # An ally may have lost its point since, so that memory must not forbid an assault. A bridge stays down.
    if heard and heard.holder and (war.hostile(seat.name, heard.holder) or (heard.won and objective.kind == "bridge")):
        idea.holder, idea.won, idea.tallied = heard.holder, heard.won, None
    return idea
