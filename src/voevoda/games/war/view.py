"""What a seat is shown of the war, what the war is waiting for, and what may be done about it."""

from collections import Counter
from collections.abc import Iterator

from voevoda.core.messages import Facts, Message, facts_of, message
from voevoda.core.names import quote
from voevoda.core.offers import Offer, offer, offered_to
from voevoda.core.seats import Seat
from voevoda.games.war.rules import day, extra, orders, pools
from voevoda.games.war.rules.intelligence import fronts_in_sight, known
from voevoda.games.war.rules.state import DRAW, Objective, Side, War
from voevoda.games.war.rules.units import EQUIPMENT, Force, standing


def players(war: War) -> list[str]:
    return list(war.sides)


def view(whole: War, seat: Seat) -> Facts:
    war, sight = known(whole, seat), fronts_in_sight(whole, seat)
    ordering = day.sides_in_play(war)
    in_play = [side for side in ordering if seat.speaks_for(side)]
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
        "forces": {name: _force(war, force) for name, force in war.forces.items()},
        "objectives": {name: _objective(objective) for name, objective in war.objectives.items()},
        "modifiers": [facts_of(modifier) for modifier in war.modifiers],
        "victory": [facts_of(victory) | {"hold": list(victory.hold)} for victory in war.victory],
        "awaiting": _awaiting(war, ordering),
        "offers": offered_to(seat, _offers(war, in_play)),
    }


def moment(shown: Facts) -> object:
    """The part of a view that a tap relies on. Orders leave it as it was, so commanders never trip each other."""
    return [shown["day"], shown["window"], shown["outcome"]]


def _side(war: War, side: Side, seat: Seat, in_play: bool) -> Facts:
    shown: Facts = {
        "standing": len(standing(war.units(side.name))),
        "command": sum(value for _, value, _ in pools.commander_dice(war, side.name, "command")),
        "control": sum(value for _, value, _ in pools.commander_dice(war, side.name, "control")),
        "specialities": list(side.commander.specialities),
        "alliance": side.alliance,
        "support": {front: facts_of(gear) for front, gear in side.support.items()},
        "critical": side.critical,
        "ready": side.ready,
    }
    if seat.speaks_for(side.name):
        shown |= {
            "willpower": side.commander.willpower,
            "in_play": in_play,
            "approved": side.approved,
            "orders": [orders.describe(order) for order in side.orders],
        }
    return shown


def _force(war: War, force: Force) -> Facts:
    units = standing(force.units.values())
    lost = [unit for unit in force.units.values() if unit.lost]

    def by_front(fronts: list[str | None]) -> dict[str, int]:
        if not fronts:  # mostly there are none, and even an empty Counter is slow
            return {}
        counts = Counter(fronts)
        return {front: counts[front] for front in war.fronts if front in counts}

    return {
        "side": force.side,
        "rank": force.rank,
        "size": force.size,
        **{kind: getattr(force, kind) for kind in EQUIPMENT},
        "quintessence": force.quintessence,
        "standing": len(units),
        "people": sum(unit.people for unit in units),
        "left_over": force.left_over,
        "at": by_front([unit.at for unit in units]),
        "fought": by_front([unit.at for unit in units if unit.fought]),
        "extra": by_front([unit.at for unit in units if unit.extra]),
        "sabotaged": by_front([unit.at for unit in units if unit.sabotaged]),
        "veiled": by_front([unit.at for unit in units if unit.veiled_on == war.coming_day]),
        "reserve": len(force.units) - len(units) - len(lost),
        "lost": dict(Counter(unit.fate or "open" for unit in lost)),
    }


def _objective(objective: Objective) -> Facts:
    return {
        "kind": objective.kind,
        "at": objective.at,
        "holder": objective.holder,
        "destroyed": objective.destroyed,
        "reward": objective.reward,
        "won": objective.won,
        "bonus": objective.pays and objective.reward != "none",
        "effects": [facts_of(effect) for effect in objective.effects],
    }


def _awaiting(war: War, in_play: list[str]) -> Message:
    if war.outcome is not None:
        return message("war.draw" if war.outcome == DRAW else "war.won", side=war.outcome)
    if sides := [side for side in in_play if not war.sides[side].ready]:
        return message("war.await_orders", window=war.window, sides=sides)
    if sides := day.awaits_consent(war):
        return message("war.await_consent", sides=sides)
    return message("war.await_resolve", window=war.window)


def _offers(war: War, in_play: list[str]) -> Iterator[Offer]:
    for side in day.awaits_consent(war):
        yield offer("approve", f"approve {quote(side)}", None, side)
    if war.outcome is not None:
        return
    yield offer("resolve", "resolve")
    for side in in_play:
        prefix = f"{quote(side)}:"
        for kind, windows in orders.WINDOWS.items():
            if war.window in windows and kind != "seize":
                yield offer(kind, f"{prefix} {kind.replace('_', ' ')}", side, side, unfinished=True)
        if war.window == "extra":
            busy = orders.ordered(war, war.sides[side])
            fronts = {unit.at for unit in standing(war.units(side)) if unit.extra and unit not in busy}
            stood_down = {order.front for order in war.sides[side].orders if order.kind == "stand_down"}
            for front in war.fronts:
                for objective in extra.seizable(war, side, front) if front in fronts - stood_down else ():
                    yield offer("seize", f"{prefix} seize {quote(objective.name)}", side, side, objective.name)
        if not war.sides[side].ready:
            yield offer("ready", f"{prefix} ready", side, side)
        if war.sides[side].orders:
            yield offer("clear", f"{prefix} clear", side, side)
