"""W17: winning and losing objectives, and what phase 5 makes of them."""

from dataclasses import replace

from voevoda.core.errors import Illegal
from voevoda.core.messages import Audience
from voevoda.dice.table import Table
from voevoda.games.war.rules.state import Objective, War
from voevoda.games.war.rules.units import Force, Unit, standing


def vet_can_be_won(war: War, side: str, objective: Objective) -> None:
    if objective.destroyed:
        raise Illegal("war.bridge_is_down", objective=objective.name)
    if objective.holder is not None and not war.hostile(side, objective.holder):
        raise Illegal("war.already_ours", objective=objective.name)


def win(table: Table, audience: Audience, objective: Objective, side: str) -> None:
    if not (objective.holder == side and objective.won):
        objective.holder, objective.won, objective.tallied = side, True, None
    kind = "war.bridge_destroyed" if objective.destroyed else "war.objective_won"
    table.tell(kind, audience, side=side, objective=objective.name)


def award(war: War, table: Table, objective: Objective, side: str) -> None:
    audience = war.witnesses(objective.at, side, objective.holder)
    table.tell("war.awarded", audience, objective=objective.name)
    win(table, audience, objective, side)


def revoke(war: War, table: Table, objective: Objective) -> None:
    if objective.holder is None:
        raise Illegal("war.nobody_holds", objective=objective.name)
    table.tell("war.revoked", war.witnesses(objective.at, objective.holder), objective=objective.name)
    objective.holder, objective.won, objective.tallied = None, False, None


def tally(war: War, table: Table) -> None:
    for objective in war.objectives.values():
        if objective.holder is not None and objective.tallied is None:
            objective.tallied = war.day
            if objective.pays and objective.reward != "none":
                audience = war.known_to(objective.holder)
                table.tell("war.bonus", audience, side=objective.holder, objective=objective.name, to=objective.reward)


def draw_on_nodes(war: War, table: Table) -> None:
    """Units able to use Quintessence split on their side's nodes, and their halves pair up anywhere else."""
    nodes = {(each.holder, each.at) for each in war.objectives.values() if each.kind == "node"}
    deployment = war.deployment() if war.rules.fog else None
    for force in war.forces.values():
        by_front: dict[str, list[Unit]] = {}
        for unit in standing(force.units.values()):
            if unit.half or force.quintessence:
                by_front.setdefault(str(unit.at), []).append(unit)
        whole: list[Unit] = []
        for front, units in by_front.items():
            if force.quintessence and (force.side, front) in nodes:
                splitting = [unit for unit in units if not unit.half and unit.people > 1]
                whole += splitting
                kind, count = "war.node_splits", len(splitting)
            else:
                kind, count = "war.halves_pair", _pair(force, [unit for unit in units if unit.half])
            if count:
                audience = war.witnesses(front, deployment=deployment)
                table.tell(kind, audience, force=force.name, front=front, count=count)
        _split(force, sorted(whole, key=lambda unit: unit.number))


def _split(force: Force, units: list[Unit]) -> None:
    for number, unit in enumerate(units, max(force.units, default=0) + 1):
        force.units[number] = replace(unit, number=number, people=unit.people // 2, half=True)
        unit.people -= unit.people // 2
        unit.half = True


def _pair(force: Force, halves: list[Unit]) -> int:
    for lower, higher in zip(halves[::2], halves[1::2], strict=False):
        lower.people += higher.people
        lower.half = False
        del force.units[higher.number]
    return len(halves) // 2
