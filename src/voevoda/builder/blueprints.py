"""Which game's cards a draft is made of."""

from functools import cache

from voevoda.games import registry
from voevoda.games.building import Blueprint


@cache
def blueprint(root: str) -> Blueprint:
    """`root` is the kind of the draft itself: a game's name, or a card that stands alone."""
    found = (registry.system(game).blueprint for game in registry.NAMES)
    return next(each for each in found if root in each.kinds)
