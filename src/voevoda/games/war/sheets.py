"""The sheets of a war, and the war that they set up."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal, Self, cast, get_args

from pydantic import BeforeValidator, Field, model_validator

from voevoda.core import limits
from voevoda.core.names import find
from voevoda.games.war.rules.commanders import Commander, Speciality
from voevoda.games.war.rules.state import (
    DRAW,
    HouseRules,
    Modifier,
    Objective,
    ObjectiveKind,
    Reward,
    RollKind,
    Side,
    Terrain,
    Victory,
    War,
)
from voevoda.games.war.rules.units import Force, Moves, usual_speed
from voevoda.games.war.rules.ways import may_stand, wrong_terrain
from voevoda.games.war.tactics import DEFAULT, TACTICS
from voevoda.locale import meaning
from voevoda.sheets import values
from voevoda.sheets.sheet import Flag, Name, Rating, Several, Sheet, Shift, Words, house_rules, like, vet_unique, within
from voevoda.sheets.values import Problem

EQUIPMENT_LEVELS = {
    "transport": {"motor transport": 0, "armoured cars": 1, "IFVs": 1, "tanks": 2, "helicopters": 2, "aircraft": 3}
    | {"teleportation": 4},
    "comms": {"radios": 0, "satellite phones": 1, "GPS": 2, "own satellites": 3, "AI": 4},
    "weapons": {"rifles": 0, "MANPADS": 1, "artillery": 2, "missiles": 3, "lasers": 4, "elementals": 4},
}
MOST_FORMS = 3
Days = Annotated[int, BeforeValidator(values.whole(1, limits.POOL))]


def level(kind: str) -> Callable[[object], int]:
    """W6: a level from 0 to 4, or the name of equipment that has it."""

    def read(value: object) -> int:
        written, names = values.scalar(value), EQUIPMENT_LEVELS[kind]
        if meaning("value", written, ("none",)):
            return 0
        if re.fullmatch(r"[-+\d.,]+", written):
            return values.whole(0, 4)(written)
        return names[values.choice("equipment", names)(written)]

    return read


def read_terrain(value: object) -> Terrain:
    return cast(Terrain, values.choice("value", get_args(Terrain))(value))


def read_alliance(value: object) -> str | None:
    """Any word that allies share, or one that says there are none."""
    written = values.words(value, limits.NAME)
    unallied = not written.strip("-–—−") or meaning("value", written.rstrip("."), ("none", "no alliance"))
    return None if unallied else written


def read_autopilot(value: object) -> str | None:
    if said := meaning("value", values.words(value, limits.NAME), ("yes", "no")):
        return DEFAULT if said == "yes" else None
    return values.choice("tactic", TACTICS)(value)


def read_noun(value: object) -> list[str]:
    """A word's forms for counting: `kraken, krakens`, or `кракен, кракена, кракенов`."""
    if isinstance(value, str) and meaning("value", value, ("none",)):
        return []
    forms = values.several(re.sub("[|/]", ",", value) if isinstance(value, str) else value)
    if len(forms) > MOST_FORMS:
        raise Problem("war.too_many_forms")
    return [values.name(form) for form in forms]


def front_or_reserve(value: object, fronts: list[str]) -> str | None:
    if value is None or (not find(values.name(value), fronts) and meaning("keyword", str(value), ("reserve",))):
        return None
    return values.known("front", value, fronts)


class CommanderSheet(Sheet):
    intelligence: Rating | None = None
    manipulation: Rating | None = None
    leadership: Rating = 0
    strategy: Rating = 0
    academics: Rating = 0
    adviser_academics: Rating = 0
    command: Rating | None = None
    control: Rating | None = None
    specialities: Annotated[list[Speciality], like(Commander, "specialities")] = Field(default_factory=list)
    willpower: Rating = 0

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for pool, attribute in ("command", "intelligence"), ("control", "manipulation"):
            if getattr(self, pool) is None and getattr(self, attribute) is None:
                raise Problem("value.missing_either", one=attribute, other=pool)
        self.specialities.sort()
        return self

    def complete(self) -> Commander:
        said = self.model_dump(exclude={"command", "control"}, exclude_none=True)
        return Commander(**said, own_command=self.command, own_control=self.control)


