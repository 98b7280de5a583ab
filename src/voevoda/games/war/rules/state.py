"""The whole state of a war. Its fields are the saved format: add to them only with a default."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from annotated_types import Interval

from voevoda.core.limits import Shift
from voevoda.core.messages import EVERYONE, Audience
from voevoda.core.names import find
from voevoda.dice.pool import EASIEST, HARDEST, Tens
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.rules.units import Equipment, Force, Muster, Unit

Window: TypeAlias = Literal["march", "battle", "extra", "strategy"]
RollKind: TypeAlias = Literal["command", "control", "damage"]
ObjectiveKind: TypeAlias = Literal["point", "bridge", "node", "custom"]
Reward: TypeAlias = Literal["command", "control", "none"]
OrderKind: TypeAlias = Literal[
    "move", "intercept", "assault", "defend", "attack", "stand_down", "seize", "retreat", "reinforce", "route"
]
PostureKind: TypeAlias = Literal["attack", "seize", "stand_down"]
Terrain: TypeAlias = Literal["land", "coast", "sea"]
Deployment: TypeAlias = dict[str, dict[str, list[Unit]]]
"""Standing units by front, then by side, all in scenario order. Only sides that are present appear."""

DRAW = "draw"
REQUESTS = ("retreat", "reinforce")
"""The orders that need consent, and are carried out in the evening."""


@dataclass(slots=True)
class HouseRules:
    difficulty: Annotated[int, Interval(ge=EASIEST, le=HARDEST)] = 7
    ones_cancel: Literal["always", "not_damage", "never"] = "always"
    tens: Tens = "reroll"
    numbers: Literal["both", "attacker"] = "both"
    losses: Literal["simultaneous", "sequential"] = "simultaneous"
    unopposed_criticals: bool = False
    fog: bool = False
    auto_resolve: bool = False
    """A window closes by itself once every side with something to order is ready."""
    pace: Literal["windows", "day"] = "windows"
    consent: Literal["asked", "routine"] = "asked"


@dataclass(slots=True)
class Order:
    kind: OrderKind
    front: str
    units: Muster = field(default_factory=dict)
    objective: str | None = None
    enemy: str | None = None
    targets: Muster = field(default_factory=dict)
    willpower: bool = False
    if_outnumbered: bool = False
    approved: bool = False
    """W24: consent to this one request, where `Side.approved` is consent to all."""


@dataclass(slots=True)
class Posture:
    """W23: what a side does on a front for which it gives no order. It names one thing at most."""

    kind: PostureKind = "attack"
    enemy: str | None = None
    force: str | None = None
    objective: str | None = None
    willpower: bool = False
    """A point waits for today's first attack."""


@dataclass(slots=True)
class Sighting:
    """W7: the others who stood on a front when a side last saw it, by side and force."""

    day: int
    units: dict[str, dict[str, int]] = field(default_factory=dict)


@dataclass(slots=True)
class Tidings:
    """W7: what a side last knew of an objective."""

    day: int
    holder: str | None = None
    won: bool = False


@dataclass(slots=True)
class Side:
    name: str
    commander: Commander
    alliance: str | None = None
    support: dict[str, Equipment] = field(default_factory=dict)
    orders: list[Order] = field(default_factory=list)
    ready: bool = False
    approved: bool = False
    critical: bool = False
    """It has scored a critical today."""
    support_ends: dict[str, dict[str, int]] = field(default_factory=dict)
    """W21: the last day of support that does not last, by front and kind of equipment."""
    postures: dict[str, Posture] = field(default_factory=dict)
    home: list[str] | None = None
    """W24: the fronts where it began the day with a unit or an objective."""
    seen: dict[str, Sighting] = field(default_factory=dict)
    heard: dict[str, Tidings] = field(default_factory=dict)
    autopilot: str | None = None
    """The tactic that gives its orders in every window."""


@dataclass(slots=True)
class Modifier:
    """W1, W17: dice or difficulty, added to one kind of roll or to all."""

    roll: RollKind | None = None
    dice: Shift = 0
    difficulty: Shift = 0
    enemies: bool = False
    """It falls on the enemies of its side, and not on the side."""
    at: str | None = None
    days: int | None = None
    once: bool = False
    reason: str = ""
    side: str = ""
    """Empty for an objective's effect, which belongs to the holder."""
    since: int = 1


@dataclass(slots=True)
class Objective:
    name: str
    kind: ObjectiveKind
    at: str
    holder: str | None = None
    reward: Reward = "command"
    effects: list[Modifier] = field(default_factory=list)
    won: bool = False
    """The holder took it, and has not simply had it since the start."""
    tallied: int | None = 0
    """The day whose phase 5 first counted it for this holder; None until then."""

    @property
    def destroyed(self) -> bool:
        return self.kind == "bridge" and self.won

    @property
    def pays(self) -> bool:
        return self.won and self.tallied is not None


