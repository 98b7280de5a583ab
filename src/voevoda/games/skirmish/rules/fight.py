"""The whole state of a skirmish. Its fields are the saved format: add to them only with a default."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from annotated_types import Interval

from voevoda.core.errors import Illegal
from voevoda.core.limits import RATING, Rating, Shift
from voevoda.core.messages import Part
from voevoda.games.skirmish.rules.fighters import Armour, Fighter
from voevoda.games.skirmish.rules.formula import Formula, reconstruction
from voevoda.games.skirmish.rules.weapons import Weapon

Outcome: TypeAlias = Literal["heroes", "foes", "draw"]
Ends: TypeAlias = Literal["gm", "start_of_turn", "end_of_turn"]


@dataclass(slots=True)
class HouseRules:
    check_dice: Annotated[int, Interval(ge=1, le=RATING)] = 3
    dares: Rating = 2
    success_on: Annotated[int, Interval(ge=1, le=6)] = 4
    complication_on: Annotated[int, Interval(ge=0, le=6)] = 1
    pierce: Literal["per_turn", "per_hit"] = "per_turn"
    condition_cap: Rating = 3
    drama_points: Rating | None = None
    own_check: bool = False
    """The table rolls a check of its own, so it is always asked for the totals."""

    @property
    def formula(self) -> Formula:
        return reconstruction(self.check_dice, self.success_on, self.complication_on)


@dataclass(frozen=True, slots=True)
class Condition:
    """S20: what a tag does to its bearer's checks and to attacks on the bearer, and when it ends."""

    own: Shift = 0
    attacks: Shift = 0
    ends: Ends = "gm"


@dataclass(slots=True)
class Declaration:
    actor: str
    goal: Literal["attack", "defend", "words"]
    targets: list[str] = field(default_factory=list)
    slot: int = 0
    offhand: bool = False
    words: str = ""
    failed: list[str] = field(default_factory=list)
    """Heroes who lost the d6 against this declaration."""
    passed: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Switch:
    """A condition as it bears on one check."""

    bearer: str
    tag: str
    value: int
    on: bool = True


@dataclass(slots=True)
class Check:
    purpose: Literal["attack", "defend", "skill"]
    skill: str
    rating: int
    against: dict[str, int]
    """The opposing value of each target, or of the best enemy. A bare number has the empty name."""
    offhand: bool = False
    faces: list[int] | None = None
    """None when the table entered totals."""
    switches: list[Switch] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    successes: int = 0
    guards: dict[str, int] = field(default_factory=dict)
    """How many of the successes each target's guard cancelled."""


@dataclass(slots=True)
class Hit:
    target: str
    member: int
    """Which of a group's members it landed on, counting from those standing as the turn began."""
    slot: int
    damage: int
    armour: Armour
    """What stands in its way: none once the armour is pierced or ignored."""
    wounds: int = 0


@dataclass(slots=True)
class Request:
    """S11: an effect that waits for the GM's consent. With a target it is stripping, else improvised."""

    words: str = ""
    target: str | None = None


@dataclass(slots=True)
class Turn:
    actor: str
    check: Check | None = None
    reloading: bool = False
    targets: list[str] = field(default_factory=list)
    slot: int = 0
    successes: int = 0
    complications: int = 0
    dared: int = 0
    hits: list[Hit] = field(default_factory=list)
    before: dict[str, int] = field(default_factory=dict)
    """The wounds, or for a group the members, that each target had before this turn's hits."""
    pierced: list[tuple[str, int]] = field(default_factory=list)
    request: Request | None = None


@dataclass(slots=True)
class Fight:
    name: str
    rules: HouseRules = field(default_factory=HouseRules)
    fighters: dict[str, Fighter] = field(default_factory=dict)
    conditions: dict[str, Condition] = field(default_factory=dict)
    armoury: dict[str, Weapon] = field(default_factory=dict)
    """The table's own weapons, for fighters who join later."""
    round: int = 1
    drama: int = 0
    declaration: Declaration | None = None
    turn: Turn | None = None
    outcome: Outcome | None = None
    stopped: bool = False
    """The outcome is the GM's word, not the rules'."""

    @property
    def heroes(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.role == "hero"]

    def enemies(self, of: Fighter) -> list[Fighter]:
        """Those who still stand."""
        is_foe = of.role == "foe"
        return [other for other in self.fighters.values() if (other.role == "foe") != is_foe and other.standing]

    def friends(self, of: Fighter) -> list[Fighter]:
        """Those who still stand, itself among them."""
        return [other for other in self.fighters.values() if not of.opposes(other) and other.standing]

    def yet_to_act(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if not fighter.acted and fighter.standing]

    def vet_not_over(self) -> None:
        if self.outcome is not None:
            raise Illegal("skirmish.over")

    def this_turn(self) -> Turn:
        if self.turn is None:
            self.vet_not_over()
            raise Illegal("skirmish.no_turn")
        return self.turn

    def checked_turn(self) -> Turn:
        turn = self.turn or self.this_turn()
        if turn.check is None:
            raise Illegal("skirmish.no_check_yet")
        return turn

    @property
    def actor(self) -> Fighter:
        return self.fighters[self.this_turn().actor]
