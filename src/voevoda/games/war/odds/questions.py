"""The questions that may be asked about a war, and their answers. Every pair is (first side, second side)."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from voevoda.core import limits
from voevoda.dice.pool import Pool, bounded
from voevoda.games.war.odds import pools
from voevoda.games.war.odds.battles import to_the_finish
from voevoda.games.war.odds.exchange import Blow, exchange
from voevoda.games.war.odds.sampling import fought_out
from voevoda.games.war.odds.strikes import STRIKERS, TARGETS, Field, Party, Strike
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.rules.state import HouseRules, Side, War
from voevoda.games.war.rules.units import EQUIPMENT, Equipment, Force
from voevoda.games.war.sheets import level
from voevoda.locale import worded
from voevoda.sheets import values
from voevoda.sheets.sheet import read_each
from voevoda.stats.arguments import Switches, read, reading
from voevoda.stats.chances import Chances, mean, share, shares

MOST_IN_BATTLE = 200
"""Units to a side, for an exact answer. The work grows with the fourth power of this."""

_NOTICEABLE = 1e-12


@dataclass(frozen=True)
class Army:
    """Like units under one commander. Equipment is a level or a name, as in a scenario."""

    units: int
    command: int
    control: int
    transport: int | str = 0
    comms: int | str = 0
    weapons: int | str = 0
    specialities: Sequence[str] = ()


@dataclass(frozen=True)
class PoolOdds:
    success: float
    botch: float
    mean: float
    successes: tuple[float, ...]
    """The chance of exactly 0, 1, 2 and so on."""


@dataclass(frozen=True)
class StrikeOdds:
    mean: float
    criticals: tuple[float, float]
    kills: tuple[float, ...]


@dataclass(frozen=True)
class ClashOdds:
    wins: tuple[float, float]
    """The other side is wiped out, and this one is not."""
    mutual: float
    criticals: tuple[float, float]
    mean_losses: tuple[float, float]
    losses: tuple[tuple[float, ...], tuple[float, ...]]


@dataclass(frozen=True)
class BattleOdds:
    wins: tuple[float, float]
    mutual: float
    stalemate: float
    days: float | None
    """The mean. None when the battle may never end."""
    mean_losses: tuple[float, float]
    losses: tuple[tuple[float, ...], tuple[float, ...]]
    runs: int | None = None
    """None when the odds are exact. Otherwise they are the frequencies in this many simulated battles."""


@worded("en")
def pool(
    dice: int, difficulty: int = 7, *, ones_cancel: bool = True, tens: str | None = None, willpower: bool = False
) -> PoolOdds:
    """A pool of d10s. `tens` implies a speciality."""
    rolled = Pool(
        read("dice", values.whole(0, limits.POOL), dice),
        bounded(read("difficulty", values.shift, difficulty)),
        bool(ones_cancel),
        read("tens", values.reader(Pool, "tens"), tens),
        bool(willpower),
    )
    successes = pools.successes(rolled)
    return PoolOdds(share(successes[1:].sum()), pools.botch(rolled), mean(successes), shares(successes))


@worded("en")
def strike(
    strikers: Army,
    targets: Army,
    *,
    opposed: bool = True,
    willpower: tuple[bool, bool] = (False, False),
    rules: Switches = None,
) -> StrikeOdds:
    """One strike, with no strike back. Unless it is `opposed`, the targets roll no Control."""
    field, one, other, counts = _meet(strikers, targets, willpower, rules)
    kills = field.strike(one, other, *counts, opposed=opposed).kills(*counts)
    criticals = share(kills[STRIKERS].sum()), share(kills[TARGETS].sum())
    return StrikeOdds(mean(kills.sum(axis=0)), criticals, shares(kills.sum(axis=0)))


@worded("en")
def clash(
    first: Army, second: Army, *, willpower: tuple[bool, bool] = (False, False), rules: Switches = None
) -> ClashOdds:
    """A strike and a strike back, without the extra actions that its criticals earn."""
    field, one, other, counts = _meet(first, second, willpower, rules)
    sequential = field.war.rules.losses == "sequential"
    there, back = field.clash(one, other, *counts)
    result = exchange(Blow.whole(there), Blow.whole(back), sequential)
    own, enemy = result.losses
    return ClashOdds(
        (share(result.wins[0]), share(result.wins[1])),
        share(result.mutual),
        (_critical(there, back, sequential, STRIKERS, TARGETS), _critical(there, back, sequential, TARGETS, STRIKERS)),
        (mean(own), mean(enemy)),
        (shares(own), shares(enemy)),
    )


@worded("en")
def battle(first: Army, second: Army, *, rules: Switches = None) -> BattleOdds:
    """All attack all each day, with the extra attacks that criticals earn, until a side is gone.

    Past 200 units a side it is simulated, and the answer's `runs` says so.
    """
    field, one, other, counts = _meet(first, second, (False, False), rules)
    if max(counts) > MOST_IN_BATTLE:
        finish, runs = fought_out(_mustered(field.war, (one, other), counts))
    else:
        finish, runs = to_the_finish(field, one, other, *counts), None
    ends = finish.ends
    stalemate = share(ends[1:, 1:].sum())
    own, enemy = ends.sum(axis=1)[::-1], ends.sum(axis=0)[::-1]
    return BattleOdds(
        (share(ends[1:, 0].sum()), share(ends[0, 1:].sum())),
        share(ends[0, 0]),
        stalemate,
        None if stalemate > _NOTICEABLE else finish.days,
        (mean(own), mean(enemy)),
        (shares(own), shares(enemy)),
        runs,
    )


def _mustered(war: War, parties: tuple[Party, Party], counts: tuple[int, int]) -> War:
    war.fronts = ["field"]
    for party, count in zip(parties, counts, strict=True):
        war.forces[party.side] = Force(party.side, party.side, dice=1, **asdict(party.gear))
        war.forces[party.side].raise_units(count, "field")
    return war


def _critical(there: Strike, back: Strike, sequential: bool, role_there: int, role_back: int) -> float:
    """The chance that the side with these roles in the two strikes scores a critical in either."""
    kills: Chances = there.kills(there.strikers, there.targets)
    chance = kills[role_there].sum()
    for lost, without in enumerate(kills.sum(axis=0) - kills[role_there]):
        if strikers := back.strikers - lost * sequential:
            chance += without * back.margins(strikers, back.targets)[role_back].sum()
    return share(chance)


def _house_rules(rules: Switches) -> HouseRules:
    readers = {name: values.reader(HouseRules, name) for name in values.switches(HouseRules)}
    with reading():
        return HouseRules(**read_each(dict(rules or {}), readers))


def _meet(
    first: Army, second: Army, willpower: tuple[bool, bool], rules: Switches
) -> tuple[Field, Party, Party, tuple[int, int]]:
    war = War("", _house_rules(rules))
    parties, counts = [], []
    for side, army, willed in zip(("first", "second"), (first, second), willpower, strict=True):
        counts.append(read("units", values.whole(1, limits.POOL), army.units))
        commander = Commander(
            own_command=read("command", values.rating, army.command),
            own_control=read("control", values.rating, army.control),
            specialities=read("specialities", values.reader(Commander, "specialities"), army.specialities),
        )
        war.sides[side] = Side(side, commander)
        gear = Equipment(*(read(kind, level(kind), getattr(army, kind)) for kind in EQUIPMENT))
        parties.append(Party(side, gear, bool(willed)))
    return Field(war, ""), parties[0], parties[1], (counts[0], counts[1])
