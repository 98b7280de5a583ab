"""The verbs of a skirmish. Importing a module of them adds its verbs to `grammar`."""

from voevoda.notation.skirmish import acts, rulings
from voevoda.notation.skirmish.phrases import Said, actor, grammar

__all__ = ["Said", "actor", "acts", "grammar", "rulings"]
