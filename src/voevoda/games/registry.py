"""The games, by name."""

from functools import cache
from importlib import import_module

from voevoda.games.system import System

NAMES = ("skirmish", "war")


@cache
def system(name: str) -> System:
    """Only the game that is played is imported."""
    if name not in NAMES:
        raise LookupError(name)
    found: System = import_module(f"voevoda.games.{name}.system").SYSTEM
    return found
