"""S13: weapons."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from voevoda.core.limits import RATING, Rating, Shift


@dataclass(slots=True)
class Weapon:
    name: str
    bonus: Shift = 0
    dice: Annotated[int, Interval(ge=1, le=RATING)] = 1
    piercing: Rating = 0
    interrupt: Shift = 0
    reload: bool = False
    skill: str = "fighting"
    empty: bool = False
    broken: bool = False

    @property
    def damage(self) -> str:
        return written_damage(self.dice, self.bonus)


def written_damage(dice: int, bonus: int) -> str:
    return f"{dice}d6{bonus:+}" if bonus else f"{dice}d6"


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
