"""The verbs of a skirmish. Importing a module of them adds its verbs to `grammar`."""

from voevoda.games.skirmish.verbs import acts, autopilot, quick, rulings, scene
from voevoda.games.skirmish.verbs.phrases import grammar

__all__ = ["acts", "autopilot", "grammar", "quick", "rulings", "scene"]
