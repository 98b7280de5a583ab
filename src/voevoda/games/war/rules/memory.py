"""W7: in fog a side remembers what it last knew of each front and objective, and when."""

from collections import Counter

from voevoda.core.messages import Audience
from voevoda.games.war.rules.state import Deployment, Objective, Sighting, Tidings, War
from voevoda.games.war.rules.units import Unit


def hear(war: War, audience: Audience, objective: Objective) -> None:
    """These sides have just been told how an objective stands."""
    for side in audience or ():
        war.sides[side].heard[objective.name] = Tidings(war.day, objective.holder, objective.won)


def look_back(war: War, before: Deployment) -> None:
    """Whoever has since left a front, or fallen there, keeps its last look at it."""
    if war.rules.fog:
        there = war.objectives_by_front()
        for front, present in before.items():
            for side, units in present.items():
                if not any(unit.at == front and not unit.lost for unit in units):
                    _note(war, side, front, present, there.get(front, []))


def take_note(war: War, *, everywhere: bool = False) -> None:
    """Before a decree that may take fronts out of sight. As fog falls, all sides have seen `everywhere`."""
    if war.rules.fog:
        there = war.objectives_by_front()
        for front, present in war.deployment().items():
            for side in war.sides if everywhere else present:
                _note(war, side, front, present, there.get(front, []))


def _note(war: War, side: str, front: str, present: dict[str, list[Unit]], objectives: list[Objective]) -> None:
    others = {
        other: dict(left)
        for other, units in present.items()
        if other != side and (left := Counter(unit.force for unit in units if not unit.lost))
    }
    war.sides[side].seen[front] = Sighting(war.day, others)
    for objective in objectives:
        hear(war, (side,), objective)
