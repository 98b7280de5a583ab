"""The GM's notes. A campaign has one page of them for all its games, and a game outside any has its own."""

from voevoda.storage.campaigns import Owner
from voevoda.storage.store import Store


def get(store: Store, owner: Owner) -> str:
    """A game that has joined a campaign brings its notes along."""
    rows = store.rows("SELECT text FROM notes WHERE game = ? OR campaign = ? ORDER BY campaign IS NULL", *owner)
    return "\n\n".join(text for (text,) in rows)


def put(store: Store, owner: Owner, text: str) -> None:
    with store.transaction():
        store.rows("DELETE FROM notes WHERE game = ? OR campaign = ?", *owner)
        if text:
            store.rows("INSERT INTO notes (game, campaign, text) VALUES (?, ?, ?)", *owner.keeper, text)
