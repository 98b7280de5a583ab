"""The odds shown beside an order before it is committed, from only what the seat may know.

The answer is plain data. Its `lines` are short messages, the headline first.
"""

from collections.abc import Callable

from voevoda.core.messages import Facts, Message, message
from voevoda.core.seats import Seat
from voevoda.games.war.odds.exchange import Blow, exchange
from voevoda.games.war.odds.orders import Planner, Prospect
from voevoda.games.war.rules import intelligence, pools
from voevoda.games.war.rules.state import Order, War
from voevoda.games.war.rules.units import muster
from voevoda.stats.chances import mean, share
from voevoda.stats.figures import percent

MOST_UNITS = 1_000
"""Past this, the answer would keep the table waiting."""

_PLANS: dict[str, Callable[[Planner], Prospect | None]] = {
    "move": Planner.move,
    "attack": Planner.attack,
    "stand_down": Planner.stand_down,
    "seize": Planner.seize,
    "assault": Planner.assault,
    "defend": Planner.defend,
    "intercept": Planner.intercept,
}


def order_odds(war: War, seat: Seat, side_name: str) -> Facts | None:
    """The odds of the side's last order. None when it is not the seat's to see, or leads to no fight."""
    if not seat.speaks_for(side_name) or side_name not in war.sides or not war.sides[side_name].orders:
        return None
    war = intelligence.known(war, seat)
    order = war.sides[side_name].orders[-1]
    if order.kind not in _PLANS:
        return None
    planner = Planner(war, side_name, order)
    in_sight = order.front in intelligence.fronts_in_sight(war, seat)
    if order.kind == "assault" and not in_sight:
        prospect: Prospect | None = Prospect(message("odds.out_of_sight"))
    else:
        prospect = _PLANS[order.kind](planner)
    if prospect is None:
        return None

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


def _weigh(war: War, order: Order, prospect: Prospect, blows: tuple[Blow, Blow], odds: Facts) -> list[Message]:
    """Fill in the figures of a fight, and return the lines that tell them."""
    us, them = (0, 1) if prospect.own_first else (1, 0)
    odds["strikes"], rolls = _rolls(blows[us])
    if any(max(strike.strikers, strike.targets) > MOST_UNITS for blow in blows for strike, _ in blow.parts):
        return [message("odds.too_many_beside", most=MOST_UNITS), *rolls]

    result = exchange(*blows, sequential=war.rules.losses == "sequential")
    own, enemy = mean(result.losses[us]), mean(result.losses[them])
    odds["losses"] = {"own": own, "enemy": enemy}
    losses = message("odds.losses", own=own, enemy=enemy)
    if not blows[us].parts:
        return [losses]
    if order.kind == "assault":
        odds["chance"] = share(result.wins[us])
    elif order.kind in ("defend", "intercept"):
        odds["chance"] = share(1 - result.wins[them])
    else:
        odds["chance"] = share(result.losses[them][-1])
    return [message(f"odds.success_{order.kind}", chance=percent(odds["chance"])), losses, *rolls]


def _rolls(blow: Blow) -> tuple[list[Facts], list[Message]]:
    """The pools of our strike as things stand, as data and as lines. Damage is without the margin."""
    strikes, lines = [], []
    for strike, _ in blow.parts:
        command = _explained(strike.command_of(strike.strikers, strike.targets))
        control = _explained(strike.control([])) if strike.control else None
        damage = _explained(strike.damage([part for part in pools.damage_dice(0, strike.strikers) if part[1]]))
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


def _explained(reckoning: pools.Reckoning) -> Facts:
    """A pool with the reason for every term, under the names that the event of a real roll uses."""
    pool = reckoning.pool
    return {
        "dice": pool.dice,
        "difficulty": pool.difficulty,
        "dice_parts": [list(part) for part in reckoning.dice],
        "difficulty_parts": [list(part) for part in reckoning.difficulty],
        "tens": pool.tens,
        "willpower": pool.willpower,
    }
