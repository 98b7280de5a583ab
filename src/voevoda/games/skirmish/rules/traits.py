"""S27: talents, gear and weapon properties."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.core.limits import Rating, Shift

TraitKind: TypeAlias = Literal["talent", "gear", "property"]
When: TypeAlias = Literal["always", "wounded", "interrupting", "melee", "ranged"]

EFFECTS = ("successes", "damage", "piercing", "dares", "defence", "interrupt")
MOST_TRAITS = 50
"""In one fighter's talents, in its gear, or in one weapon's properties."""


@dataclass(slots=True)
class Trait:
    name: str
    kind: TraitKind = "talent"
    text: str = ""
    when: When = "always"
    skill: str | None = None
    """Its `successes` count only in checks of this skill."""
    successes: Shift = 0
    damage: Shift = 0
    piercing: Shift = 0
    dares: Shift = 0
    defence: Shift = 0
    interrupt: Shift = 0
    uses: Rating | None = None
    """None for a trait that needs no using."""
    spent: Rating = 0
    broken: bool = False
    in_use: bool = False
    """It has been used, for its bearer's present check or the next."""

    @property
    def left(self) -> int:
        return (self.uses or 0) - self.spent

    @property
    def effects(self) -> dict[str, int]:
        return {effect: value for effect in EFFECTS if (value := getattr(self, effect))}

    @property
    def works(self) -> bool:
        return not self.broken and (self.uses is None or self.in_use)

    def holds(self, wounded: bool, interrupting: bool = False, ranged: bool | None = None) -> bool:
        """Whether its `when` is now. `ranged` is None outside an attack."""
        match self.when:
            case "wounded":
                return wounded
            case "interrupting":
                return interrupting
            case "melee" | "ranged":
                return ranged == (self.when == "ranged")
        return True

    def successes_in(self, skill: str) -> int:
        return self.successes if self.skill in (None, skill) else 0
