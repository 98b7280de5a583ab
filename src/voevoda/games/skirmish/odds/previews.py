"""The odds shown beside an attack before it is made, from only what the seat may know.

The answer is plain data. Its `lines` are short messages, the headline first.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from voevoda.core.errors import Illegal, allowed
from voevoda.core.messages import Facts, message
from voevoda.core.seats import Seat
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.skirmish.odds import attacks
from voevoda.games.skirmish.odds.attacks import Hits
from voevoda.games.skirmish.rules import check, conditions
from voevoda.games.skirmish.rules.attacks import describe_attack
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import counted
from voevoda.stats.chances import Chances, mean, share, shifted
from voevoda.stats.figures import percent

MOST_WORK = 2_000_000
"""Past this, the answer would keep the table waiting."""


def attack_odds(
    fight: Fight, seat: Seat, attacker_name: str, target_names: Sequence[str], slot: int = 0, offhand: bool = False
) -> Facts | None:
    """None when the seat may not see the numbers, the attack cannot be made, or the table rolls a check of its own."""
    named = [fight.fighters.get(name) for name in (attacker_name, *target_names)]
    open_to_seat = [each for each in named if each and seat.witnesses(counted(each))]
    if len(open_to_seat) < max(2, len(named)) or fight.rules.own_check:
        return None
    attacker, *targets = open_to_seat
    if not attacker.standing or not allowed(check.vet_targets, attacker, targets, anyway=True):
        return None
    if fight.turn is None or fight.turn.actor != attacker.name:
        attacker = replace(attacker)
        conditions.turn_begins(fight, Table(RandomDice(float)), attacker)
    attack = describe_attack(fight, attacker, targets, slot, offhand)
    hits = Hits.of(fight, attack.harm, targets)
    dares = 0 if attacker.is_mook else fight.rules.dares
    try:
        successes = attacks.to_spend(attack, 10 * MOST_WORK)
        total = _harm(hits, successes.tobytes())
        daring = _harm(hits, shifted(successes, dares).tobytes())
    except Illegal:
        return None

    first, chance, through = targets[0], share(1 - total[0]), share(successes[hits.first_hit :].sum())
    lines = [message("odds.to_fell" if first.is_mook else "odds.to_wound", chance=percent(chance))]
    harms = []
    for target, harm in zip(targets, attacks.by_target(hits, total), strict=True):
        harms.append({"name": target.name, "mook": target.is_mook, "mean": mean(harm), "down": share(harm[-1])})
        kind = "odds.fells" if target.is_mook else "odds.wounds"
        lines.append(message(kind, who=target.name, mean=mean(harm), down=percent(harm[-1])))
    if hits.targets[0].pierce_cost:
        lines.append(message("odds.through_armour", chance=percent(through)))
    if dares:
        lines.append(message("odds.daring", dares=dares, chance=percent(1 - daring[0]), mean=mean(daring)))
    lines.append(message("odds.assumes_spending", several=len(targets) > 1, dual=attacker.dual_wield))
    return {
        "chance": chance,
        "through": through,
        "successes": mean(successes),
        "targets": harms,
        "daring": share(1 - daring[0]),
        "lines": lines,
    }


@lru_cache(maxsize=512)
def _harm(hits: Hits, successes: bytes) -> Chances:
    """A page asks about every target on every redraw, and most of them have not changed."""
    return attacks.harm(hits, np.frombuffer(successes), MOST_WORK)
