"""What the odds calculator needs of a game: its questions, and their answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from voevoda.stats.answers import Answer
from voevoda.stats.arguments import Form


class Question(NamedTuple):
    answer: Callable[[Form], Answer]
    rules: tuple[str, ...] = ()
    """The house rules that can change the answer."""


@dataclass(frozen=True)
class Calculator:
    questions: Mapping[str, Question]
    usual: object
    """The house rules as they stand unless a table changes them."""
    lists: Mapping[str, object] = field(default_factory=dict)
    """What the game's `calculator.html` offers to choose from."""
