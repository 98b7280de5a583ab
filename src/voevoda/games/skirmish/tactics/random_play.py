"""Random legal play: the yardstick for the other tactics."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from voevoda.core.errors import allowed
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import clocks, places, risks, spending, using
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.tactics.play import Choice, clocks_to_fill, in_sight, known_to, move


class RandomTactic:
    """Each lawful choice is as likely as any other. It never throws a success away, and names no complication."""

    def for_many_runs(self) -> "RandomTactic":
        return self

    def interrupts(self, fight: Fight, hero: Fighter, declarer: Fighter, rng: Random) -> bool:
        return rng.random() < 0.5

    def choose(self, fight: Fight, actor: Fighter, rng: Random) -> Choice:
        slot = rng.choice([slot for slot in range(len(actor.weapons)) if actor.can_use(slot)] or [0])
        attacks = [Choice("attack", (enemy.name,), slot) for enemy in fight.enemies(actor)]
        work = [Choice("work", (clock.name,)) for clock in clocks_to_fill(fight, actor)]
        choice = rng.choice([*attacks, *work, Choice("defend")])
        if choice.goal == "defend" and actor.at is not None:
            friends = [(each.name,) for each in fight.friends(actor) if each is not actor and each.at == actor.at]
            choice.names = rng.choice([(), (actor.at,), *friends])
        return choice

    def spend(self, fight: Fight, table: Table, rng: Random, *, karma: bool) -> None:
        turn = fight.checked_turn()
        while turn.check and turn.check.purpose != "defend":
            moves = list(_moves(fight, table, rng, karma))
            if not moves or (not turn.successes and rng.randrange(len(moves) + 1) == 0):
                return
            rng.choice(moves)()


def _moves(fight: Fight, table: Table, rng: Random, karma: bool) -> Iterator[Callable[[], None]]:
    actor = fight.actor
    for name in fight.this_turn().targets:
        if in_sight(actor, target := fight.fighters[name]):
            for vet, rule in (spending.vet_hit, spending.hit), (spending.vet_pierce, spending.pierce):
                if allowed(vet, fight, target):
                    yield partial(rule, fight, table, target)
            if allowed(spending.vet_effect, fight, target):
                yield partial(spending.inflict, fight, table, rng.choice(list(spending.EFFECTS)), target)
    if others := [
        each
        for each in fight.places.values()
        if allowed(places.vet_move, fight, actor, each, blind=actor.role != "foe")
    ]:
        yield partial(move, fight, table, actor, rng.choice(others))
    for clock in clocks_to_fill(known_to(fight, actor), actor) if fight.clocks else ():
        if allowed(clocks.vet_advance, fight, actor, clock) and not clocks.needs_consent(fight, actor, clock):
            yield partial(clocks.advance, fight, table, actor, clock)
    for trait in actor.all_traits():
        if trait.left and trait.effects and allowed(using.vet_use, fight, actor, trait):
            yield partial(using.use, fight, table, actor, trait)
    plain: list[tuple[Callable[[Fight], object], Callable[[Fight, Table], None]]] = [
        (spending.vet_boost, spending.boost),
        (spending.vet_reload, spending.reload),
        (risks.vet_dare, risks.dare),
        (risks.vet_steady, risks.steady),
    ]
    if actor.role == "foe":
        plain.append((risks.vet_drama_success, risks.drama_success))
    elif karma:
        plain.append((risks.vet_karma, risks.karma))
    yield from (partial(act, fight, table) for may, act in plain if allowed(may, fight))
