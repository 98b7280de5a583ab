"""The sheets of a skirmish, and the fight that they set up."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, model_validator

from voevoda.core import limits
from voevoda.games.skirmish.rules.conditions import NO_EFFECT, STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import Condition, Ends, Fight, HouseRules
from voevoda.games.skirmish.rules.fighters import Armour, Fighter, Role, Secret
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, OWN_WEAPON, STOCK_WEAPONS, Weapon, written_damage
from voevoda.locale import meaning
from voevoda.sheets import values
from voevoda.sheets.sheet import Flag, Name, Rating, Several, Sheet, Shift, Words, house_rules, like, vet_unique, within
from voevoda.sheets.values import Problem

BASIC_SKILLS = ("fighting", "might", "grace")
STOCK_SKILLS = (*BASIC_SKILLS, "athletics", "stealth", "shooting", "perception")
"""Those that have a name in every language. object other word is a skill too."""
ROLES: dict[str, Role] = {"heroes": "hero", "allies": "ally", "foes": "foe"}

Damage: TypeAlias = Annotated[str, BeforeValidator(lambda value: written_damage(*values.damage(value)))]
Skill: TypeAlias = Annotated[str, BeforeValidator(lambda value: skill_name(value))]


def skill_name(value: object) -> str:
    return values.own_or_stock("field", value, STOCK_SKILLS).lower()


class WeaponSheet(Sheet):
    name: Name
    damage: Damage | None = None
    piercing: Rating | None = None
    interrupt: Shift | None = None
    reload: Flag | None = None
    skill: Skill | None = None
    broken: Flag | None = None

    @classmethod
    def spelt_out(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data

    def complete(self, armoury: dict[str, Weapon]) -> Weapon:
        """Fill in what is left unsaid from the table's weapon of that name, or the stock one."""
        known = STOCK_WEAPONS | {BARE_HANDS.name: BARE_HANDS} | armoury
        name = meaning("weapon", self.name, known)
        if name is None and self.damage is None:
            raise Problem("value.unknown_weapon", value=self.name, hint=values.guess("weapon", self.name, known))
        weapon = replace(known[name]) if name else Weapon(self.name)
        if self.damage is not None:
            weapon.dice, weapon.bonus = values.damage(self.damage)
        self.name, self.damage = weapon.name, weapon.damage
        for field in ("piercing", "interrupt", "reload", "skill", "broken"):
            value = getattr(weapon, field) if getattr(self, field) is None else getattr(self, field)
            setattr(self, field, value)
            setattr(weapon, field, value)
        return weapon


class ConditionSheet(Sheet):
    name: Name
    own: Shift | None = None
    attacks: Shift | None = None
    ends: Annotated[Ends, like(Condition, "ends")] | None = None

    def complete(self, known: dict[str, Condition]) -> Condition:
        self.name = values.own_or_stock("condition", self.name, known)
        said = self.model_dump(exclude={"name"}, exclude_none=True)
        condition = replace(known.get(self.name, NO_EFFECT), **said)
        self.own, self.attacks, self.ends = condition.own, condition.attacks, condition.ends
        return condition


def _talent(value: object) -> str:
    name, amount = re.fullmatch(r"(.*?)[ :]*([+-]?\d+)?", values.name(value)).groups()  # type: ignore[union-attr]
    talent = values.choice("value", ("dual wield", "extra damage"))(name)
    return talent if talent == "dual wield" else f"{talent} {values.shift(amount or 1)}"


def _skills(data: object) -> dict[str, int]:
    """A mapping, or words such as `athletics 3, stealth 2`."""
    if isinstance(data, dict):
        pairs = list(data.items())
    else:
        pairs = [values.scalar(each).replace(":", " ").rpartition(" ")[::2] for each in values.several(data)]
    skills: dict[str, int] = {}
    for name, rating in pairs:
        with within(name):
            if not name:
                raise Problem("value.skill_needs_rating", value=rating)
            if (skill := skill_name(name)) in BASIC_SKILLS or meaning("field", skill, skills):
                raise Problem("value.key_twice" if skill not in BASIC_SKILLS else "value.basic_skill", key=name)
            skills[skill] = values.rating(rating)
    return dict(sorted(skills.items()))


