"""S1 to S3: key characters, mooks and their groups."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from annotated_types import Interval

from voevoda.core.limits import GROUP, Rating, Shift
from voevoda.core.messages import EVERYONE, GM_ONLY, Audience
from voevoda.games.skirmish.rules.traits import Trait
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, Weapon

Role: TypeAlias = Literal["hero", "ally", "foe"]
Armour: TypeAlias = Literal["none", "light", "heavy"]
Secret: TypeAlias = Literal["nothing", "numbers", "everything"]
Side: TypeAlias = Literal["heroes", "foes"]

DOWN_AT = 5


@dataclass(slots=True)
class Fighter:
    """A key character, or a group of one or more mooks."""

    name: str
    role: Role
    rank: Rating | None = None
    skills: dict[str, Rating] = field(default_factory=dict)
    """Fighting, Might and Grace among them. A mook's are those tuned apart from its rank."""
    own_toughness: Rating | None = None
    own_defence: Rating | None = None
    armour: Armour = "none"
    weapons: list[Weapon] = field(default_factory=list)
    """The first is the one in hand."""
    dual_wield: bool = False
    extra_damage: Shift = 0
    tags: list[str] = field(default_factory=list)
    karma: Rating = 0
    count: Annotated[int, Interval(ge=0, le=GROUP)] = 1
    wounds: Annotated[int, Interval(ge=0, le=DOWN_AT)] = 0
    finished: bool = False
    conditions: dict[str, bool] = field(default_factory=dict)
    """Each tag, and whether a turn of this fighter has begun since it was gained."""
    guard: int = 0
    acted: bool = False
    holds_for_round: int | None = None
    always_passes: bool = False
    secret: Secret = "nothing"
    traits: list[Trait] = field(default_factory=list)
    """Its talents and gear. Properties are with their weapons."""
    at: str | None = None
    given: str | None = None
    """The condition that its place gave it, and will take back."""
    covers: str | None = None
    """The fighter or the place that its guard is for (S25)."""
    jams: tuple[str, ...] = ()
    """Which of its conditions jam the weapon in hand. `conditions.note_jams` keeps this true."""
    full_karma: Rating = 0
    """What a rest brings its karma back to."""
    stripped: bool = False
    notes: str = ""
    true_name: str | None = None
    """Known to the GM alone, when `name` is only what the players are shown."""

    @property
    def is_mook(self) -> bool:
        return self.rank is not None

    @property
    def standing(self) -> int:
        return self.count if self.wounds < DOWN_AT else 0

    def skill(self, name: str) -> int:
        return self.skills.get(name, self.rank or 0)

    @property
    def toughness(self) -> int:
        return self.skill("might") + 1 if self.own_toughness is None else self.own_toughness

    @property
    def bare_defence(self) -> int:
        """Without traits."""
        if self.own_defence is not None:
            return self.own_defence
        return self.skills.get("fighting", 0) if self.rank is None else self.rank

    @property
    def defence(self) -> int:
        traits = self.steady_traits()
        return max(0, self.bare_defence + sum(each.defence for each in traits)) if traits else self.bare_defence

    @property
    def side(self) -> Side:
        return "foes" if self.role == "foe" else "heroes"

    @property
    def empty_handed(self) -> bool:
        """S20, S26: the weapon in hand is knocked away, or jammed."""
        return "disarmed" in self.conditions or (bool(self.jams) and any(tag in self.conditions for tag in self.jams))

    def all_traits(self) -> list[Trait]:
        return self.traits + [each for weapon in self.weapons for each in weapon.properties]

    def steady_traits(self) -> list[Trait]:
        """S27: those that count now, outside any check: its own, and those of a usable weapon in hand."""
        traits = self.traits
        if self.weapons and self.weapons[0].properties:
            traits = traits + self.weapon().properties
        return traits and [each for each in traits if each.works and each.holds(self.wounds > 0)]

    def put_traits_away(self) -> None:
        for trait in self.traits:
            trait.in_use = False
        for weapon in self.weapons:
            for trait in weapon.properties:
                trait.in_use = False

    def opposes(self, other: "Fighter") -> bool:
        return (self.role == "foe") != (other.role == "foe")

    def can_use(self, slot: int) -> bool:
        return self.weapon(slot) is not BARE_HANDS

    def weapon(self, slot: int = 0) -> Weapon:
        """S13, S20: the weapon at this place in the list, if it is whole and has not been knocked away."""
        if slot >= len(self.weapons) or (
            not slot and (self.jams or "disarmed" in self.conditions) and self.empty_handed
        ):
            return BARE_HANDS
        weapon = self.weapons[slot]
        return BARE_HANDS if weapon.broken else weapon


def seen(one: Fighter, other: Fighter | None = None) -> Audience:
    """Who witnesses what these fighters do."""
    hidden = one.secret == "everything" or (other is not None and other.secret == "everything")
    return GM_ONLY if hidden else EVERYONE


def counted(one: Fighter, other: Fighter | None = None) -> Audience:
    """Who is told a sum that gives these fighters' numbers away."""
    return EVERYONE if one.secret == "nothing" and (other is None or other.secret == "nothing") else GM_ONLY
