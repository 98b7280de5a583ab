"""The verbs of a war. Importing a module of them adds its verbs to `grammar`."""

from voevoda.notation.war import commands, rulings
from voevoda.notation.war.phrases import Said, commanding, grammar

__all__ = ["Said", "commanding", "commands", "grammar", "rulings"]
