"""The verbs of a war. Importing a module of them adds its verbs to `grammar`."""

from voevoda.games.war.verbs import autopilot, commands, membership, rulings
from voevoda.games.war.verbs.phrases import grammar

__all__ = ["autopilot", "commands", "grammar", "membership", "rulings"]
