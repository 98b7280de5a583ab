"""A war in the chronicle. This package is its `Story`."""

from voevoda.games.war.story.luck import throws
from voevoda.games.war.story.paper import reference, roster, sheet
from voevoda.games.war.story.telling import account, cast, closing, days, opening

__all__ = ["account", "cast", "closing", "days", "opening", "reference", "roster", "sheet", "throws"]
