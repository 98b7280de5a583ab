"""W8, W10, W13, W16, W18: against whom Control may be rolled. Play and the odds both ask here."""

from collections.abc import Container, Iterable

from voevoda.games.war.rules.state import War
from voevoda.games.war.rules.units import Unit


def veiled(war: War, unit: Unit) -> bool:
    return unit.veiled_on == war.day


def split(war: War, strikers: Iterable[Unit], named: Container[Unit], critical: bool) -> tuple[list[Unit], list[Unit]]:
    """The strikers that their targets' side may oppose, and the others.

    `named` are the units that the targets' side attacks, and `critical` is whether it has scored one today.
    """
    opposed: list[Unit] = []
    unopposed: list[Unit] = []
    for unit in strikers:
        watched = unit in named if war.window == "battle" else critical or war.window != "extra"
        (opposed if watched and not veiled(war, unit) else unopposed).append(unit)
    return opposed, unopposed