class FighterSheet(Sheet):
    name: Name
    count: Annotated[int, BeforeValidator(values.whole(1, limits.GROUP))] = 1
    rank: Rating | None = None
    fighting: Rating | None = None
    might: Rating | None = None
    grace: Rating | None = None
    toughness: Annotated[int, BeforeValidator(values.whole(1, limits.RATING))] | None = None
    defence: Rating | None = None
    damage: Damage | None = None
    armour: Annotated[Armour, like(Fighter, "armour")] = "none"
    weapons: Several[WeaponSheet] = Field(default_factory=list)
    skills: Annotated[dict[str, int], BeforeValidator(_skills)] = Field(default_factory=dict)
    talents: Several[Annotated[str, BeforeValidator(_talent)]] = Field(default_factory=list)
    karma: Rating = 0
    wounds: Annotated[int, like(Fighter, "wounds")] = 0
    conditions: Several[Name] = Field(default_factory=list)
    tags: Several[Name] = Field(default_factory=list)
    secret: Annotated[Secret, like(Fighter, "secret")] = "nothing"

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if self.toughness is None and self.might is None:
            raise Problem("value.missing", field="might" if self.rank is None else "toughness")
        if self.rank is None:
            if self.count > 1:
                raise Problem("value.count_needs_rank").at("count")
            for field in ("fighting", "grace"):
                if getattr(self, field) is None:
                    raise Problem("value.missing_or_rank", field=field)
        elif self.wounds:
            raise Problem("skirmish.mooks_die", who=self.name).at("wounds")
        # A number that only repeats what the rules give is dropped, so that it follows a later change.
        if self.might is not None and self.toughness == self.might + 1:
            self.toughness = None
        if self.defence == (self.fighting if self.rank is None else self.rank):
            self.defence = None
        for field in ("fighting", "grace"):
            if getattr(self, field) == self.rank:
                setattr(self, field, None)
        self.talents.sort()
        self.tags = list(dict.fromkeys(self.tags))
        return self

    def complete(self, role: Role, armoury: dict[str, Weapon], conditions: Collection[str]) -> Fighter:
        if role == "hero" and self.rank is not None:
            raise Problem("value.hero_with_rank").at("rank")
        if role == "hero" and self.secret != "nothing":
            raise Problem("skirmish.heroes_are_open").at("secret")
        if role != "hero" and self.karma:
            raise Problem("skirmish.only_heroes_have_karma").at("karma")
        self.conditions = sorted({values.own_or_stock("condition", tag, conditions) for tag in self.conditions})
        weapons = [WeaponSheet(name=OWN_WEAPON, damage=self.damage).complete({})] if self.damage else []
        for position, weapon in enumerate(self.weapons):
            with within("weapons", position):
                weapons.append(weapon.complete(armoury))
        basic = {skill: getattr(self, skill) for skill in BASIC_SKILLS if getattr(self, skill) is not None}
        extra_damage = sum(int(each.split()[-1]) for each in self.talents if each != "dual wield")
        return Fighter(
            name=self.name,
            role=role,
            rank=self.rank,
            skills=basic | self.skills,
            own_toughness=self.toughness,
            own_defence=self.defence,
            armour=self.armour,
            weapons=weapons,
            dual_wield="dual wield" in self.talents,
            extra_damage=values.shift(extra_damage),
            tags=list(self.tags),
            karma=self.karma,
            count=self.count,
            wounds=self.wounds,
            conditions=dict.fromkeys(self.conditions, False),
            secret=self.secret,
        )


class SkirmishSheet(Sheet):
    game: Annotated[Literal["skirmish"], BeforeValidator(values.choice("value", ("skirmish",)))]
    name: Name | None = None
    about: Words | None = None
    rules: Annotated[HouseRules, *house_rules(HouseRules)] = Field(default_factory=HouseRules)
    weapons: Several[WeaponSheet] = Field(default_factory=list)
    conditions: Several[ConditionSheet] = Field(default_factory=list)
    heroes: Several[FighterSheet] = Field(default_factory=list)
    allies: Several[FighterSheet] = Field(default_factory=list)
    foes: Several[FighterSheet] = Field(default_factory=list)

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if not self.foes or not (self.heroes or self.allies):
            raise Problem("value.missing", field="heroes" if self.foes else "foes")
        if len(self.heroes + self.allies + self.foes) > limits.FIGHTERS:
            raise Problem("skirmish.too_many_fighters", most=limits.FIGHTERS)
        vet_unique(((key, position, "name"), sheet.name) for key, position, sheet in self._fighters())
        self.set_up()
        for key in ("weapons", "conditions"):
            vet_unique(((key, position), sheet.name) for position, sheet in enumerate(getattr(self, key)))
        return self

    def set_up(self) -> Fight:
        fight = Fight(self.name or "", replace(self.rules), conditions=dict(STOCK_CONDITIONS))
        for position, sheet in enumerate(self.weapons):
            with within("weapons", position):
                weapon = sheet.complete({})
            fight.armoury[weapon.name] = weapon
        for own in self.conditions:
            condition = own.complete(fight.conditions)
            fight.conditions[own.name] = condition
        for key, position, fighter in self._fighters():
            with within(key, position):
                fight.fighters[fighter.name] = fighter.complete(ROLES[key], fight.armoury, fight.conditions)
        return fight

    def _fighters(self) -> Iterator[tuple[str, int, FighterSheet]]:
        return ((key, position, sheet) for key in ROLES for position, sheet in enumerate(getattr(self, key)))
