"""S23, S27: a rest, in a scene or between a campaign's fights."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import turns
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter

Relief: TypeAlias = Literal["wounds", "karma", "gear"]
RELIEFS: tuple[Relief, ...] = ("wounds", "karma", "gear")


def rest(fight: Fight, table: Table, reliefs: Collection[Relief] = RELIEFS) -> None:
    fight.vet_free()
    for hero in fight.heroes:
        relieve(hero, reliefs)
    table.tell("scene.rested", EVERYONE, reliefs=list(reliefs))
    if fight.outcome is not None and turns.winner(fight) != fight.outcome:
        fight.stopped = True  # a fight that was lost stays lost, though the heroes are up again


def relieve(hero: Fighter, reliefs: Collection[Relief] = RELIEFS) -> None:
    if hero.finished:
        return
    if "wounds" in reliefs:
        hero.wounds = 0
        hero.conditions = {tag: begun for tag, begun in hero.conditions.items() if tag == hero.given}
    if "karma" in reliefs:
        hero.karma = max(hero.karma, hero.full_karma)
        for trait in hero.traits:
            if trait.kind == "talent":
                trait.spent = 0
    if "gear" in reliefs:
        for weapon in hero.weapons:
            weapon.broken = weapon.empty = False
        for trait in hero.all_traits():
            trait.broken = False
        if hero.stripped and hero.armour == "light":
            hero.armour = "heavy"
        hero.stripped = False
