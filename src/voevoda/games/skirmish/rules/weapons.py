"""S13: weapons."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from annotated_types import Interval

from voevoda.core.limits import RATING, Rating, Shift
from voevoda.games.skirmish.rules.traits import Trait

MOST_SIDES = 100
_RANGED = ("short bow", "long bow", "light crossbow", "heavy crossbow", "pistol", "rifle")


class Damage(NamedTuple):
    """Dice and a bonus. A plain number has no dice."""

    dice: int
    sides: int
    bonus: int

    @property
    def written(self) -> str:
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


@dataclass(slots=True)
class Weapon:
    name: str
    bonus: Shift = 0
    dice: Annotated[int, Interval(ge=0, le=RATING)] = 1
    piercing: Rating = 0
    interrupt: Shift = 0
    reload: bool = False
    skill: str = "fighting"
    empty: bool = False
    broken: bool = False
    sides: Annotated[int, Interval(ge=2, le=MOST_SIDES)] = 6
    ranged: bool | None = None
    """Left unsaid, as it is in games saved before there were places, it follows from the name (S24)."""
    properties: list[Trait] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.ranged is None:
            self.ranged = self.name in _RANGED

    @property
    def damage(self) -> str:
        return Damage(self.dice, self.sides, self.bonus).written


BARE_HANDS = Weapon("bare hands", -2)
OWN_WEAPON = "own weapon"
"""The name given to the damage that a sheet states without naming a weapon: claws, teeth, a mook's pike."""

STOCK_WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("dagger", -2),
        Weapon("cudgel", -2),
        Weapon("club", -1),
        Weapon("short sword", -1),
        Weapon("short bow", -1),
        Weapon("light crossbow", -1, reload=True),
        Weapon("long sword"),
        Weapon("axe"),
        Weapon("long bow"),
        Weapon("bastard sword", 1),
        Weapon("heavy crossbow", 1, reload=True),
        Weapon("pistol", 1, reload=True),
        Weapon("two-handed weapon", 2),
        Weapon("rifle", 2, reload=True),
    )
}
