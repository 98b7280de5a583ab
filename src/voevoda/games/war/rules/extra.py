"""W16: the extra actions that criticals earn."""

from collections.abc import Iterable

from voevoda.core.errors import allowed
from voevoda.games.war.rules import battle, objectives
from voevoda.games.war.rules.state import Objective, War
from voevoda.games.war.rules.strike import Phase
from voevoda.games.war.rules.units import Unit, standing


def seizable(war: War, side: str, among: Iterable[Objective]) -> list[Objective]:
    return [objective for objective in among if allowed(objectives.vet_can_be_won, war, side, objective)]


def take_extra_actions(phase: Phase) -> None:
    war = phase.war
    for front, present, orders in battle.fields(phase):
        attacks = {side: battle.attacks(war, side, orders[side], present) for side in present}
        seizures = {
            side: [
                (objective, battle.still_there(war, order))
                for order in orders[side]
                if order.objective is not None
                for objective in seizable(war, side, [war.objectives[order.objective]])
                if objective.at == front
            ]
            for side in present
        }
        claims: dict[str, dict[str, bool]] = {}
        for side in present:
            for attack in attacks[side]:
                battle.carry_out(phase, front, attack)
            for objective, units in seizures[side]:
                if phase.counted(units):
                    claims.setdefault(objective.name, {})[side] = _seize(phase, side, objective, units)
        for name, claimed in claims.items():
            _settle(phase, war.objectives[name], claimed)


def _seize(phase: Phase, side: str, objective: Objective, units: list[Unit]) -> bool:
    front, holder = objective.at, objective.holder
    phase.table.tell("war.seizure", phase.witnesses(front, holder), side=side, objective=objective.name, front=front)
    if holder is None or not phase.war.sides[holder].critical:
        return True
    garrison = phase.deployment[front].get(holder, [])
    phase.strike(front, phase.troop(side, front, units), phase.troop(holder, front, garrison))
    return not standing(garrison)


def _settle(phase: Phase, objective: Objective, claimed: dict[str, bool]) -> None:
    audience = phase.witnesses(objective.at, objective.holder)
    winner = next((side for side, succeeded in claimed.items() if succeeded), None)
    if winner is None or any(phase.war.hostile(winner, side) for side in claimed):
        phase.table.tell("war.assault_fails", audience, objective=objective.name, front=objective.at)
    else:
        objectives.win(phase.war, phase.table, audience, objective, winner)