@dataclass(slots=True)
class Victory:
    """W19: a side wins when it holds all of these objectives and has lasted this many days."""

    side: str
    hold: list[str] = field(default_factory=list)
    survive: int = 0
    gone: list[str] = field(default_factory=list)
    """Objectives that it asked for, and that have since left the war."""


@dataclass(slots=True)
class War:
    name: str
    rules: HouseRules = field(default_factory=HouseRules)
    fronts: list[str] = field(default_factory=list)
    roads: list[tuple[str, str]] | None = None
    layout: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Where the Storyteller has put fronts on the map, in hundredths of its width and height."""
    sides: dict[str, Side] = field(default_factory=dict)
    forces: dict[str, Force] = field(default_factory=dict)
    objectives: dict[str, Objective] = field(default_factory=dict)
    modifiers: list[Modifier] = field(default_factory=list)
    victory: list[Victory] = field(default_factory=list)
    day: int = 1
    window: Window = "march"
    outcome: str | None = None
    ended: Literal["by_rules", "by_gm"] | None = None
    """Stays `by_rules` while healing or reinforcements reopen the war, since they may yet be taken back."""
    waived: list[str] = field(default_factory=list)
    """The grounds of victory that the Storyteller has chosen to play past."""
    terrain: dict[str, Terrain] = field(default_factory=dict)
    """The fronts that are not land."""
    sealed: bool = False
    """The window has closed, and its orders have yet to be carried out."""
    grounds: list[str] = field(default_factory=list)
    """The grounds on which the rules have ended the war."""

    def hostile(self, one: str, other: str) -> bool:
        alliance = self.sides[one].alliance
        return one != other and (alliance is None or alliance != self.sides[other].alliance)

    def alliance_called(self, name: str) -> str:
        """As its first member spells it."""
        return find(name, filter(None, (each.alliance for each in self.sides.values()))) or name

    def units(self, side: str | None = None) -> Iterator[Unit]:
        for force in self.forces.values():
            if side in (None, force.side):
                yield from force.units.values()

    def called(self, muster: Muster) -> list[Unit]:
        """The units of a muster, without any that the Storyteller has since taken out of the war."""
        return [
            force.units[number]
            for name, numbers in muster.items()
            if (force := self.forces.get(name))
            for number in numbers
            if number in force.units
        ]

    def deployment(self) -> Deployment:
        fronts: Deployment = {front: {} for front in self.fronts}
        for side in self.sides:
            for force in self.forces.values():
                for unit in force.units.values() if force.side == side else ():
                    if not unit.lost and unit.at is not None:
                        fronts[unit.at].setdefault(side, []).append(unit)
        return fronts

    def witnesses(self, front: str, *involved: str | None, deployment: Deployment | None = None) -> Audience:
        """Who learns what happens on a front: in fog, only the sides that are there or take part."""
        if not self.rules.fog:
            return EVERYONE
        present = (deployment or self.deployment())[front]
        return tuple(side for side in self.sides if side in present or side in involved)

    def objectives_by_front(self) -> dict[str, list[Objective]]:
        fronts: dict[str, list[Objective]] = {}
        for objective in self.objectives.values():
            fronts.setdefault(objective.at, []).append(objective)
        return fronts

    def known_to(self, side: str) -> Audience:
        """Who learns of a side's affairs that belong to no one front."""
        return (side,) if self.rules.fog else EVERYONE

    def knows_force(self, name: str) -> Audience:
        """Who knows that there is such a force: its own side, and those who see it or remember it."""
        force = self.forces[name]
        fronts = {unit.at for unit in force.units.values()} - {None}
        if fronts and not self.rules.fog:
            return EVERYONE
        return tuple(
            side.name
            for side in self.sides.values()
            if side.name == force.side
            or any(unit.standing and unit.at in fronts for unit in self.units(side.name))
            or any(name in each.units.get(force.side, ()) for each in side.seen.values())
            or any(each.force == name for each in side.postures.values())
        )

    def knows_of(self, modifier: Modifier) -> Audience:
        if not self.rules.fog:
            return EVERYONE
        owner = modifier.side
        return tuple(side for side in self.sides if side == owner or (modifier.enemies and self.hostile(side, owner)))

    @property
    def takes_requests(self) -> bool:
        """W15, W24: whether retreats and reinforcements may be asked for, and approved, in this window."""
        return self.window == "strategy" or (self.window == "march" and self.rules.pace == "day")

    @property
    def coming_day(self) -> int:
        """The day on which something cast or decreed now takes effect."""
        return self.day + (self.window == "strategy")
