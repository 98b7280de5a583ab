"""Playing a fight to its end."""

from random import Random

from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import roster, turns
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.tactics import play
from voevoda.stats.estimates import Result

SIDES = ("heroes", "foes")
MOST_ROUNDS = 200
BLOODLESS_ROUNDS = 25
"""So many rounds in a row without a wound, or a step on a clock, make a stalemate."""


def play_out(fight: Fight, table: Table, rng: Random, heroes: play.Tactic, foes: play.Tactic) -> Result:
    before = {name: fighter.standing for name, fighter in fight.fighters.items()}
    first = latest = last_blood = fight.round or 1  # a calm scene comes to blows with the first declaration
    blood = _blood(fight)
    while fight.outcome is None:
        if fight.round > latest:
            latest, was, blood = fight.round, blood, _blood(fight)
            if blood != was:
                last_blood = latest
            if latest - last_blood >= BLOODLESS_ROUNDS or latest - first >= MOST_ROUNDS:
                break
        if fight.turn is not None:
            play.take_turn(fight, table, foes if fight.fighters[fight.turn.actor].role == "foe" else heroes, rng)
            turns.end(fight, table)
        elif (declaration := fight.declaration) is not None:
            _step_out(table, fight.fighters[declaration.actor])
            if not play.interrupt(fight, table, declaration, heroes, rng):
                play.resolve(fight, table)
        elif (actor := play.next_to_act(fight)).role == "hero":
            turns.hero_turn(fight, table, actor)
        else:
            play.declare(fight, table, actor, foes if actor.role == "foe" else heroes, rng)

    losses = dict.fromkeys(SIDES, 0)
    for name, fighter in fight.fighters.items():
        losses[fighter.side] += before[name] - fighter.standing
    down = {hero.name: not hero.standing for hero in fight.heroes}
    winners: list[str] = [side for side in SIDES if side == fight.outcome]
    return Result(fight.outcome, winners, fight.round - first + (fight.outcome is not None), losses, down)


def _step_out(table: Table, declarer: Fighter) -> None:
    """No GM is here to reveal a hidden fighter, so it shows itself when it acts, though not its numbers."""
    if declarer.secret == "everything":
        roster.conceal(table, declarer, "numbers")


def _blood(fight: Fight) -> int:
    wounds = sum([fighter.wounds - fighter.count for fighter in fight.fighters.values()])
    return wounds + sum([clock.filled for clock in fight.clocks.values()])
