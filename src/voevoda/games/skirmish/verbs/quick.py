"""Verbs that make several moves at one tap."""

from voevoda.dice.table import Table
from voevoda.games.skirmish import striking
from voevoda.games.skirmish.verbs.phrases import CommandContext, actor, fighter, grammar
from voevoda.notation.grammar import Move


@grammar.verb("strike", players=True)
def _strike(ctx: CommandContext) -> Move:
    if ctx.state.turn is not None or not ctx.seat.is_gm:
        actor(ctx)
    return ctx.do(striking.strike, ctx.seat, None if ctx.line.at_end else fighter(ctx))


@grammar.verb("quick", players=True)
def _quick(ctx: CommandContext) -> Move:
    """Any other command, and then the end of the turn if nothing is left to decide."""
    actor(ctx)
    move = grammar.read_within(ctx)

    def quickly(table: Table) -> None:
        move(table)
        striking.end_if_spent(ctx.state, table, ctx.seat)

    return quickly
