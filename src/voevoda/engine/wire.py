"""Events and log entries as JSON, for the pipe and the HTTP API alike."""

from voevoda.core.messages import Event, Facts
from voevoda.engine.game import LogEntry
from voevoda.locale import say


def told(event: Event, lang: str) -> Facts:
    return {"kind": event.kind, "facts": event.facts, "text": say(event, lang)}


def told_entry(entry: LogEntry, lang: str) -> Facts:
    return {"command": entry.command, "undone": entry.undone, "events": [told(event, lang) for event in entry.events]}
