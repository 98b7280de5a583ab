"""One of the builder's forms in a game in progress. Nothing is kept: the form's fields make a command."""

from collections.abc import Mapping
from typing import NamedTuple

from voevoda.builder import conversion
from voevoda.builder.review import Review
from voevoda.core import limits
from voevoda.core.errors import Unreadable
from voevoda.engine.game import Game


class Form(NamedTuple):
    review: Review
    commands: dict[str, str]
    """By the label of their button. There are none while something is at fault."""


def fill(game: Game, name: str, typed: Mapping[str, str], subject: str, lang: str) -> Form:
    """With nothing typed, it is the form as it opens."""
    plan = game.system.blueprint
    if (kind := plan.in_play.get(name)) is None:
        raise Unreadable("web.not_found")
    card = conversion.card(plan, kind, plan.first_said(kind, game.state), lang)
    card.fields |= {field: said[: 2 * limits.TEXT] for field, said in typed.items()}
    for field in typed:
        plan.typed(card, field, lang)
    card.id = "form"
    review = Review(card)
    return Form(review, {} if review.faults else plan.commands(review, subject, lang))
