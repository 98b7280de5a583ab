"""W12, phase 2: the fights for objectives."""

from itertools import combinations

from voevoda.core.errors import Illegal
from voevoda.core.messages import message
from voevoda.games.war.rules import objectives
from voevoda.games.war.rules.state import Objective, OrderKind
from voevoda.games.war.rules.strike import Phase, Troop
from voevoda.games.war.rules.units import Unit, standing


def contest_objectives(phase: Phase, lapsed: set[Unit]) -> None:
    war = phase.war
    busy: set[Unit] = set()
    sent: dict[tuple[OrderKind, str | None, str], list[Unit]] = {}
    for side in war.sides.values():
        for order in side.orders:
            units = war.called(order.units)
            busy.update(units)
            # The Storyteller may have moved the objective since the order was given.
            front = war.objectives[order.objective].at if order.objective else order.front
            arrived = [unit for unit in standing(units) if unit not in lapsed and unit.at == front]
            sent.setdefault((order.kind, order.objective, side.name), []).extend(arrived)

    there = war.objectives_by_front()
    for objective in (each for front in war.fronts for each in there.get(front, ())):
        front, holder = objective.at, objective.holder
        troops = {
            side: phase.troop(side, front, units)
            for side in war.sides
            if (units := sent.get(("assault", objective.name, side), [])) and _worth_assaulting(phase, side, objective)
        }
        if not troops:
            continue
        audience = phase.witnesses(front, holder)
        phase.table.tell("war.assault", audience, objective=objective.name, front=front, by=list(troops))
        if holder is not None:
            defenders = sent.get(("defend", objective.name, holder))
            if not defenders:
                defenders = [unit for unit in phase.deployment[front].get(holder, []) if unit not in busy]
                busy.update(defenders)
            troops[holder] = phase.troop(holder, front, defenders)
        if (winner := _fight_for(phase, objective, [troops[side] for side in war.sides if side in troops])) is None:
            phase.table.tell("war.assault_fails", audience, objective=objective.name, front=front)
        else:
            objectives.win(war, phase.table, audience, objective, winner)


def _worth_assaulting(phase: Phase, side: str, objective: Objective) -> bool:
    """In fog a side may arrive to find the bridge already down, or an ally there. It is told so."""
    try:
        objectives.vet_can_be_won(phase.war, side, objective)
    except Illegal as refusal:
        why = message(refusal.kind, **refusal.facts)
        phase.table.tell("war.assault_void", (side,), side=side, objective=objective.name, front=objective.at, why=why)
        return False
    return True


def _fight_for(phase: Phase, objective: Objective, troops: list[Troop]) -> str | None:
    hostile = phase.war.hostile
    for one, other in combinations(troops, 2):
        if hostile(one.side, other.side):
            first, second = (other, one) if one.side == objective.holder else (one, other)
            phase.clash(objective.at, first, second)
    left = [troop.side for troop in troops if standing(troop.units)]
    if not left or objective.holder in left or any(hostile(left[0], side) for side in left):
        return None
    return left[0]
