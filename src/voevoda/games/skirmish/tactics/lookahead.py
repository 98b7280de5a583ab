"""What the next success is best spent on, found by looking ahead over the damage dice.

Worth is counted in wounds, and a felled mook counts as one. This is a player's arithmetic and decides nothing:
the rules still judge every hit. Everything is cached, because a simulation asks the same few questions for ever.
The exact odds are imported on use: NumPy is slow to load, and a game starts without it.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from voevoda.games.skirmish.rules.damage import wounds_from
from voevoda.games.skirmish.rules.fighters import DOWN_AT
from voevoda.games.skirmish.rules.formula import Roll

Step: TypeAlias = Literal["hit", "boost", "pierce", "reload", "knock", "stop"]
Prices: TypeAlias = tuple[float, ...]
"""What each further success would cost, by daring, karma or drama, in the order they would be taken."""

HORIZON = 7
"""Successes to look ahead. With more in hand, the next step is the same."""
FINISHING = 1.0
"""The worth of leaving a target with nobody standing, on top of the wounds."""
SPARE = 0.05
"""The worth of a success left over for something else."""
ARRIVING = 0.2
"""The worth of getting into the place where the target is."""
LOADED = 0.45
"""The worth of ending the turn with the weapon loaded."""


@dataclass(frozen=True, slots=True, eq=False)
class Blow:
    """One weapon against one target. Get it from `blow_of`: the caches know a blow by its identity, which is quick."""

    dice: int
    sides: int
    bonus: int
    reload: bool
    toughness: int
    pierce_cost: int
    per_hit: bool
    mook: bool
    knock: float = 0
    """The worth of knocking the target down, if the attack leaves it standing."""


blow_of = lru_cache(maxsize=1024)(Blow)


class Spot(NamedTuple):
    """How an attack stands."""

    successes: int
    prices: Prices
    left: int
    """The wounds, or the mooks, between the target and its end."""
    empty: bool
    short: int = 0
    """The boosts that the latest hit needs to give another wound; 0 when there is no hit to boost."""
    stopped: int = 0
    """The wounds that piercing would let through."""
    pierced: bool = False


def boosts_short(blow: Blow, damage: int) -> int:
    short = blow.toughness - damage if damage < blow.toughness else 1
    return short if short <= HORIZON else 0


@lru_cache(maxsize=1 << 13)
def next_step(
    blow: Blow, successes: int, prices: Prices, left: int, empty: bool, short: int, stopped: int, pierced: bool
) -> Step:
    return best(blow, _within_horizon(Spot(successes, prices, left, empty, short, stopped, pierced)))[1]


@lru_cache(maxsize=1 << 15)
def best(blow: Blow, spot: Spot) -> tuple[float, Step]:
    """The worth of an attack from here on, and the step that gets it."""
    successes, prices, left, empty, short, stopped, pierced = spot
    options: list[tuple[float, Step]] = [(SPARE * successes - LOADED * empty, "stop")]
    if paid := _pay(successes, prices, 1):
        price, fewer, dearer = paid
        if blow.knock and left:
            options.append((blow.knock + SPARE * fewer - LOADED * empty - price, "knock"))
        if empty:
            options.append((best(blow, Spot(fewer, dearer, left, False, short, stopped, pierced))[0] - price, "reload"))
        elif left:
            kept = (0, False) if blow.per_hit else (stopped, pierced)
            worth = sum(
                chance * _after(blow, Spot(fewer, dearer, left, blow.reload, lacking, *kept), wounds)
                for (wounds, lacking), chance in _hits(blow)
            )
            options.append((worth - price, "hit"))
        if short and left:
            boosted = Spot(fewer, dearer, left, empty, max(1, short - 1), stopped, pierced)
            options.append((_after(blow, boosted, int(short == 1)) - price, "boost"))
    if stopped and (paid := _pay(successes, prices, blow.pierce_cost)):
        price, fewer, dearer = paid
        options.append((_after(blow, Spot(fewer, dearer, left, empty, short, 0, True), stopped) - price, "pierce"))
    return max(options, key=lambda option: round(option[0], 9))  # a tie goes to the first, whatever the rounding


def worth_of(blow: Blow, successes: int, prices: Prices, left: int, empty: bool) -> float:
    """Of an attack whose check is rolled, and nothing yet spent."""
    return best(blow, _within_horizon(Spot(successes, prices, left, empty)))[0] - SPARE * min(successes, HORIZON)


@lru_cache(maxsize=1 << 13)
def prospect(
    blow: Blow, roll: Roll, modifier: int, toll: int, effort: int, prices: Prices, left: int, empty: bool
) -> float:
    """What an attack adds before its check is rolled. `effort` is the share of the toll that a storm takes."""
    purses = _purses(roll, modifier, toll)
    worth = sum(
        chance * (worth_of(blow, successes, prices, left, empty) + LOADED * empty) for successes, chance in purses
    )
    if effort:  # a storm that falls short leaves the whole effort to be paid again
        short = dict(_purses(roll, modifier, toll - 1)).get(0, 0)
        worth -= short * (worth_of(blow, 0, prices, left, empty) + LOADED * empty)
        worth += ARRIVING * (1 if len(prices) >= effort else 1 - short)
    return worth


@lru_cache(maxsize=1024)
def expected(roll: Roll, modifier: int, toll: int) -> float:
    """The mean of the successes to spend, as far as the horizon."""
    return sum(successes * chance for successes, chance in _purses(roll, modifier, toll))


def _within_horizon(spot: Spot) -> Spot:
    successes = min(spot.successes, HORIZON)
    return spot._replace(successes=successes, prices=spot.prices[: HORIZON - successes], left=min(spot.left, HORIZON))


def _pay(successes: int, prices: Prices, cost: int) -> tuple[float, int, Prices] | None:
    lacking = max(0, cost - successes)
    return None if lacking > len(prices) else (sum(prices[:lacking]), successes + lacking - cost, prices[lacking:])


def _after(blow: Blow, spot: Spot, wounds: int) -> float:
    """The worth of a spot in which the latest hit has just gained these wounds."""
    successes, prices, left, empty, short, stopped, pierced = spot
    if not wounds:
        return best(blow, spot)[0]
    if blow.pierce_cost and not pierced:
        stopped = min(1 if blow.mook else left, stopped + wounds)
        return best(blow, Spot(successes, prices, left, empty, short, stopped))[0]
    harm = 1 if blow.mook else min(left, wounds)
    if blow.mook or harm == left:
        short, pierced = 0, False
    rest = best(blow, Spot(successes, prices, left - harm, empty, short, 0, pierced))[0]
    return harm + FINISHING * (harm == left) + rest


@lru_cache(maxsize=1024)
def _hits(blow: Blow) -> list[tuple[tuple[int, int], float]]:
    """The chance of each kind of hit: its wounds, and the boosts that it lacks for one more."""
    from voevoda.games.skirmish.odds.attacks import damage_dealt

    kinds: dict[tuple[int, int], float] = defaultdict(float)
    for damage, chance in enumerate(damage_dealt(blow.dice, blow.sides, blow.bonus).tolist()):
        if chance:
            wounds = min(wounds_from(damage, blow.toughness), 1 if blow.mook else DOWN_AT)
            kinds[wounds, boosts_short(blow, damage)] += chance
    return list(kinds.items())


@lru_cache(maxsize=1024)
def _purses(roll: Roll, modifier: int, toll: int) -> list[tuple[int, float]]:
    """The chance of each number of successes to spend."""
    from voevoda.games.skirmish.odds import checks

    purses: dict[int, float] = defaultdict(float)
    for successes, chance in enumerate(checks.successes(roll, modifier).tolist()):
        purses[max(0, min(HORIZON, successes - toll))] += chance
    return list(purses.items())
