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
    "move", "intercept", "assault", "defend", "attack", "stand_down", "seize", "retreat", "reinforce"
]
Deployment: TypeAlias = dict[str, dict[str, list[Unit]]]
"""Standing units by front, then by side, all in scenario order. Only sides that are present appear."""

DRAW = "draw"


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


@dataclass(slots=True)
class Order:
    kind: OrderKind
    front: str
    units: Muster = field(default_factory=dict)
    objective: str | None = None
    enemy: str | None = None
    targets: Muster = field(default_factory=dict)
    willpower: bool = False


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
            for unit in self.units(side):
                if not unit.lost and unit.at is not None:
                    fronts[unit.at].setdefault(side, []).append(unit)
        return fronts

    def witnesses(self, front: str, *involved: str | None, deployment: Deployment | None = None) -> Audience:
        """Who learns what happens on a front: in fog, only the sides that are there or take part."""
        if not self.rules.fog:
            return EVERYONE
        present = (deployment or self.deployment())[front]
        return tuple(side for side in self.sides if side in present or side in involved)

    def known_to(self, side: str) -> Audience:
        """Who learns of a side's affairs that belong to no one front."""
        return (side,) if self.rules.fog else EVERYONE

    @property
    def coming_day(self) -> int:
        """The day on which something cast or decreed now takes effect."""
        return self.day + (self.window == "strategy")
