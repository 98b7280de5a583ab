"""Portraits, by the name of whom they show. A campaign's heroes have theirs in all its games."""

from hashlib import sha256

from voevoda.storage.campaigns import Owner
from voevoda.storage.store import Store

_SEEN = "game = ? OR campaign = ?"


def versions(store: Store, owner: Owner) -> dict[str, str]:
    """Whose portraits there are, each with a word that changes when the picture does."""
    sql = f"SELECT name, version FROM portraits WHERE {_SEEN} ORDER BY game IS NULL"
    return {row["name"]: row["version"] for row in store.rows(sql, *owner)}


def get(store: Store, owner: Owner, name: str) -> bytes | None:
    sql = f"SELECT data FROM portraits WHERE ({_SEEN}) AND name = ? ORDER BY campaign IS NULL"
    row = store.row(sql, *owner, name)
    return None if row is None else bytes(row["data"])


def every(store: Store, owner: Owner) -> dict[str, bytes]:
    sql = f"SELECT name, data FROM portraits WHERE {_SEEN} ORDER BY game IS NULL, name"
    return {name: bytes(data) for name, data in store.rows(sql, *owner)}


def put(store: Store, owner: Owner, name: str, data: bytes | None) -> None:
    """None takes it away."""
    with store.transaction():
        store.rows(f"DELETE FROM portraits WHERE ({_SEEN}) AND name = ?", *owner, name)
        if data is not None:
            sql = "INSERT INTO portraits (game, campaign, name, version, data) VALUES (?, ?, ?, ?, ?)"
            store.rows(sql, *owner.keeper, name, sha256(data).hexdigest()[:12], data)
