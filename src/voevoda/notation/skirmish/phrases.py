"""How a command of a skirmish names fighters and weapons."""

from typing import TypeAlias

from voevoda.notation.grammar import Grammar, Reading
from voevoda.notation.line import Line
from voevoda.skirmish.fight import Fight
from voevoda.skirmish.fighters import Fighter
from voevoda.skirmish.view import visible_fighters
from voevoda.skirmish.weapons import BARE_HANDS

Said: TypeAlias = Reading[Fight]
grammar: Grammar[Fight] = Grammar("skirmish")


def fighter(said: Said) -> Fighter:
    return said.state.fighters[said.line.name("fighter", visible_fighters(said.state, said.seat))]


def own_hero(said: Said) -> Fighter:
    """The hero named, whom a player need not name."""
    unnamed = said.line.at_end and said.seat.name in said.state.fighters
    hero = said.state.fighters[said.seat.name] if unnamed else fighter(said)
    said.act_for(hero.name if hero.role == "hero" else None)
    return hero


def actor(said: Said) -> Fighter:
    """Whoever's turn it is, if this seat plays them."""
    turn = said.state.turn
    said.act_for(turn.actor if turn and said.state.actor.role == "hero" else None)
    return said.state.actor


def weapon_slot(line: Line, bearer: Fighter) -> int:
    """A weapon's place in its bearer's list. Of two alike, the one that is readier to use."""
    names = [weapon.name for weapon in bearer.weapons]
    if line.peek().isdigit():
        return line.number(1, max(1, len(names))) - 1
    name = line.term(*dict.fromkeys(names), BARE_HANDS.name, group="weapon")
    slots = [slot for slot, each in enumerate(names) if each == name] or [len(names)]
    return min(slots, key=lambda slot: (not bearer.can_use(slot), bearer.weapon(slot).empty))
