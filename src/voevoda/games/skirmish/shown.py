"""The shape of a skirmish's view. Other programs read it: add to it, and take nothing away."""

from typing import Literal, NotRequired, TypedDict

from voevoda.core.messages import Facts, Message
from voevoda.core.offers import Offer
from voevoda.games.skirmish.rules.fight import Ends, Outcome
from voevoda.games.skirmish.rules.fighters import Armour, Role, Secret
from voevoda.games.skirmish.rules.formula import Die


class Act(Offer):
    actor: str | None
    """The fighter who would do it."""


class WeaponView(TypedDict):
    name: str
    damage: str
    piercing: int
    interrupt: int
    empty: bool
    broken: bool
    usable: bool


class Numbers(TypedDict, total=False):
    """All of these, or none for a fighter whose numbers are kept from the seat."""

    rank: int | None
    fighting: int
    might: int
    grace: int
    skills: dict[str, int]
    toughness: int
    defence: int
    wounds: int
    guard: int
    karma: int
    dual_wield: bool
    extra_damage: int
    tags: list[str]
    weapons: list[WeaponView]


class FighterView(Numbers):
    role: Role
    mook: bool
    standing: int
    max_wounds: int
    finished: bool
    armour: Armour
    acted: bool
    holding: bool
    conditions: list[str]
    secret: Secret
    always_passes: NotRequired[bool]


class ConditionView(TypedDict):
    own: int
    attacks: int
    ends: Ends


class DeclarationView(TypedDict):
    actor: str
    goal: Literal["attack", "defend", "words"]
    targets: list[str]
    words: str


class SwitchView(TypedDict):
    bearer: str
    tag: str
    value: int
    on: bool


class CheckView(TypedDict):
    purpose: Literal["attack", "defend", "skill"]
    skill: str
    faces: list[int] | None
    dice: list[Die]
    """Empty when totals were entered."""
    successes: int
    parts: list[list[str | int]]
    guarded: int
    switches: list[SwitchView]


class HitView(TypedDict):
    target: str
    damage: int | None
    stopped: bool
    wounds: int | None


class RequestView(TypedDict):
    words: str
    target: str | None


class TurnView(TypedDict):
    actor: str
    successes: int
    complications: int
    dared: int
    targets: list[str]
    check: CheckView | None
    hits: list[HitView]
    request: RequestView | None


class SkirmishView(TypedDict):
    game: Literal["skirmish"]
    name: str
    round: int
    drama: int
    drama_limit: int
    outcome: Outcome | None
    rules: Facts
    fighters: dict[str, FighterView]
    conditions: dict[str, ConditionView]
    declaration: DeclarationView | None
    turn: TurnView | None
    awaiting: Message
    offers: list[Act]
