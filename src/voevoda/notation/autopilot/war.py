"""`SIDE: auto`: give a side's orders for this window, and mark it ready."""

from voevoda.dice.table import Table
from voevoda.notation.autopilot import read_tactic, whim_of
from voevoda.notation.grammar import Move
from voevoda.notation.war import Said, commanding, grammar
from voevoda.tactics.war import DEFAULT, TACTICS
from voevoda.tactics.war.staff import Staff
from voevoda.war import day, orders


@grammar.verb("auto", players=True)
def _auto(said: Said) -> Move:
    war, side = said.state, commanding(said)
    name = read_tactic(said.line, TACTICS, DEFAULT)

    def move(table: Table) -> None:
        day.vet_not_over(war)
        table.tell("tactics.commands", (side.name,), side=side.name, tactic=name)
        given, staff = len(side.orders), Staff(war, table, side.name)
        TACTICS[name].command(staff, whim_of((war.day, war.window, side.name, staff.deployment)))
        if side.approved and len(side.orders) > given and not said.seat.is_gm:
            orders.withdraw_consent(war, table, side)
        day.ready(war, table, side)

    return move
