"""A game as it was. Only the journal's patches are applied, so no rule runs and nothing is rolled again."""

from collections.abc import Iterator

from voevoda.core.messages import Facts
from voevoda.engine.game import Game
from voevoda.storage import patches
from voevoda.storage.journal import Entry


def states(game: Game) -> Iterator[tuple[Entry, Facts]]:
    """Each entry that stands, with the state after it as plain data, which the next step changes in place."""
    game.refresh()
    state: Facts = {}
    for number in [0, *game.history.done]:
        entry = game.journal.entry(number)
        state = patches.apply(state, entry.patch)
        yield entry, state
