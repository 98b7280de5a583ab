"""Tab completion. It asks the grammar what could come next, so it never disagrees with it."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from voevoda.core.seats import GM
from voevoda.engine.game import Game
from voevoda.notation.completion import completions


class Completions(Completer):
    def __init__(self, game: Game) -> None:
        self.game = game

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for start, word in completions(self.game.system.grammar, self.game.state, GM, typed, self.game.lang):
            yield Completion(word, start - len(typed))
