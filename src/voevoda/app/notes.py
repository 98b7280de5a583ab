"""The GM's notes for the evening. No player is ever shown them, and they are no part of any log or undo."""

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.storage import notes
from voevoda.storage.campaigns import Owner
from voevoda.storage.notes import get as read
from voevoda.storage.store import Store

__all__ = ["Owner", "read", "write"]


def write(store: Store, owner: Owner, text: str) -> None:
    if len(text) > limits.NOTES:
        raise Illegal("campaigns.notes_too_long", most=limits.NOTES, length=len(text))
    notes.put(store, owner, text.encode("utf-8", "replace").decode().strip())
