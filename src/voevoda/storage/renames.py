"""What is kept by name outside a game's state, and so must follow a `rename`."""

from voevoda.storage.journal import Journal


def follow(journal: Journal, old: str, new: str) -> None:
    """In the transaction of the rename, or of its undo with the names swapped."""
    store, game = journal.store, journal.game
    # A link left by a former bearer of the new name must not open this seat.
    store.rows("DELETE FROM seats WHERE game = ? AND role = 'player' AND name = ?", game, new)
    store.rows("UPDATE seats SET name = ? WHERE game = ? AND role = 'player' AND name = ?", new, game, old)
    store.rows("UPDATE OR REPLACE seat_settings SET seat = ? WHERE game = ? AND seat = ?", new, game, old)
    store.rows("DELETE FROM portraits WHERE game = ? AND name = ?", game, new)
    store.rows("UPDATE portraits SET name = ? WHERE game = ? AND name = ?", new, game, old)
