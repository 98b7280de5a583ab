"""W8, W9, W16: the odds of one strike, for any number of strikers and targets."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import groupby
from typing import TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from voevoda.core.messages import Part
from voevoda.games.war.odds.pools import ladder, successes
from voevoda.games.war.rules import pools
from voevoda.games.war.rules.pools import Reckoning
from voevoda.games.war.rules.state import RollKind, War
from voevoda.games.war.rules.strike import is_critical, takes_willpower
from voevoda.games.war.rules.units import Equipment
from voevoda.stats.chances import Chances, capped

NOBODY, STRIKERS, TARGETS = range(3)
"""Who scores a critical. Both cannot, in one strike."""

Reckon: TypeAlias = Callable[[list[Part]], Reckoning]
"""A roll that is settled but for the dice that the strike itself gives."""


@dataclass
class Strike:
    command: Reckon
    control: Reckon | None
    damage: Reckon
    strikers: int
    targets: int
    """The most that there may be of each."""
    numbers: bool = True
    criticals: bool = True
    _margins: dict[int, Chances] = field(default_factory=dict)
    _kills: dict[tuple[int, int], Chances] = field(default_factory=dict)

    def bonus(self, strikers: int, targets: int) -> int:
        return pools.numbers_bonus(strikers, targets) if self.numbers else 0

    def command_of(self, strikers: int, targets: int) -> Reckoning:
        return self.command(pools.numbers_dice(strikers, targets) if self.numbers else [])

    def margins(self, strikers: int, targets: int) -> Chances:
        """By who scores a critical, and then by how far Command beats Control."""
        bonus = self.bonus(strikers, targets)
        if bonus not in self._margins:
            command = successes(self.command_of(strikers, targets).pool)
            both = np.outer(command, self._control)
            cells = _cells(len(command), len(self._control), self.criticals)
            self._margins[bonus] = np.bincount(cells, both.ravel(), 3 * len(command)).reshape(3, -1).astype(np.float64)
        return self._margins[bonus]

    def kills(self, strikers: int, targets: int) -> Chances:
        """By who scores a critical, and then by kills, up to the most targets that there may be."""
        if not strikers or not targets:
            return self._nothing
        key = strikers, self.bonus(strikers, targets)
        if key not in self._kills:
            margins = self.margins(strikers, targets)
            self._kills[key] = margins @ self._damage[self._damage_dice(margins, strikers)]
        return self._kills[key]

    def kills_by_any(self, strikers: dict[int, float]) -> Chances:
        """Kills among all the targets, by strikers whose number is itself a matter of chance."""
        rolled = np.zeros(len(self._damage))
        rolled[0] = strikers.get(0, 0)
        for _, alike in groupby(sorted(strikers.keys() - {0}), lambda count: self.bonus(count, self.targets)):
            counts = list(alike)
            margins = self.margins(counts[0], self.targets)
            chances = np.outer([strikers[count] for count in counts], margins.sum(axis=0))
            np.add.at(rolled, self._damage_dice(margins, np.array(counts)[:, None]).ravel(), chances.ravel())
        possible = np.flatnonzero(rolled)
        return rolled[possible] @ self._damage[possible]

    @cached_property
    def _nothing(self) -> Chances:
        kills = np.zeros((3, self.targets + 1))
        kills[NOBODY, 0] = 1
        return kills

    @cached_property
    def _control(self) -> Chances:
        return successes(self.control([]).pool) if self.control else np.ones(1)

    @cached_property
    def _damage(self) -> Chances:
        """Kills, by the number of damage dice."""
        most = int(self._damage_dice(self.margins(self.strikers, 1), self.strikers).max())
        return capped(ladder(replace(self.damage([]).pool, dice=most)), self.targets)

    @cached_property
    def _damage_modifier(self) -> int:
        return sum(value for _, value, _ in self.damage([]).dice)

    def _damage_dice(self, margins: Chances, strikers: int | NDArray[np.intp]) -> NDArray[np.intp]:
        """By margin. The rule is plain arithmetic, so it takes whole arrays at once."""
        parts = pools.damage_dice(cast(int, np.arange(margins.shape[1])), cast(int, strikers))
        dice: NDArray[np.intp] = np.maximum(0, sum([value for _, value, _ in parts], self._damage_modifier))
        dice[..., 0] = 0  # Control held, and no damage is rolled
        return dice


@cache
def _cells(commands: int, controls: int, criticals: bool) -> NDArray[np.intp]:
    """Where each pair of Command and Control successes belongs in a flattened table of margins."""
    command, control = (cast(int, each.ravel()) for each in np.indices((commands, controls)))
    who = STRIKERS * is_critical(command, control) + TARGETS * is_critical(control, command) if criticals else NOBODY
    return np.asarray(who * commands + np.maximum(0, command - control), np.intp)


@dataclass
class Party:
    """One side's part in a fight."""

    side: str
    gear: Equipment
    willpower: int = 0


@dataclass
class Field:
    """A front on which strikes are made in turn. Willpower and one-roll modifiers go to the first rolls made."""

    war: War
    front: str

    def strike(
        self, by: Party, on: Party, strikers: int, targets: int, *, opposed: bool = True, numbers: bool = True
    ) -> Strike:
        command = self._roll(by, "command")
        control = self._roll(on, "control") if opposed else None
        criticals = opposed or self.war.rules.unopposed_criticals
        return Strike(command, control, self._roll(by, "damage"), strikers, targets, numbers, criticals)

    def clash(self, first: Party, second: Party, firsts: int, seconds: int) -> tuple[Strike, Strike]:
        strike = self.strike(first, second, firsts, seconds)
        return strike, self.strike(second, first, seconds, firsts, numbers=self.war.rules.numbers == "both")

    def _roll(self, party: Party, kind: RollKind) -> Reckon:
        war = self.war
        willpower = party.willpower > 0 and takes_willpower(war, kind)
        party.willpower -= willpower
        if used := {id(each) for each, _ in pools.modifiers(war, party.side, kind, self.front) if each.once}:
            self.war = replace(war, modifiers=[each for each in war.modifiers if id(each) not in used])
        return partial(pools.reckon, war, party.side, kind, self.front, party.gear, willpower=willpower)
