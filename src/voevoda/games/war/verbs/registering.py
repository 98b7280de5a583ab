"""How a verb joins the war's grammar. Unless it says otherwise, it is refused while the orders are sealed."""

from collections.abc import Callable

from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import War
from voevoda.games.war.verbs.phrases import CommandContext, grammar
from voevoda.notation.grammar import Handler, Move


def verb(*verbs: str, players: bool = False, sealed: bool = False) -> Callable[[Handler[War]], Handler[War]]:
    """`sealed` is for a verb that can change no order and no roll, so that dice already entered still fit."""

    def register(handler: Handler[War]) -> Handler[War]:
        def guarded(ctx: CommandContext) -> Move:
            if not sealed:
                day.vet_not_sealed(ctx.state)
            return handler(ctx)

        return grammar.verb(*verbs, players=players)(guarded)

    return register
