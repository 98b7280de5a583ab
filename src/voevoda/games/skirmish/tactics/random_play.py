"""Random legal play: the yardstick for the other tactics."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from voevoda.core.errors import allowed
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import risks, spending
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.tactics.play import Choice, enemies_in_sight, in_sight


class RandomTactic:
    """Each lawful choice is as likely as any other. It never throws a success away, and names no complication."""

    def interrupts(self, fight: Fight, hero: Fighter, declarer: Fighter, rng: Random) -> bool:
        return rng.random() < 0.5

    def choose(self, fight: Fight, actor: Fighter, rng: Random) -> Choice:
        slot = rng.choice([slot for slot in range(len(actor.weapons)) if actor.can_use(slot)] or [0])
        attacks = [Choice("attack", (enemy,), slot) for enemy in enemies_in_sight(fight, actor)]
        return rng.choice([*attacks, Choice("defend")])

    def spend(self, fight: Fight, table: Table, rng: Random, *, karma: bool) -> None:
        turn = fight.this_turn()
        while turn.targets:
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
