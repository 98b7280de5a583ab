"""Asking for exact odds, which needs no game."""

from collections.abc import Mapping

from voevoda.core.errors import Unreadable
from voevoda.games import registry
from voevoda.games.calculator import Calculator
from voevoda.stats.answers import Answer
from voevoda.stats.arguments import Form


def calculators() -> dict[str, Calculator]:
    return {game: registry.system(game).calculator for game in registry.NAMES}


def game_of(question: str) -> str:
    for game in registry.NAMES:
        if question in registry.system(game).calculator.questions:
            return game
    raise Unreadable("web.not_found")


def ask(question: str, form: Mapping[str, object]) -> Answer:
    """Each value is read as it was typed, and whatever is wrong or missing is refused."""
    return registry.system(game_of(question)).calculator.questions[question].answer(Form(form))
