"""Taking a fight through its steps, with a tactic making each choice."""

from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol

from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import declarations, spending, turns
from voevoda.games.skirmish.rules.fight import Declaration, Fight
from voevoda.games.skirmish.rules.fighters import Fighter, seen


@dataclass(slots=True)
class Choice:
    goal: Literal["attack", "defend", "reload"]
    targets: tuple[Fighter, ...] = ()
    slot: int = 0


class Tactic(Protocol):
    def choose(self, fight: Fight, actor: Fighter, rng: Random) -> Choice:
        """What to do with a turn. Only a hero may spend the whole of it reloading."""

    def interrupts(self, fight: Fight, hero: Fighter, declarer: Fighter, rng: Random) -> bool: ...

    def spend(self, fight: Fight, table: Table, rng: Random, *, karma: bool) -> None:
        """Spend what the turn's check gave, and leave the turn open."""


def in_sight(actor: Fighter, other: Fighter) -> bool:
    """The foes know all that the GM does. Heroes, and allies too, know only what the players do."""
    return actor.role == "foe" or seen(other) is EVERYONE


def enemies_in_sight(fight: Fight, actor: Fighter) -> list[Fighter]:
    enemies = fight.enemies(actor)
    return enemies if actor.role == "foe" else [enemy for enemy in enemies if in_sight(actor, enemy)]


def next_to_act(fight: Fight) -> Fighter:
    """S4: the GM's fighters, then the heroes, each in the order of the scenario."""
    waiting = fight.yet_to_act()
    for fighter in waiting:
        if fighter.role != "hero":
            return fighter
    return waiting[0]


def declare(fight: Fight, table: Table, actor: Fighter, tactic: Tactic, rng: Random) -> None:
    choice = tactic.choose(fight, actor, rng)
    if choice.goal == "attack":
        declarations.declare_attack(fight, table, actor, list(choice.targets), choice.slot)
    else:
        declarations.declare_defence(fight, table, actor)


def interrupt(fight: Fight, table: Table, declaration: Declaration, tactic: Tactic, rng: Random) -> bool:
    """Let the first hero who wants to interrupt try it, and say whether a turn began."""
    declarer = fight.fighters[declaration.actor]
    for hero in declarations.asked(fight, declaration):
        if in_sight(hero, declarer) and tactic.interrupts(fight, hero, declarer, rng):
            declarations.interrupt(fight, table, hero)
            if fight.turn is not None:
                return True
    return False


def resolve(fight: Fight, table: Table, declaration: Declaration) -> None:
    if declaration.goal == "attack" and not any(fight.fighters[name].standing for name in declaration.targets):
        declarations.foil(fight, table)
    else:
        declarations.resolve(fight, table)


def take_turn(fight: Fight, table: Table, tactic: Tactic, rng: Random, *, karma: bool = True) -> None:
    """Play the turn that is under way from where it stands, short of ending it."""
    turn, actor = fight.this_turn(), fight.actor
    if turn.check is None and not turn.reloading and actor.role == "hero":
        choice = tactic.choose(fight, actor, rng)
        if choice.goal == "attack":
            turns.hero_attack(fight, table, list(choice.targets), choice.slot)
        elif choice.goal == "defend":
            turns.hero_defend(fight, table)
        else:
            spending.reload(fight, table, choice.slot)
    if turn.check is not None:
        tactic.spend(fight, table, rng, karma=karma)