class ForceSheet(Sheet):
    name: Name
    units: Annotated[int, BeforeValidator(values.whole(1, limits.UNITS))] | None = None
    people: Annotated[int, BeforeValidator(values.whole(1, 500 * limits.UNITS))] | None = None
    dice: Rating
    ability: Rating = 0
    sphere: Rating = 0
    path: Rating = 0
    talisman: Rating = 0
    quintessence: Flag | None = None
    at: Name | None = None
    transport: Annotated[int, BeforeValidator(level("transport"))] = 0
    comms: Annotated[int, BeforeValidator(level("comms"))] = 0
    weapons: Annotated[int, BeforeValidator(level("weapons"))] = 0
    moves: Annotated[Moves, like(Force, "moves")] = "land"
    speed: Annotated[int | None, like(Force, "own_speed")] = None
    size: Annotated[int | None, like(Force, "own_size")] = None
    supports: Flag = False
    noun: Annotated[list[str] | None, BeforeValidator(lambda value: read_noun(value) or None)] = None

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if (self.units is None) == (self.people is None):
            raise Problem(
                "value.missing_either" if self.units is None else "value.not_both", one="units", other="people"
            )
        if self.quintessence is None:
            self.quintessence = self.sphere > 0
        if self.speed == usual_speed(self.moves):
            self.speed = None
        if self.people is not None:
            size = self._force("").size
            if self.people < size:
                raise Problem("value.too_few_people", people=self.people, size=size).at("people")
            if self.people // size > limits.UNITS:
                raise Problem("war.too_many_units", most=limits.UNITS).at("people")
            if self.people % size == 0:
                self.units, self.people = self.people // size, None
        return self

    @property
    def strength(self) -> int:
        return self.units or (self.people or 0) // self._force("").size

    def complete(self, side: str, fronts: list[str]) -> Force:
        with within("at"):
            self.at = front_or_reserve(self.at, fronts)
        force = self._force(side)
        force.left_over = (self.people or 0) % force.size
        force.raise_units(self.strength, self.at)
        return force

    def _force(self, side: str) -> Force:
        said = self.model_dump(exclude={"units", "people", "at", "speed", "size"}, exclude_none=True)
        return Force(side=side, own_speed=self.speed, own_size=self.size, **said)


def vet_ground(war: War, force: Force, front: str | None) -> None:
    """W20: a scenario obeys the terrain."""
    if front is not None and not may_stand(war, force, front):
        raise Problem("war.wrong_terrain", **wrong_terrain(war, force, front)).at("at")


class SideSheet(Sheet):
    name: Name
    alliance: Annotated[str | None, BeforeValidator(read_alliance)] = None
    autopilot: Annotated[str | None, BeforeValidator(read_autopilot)] = None
    commander: CommanderSheet
    forces: Several[ForceSheet] = Field(default_factory=list)

    def complete(self, war: War) -> tuple[Side, list[Force]]:
        self.alliance = self.alliance and war.alliance_called(self.alliance)
        forces = []
        for place, sheet in enumerate(self.forces):
            with within("forces", place):
                forces.append(sheet.complete(self.name, war.fronts))
                vet_ground(war, forces[-1], sheet.at)
        return Side(self.name, self.commander.complete(), self.alliance, autopilot=self.autopilot), forces


class EffectSheet(Sheet):
    roll: Annotated[RollKind | None, like(Modifier, "roll")] = None
    dice: Shift = 0
    difficulty: Shift = 0
    enemies: Flag = False
    at: Name | None = None
    days: Days | None = None

    def complete(self, war: War) -> Modifier:
        if not self.dice and not self.difficulty:
            raise Problem("value.missing_either", one="dice", other="difficulty")
        with within("at"):
            self.at = self.at and values.known("front", self.at, war.fronts)
        return Modifier(**self.model_dump(exclude_none=True))


class ModifierSheet(EffectSheet):
    side: Name
    once: Flag = False
    reason: Name | None = None

    def complete(self, war: War) -> Modifier:
        with within("side"):
            self.side = values.known("side", self.side, war.sides)
        return super().complete(war)


class ObjectiveSheet(Sheet):
    name: Name
    kind: Annotated[ObjectiveKind, like(Objective, "kind")] = "point"
    at: Name
    holder: Name | None = None
    reward: Annotated[Reward, like(Objective, "reward")] = "command"
    effects: Several[EffectSheet] = Field(default_factory=list)

    def complete(self, war: War) -> Objective:
        with within("at"):
            self.at = values.known("front", self.at, war.fronts)
        with within("holder"):
            self.holder = self.holder and values.known("side", self.holder, war.sides)
        objective = Objective(self.name, self.kind, self.at, self.holder, self.reward)
        for position, effect in enumerate(self.effects):
            with within("effects", position):
                objective.effects.append(effect.complete(war))
        return objective


class VictorySheet(Sheet):
    side: Name
    hold: Several[Name] = Field(default_factory=list)
    survive: Days | None = None

    def complete(self, war: War) -> Victory:
        if not self.hold and not self.survive:
            raise Problem("value.missing_either", one="hold", other="survive")
        with within("side"):
            self.side = values.known("side", self.side, war.sides)
        with within("hold"):
            self.hold = sorted({values.known("objective", name, war.objectives) for name in self.hold})
        return Victory(self.side, list(self.hold), self.survive or 0)


