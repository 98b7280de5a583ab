"""What a seat is shown of the war, and what the war is waiting for."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict, cast

from voevoda.core.messages import Facts, Message, facts_of, message
from voevoda.core.offers import Offer
from voevoda.core.seats import Seat
from voevoda.games.war.choices import marches
from voevoda.games.war.offers import offers
from voevoda.games.war.rules import day, orders, pools
from voevoda.games.war.rules.commanders import Speciality
from voevoda.games.war.rules.intelligence import fronts_in_sight, known
from voevoda.games.war.rules.state import (
    DRAW,
    Modifier,
    Objective,
    ObjectiveKind,
    OrderKind,
    Reward,
    RollKind,
    Side,
    War,
    Window,
)
from voevoda.games.war.rules.units import Force, Unit, standing


class FrontView(TypedDict):
    in_sight: bool
    place: list[int]
    """Across and down, in hundredths of the map; empty until the Storyteller has placed it."""


class EquipmentView(TypedDict):
    transport: int
    comms: int
    weapons: int


class SideView(TypedDict):
    """The fields that are not required are for the side's own seat and the Storyteller."""

    standing: int
    command: int
    control: int
    specialities: list[Speciality]
    alliance: str | None
    support: dict[str, EquipmentView]
    critical: bool
    ready: bool
    willpower: NotRequired[int]
    in_play: NotRequired[bool]
    approved: NotRequired[bool]
    orders: NotRequired[list[Message]]


class ForceView(EquipmentView):
    """Each mapping but `lost`, which goes by fate, counts standing units by front."""

    side: str
    rank: int
    size: int
    quintessence: bool
    standing: int
    people: int
    left_over: int
    at: dict[str, int]
    free: dict[str, int]
    """With no order in this window, as far as the seat knows."""
    fought: dict[str, int]
    extra: dict[str, int]
    sabotaged: dict[str, int]
    veiled: dict[str, int]
    reserve: int
    lost: dict[str, int]


class ModifierView(TypedDict):
    roll: RollKind | None
    dice: int
    difficulty: int
    enemies: bool
    at: str | None
    days: int | None
    once: bool
    reason: str
    side: str
    since: int


class ObjectiveView(TypedDict):
    kind: ObjectiveKind
    at: str
    holder: str | None
    destroyed: bool
    reward: Reward
    won: bool
    bonus: bool
    effects: list[ModifierView]


class VictoryView(TypedDict):
    side: str
    hold: list[str]
    survive: int


class MarchView(TypedDict):
    side: str
    kind: OrderKind
    origin: str
    front: str
    count: int


class WarView(TypedDict):
    game: Literal["war"]
    name: str
    day: int
    window: Window
    outcome: str | None
    rules: Facts
    fronts: dict[str, FrontView]
    roads: list[list[str]] | None
    sides: dict[str, SideView]
    forces: dict[str, ForceView]
    objectives: dict[str, ObjectiveView]
    modifiers: list[ModifierView]
    victory: list[VictoryView]
    marches: list[MarchView]
    """The units that the seat knows to be ordered from one front to another."""
    awaiting: Message
    offers: list[Offer]


def players(war: War) -> list[str]:
    return list(war.sides)


def view(whole: War, seat: Seat) -> WarView:
    war, sight = known(whole, seat), set(fronts_in_sight(whole, seat))
    in_play = day.sides_in_play(war)
    order = {front: position for position, front in enumerate(war.fronts)}
    busy = {unit for side in war.sides.values() for unit in orders.ordered(war, side)}
    return {
        "game": "war",
        "name": war.name,
        "day": war.day,
        "window": war.window,
        "outcome": war.outcome,
        "rules": facts_of(war.rules),
        "fronts": {name: {"in_sight": name in sight, "place": list(war.layout.get(name, ()))} for name in war.fronts},
        "roads": None if war.roads is None else [list(road) for road in war.roads],
        "sides": {name: _side(war, side, seat, name in in_play) for name, side in war.sides.items()},
        "forces": {name: _force(war, force, order, busy) for name, force in war.forces.items()},
        "objectives": {name: _objective(objective) for name, objective in war.objectives.items()},
        "modifiers": list(map(_modifier, war.modifiers)),
        "victory": [{"side": each.side, "hold": list(each.hold), "survive": each.survive} for each in war.victory],
        "marches": [
            {"side": side, "kind": kind, "origin": origin, "front": front, "count": count}
            for (side, kind, origin, front), count in marches(war).items()
        ],
        "awaiting": _awaiting(war, in_play),
        "offers": offers(war, seat, in_play),
    }


