"""The odds shown beside an attack or an order before it is committed, from only what the seat may know.

Each answer is plain data. Its `lines` are short messages, the headline first.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from voevoda.core.errors import Illegal, allowed
from voevoda.core.messages import Facts, message
from voevoda.core.seats import Seat
from voevoda.games.skirmish.odds import attacks
from voevoda.games.skirmish.odds.attacks import Attack
from voevoda.games.skirmish.rules import check, conditions
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import counted
from voevoda.games.war.odds.exchange import Blow, exchange
from voevoda.games.war.odds.orders import Planner, Prospect, no_table
from voevoda.games.war.rules import intelligence, pools
from voevoda.games.war.rules.state import Order, War
from voevoda.games.war.rules.units import muster
from voevoda.stats.chances import Chances, mean, share, shifted
from voevoda.stats.figures import decimal, explained, percent

MOST_UNITS = 1_000
MOST_WORK = 2_000_000
"""Past these, the answer would keep the table waiting."""

_PLANS = {
    "attack": Planner.attack,
    "stand_down": Planner.stand_down,
    "seize": Planner.seize,
    "assault": Planner.assault,
    "defend": Planner.defend,
    "intercept": Planner.intercept,
}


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
        conditions.turn_begins(fight, no_table(), attacker)
    slot = check.slot_used(attacker, slot)
    attack = Attack.of(fight, attacker, targets, slot)
    successes = attacks.attack_successes(fight, attacker, targets, slot, offhand)
    dares = 0 if attacker.is_mook else fight.rules.dares
    try:
        total = _harm(attack, successes.tobytes())
        daring = _harm(attack, shifted(successes, dares).tobytes())
    except Illegal:
        return None

    first, chance, through = targets[0], share(1 - total[0]), share(successes[attack.first_hit :].sum())
    lines = [message("odds.to_fell" if first.is_mook else "odds.to_wound", chance=percent(chance))]
    harms = []
    for target, harm in zip(targets, attacks.by_target(attack, total), strict=True):
        harms.append({"name": target.name, "mook": target.is_mook, "mean": mean(harm), "down": share(harm[-1])})
        kind = "odds.fells" if target.is_mook else "odds.wounds"
        lines.append(message(kind, who=target.name, mean=decimal(mean(harm)), down=percent(harm[-1])))
    if attack.targets[0].pierce_cost:
        lines.append(message("odds.through_armour", chance=percent(through)))
    if dares:
        lines.append(message("odds.daring", dares=dares, chance=percent(1 - daring[0]), mean=decimal(mean(daring))))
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
def _harm(attack: Attack, successes: bytes) -> Chances:
    """A page asks about every target on every redraw, and most of them have not changed."""
    return attacks.harm(attack, np.frombuffer(successes), MOST_WORK)


def order_odds(war: War, seat: Seat, side_name: str) -> Facts | None:
    """The odds of the side's last order. None when it is not the seat's to see, or is of a kind that never fights."""
    if not seat.speaks_for(side_name) or side_name not in war.sides or not war.sides[side_name].orders:
        return None
    war = intelligence.known(war, seat)
    order = war.sides[side_name].orders[-1]
    if order.kind not in _PLANS:
        return None
    planner = Planner(war, side_name, order)
    in_sight = order.front in intelligence.fronts_in_sight(war, seat)
    if order.kind == "assault" and not in_sight:
        prospect = Prospect(message("odds.out_of_sight"))
    else:
        prospect = _PLANS[order.kind](planner)

    unopposed = muster(planner.unopposed())
    odds: Facts = {"kind": order.kind, "enemy": prospect.enemy, "chance": None, "losses": None, "strikes": []}
    lines = []
    if prospect.blows:
        lines = _weigh(war, order, prospect, prospect.blows, odds)
    elif order.kind in ("assault", "seize") and in_sight:
        odds |= {"chance": 1.0, "losses": {"own": 0.0, "enemy": 0.0}}
        lines = [message("odds.without_a_fight")]
    if unopposed:
        lines.append(message("odds.unopposed", units=unopposed))
    return odds | {"unopposed": unopposed, "lines": [*lines, prospect.assumed]}


def _weigh(war: War, order: Order, prospect: Prospect, blows: tuple[Blow, Blow], odds: Facts) -> list[Facts]:
    """Fill in the figures of a fight, and return the lines that tell them."""
    us, them = (0, 1) if prospect.own_first else (1, 0)
    odds["strikes"], rolls = _rolls(blows[us])
    if any(max(strike.strikers, strike.targets) > MOST_UNITS for blow in blows for strike, _ in blow.parts):
        return [message("odds.too_many_beside", most=MOST_UNITS), *rolls]

    result = exchange(*blows, sequential=war.rules.losses == "sequential")
    own, enemy = mean(result.losses[us]), mean(result.losses[them])
    odds["losses"] = {"own": own, "enemy": enemy}
    losses = message("odds.losses", own=decimal(own), enemy=decimal(enemy))
    if not blows[us].parts:
        return [losses]
    if order.kind == "assault":
        odds["chance"] = share(result.wins[us])
    elif order.kind in ("defend", "intercept"):
        odds["chance"] = share(1 - result.wins[them])
    else:
        odds["chance"] = share(result.losses[them][-1])
    return [message(f"odds.success_{order.kind}", chance=percent(odds["chance"])), losses, *rolls]


def _rolls(blow: Blow) -> tuple[list[Facts], list[Facts]]:
    """The pools of our strike as things stand, as data and as lines. Damage is without the margin."""
    strikes, lines = [], []
    for strike, _ in blow.parts:
        command = explained(strike.command_of(strike.strikers, strike.targets))
        control = explained(strike.control([])) if strike.control else None
        damage = explained(strike.damage([part for part in pools.damage_dice(0, strike.strikers) if part[1]]))
        strikes.append({"strikers": strike.strikers, "command": command, "control": control, "damage": damage})
        lines += [
            message("odds.command", **command),
            message("odds.control", **control) if control else message("odds.no_control", strikers=strike.strikers),
            message("odds.damage", **damage),
        ]
    # A one-roll modifier would pass to the second part if the first rolled no damage, which is not reckoned.
    if len({(strike.damage([]).pool.difficulty, *strike.damage([]).dice) for strike, _ in blow.parts}) > 1:
        lines.append(message("odds.roughly"))
    return strikes, lines
