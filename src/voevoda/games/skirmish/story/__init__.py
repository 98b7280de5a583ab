"""A skirmish in the chronicle. This package is its `Story`."""

from voevoda.games.skirmish.story.luck import throws
from voevoda.games.skirmish.story.paper import reference, roster, sheet
from voevoda.games.skirmish.story.telling import account, cast, closing, days, opening

__all__ = ["account", "cast", "closing", "days", "opening", "reference", "roster", "sheet", "throws"]
