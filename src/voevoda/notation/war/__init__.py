"""The verbs of a war. Importing a module of them adds its verbs to `grammar`."""

from voevoda.notation.war import commands, rulings
from voevoda.notation.war.phrases import Said, commanding, grammar
from voevoda.notation.war.rulings import _FORCE_FIELDS, _GAME_FIELDS, _OBJECTIVE_FIELDS, _SIDE_FIELDS

__all__ = [
    "_FORCE_FIELDS",
    "_GAME_FIELDS",
    "_OBJECTIVE_FIELDS",
    "_SIDE_FIELDS",
    "Said",
    "commanding",
    "commands",
    "grammar",
    "rulings",
]
