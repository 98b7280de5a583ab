"""Taking a fight through its steps, with a tactic making each choice."""

from dataclasses import dataclass
from random import Random
from typing import Literal, Protocol

from voevoda.core.errors import Illegal, allowed
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish import knowledge
from voevoda.games.skirmish.rules import check, declarations, places, spending, turns
from voevoda.games.skirmish.rules.fight import Clock, Declaration, Fight, Place
from voevoda.games.skirmish.rules.fighters import Fighter, seen


@dataclass(slots=True)
class Choice:
    goal: Literal["attack", "defend", "reload", "work"]
    names: tuple[str, ...] = ()
    """The targets, or whom or where it covers, or the clock that it works at."""
    slot: int = 0
    place: str | None = None
    """Where it walks first."""


class Tactic(Protocol):
    def for_many_runs(self) -> "Tactic":
        """The same tactic for runs from one position, among which it may remember what it has worked out."""

    def choose(self, fight: Fight, actor: Fighter, rng: Random) -> Choice:
        """What to do with a turn, in the fight as the actor knows it. Only a hero may spend it all reloading."""

    def interrupts(self, fight: Fight, hero: Fighter, declarer: Fighter, rng: Random) -> bool: ...

    def spend(self, fight: Fight, table: Table, rng: Random, *, karma: bool) -> None:
        """Spend what the turn's check gave, and leave the turn open."""


def known_to(fight: Fight, actor: Fighter) -> Fight:
    """The foes know all that the GM does. Heroes, and allies too, know only what the players do."""
    return fight if actor.role == "foe" else knowledge.known(fight, actor)


def in_sight(actor: Fighter, other: Fighter) -> bool:
    return actor.role == "foe" or seen(other) is EVERYONE


def clocks_to_fill(fight: Fight, actor: Fighter) -> list[Clock]:
    """Those that would win for its side."""
    return [
        each for each in fight.clocks.values() if each.wins == actor.side and each.filled < each.size and not each.spent
    ]


def words_for(clock: Clock) -> str:
    """The declared goal of a GM fighter who works at it. All hear it, so a secret clock goes unnamed."""
    return "…" if clock.secret else clock.name


def skill_for(clock: Clock, actor: Fighter) -> str:
    return clock.skill or max(actor.skills, key=actor.skills.__getitem__, default="fighting")


def move(fight: Fight, table: Table, mover: Fighter, place: Place) -> None:
    """If it can, for all that it knows."""
    blind = mover.role != "foe"
    if allowed(places.vet_move, fight, mover, place, blind=blind):
        places.move(fight, table, mover, place, blind=blind)


def next_to_act(fight: Fight) -> Fighter:
    """S4: the GM's fighters, then the heroes, each in the order of the scenario."""
    hero = None
    for fighter in fight.fighters.values():
        if not fighter.acted and (hero is None or fighter.role != "hero") and fighter.standing:
            if fighter.role != "hero":
                return fighter
            hero = fighter
    if hero is None:
        raise Illegal("tactics.nobody_to_play")
    return hero


def declare(fight: Fight, table: Table, actor: Fighter, tactic: Tactic, rng: Random) -> None:
    choice = tactic.choose(known_to(fight, actor), actor, rng)
    if choice.goal == "attack":
        declarations.declare_attack(fight, table, actor, [fight.fighters[name] for name in choice.names], choice.slot)
    elif choice.goal == "work":
        declarations.declare_goal(fight, table, actor, words_for(fight.clocks[choice.names[0]]))
    else:
        declarations.declare_defence(fight, table, actor, *choice.names)


def interrupt(fight: Fight, table: Table, declaration: Declaration, tactic: Tactic, rng: Random) -> bool:
    """Let the first hero who wants to interrupt try it, and say whether a turn began."""
    declarer = fight.fighters[declaration.actor]
    for hero in declarations.asked(fight, declaration):
        if in_sight(hero, declarer) and tactic.interrupts(fight, hero, declarer, rng):
            declarations.interrupt(fight, table, hero)
            if fight.turn is not None:
                return True
    return False


def resolve(fight: Fight, table: Table) -> None:
    if allowed(declarations.vet_resolve, fight):
        declarations.resolve(fight, table)
    else:
        declarations.foil(fight, table)


def take_turn(fight: Fight, table: Table, tactic: Tactic, rng: Random, *, karma: bool = True) -> None:
    """Play the turn that is under way from where it stands, short of ending it."""
    turn = fight.this_turn()
    if turn.check is None and not turn.reloading:
        actor = fight.fighters[turn.actor]
        if actor.role == "hero":
            _act(fight, table, actor, tactic.choose(known_to(fight, actor), actor, rng))
        elif meant := [
            each.name for each in clocks_to_fill(known_to(fight, actor), actor) if words_for(each) == turn.words
        ]:
            _act(fight, table, actor, Choice("work", (meant[0],)))
    if turn.check is not None:
        tactic.spend(fight, table, rng, karma=karma)


def _act(fight: Fight, table: Table, actor: Fighter, choice: Choice) -> None:
    if choice.place is not None:
        move(fight, table, actor, fight.places[choice.place])
    if choice.goal == "attack":
        turns.hero_attack(fight, table, [fight.fighters[name] for name in choice.names], choice.slot)
    elif choice.goal == "work":
        clock = fight.clocks[choice.names[0]]
        if clock.at is not None:
            move(fight, table, actor, fight.places[clock.at])
        check.check_skill(fight, table, skill_for(clock, actor), clock.vs)
    elif choice.goal == "defend":
        turns.hero_defend(fight, table, *choice.names)
    else:
        spending.reload(fight, table, choice.slot)
