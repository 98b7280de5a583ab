"""The picture behind a war's map."""

from voevoda.core.errors import Unreadable
from voevoda.storage.journal import Journal

MOST_BYTES = 8_000_000
_SIGNATURES = {b"\x89PNG\r\n\x1a\n": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}


def media_type(data: bytes) -> str:
    """By content, and only formats that cannot hold a script: so no SVG."""
    if len(data) > MOST_BYTES:
        raise Unreadable("store.picture_too_large", megabytes=MOST_BYTES // 1_000_000)
    if data[:4] == b"RIFF" and data[8:12] == b"WEBP":
        return "image/webp"
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            return kind
    raise Unreadable("store.not_a_picture")


def get(journal: Journal) -> bytes | None:
    row = journal.store.row("SELECT data FROM pictures WHERE game = ?", journal.game)
    return None if row is None else bytes(row["data"])


def size(journal: Journal) -> int:
    row = journal.store.row("SELECT length(data) FROM pictures WHERE game = ?", journal.game)
    return 0 if row is None else int(row[0])


def put(journal: Journal, data: bytes | None) -> None:
    if data is None:
        journal.store.rows("DELETE FROM pictures WHERE game = ?", journal.game)
    else:
        media_type(data)
        journal.store.rows("INSERT OR REPLACE INTO pictures (game, data) VALUES (?, ?)", journal.game, data)
