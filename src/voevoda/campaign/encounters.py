"""An encounter is a skirmish without its heroes: foes, allies, places and clocks, to which the party is brought."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from random import Random

from voevoda.campaign.party import Party
from voevoda.core.names import free_name
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import calm, clocks, conditions, places, risks, roster
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import MOST_NOTES, RECONSTRUCTION_SWITCHES, Fight, HouseRules

_THE_CHECK = (*RECONSTRUCTION_SWITCHES, "own_check", "check")


def of(fight: Fight) -> Fight:
    others = {name: fighter for name, fighter in fight.fighters.items() if fighter.role != "hero"}
    kept = {field: getattr(fight, field) for field in ("places", "clocks", "traits", "notes")}
    return Fight(fight.name, fight.rules, others, fight.conditions, fight.armoury, round=min(fight.round, 1), **kept)


def fight_of_its_own(party: Party, encounter: Fight, heroes: Iterable[str]) -> Fight:
    """It keeps any house rules of its own. The check is the party's, unless it has its own."""
    fight, rules = party.alone(heroes, encounter.name), encounter.rules
    if rules != HouseRules():
        has_check = any(getattr(rules, field) != getattr(HouseRules(), field) for field in _THE_CHECK)
        fight.rules = replace(rules, **{field: getattr(party.rules, field) for field in _THE_CHECK if not has_check})
    _add(fight, _unheard(), encounter)
    fight.round = encounter.round if any(each.role == "foe" for each in fight.fighters.values()) else 0
    return fight


def bring(scene: Fight, table: Table, encounter: Fight, *, is_mission: bool) -> None:
    """In the midst of a fight it is a reinforcement. Otherwise what is over and done with is cleared away first."""
    if scene.free:
        if not scene.calm:
            calm.call_calm(scene, table)
        _clear(scene, moves_on=is_mission or bool(encounter.places))
        scene.drama = risks.drama_limit(scene)
    _add(scene, table, encounter)


def _clear(scene: Fight, *, moves_on: bool) -> None:
    """The fallen and the full clocks go. When the party `moves_on`, so do all foes, clocks and places."""
    quiet = _unheard()
    for fighter in list(scene.fighters.values()):
        if fighter.role != "hero" and (not fighter.standing or (moves_on and fighter.role == "foe")):
            roster.remove(scene, quiet, fighter)
    for clock in [each for each in scene.clocks.values() if moves_on or each.filled >= each.size]:
        clocks.remove(scene, quiet, clock)
    if moves_on:
        for place in reversed(list(scene.places.values())):
            places.remove(scene, quiet, place)


def _add(scene: Fight, table: Table, encounter: Fight) -> None:
    """Whatever has a name that is taken is numbered."""
    encounter = deepcopy(encounter)
    for tag, condition in encounter.conditions.items():
        if STOCK_CONDITIONS.get(tag) != condition:
            conditions.settle(scene, tag, condition)
    scene.armoury |= encounter.armoury
    scene.traits |= encounter.traits
    if encounter.notes not in scene.notes:
        scene.notes = f"{scene.notes}\n\n{encounter.notes}".strip()[:MOST_NOTES]
    called: dict[str | None, str] = {}
    for name, place in encounter.places.items():
        if name not in scene.places:  # a place of the same name is the same place
            places.add(scene, table, replace(place, name=(new := free_name(name, scene.names()))))
            called[name] = new
    for fighter in encounter.fighters.values():
        fighter.name, fighter.at = free_name(fighter.name, scene.names()), called.get(fighter.at, fighter.at)
        roster.add(scene, table, fighter)
    for clock in encounter.clocks.values():
        clock.name, clock.at = free_name(clock.name, scene.names()), called.get(clock.at, clock.at)
        clocks.add(scene, table, clock)


def _unheard() -> Table:
    """For setting a scene up, which is nothing that happens in it."""
    return Table(RandomDice(Random().random))
