"""The party between fights. What carries over, and what a rest gives back, are our rulings."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Literal, TypeAlias

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.core.limits import Rating
from voevoda.core.names import find
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import Condition, Fight, HouseRules
from voevoda.games.skirmish.rules.fighters import Armour, Fighter
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.sheets import values

Relief: TypeAlias = Literal["wounds", "karma", "gear"]
RELIEFS: tuple[Relief, ...] = ("wounds", "karma", "gear")
INJURIES = ("maimed", "blinded")
"""The conditions that outlast a fight."""


@dataclass(slots=True)
class Member:
    hero: Fighter
    full_karma: Rating
    full_armour: Armour
    fight: int | None = None
    """The game that the hero last went into. What happens there is read from it, so that its undo counts too."""
    side: str | None = None
    """The side of the war that this hero's player commands."""
    formerly: list[str] = field(default_factory=list)
    """The names by which earlier fights know the hero."""

    def take_sheet(self, new: Fighter) -> None:
        """Become a hero fresh from this sheet, but for all that has been suffered and spent."""
        old, hero = self.hero, deepcopy(new)
        hero.name, hero.wounds, hero.finished = old.name, old.wounds, old.finished
        hero.karma = max(0, min(limits.RATING, new.karma + old.karma - self.full_karma))
        hero.conditions = old.conditions | new.conditions
        if new.armour == self.full_armour:
            hero.armour = old.armour
        broken = Counter(weapon.name for weapon in old.weapons if weapon.broken)
        for weapon in hero.weapons:
            weapon.broken = broken[weapon.name] > 0
            broken[weapon.name] -= 1
        self.hero, self.full_karma, self.full_armour = hero, new.karma, new.armour

    def rest(self, reliefs: tuple[Relief, ...]) -> None:
        hero = self.hero
        if hero.finished:
            return
        if "wounds" in reliefs:
            hero.wounds, hero.conditions = 0, {}
        if "karma" in reliefs:
            hero.karma = max(hero.karma, self.full_karma)
        if "gear" in reliefs:
            hero.weapons = [replace(weapon, broken=False) for weapon in hero.weapons]
            if (hero.armour, self.full_armour) == ("light", "heavy"):  # S11: it was stripped
                hero.armour = "heavy"


@dataclass(slots=True)
class Party:
    """Its fields are the saved format: add to them only with a default."""

    members: dict[str, Member] = field(default_factory=dict)
    rules: HouseRules = field(default_factory=HouseRules)
    conditions: dict[str, Condition] = field(default_factory=lambda: dict(STOCK_CONDITIONS))
    armoury: dict[str, Weapon] = field(default_factory=dict)

    def member(self, name: str) -> Member:
        return self.members[values.known("fighter", name, self.members)]

    def enrol(self, member: Member) -> None:
        if member.hero.name not in self.members and len(self.members) >= limits.FIGHTERS:
            raise Illegal("skirmish.too_many_fighters", most=limits.FIGHTERS)
        self.members[member.hero.name] = member

    def alone(self) -> Fight:
        """A scene with nobody in it but the heroes."""
        heroes = {name: member.hero for name, member in self.members.items()}
        return Fight("", self.rules, heroes, self.conditions, self.armoury)

    def meet(self, encounter: Fight, names: list[str]) -> Fight:
        """The encounter with these heroes in it. It keeps any house rules of its own, or else takes the party's."""
        fighters = {name: self.members[name].hero for name in names}
        for other in encounter.fighters.values():
            wishes = (other.name if n == 1 else f"{other.name[: limits.NAME - 4]} {n}" for n in count(1))
            name = next(wish for wish in wishes if not find(wish, fighters))
            fighters[name] = replace(other, name=name)
        if len(fighters) > limits.FIGHTERS:
            raise Illegal("skirmish.too_many_fighters", most=limits.FIGHTERS)
        rules = self.rules if encounter.rules == HouseRules() else encounter.rules
        own = {tag: each for tag, each in encounter.conditions.items() if STOCK_CONDITIONS.get(tag) != each}
        return deepcopy(Fight(encounter.name, rules, fighters, self.conditions | own, self.armoury | encounter.armoury))


def carried(hero: Fighter) -> Fighter:
    """A hero as they walk away from a fight."""
    return replace(
        hero,
        weapons=[replace(weapon, empty=False) for weapon in hero.weapons],
        conditions={tag: False for tag in hero.conditions if tag in INJURIES},
        guard=0,
        acted=False,
        holds_for_round=None,
    )


def without_heroes(fight: Fight) -> Fight:
    others = {name: fighter for name, fighter in fight.fighters.items() if fighter.role != "hero"}
    return Fight(fight.name, fight.rules, others, fight.conditions, fight.armoury)