def moment(shown: WarView) -> object:
    """The part of a view that a tap relies on. Orders leave it as it was, so commanders never trip each other."""
    return [shown["day"], shown["window"], shown["outcome"]]


def _side(war: War, side: Side, seat: Seat, in_play: bool) -> SideView:
    shown: SideView = {
        "standing": len(standing(war.units(side.name))),
        "command": sum(value for _, value, _ in pools.commander_dice(war, side.name, "command")),
        "control": sum(value for _, value, _ in pools.commander_dice(war, side.name, "control")),
        "specialities": list(side.commander.specialities),
        "alliance": side.alliance,
        "support": {front: cast(EquipmentView, facts_of(gear)) for front, gear in side.support.items()},
        "critical": side.critical,
        "ready": side.ready,
    }
    if seat.speaks_for(side.name):
        shown["willpower"] = side.commander.willpower
        shown["in_play"] = in_play
        shown["approved"] = side.approved
        shown["orders"] = [orders.describe(order) for order in side.orders]
    return shown


def _force(war: War, force: Force, order: dict[str, int], busy: set[Unit]) -> ForceView:
    units = standing(force.units.values())
    lost = [unit for unit in force.units.values() if unit.lost]

    def by_front(some: Iterable[Unit]) -> dict[str, int]:
        counts: dict[str, int] = {}
        for unit in some:
            counts[str(unit.at)] = counts.get(str(unit.at), 0) + 1
        return {front: counts[front] for front in sorted(counts, key=order.__getitem__)}

    return {
        "side": force.side,
        "rank": force.rank,
        "size": force.size,
        "transport": force.transport,
        "comms": force.comms,
        "weapons": force.weapons,
        "quintessence": force.quintessence,
        "standing": len(units),
        "people": sum(unit.people for unit in units),
        "left_over": force.left_over,
        "at": by_front(units),
        "free": by_front(unit for unit in units if unit not in busy),
        "fought": by_front(unit for unit in units if unit.fought),
        "extra": by_front(unit for unit in units if unit.extra),
        "sabotaged": by_front(unit for unit in units if unit.sabotaged),
        "veiled": by_front(unit for unit in units if unit.veiled_on == war.coming_day),
        "reserve": len(force.units) - len(units) - len(lost),
        "lost": dict(Counter(unit.fate or "open" for unit in lost)),
    }


def _modifier(modifier: Modifier) -> ModifierView:
    return cast(ModifierView, facts_of(modifier))


def _objective(objective: Objective) -> ObjectiveView:
    return {
        "kind": objective.kind,
        "at": objective.at,
        "holder": objective.holder,
        "destroyed": objective.destroyed,
        "reward": objective.reward,
        "won": objective.won,
        "bonus": objective.pays and objective.reward != "none",
        "effects": list(map(_modifier, objective.effects)),
    }


def _awaiting(war: War, in_play: list[str]) -> Message:
    if war.outcome is not None:
        return message("war.draw" if war.outcome == DRAW else "war.won", side=war.outcome)
    if sides := [side for side in in_play if not war.sides[side].ready]:
        return message("war.await_orders", window=war.window, sides=sides)
    if sides := day.awaits_consent(war):
        return message("war.await_consent", sides=sides)
    return message("war.await_resolve", window=war.window)
