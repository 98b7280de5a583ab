"""Voevoda: the game master's table for Machina Nox skirmishes and Mage: the Ascension wars.

The names in `__all__` are the public API. The modules behind them are free to change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from voevoda.core.errors import Ambiguous, DiceNeeded, Illegal, ScenarioError, StorageError, Unreadable, VoevodaError
from voevoda.core.messages import Event
from voevoda.core.seats import DISPLAY, GM, Seat

if TYPE_CHECKING:
    from voevoda.engine.game import Game, LogEntry
    from voevoda.engine.opening import load, resume
    from voevoda.locale import say

__version__ = "1.0.0"
__all__ = [
    "DISPLAY",
    "GM",
    "Ambiguous",
    "DiceNeeded",
    "Event",
    "Game",
    "Illegal",
    "LogEntry",
    "ScenarioError",
    "Seat",
    "StorageError",
    "Unreadable",
    "VoevodaError",
    "load",
    "resume",
    "say",
]

# Imported on first use, so that a quick command such as `voevoda roll` does not wait for them.
_HOMES = {
    "Game": "engine.game",
    "LogEntry": "engine.game",
    "load": "engine.opening",
    "resume": "engine.opening",
    "say": "locale",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'voevoda' has no attribute {name!r}")
    return getattr(import_module(f"voevoda.{_HOMES[name]}"), name)
