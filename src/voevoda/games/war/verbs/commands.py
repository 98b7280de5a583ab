"""A commander's orders."""

from typing import cast

from voevoda.core import limits
from voevoda.dice.table import Table
from voevoda.games.war.rules import day, orders
from voevoda.games.war.rules.orders import OrderBook
from voevoda.games.war.rules.state import OrderKind, Side
from voevoda.games.war.verbs.phrases import CommandContext, commanding, grammar, named_front, named_objective, units
from voevoda.notation.grammar import Move


def _book(ctx: CommandContext) -> OrderBook:
    return OrderBook(ctx.state, commanding(ctx))


def _willpower(ctx: CommandContext) -> bool:
    return bool(ctx.line.maybe("willpower"))


def _order(ctx: CommandContext, side: Side, give: Move) -> Move:
    def move(table: Table) -> None:
        give(table)
        if side.approved and not ctx.seat.is_gm:
            orders.withdraw_consent(ctx.state, table, side)

    return move


@grammar.verb("move", "retreat", "reinforce", players=True)
def _send(ctx: CommandContext) -> Move:
    book, kind = _book(ctx), cast(OrderKind, ctx.verb)
    picks, front = units(ctx), named_front(ctx, "to")
    return _order(ctx, book.side, ctx.tell(book.send, kind, picks, front, kind == "move" and _willpower(ctx)))


@grammar.verb("intercept", players=True)
def _intercept(ctx: CommandContext) -> Move:
    book, front = _book(ctx), named_front(ctx)
    ctx.line.term("with")
    return ctx.tell(book.send, "intercept", units(ctx), front, _willpower(ctx))


@grammar.verb("assault", "defend", players=True)
def _contest(ctx: CommandContext) -> Move:
    book, objective = _book(ctx), named_objective(ctx)
    ctx.line.term("with")
    return ctx.tell(book.contest, cast(OrderKind, ctx.verb), units(ctx), objective, _willpower(ctx))


@grammar.verb("attack", players=True)
def _attack(ctx: CommandContext) -> Move:
    book, targets = _book(ctx), units(ctx)
    ctx.line.term("with")
    return ctx.tell(book.attack, targets, units(ctx), named_front(ctx, "at"), _willpower(ctx))


@grammar.verb("stand down", players=True)
def _stand_down(ctx: CommandContext) -> Move:
    return ctx.tell(_book(ctx).stand_down, named_front(ctx, "at"))


@grammar.verb("seize", players=True)
def _seize(ctx: CommandContext) -> Move:
    return ctx.tell(_book(ctx).seize, named_objective(ctx), _willpower(ctx))


@grammar.verb("ready", players=True)
def _ready(ctx: CommandContext) -> Move:
    return ctx.do(day.ready, commanding(ctx), by_gm=ctx.seat.is_gm)


@grammar.verb("clear", players=True)
def _clear(ctx: CommandContext) -> Move:
    return ctx.do(orders.clear, commanding(ctx))


@grammar.verb("cancel", players=True)
def _cancel(ctx: CommandContext) -> Move:
    return ctx.do(orders.cancel, commanding(ctx), ctx.line.number(1, limits.UNITS))
