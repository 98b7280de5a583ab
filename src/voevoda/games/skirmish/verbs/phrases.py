"""How a command of a skirmish names fighters and weapons."""

from typing import TypeAlias

from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.rules.weapons import BARE_HANDS
from voevoda.games.skirmish.view import visible_fighters
from voevoda.notation.grammar import Grammar, Reading
from voevoda.notation.line import Line

CommandContext: TypeAlias = Reading[Fight]
grammar: Grammar[Fight] = Grammar("skirmish", players=lambda fight: [hero.name for hero in fight.heroes])


def fighter(ctx: CommandContext) -> Fighter:
    return ctx.state.fighters[ctx.line.name("fighter", visible_fighters(ctx.state, ctx.seat))]


def own_hero(ctx: CommandContext) -> Fighter:
    """The hero named, whom a player need not name."""
    unnamed = ctx.line.at_end and ctx.seat.name in ctx.state.fighters
    hero = ctx.state.fighters[ctx.seat.name] if unnamed else fighter(ctx)
    ctx.act_for(hero.name if hero.role == "hero" else None)
    return hero


def actor(ctx: CommandContext) -> Fighter:
    """Whoever's turn it is, if this seat plays them."""
    turn = ctx.state.turn
    ctx.act_for(turn.actor if turn and ctx.state.actor.role == "hero" else None)
    return ctx.state.actor


def weapon_slot(line: Line, bearer: Fighter) -> int:
    """A weapon's place in its bearer's list. Of two alike, the one that is readier to use."""
    names = [weapon.name for weapon in bearer.weapons]
    if line.peek().isdigit():
        return line.number(1, max(1, len(names))) - 1
    name = line.term(*dict.fromkeys(names), BARE_HANDS.name, group="weapon")
    slots = [slot for slot, each in enumerate(names) if each == name] or [len(names)]
    return min(slots, key=lambda slot: (not bearer.can_use(slot), bearer.weapon(slot).empty))
