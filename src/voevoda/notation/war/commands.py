"""A commander's orders."""

from typing import cast

from voevoda.core import limits
from voevoda.dice.table import Table
from voevoda.notation.grammar import Move
from voevoda.notation.war.phrases import Said, commanding, grammar, named_front, named_objective, units
from voevoda.war import day, orders
from voevoda.war.state import OrderKind, Side


def _willpower(said: Said) -> bool:
    return bool(said.line.maybe("willpower"))


def _order(said: Said, side: Side, give: Move) -> Move:
    def move(table: Table) -> None:
        give(table)
        if side.approved and not said.seat.is_gm:
            orders.withdraw_consent(said.state, table, side)

    return move


@grammar.verb("move", "retreat", "reinforce", players=True)
def _send(said: Said) -> Move:
    side, kind = commanding(said), cast(OrderKind, said.verb)
    picks, front = units(said), named_front(said, "to")
    return _order(said, side, said.do(orders.send, side, kind, picks, front, kind == "move" and _willpower(said)))


@grammar.verb("intercept", players=True)
def _intercept(said: Said) -> Move:
    side, front = commanding(said), named_front(said)
    said.line.term("with")
    return said.do(orders.send, side, "intercept", units(said), front, _willpower(said))


@grammar.verb("assault", "defend", players=True)
def _contest(said: Said) -> Move:
    side, objective = commanding(said), named_objective(said)
    said.line.term("with")
    return said.do(orders.contest, side, cast(OrderKind, said.verb), units(said), objective, _willpower(said))


@grammar.verb("attack", players=True)
def _attack(said: Said) -> Move:
    side, targets = commanding(said), units(said)
    said.line.term("with")
    return said.do(orders.attack, side, targets, units(said), named_front(said, "at"), _willpower(said))


@grammar.verb("stand down", players=True)
def _stand_down(said: Said) -> Move:
    return said.do(orders.stand_down, commanding(said), named_front(said, "at"))


@grammar.verb("seize", players=True)
def _seize(said: Said) -> Move:
    return said.do(orders.seize, commanding(said), named_objective(said), _willpower(said))


@grammar.verb("ready", players=True)
def _ready(said: Said) -> Move:
    return said.do(day.ready, commanding(said), by_gm=said.seat.is_gm)


@grammar.verb("clear", players=True)
def _clear(said: Said) -> Move:
    return said.do(orders.clear, commanding(said))


@grammar.verb("cancel", players=True)
def _cancel(said: Said) -> Move:
    return said.do(orders.cancel, commanding(said), said.line.number(1, limits.UNITS))
