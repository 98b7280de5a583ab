"""W17: units able to use Quintessence split on their side's nodes, and their halves pair up anywhere else."""

from dataclasses import replace

from voevoda.dice.table import Table
from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Force, Unit, standing


def draw_on_nodes(war: War, table: Table) -> None:
    nodes = {(each.holder, each.at) for each in war.objectives.values() if each.kind == "node"}
    changes: list[tuple[str, str, str, int]] = []
    for force in war.forces.values():
        by_front: dict[str, list[Unit]] = {}
        for unit in standing(force.units.values()):
            if unit.half or force.quintessence:
                by_front.setdefault(str(unit.at), []).append(unit)
        whole: list[Unit] = []
        merged: set[int] = set()
        for front, units in by_front.items():
            if force.quintessence and (force.side, front) in nodes:
                splitting = [unit for unit in units if not unit.half and unit.people > 1]
                whole += splitting
                changes.append(("war.node_splits", force.name, front, len(splitting)))
            else:
                higher = _pair(force, [unit for unit in units if unit.half])
                merged.update(higher)
                changes.append(("war.halves_pair", force.name, front, len(higher)))
        if whole or merged:
            _follow(war, force, merged, _split(force, sorted(whole, key=lambda unit: unit.number)))
    changes = [change for change in changes if change[-1]]
    deployment = war.deployment() if changes and war.rules.fog else None
    for kind, name, front, count in changes:
        size, audience = war.forces[name].size, war.witnesses(front, deployment=deployment)
        odd = size - size // 2 if size % 2 else None
        table.tell(kind, audience, force=name, front=front, count=count, halves=2 * count, half=size // 2, odd=odd)


def _split(force: Force, units: list[Unit]) -> dict[int, int]:
    """Returns each new half's number, by its unit's. The lower number has the odd one (W20)."""
    halves = {unit.number: number for number, unit in enumerate(units, max(force.units, default=0) + 1)}
    for unit in units:
        number = halves[unit.number]
        force.units[number] = replace(unit, number=number, people=unit.people // 2, half=True)
        unit.people -= unit.people // 2
        unit.half = True
    return halves


def _pair(force: Force, halves: list[Unit]) -> list[int]:
    """Returns the numbers that are no more."""
    for lower, higher in zip(halves[::2], halves[1::2], strict=False):
        lower.people, lower.half = force.size, False
        del force.units[higher.number]
    return [unit.number for unit in halves[1::2]]


def _follow(war: War, force: Force, merged: set[int], halves: dict[int, int]) -> None:
    """W22: a new half shares its unit's retreat, and a pair keeps that of its lower number."""
    side = war.sides[force.side]
    for order in side.orders:
        if force.name in order.units:
            kept = [number for number in order.units[force.name] if number not in merged]
            order.units[force.name] = kept + [halves[number] for number in kept if number in halves]
            if not kept:
                del order.units[force.name]
    side.orders = [order for order in side.orders if order.units]