def _road(value: object) -> object:
    """Two fronts: `[Base, Valley]`, or `Base - Valley`."""
    ends = re.split(r"\s+[-–—]\s+|\s*[–—]\s*", value) if isinstance(value, str) else value
    if not isinstance(ends, list | tuple) or len(ends) != 2:
        raise Problem("value.not_a_road")
    return ends


def _layout(data: object) -> dict[str, tuple[int, int]]:
    if not isinstance(data, dict):
        raise Problem("layout.not_places")
    places = {}
    for front, place in data.items():
        with within(front):
            if len(numbers := values.several(place)) != 2:
                raise Problem("layout.not_places")
            x, y = map(values.whole(0, 100), numbers)
            places[values.name(front)] = x, y
    return places


def _terrains(data: object) -> dict[str, Terrain]:
    if not isinstance(data, dict):
        raise Problem("war.not_terrains")
    kinds = {}
    for front, kind in data.items():
        with within(front):
            kinds[values.name(front)] = read_terrain(kind)
    return kinds


class WarSheet(Sheet):
    game: Annotated[Literal["war"], BeforeValidator(values.choice("value", ("war",)))]
    name: Name | None = None
    about: Words | None = None
    rules: Annotated[HouseRules, *house_rules(HouseRules)] = Field(default_factory=HouseRules)
    fronts: Several[Name]
    roads: Several[Annotated[tuple[Name, Name], BeforeValidator(_road)]] | None = None
    terrain: Annotated[dict[str, Terrain], BeforeValidator(_terrains)] = Field(default_factory=dict)
    layout: Annotated[dict[str, tuple[int, int]], BeforeValidator(_layout)] = Field(default_factory=dict)
    sides: Several[SideSheet]
    objectives: Several[ObjectiveSheet] = Field(default_factory=list)
    modifiers: Several[ModifierSheet] = Field(default_factory=list)
    victory: Several[VictorySheet] = Field(default_factory=list)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for key, least, most in ("fronts", 1, limits.FRONTS), ("sides", 2, limits.SIDES):
            if not least <= len(getattr(self, key)) <= most:
                raise Problem("value.list_length", count=len(getattr(self, key)), least=least, most=most).at(key)
        if sum(force.strength for side in self.sides for force in side.forces) > limits.UNITS:
            raise Problem("war.too_many_units", most=limits.UNITS).at("sides")
        vet_unique((("fronts", position), name) for position, name in enumerate(self.fronts))
        vet_unique([((), DRAW), *((("sides", position), each.name) for position, each in enumerate(self.sides))])
        vet_unique((("objectives", position), each.name) for position, each in enumerate(self.objectives))
        vet_unique(
            (("sides", position, "forces", place), force.name)
            for position, side in enumerate(self.sides)
            for place, force in enumerate(side.forces)
        )
        self._spell_the_map()
        self.set_up()
        return self

    def set_up(self) -> War:
        roads = None if self.roads is None else list(self.roads)
        war = War(
            self.name or "",
            replace(self.rules),
            list(self.fronts),
            roads,
            dict(self.layout),
            terrain=dict(self.terrain),
        )
        for position, side in enumerate(self.sides):
            with within("sides", position):
                war.sides[side.name], forces = side.complete(war)
            war.forces |= {force.name: force for force in forces}
        for position, objective in enumerate(self.objectives):
            with within("objectives", position):
                war.objectives[objective.name] = objective.complete(war)
        for key in ("modifiers", "victory"):
            for position, sheet in enumerate(getattr(self, key)):
                with within(key, position):
                    getattr(war, key).append(sheet.complete(war))
        return war

    def _spell_the_map(self) -> None:
        roads = set()
        for position, road in enumerate(self.roads or ()):
            with within("roads", position):
                one, other = sorted(self.fronts.index(values.known("front", end, self.fronts)) for end in road)
                if one == other:
                    raise Problem("value.not_a_road")
            roads.add((one, other))
        if self.roads is not None:
            self.roads = [(self.fronts[one], self.fronts[other]) for one, other in sorted(roads)]
        with within("layout"):
            places = {values.known("front", front, self.fronts): place for front, place in self.layout.items()}
        self.layout = {front: places[front] for front in self.fronts if front in places}
        kinds = {}
        for front, kind in self.terrain.items():
            with within("terrain", front):
                kinds[values.known("front", front, self.fronts)] = kind
        self.terrain = {front: kinds[front] for front in self.fronts if kinds.get(front, "land") != "land"}
