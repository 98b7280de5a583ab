"""The commands that bring an entry into a game in progress. Being commands, they are logged and can be undone."""

import json
from typing import Any

from voevoda.core.names import find, free_name, quote
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.rules.fighters import Fighter, Role
from voevoda.games.war.rules.state import War
from voevoda.library.entry import Entry
from voevoda.rosters import Kind
from voevoda.rosters.writing import Form, brief

ROLES: dict[Kind, tuple[Role, ...]] = {"hero": ("hero", "ally"), "foe": ("foe", "ally")}
"""The parts that each kind of fighter may take, the usual one first."""


def join_fight(entry: Entry, fight: Fight, role: Role, *, hidden: bool = False) -> str:
    sheet = brief(entry.kind, entry.sheet) | {"name": free_name(entry.name, fight.fighters)}
    if role != "hero":
        sheet.pop("karma", None)  # S1: a hero whom the GM runs has none
        sheet |= {"secret": "everything"} if hidden else {}
    return f"add {role} {_written(sheet)}"


def join_war(entry: Entry, war: War, side: str, front: str = "") -> str:
    """With no `front`, the force arrives at its own if this war has one of that name, and otherwise in reserve."""
    sheet = brief("force", entry.sheet) | {"name": free_name(entry.name, war.forces)}
    own = sheet.pop("at", "")
    if at := find(front or own, war.fronts):
        sheet["at"] = at
    return f"add force {quote(side)} {_written(sheet)}"


def arm(entry: Entry, fighter: Fighter) -> str:
    """The weapon goes into the fighter's hand, and the others are kept."""
    kept: list[Form] = [{field: getattr(weapon, field) for field in entry.sheet} for weapon in fighter.weapons]
    weapons = [entry.sheet, *(each for each in kept if each["name"] != entry.name)]
    return f"set {quote(fighter.name)} weapons {_written(weapons)}"


def _written(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
