"""Every name by which one part of a war refers to another, for checking a state that was read from outside."""

from collections.abc import Iterator

from voevoda.games.references import Reference
from voevoda.games.war.rules.state import DRAW, Side, War
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.games.war.tactics import TACTICS


def references(war: War) -> Iterator[Reference]:
    fronts, sides = set(war.fronts), war.sides
    yield Reference(("outcome",), "side", war.outcome, {DRAW, *sides})
    for position, road in enumerate(war.roads or ()):
        yield from (Reference(("roads", position), "front", end, fronts) for end in road)
    for key, places in ("layout", war.layout), ("terrain", war.terrain):
        yield from (Reference((key,), "front", front, fronts) for front in places)
    for name, side in sides.items():
        yield Reference(("sides", name, "name"), "side", side.name, (name,))
        yield from (each._replace(path=("sides", name, *each.path)) for each in _of_side(war, side, fronts))
    for name, force in war.forces.items():
        yield Reference(("forces", name, "name"), "force", force.name, (name,))
        yield Reference(("forces", name, "side"), "side", force.side, sides)
        for number, unit in force.units.items():
            path = ("forces", name, "units", str(number))
            yield Reference((*path, "force"), "force", unit.force, (name,))
            yield Reference((*path, "number"), "number", str(unit.number), (str(number),))
            yield Reference((*path, "at"), "front", unit.at, fronts)
            yield Reference((*path, "route"), "front", unit.route, fronts)
    for name, objective in war.objectives.items():
        yield Reference(("objectives", name, "name"), "objective", objective.name, (name,))
        yield Reference(("objectives", name, "at"), "front", objective.at, fronts)
        yield Reference(("objectives", name, "holder"), "side", objective.holder, sides)
        for position, effect in enumerate(objective.effects):
            yield Reference(("objectives", name, "effects", position, "at"), "front", effect.at, fronts)
    for position, modifier in enumerate(war.modifiers):
        yield Reference(("modifiers", position, "side"), "side", modifier.side, sides)
        yield Reference(("modifiers", position, "at"), "front", modifier.at, fronts)
    for position, victory in enumerate(war.victory):
        yield Reference(("victory", position, "side"), "side", victory.side, sides)
        for name in victory.hold:
            yield Reference(("victory", position, "hold"), "objective", name, war.objectives)


def _of_side(war: War, side: Side, fronts: set[str]) -> Iterator[Reference]:
    """A force that a posture or a memory names may have left the war, so those are not references."""
    yield Reference(("autopilot",), "name", side.autopilot, TACTICS)
    for key in "support", "postures", "seen", "home":
        yield from (Reference((key,), "front", front, fronts) for front in getattr(side, key) or ())
    for front, ends in side.support_ends.items():
        yield Reference(("support_ends",), "front", front, side.support)
        yield from (Reference(("support_ends", front), "name", kind, EQUIPMENT) for kind in ends)
    for position, order in enumerate(side.orders):
        yield Reference(("orders", position, "front"), "front", order.front, fronts)
        yield Reference(("orders", position, "objective"), "objective", order.objective, war.objectives)
        yield Reference(("orders", position, "enemy"), "side", order.enemy, war.sides)
        for key, muster in ("units", order.units), ("targets", order.targets):
            yield from (Reference(("orders", position, key), "force", force, war.forces) for force in muster)
    for front, posture in side.postures.items():
        yield Reference(("postures", front, "enemy"), "side", posture.enemy, war.sides)
        yield Reference(("postures", front, "objective"), "objective", posture.objective, war.objectives)
    for front, sighting in side.seen.items():
        yield from (Reference(("seen", front), "side", other, war.sides) for other in sighting.units)
    for name, tidings in side.heard.items():
        yield Reference(("heard", name, "holder"), "side", tidings.holder, war.sides)
