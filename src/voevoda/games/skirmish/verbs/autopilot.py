"""`auto`: spend this turn's successes, or play the next turn of the GM's fighters."""

from functools import partial

from voevoda.core.errors import Illegal
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import declarations, turns
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import seen
from voevoda.games.skirmish.tactics import DEFAULT, TACTICS, play
from voevoda.games.skirmish.verbs.phrases import CommandContext, actor, grammar
from voevoda.notation.autopilot import read_tactic, rng_for
from voevoda.notation.grammar import Move


@grammar.verb("auto", players=True)
def _auto(ctx: CommandContext) -> Move:
    fight = ctx.state
    if fight.turn is not None:
        actor(ctx)
    elif not ctx.seat.is_gm:
        raise Illegal("tactics.begin_turn_first")
    name = read_tactic(ctx.line, TACTICS, DEFAULT)
    return partial(_hero_turn if fight.turn and fight.actor.role == "hero" else _gm_turn, fight, name)


def _hero_turn(fight: Fight, name: str, table: Table) -> None:
    """The turn stays open for complications and karma, which are the player's call. Sent again, this ends it."""
    table.tell("tactics.plays", seen(fight.actor), who=fight.actor.name, tactic=name)
    told = len(table.events)
    play.take_turn(fight, table, TACTICS[name], rng_for((fight.round, fight.actor)), karma=False)
    if len(table.events) == told:
        turns.end(fight, table)


def _gm_turn(fight: Fight, name: str, table: Table) -> None:
    fight.vet_not_over()
    under_way = fight.turn or fight.declaration
    fighter = fight.fighters[under_way.actor] if under_way else play.next_to_act(fight)
    if fighter.role == "hero":
        raise Illegal("tactics.heroes_are_next")
    table.tell("tactics.plays", (), who=fighter.name, tactic=name)
    tactic, rng = TACTICS[name], rng_for((fight.round, fighter))
    if not under_way:
        play.declare(fight, table, fighter, tactic, rng)
    if fight.turn is None:
        declaration = declarations.waiting_declaration(fight)
        if not under_way and any(declarations.asked(fight, declaration)):
            return
        play.resolve(fight, table)
    if fight.turn is not None:
        play.take_turn(fight, table, tactic, rng)
        turns.end(fight, table)
