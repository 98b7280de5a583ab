"""W16: the extra actions that criticals earn."""

from voevoda.core.errors import allowed
from voevoda.games.war.rules import battle, objectives
from voevoda.games.war.rules.state import Objective, War
from voevoda.games.war.rules.strike import Phase
from voevoda.games.war.rules.units import Unit, standing


def seizable(war: War, side: str, front: str) -> list[Objective]:
    here = (objective for objective in war.objectives.values() if objective.at == front)
    return [objective for objective in here if allowed(objectives.vet_can_be_won, war, side, objective)]


def take_extra_actions(phase: Phase) -> None:
    war = phase.war
    for front, present in phase.deployment.items():
        attacks = {side: battle.attacks(war, side, front, present) for side in present}
        seizures = {
            side: [
                (objective, battle.still_there(war, order))
                for order in battle.orders_at(war, side, front)
                for objective in seizable(war, side, front)
                if order.objective == objective.name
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
    phase.table.tell("war.seizure", phase.witnesses(front, holder), side=side, objective=objective.name)
    if holder is None or not phase.war.sides[holder].critical:
        return True
    garrison = phase.deployment[front].get(holder, [])
    phase.strike(front, phase.troop(side, front, units), phase.troop(holder, front, garrison))
    return not standing(garrison)


def _settle(phase: Phase, objective: Objective, claimed: dict[str, bool]) -> None:
    audience = phase.witnesses(objective.at, objective.holder)
    winner = next((side for side, succeeded in claimed.items() if succeeded), None)
    if winner is None or any(phase.war.hostile(winner, side) for side in claimed):
        phase.table.tell("war.assault_fails", audience, objective=objective.name)
    else:
        objectives.win(phase.table, audience, objective, winner)
