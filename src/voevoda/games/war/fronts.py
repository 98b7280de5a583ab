"""A view of a war, sorted by front, as the page, the terminal and a report list it."""

from dataclasses import dataclass, field

from voevoda.core.messages import Message, message
from voevoda.games.war.view import EquipmentView, ForceView, FrontView, ObjectiveView, WarView


@dataclass(frozen=True, slots=True)
class Troop:
    """The units of one force that stand on one front."""

    name: str
    force: ForceView
    count: int
    label: Message


@dataclass(frozen=True, slots=True)
class Front:
    name: str
    shown: FrontView
    troops: list[Troop] = field(default_factory=list)
    objectives: dict[str, ObjectiveView] = field(default_factory=dict)
    support: dict[str, EquipmentView] = field(default_factory=dict)
    support_ends: dict[str, int] = field(default_factory=dict)
    """The last day on which all of a side's support holds."""
    roads: list[str] = field(default_factory=list)

    @property
    def counters(self) -> dict[str, int]:
        """How many units each side has here."""
        counts: dict[str, int] = {}
        for troop in self.troops:
            counts[troop.force["side"]] = counts.get(troop.force["side"], 0) + troop.count
        return counts

    @property
    def remembered(self) -> dict[str, Message]:
        """In fog, what stood here when it was last seen, by side."""
        return {
            side: message("warpage.last_seen", day=self.shown["seen"], forces=[f"{n} × {x}" for x, n in forces.items()])
            for side, forces in self.shown["last_seen"].items()
        }


def fronts(view: WarView) -> dict[str, Front]:
    found = {name: Front(name, front) for name, front in view["fronts"].items()}
    place = {side: position for position, side in enumerate(view["sides"])}
    for name, force in sorted(view["forces"].items(), key=lambda pair: place[pair[1]["side"]]):
        for front, count in force["at"].items():
            found[front].troops.append(Troop(name, force, count, _label(view, name, front)))
    for name, objective in view["objectives"].items():
        found[objective["at"]].objectives[name] = objective
    for name, side in view["sides"].items():
        for front, gear in side["support"].items():
            found[front].support[name] = gear
        for front, ends in side["support_ends"].items():
            if ends:
                found[front].support_ends[name] = min(ends.values())
    for one, other in view["roads"] or ():
        found[one].roads.append(other)
        found[other].roads.append(one)
    return found


def _label(view: WarView, name: str, front: str) -> Message:
    force, fighting = view["forces"][name], view["window"] != "strategy"
    return message(
        "warpage.troop",
        name=name,
        count=force["at"][front],
        fought=fighting and force["fought"].get(front),
        extra=fighting and force["extra"].get(front),
        sabotaged=force["sabotaged"].get(front),
        veiled=force["veiled"].get(front),
    )
