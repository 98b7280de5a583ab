"""What the Bot API takes, by its documentation."""

from collections.abc import Iterator
from dataclasses import replace

from voevoda.chat.messages import Outgoing, split

MESSAGE = 4096
CAPTION = 1024
UPDATES_KEPT = 24 * 3600  # seconds


def length(text: str) -> int:
    """Telegram counts in UTF-16, where an emoji is two characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def fitted(message: Outgoing) -> Iterator[Outgoing]:
    """As messages that each go in one call, with the picture first and the buttons last."""
    if message.picture:
        if length(message.text) <= CAPTION and not message.buttons:  # a photo's menu could not be turned in place
            yield message
            return
        yield Outgoing("", picture=message.picture)
    *first, last = list(split(message.text, MESSAGE, length)) or ["…"]
    yield from map(Outgoing, first)
    yield replace(message, text=last, picture=None, replaces=None if first else message.replaces)
