"""Commands that wait for real dice. Each answer is kept here until the last one lets the command into the journal."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from pydantic import TypeAdapter

from voevoda.core.messages import Event, Facts
from voevoda.dice.sources import Throw
from voevoda.storage.journal import Journal
from voevoda.storage.store import decode


@dataclass(frozen=True, slots=True)
class Waiting:
    line: str
    sender: str
    """A player's name; empty for the GM."""
    real: tuple[str, ...] = ()
    """Who asked for real dice with this very command, whatever their setting. The GM's wish covers every roll."""
    rolls: list[tuple[str, Throw]] = field(default_factory=list)
    """Who has rolled what so far, the program's rolls included."""
    call: Facts = field(default_factory=dict)
    told: list[Event] = field(default_factory=list)
    """What those rolls have led to."""
    moment: str = ""
    tap: str | None = None


@cache
def _shape() -> TypeAdapter[Waiting]:
    return TypeAdapter(Waiting)


def of(journal: Journal) -> dict[str, Waiting]:
    """By sender, the oldest first."""
    rows = journal.store.rows("SELECT seat, waiting FROM dice_calls WHERE game = ? ORDER BY rowid", journal.game)
    return {seat: decode(kept, _shape().validate_json) for seat, kept in rows}


def keep(journal: Journal, waiting: Iterable[Waiting]) -> None:
    store = journal.store
    store.rows("DELETE FROM dice_calls WHERE game = ?", journal.game)
    for each in waiting:
        store.rows("INSERT INTO dice_calls VALUES (?, ?, ?)", journal.game, each.sender, _shape().dump_json(each))
