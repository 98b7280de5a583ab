"""The verbs of a skirmish. Importing a module of them adds its verbs to `grammar`."""

from voevoda.notation.skirmish import acts, rulings
from voevoda.notation.skirmish.phrases import Said, actor, grammar
from voevoda.notation.skirmish.rulings import _FIGHTER_FIELDS, _GAME_FIELDS, _TURN_FIELDS

__all__ = ["_FIGHTER_FIELDS", "_GAME_FIELDS", "_TURN_FIELDS", "Said", "actor", "acts", "grammar", "rulings"]
