"""Things to be said, as a key and its facts. `voevoda.locale` puts them into words."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypedDict

Facts: TypeAlias = dict[str, Any]

Part: TypeAlias = tuple[str, int, str]
"""One term of a sum that explains itself: what it is, its value, and the name of its source, if any."""

Audience: TypeAlias = tuple[str, ...] | None
"""The players who witness something, by hero or side. The GM always does."""

EVERYONE: Audience = None
GM_ONLY: Audience = ()


class Message(TypedDict):
    """Plain data, fit to be stored, sent, or nested in the facts of another."""

    kind: str
    facts: Facts


def message(kind: str, /, **facts: object) -> Message:
    return {"kind": kind, "facts": facts}


def facts_of(thing: Any) -> Facts:
    """A slotted dataclass whose values never change in place. For those, `asdict` takes twenty times as long."""
    return {name: getattr(thing, name) for name in thing.__slots__}


@dataclass(slots=True)
class Event:
    """Something that happened in a game. `voevoda.say` tells it in words."""

    kind: str
    facts: Facts = field(default_factory=dict)
    audience: Audience = EVERYONE
