"""W17: winning and losing objectives, and what phase 5 makes of them."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import Audience
from voevoda.dice.table import Table
from voevoda.games.war.rules import memory
from voevoda.games.war.rules.state import Objective, War


def vet_can_be_won(war: War, side: str, objective: Objective) -> None:
    if objective.destroyed:
        raise Illegal("war.bridge_is_down", objective=objective.name)
    if objective.holder is not None and not war.hostile(side, objective.holder):
        raise Illegal("war.already_ours", objective=objective.name)


def win(war: War, table: Table, audience: Audience, objective: Objective, side: str) -> None:
    was = objective.holder
    if not (was == side and objective.won):
        objective.holder, objective.won, objective.tallied = side, True, None
    kind = "war.bridge_destroyed" if objective.destroyed else "war.objective_won"
    table.tell(kind, audience, side=side, objective=objective.name, front=objective.at, was=was)
    memory.hear(war, audience, objective)


def award(war: War, table: Table, objective: Objective, side: str) -> None:
    audience = war.witnesses(objective.at, side, objective.holder)
    table.tell("war.awarded", audience, objective=objective.name, front=objective.at)
    win(war, table, audience, objective, side)


def revoke(war: War, table: Table, objective: Objective) -> None:
    if objective.holder is None:
        raise Illegal("war.nobody_holds", objective=objective.name)
    audience = war.witnesses(objective.at, objective.holder)
    table.tell("war.revoked", audience, objective=objective.name, front=objective.at, was=objective.holder)
    objective.holder, objective.won, objective.tallied = None, False, None
    memory.hear(war, audience, objective)


def tally(war: War, table: Table) -> None:
    for objective in war.objectives.values():
        if objective.holder is not None and objective.tallied is None:
            objective.tallied = war.day
            if objective.pays and objective.reward != "none":
                audience = war.known_to(objective.holder)
                table.tell("war.bonus", audience, side=objective.holder, objective=objective.name, to=objective.reward)
