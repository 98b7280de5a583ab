"""A fighter's sheet, and a condition's."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PlainValidator, SerializeAsAny, model_validator

from voevoda.core import limits
from voevoda.core.messages import Message, message
from voevoda.core.names import fold
from voevoda.games.skirmish.rules.conditions import NO_EFFECT
from voevoda.games.skirmish.rules.fight import Condition, Ends
from voevoda.games.skirmish.rules.fighters import Armour, Fighter, Role, Secret
from voevoda.games.skirmish.rules.traits import Trait
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, OWN_WEAPON, Weapon
from voevoda.games.skirmish.sheets.gear import (
    BASIC_SKILLS,
    Notes,
    TraitSheet,
    WeaponSheet,
    WrittenDamage,
    complete_traits,
    skill_name,
)
from voevoda.locale import meaning, spellings
from voevoda.sheets import values
from voevoda.sheets.sheet import Flag, Name, Rating, Several, Sheet, Shift, like, within
from voevoda.sheets.values import Problem

STOCK_TALENTS = ("dual wield", "extra damage")
"""These two are fields of a fighter, not traits."""


class ConditionSheet(Sheet):
    name: Name
    own: Shift | None = None
    attacks: Shift | None = None
    ends: Annotated[Ends, like(Condition, "ends")] | None = None
    jams: Flag | None = None

    def complete(self, known: dict[str, Condition]) -> Condition:
        self.name = values.own_or_stock("condition", self.name, known)
        said = self.model_dump(exclude={"name"}, exclude_none=True)
        condition = replace(known.get(self.name, NO_EFFECT), **said)
        self.own, self.attacks, self.ends = condition.own, condition.attacks, condition.ends
        self.jams = condition.jams
        return condition


def _talent(value: object) -> str | TraitSheet:
    """A stock talent stays a phrase, such as `extra damage 1`."""
    sheet = TraitSheet.read(value)
    name, amount = re.fullmatch(r"(.*?)[ :]*([+-]?\d+)?", sheet.name).groups()  # type: ignore[union-attr]
    talent = meaning("value", name, STOCK_TALENTS)
    if talent is None or sheet.model_fields_set != {"name"}:
        return sheet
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
    damage: WrittenDamage | None = None
    armour: Annotated[Armour, like(Fighter, "armour")] = "none"
    weapons: Several[WeaponSheet] = Field(default_factory=list)
    skills: Annotated[dict[str, int], BeforeValidator(_skills)] = Field(default_factory=dict)
    talents: Several[Annotated[SerializeAsAny[str | TraitSheet], PlainValidator(_talent)]] = Field(default_factory=list)
    gear: Several[TraitSheet] = Field(default_factory=list)
    karma: Rating = 0
    wounds: Annotated[int, like(Fighter, "wounds")] = 0
    conditions: Several[Name] = Field(default_factory=list)
    tags: Several[Name] = Field(default_factory=list)
    secret: Annotated[Secret, like(Fighter, "secret")] = "nothing"
    ranged: Flag | None = None
    at: Name | None = None
    alias: Name | None = None
    notes: Notes | None = None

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
        self.talents.sort(key=lambda each: (0, each) if isinstance(each, str) else (1, ""))
        self.ranged = self.ranged or None
        self.tags = list(dict.fromkeys(self.tags))
        return self

    def complete(
        self,
        role: Role,
        armoury: dict[str, Weapon],
        conditions: Collection[str],
        traits: Mapping[str, Trait] | None = None,
    ) -> Fighter:
        """`traits` are the table's own. Its place is checked by whoever knows the places."""
        if role == "hero" and self.rank is not None:
            raise Problem("value.hero_with_rank").at("rank")
        if role == "hero" and self.secret != "nothing":
            raise Problem("skirmish.heroes_are_open").at("secret")
        if role == "hero" and self.alias:
            raise Problem("skirmish.heroes_are_open").at("alias")
        if role != "hero" and self.karma:
            raise Problem("skirmish.only_heroes_have_karma").at("karma")
        self.conditions = sorted({values.own_or_stock("condition", tag, conditions) for tag in self.conditions})
        own = self.damage or (BARE_HANDS.damage if self.ranged and not self.weapons else None)
        weapons = [WeaponSheet(name=OWN_WEAPON, damage=own, ranged=self.ranged).complete({})] if own else []
        for position, weapon in enumerate(self.weapons):
            weapon.ranged = self.ranged if weapon.ranged is None else weapon.ranged
            with within("weapons", position):
                weapons.append(weapon.complete(armoury, traits))
        talents = complete_traits("talents", self.talents, "talent", traits or {}, [])
        basic = {skill: getattr(self, skill) for skill in BASIC_SKILLS if getattr(self, skill) is not None}
        extra_damage = sum(
            int(each.split()[-1]) for each in self.talents if isinstance(each, str) and each != "dual wield"
        )
        return Fighter(
            name=self.alias or self.name,
            true_name=self.alias and self.name,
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
            traits=complete_traits("gear", self.gear, "gear", traits or {}, talents),
            at=self.at,
            full_karma=self.karma,
            notes=self.notes or "",
        )


def misspelt_traits(fighter: Fighter, known: Mapping[str, Trait]) -> Iterator[Message]:
    """Bare names that do nothing, and look like a trait that does."""
    stock = [form for talent in STOCK_TALENTS for form in spellings("value", talent)]
    for trait in fighter.all_traits():
        bare = not (trait.effects or trait.text or trait.uses is not None or trait.name in known)
        if bare and (
            meant := get_close_matches(
                fold(trait.name), forms := {fold(each): each for each in (*known, *stock)}, 1, 0.75
            )
        ):
            yield message("scene.trait_misspelt", who=fighter.name, trait=trait.name, hint=forms[meant[0]])
