"""W15, W19, phase 5: the tally, victory, retreats and reinforcements."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.war.rules import objectives
from voevoda.games.war.rules.state import DRAW, Order, Victory, War
from voevoda.games.war.rules.units import Unit, muster, standing


def open_window(war: War, table: Table) -> None:
    objectives.tally(war, table)
    objectives.draw_on_nodes(war, table)
    _judge(war, table)
    war.ended = None if war.outcome is None else "by_rules"


def close_window(war: War, table: Table) -> None:
    for side in war.sides.values():
        if side.orders and not side.approved:
            table.tell("war.not_approved", (side.name,), side=side.name)
            continue
        for order in side.orders:
            if units := _moving(war, order):
                for unit in units:
                    unit.at, unit.lost, unit.fate = order.front, False, None
                kind = "war.retreats" if order.kind == "retreat" else "war.reinforces"
                table.tell(kind, war.witnesses(order.front), side=side.name, front=order.front, units=muster(units))


def may_reinforce(unit: Unit) -> bool:
    return unit.fate == "fled" if unit.lost else unit.at is None


def reconsider(war: War, table: Table) -> None:
    """Healing or an approved reinforcement may reopen a war that this window's check has ended."""
    if war.ended == "by_rules":
        _judge(war, table)


def stop(war: War, table: Table, outcome: str | None) -> None:
    war.outcome, war.ended = outcome or DRAW, "by_gm"
    table.tell("war.stopped", EVERYONE)
    _announce(war, table)


def go_on(war: War, table: Table) -> None:
    if war.outcome is None:
        raise Illegal("game.not_over")
    if war.ended == "by_rules":
        war.waived += _grounds(war)
    war.outcome = war.ended = None
    _announce(war, table)


def _moving(war: War, order: Order) -> list[Unit]:
    units = war.called(order.units)
    return standing(units) if order.kind == "retreat" else [unit for unit in units if may_reinforce(unit)]


def _judge(war: War, table: Table) -> None:
    grounds = _grounds(war)
    war.waived = [ground for ground in war.waived if ground in grounds]
    winners = {winner for ground, winner in grounds.items() if ground not in war.waived}
    outcome = None if not winners else winners.pop() if len(winners) == 1 else DRAW
    if outcome != war.outcome:
        war.outcome = outcome
        _announce(war, table)


def _grounds(war: War) -> dict[str, str]:
    """Each reason for the war to end now, with the outcome that it gives."""
    first = {side: next(other for other in war.sides if not war.hostile(side, other)) for side in war.sides}
    alive = [
        side.name
        for side in war.sides.values()
        if any(unit.standing for unit in war.units(side.name))
        or (side.approved and any(_moving(war, order) for order in side.orders))
    ]
    camps = {first[side] for side in alive}
    if len(camps) <= 1:
        outcome = camps.pop() if camps else DRAW
        return {f"last standing: {outcome}": outcome}
    return {f"condition {n}": first[each.side] for n, each in enumerate(war.victory) if _met(war, each, alive)}


def _met(war: War, victory: Victory, alive: list[str]) -> bool:
    holders = [war.objectives[name].holder for name in victory.hold]
    held = all(holder is not None and not war.hostile(victory.side, holder) for holder in holders)
    return held and (not victory.survive or (victory.side in alive and war.day >= victory.survive))


def _announce(war: War, table: Table) -> None:
    kind = "war.goes_on" if war.outcome is None else "war.draw" if war.outcome == DRAW else "war.won"
    table.tell(kind, EVERYONE, side=war.outcome)
