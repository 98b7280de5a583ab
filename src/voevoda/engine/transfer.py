"""A game as one readable JSON file. The seats' links stay behind: they belong to one computer."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import asdict, dataclass
from functools import partial
from typing import Annotated, Any

from annotated_types import Interval, MinLen
from pydantic import FailFast, TypeAdapter

from voevoda.core import limits
from voevoda.core.errors import StorageError, VoevodaError
from voevoda.core.seats import GM
from voevoda.games.registry import system
from voevoda.locale import say
from voevoda.sheets import values
from voevoda.storage import patches, pictures, saved_games
from voevoda.storage.journal import Entry, History, Journal
from voevoda.storage.schema import FORMAT
from voevoda.storage.store import Store


@dataclass
class Exported:
    name: str
    game: str
    seed: str
    throws: Annotated[int, Interval(ge=0, lt=2**62)]
    entries: Annotated[list[Entry], FailFast(), MinLen(1)]
    picture: str | None = None


def pack(journal: Journal) -> dict[str, Any]:
    with journal.store.transaction(writing=False):
        row = journal.row()
        entries = list(journal.backwards(row.head, patches=True))[::-1]
        picture = pictures.get(journal)
    encoded = b64encode(picture).decode() if picture else None
    return asdict(Exported(row.name, row.system, row.seed, row.throws, entries, encoded))


def export(journal: Journal) -> str:
    return written(pack(journal))


def written(packed: dict[str, Any]) -> str:
    return _written({"voevoda": FORMAT, **packed}) + "\n"


def parse(data: bytes, file: str) -> dict[str, Any]:
    if data.count(b",") > limits.EXPORT_VALUES:  # in memory a value can take fifty times its size in the file
        raise StorageError("store.export_too_large", file=file, most=limits.EXPORT_VALUES)
    try:
        packed = json.loads(data)
    except (ValueError, RecursionError):
        packed = None
    if not isinstance(packed, dict) or not isinstance(packed.get("voevoda"), int):
        raise StorageError("store.not_an_export", file=file)
    if packed["voevoda"] > FORMAT:
        raise StorageError("store.newer", file=file, found=packed["voevoda"], known=FORMAT)
    return packed


def unpack(store: Store, packed: Any, file: str, name: str | None = None) -> Journal:
    """Never overwrites: without a `name`, the game takes its own, numbered if that is taken."""
    with vetting(file):
        exported = TypeAdapter(Exported).validate_python(packed)
        json.dumps(packed, ensure_ascii=False, allow_nan=False).encode()
        rules = system(exported.game)
        state = rules.load(replay(exported.entries))
        # Better refused now than when the table is waiting: the game must show, and its log must read.
        rules.view(state, GM)
        for event in (event for entry in exported.entries for event in entry.events):
            say(event)
        picture = b64decode(exported.picture) if exported.picture else None
        own_name = values.name(exported.name)
    with store.transaction():
        name = saved_games.free_name(store, own_name) if name is None else values.name(name)
        journal = saved_games.create(store, name, exported.game, exported.seed)
        for entry in exported.entries:
            journal.append(entry)
        journal.keep(rules.dump(state), len(exported.entries) - 1, exported.throws)
        pictures.put(journal, picture)
    return journal


@contextmanager
def vetting(file: str) -> Iterator[None]:
    """Whatever fails in here is the file's fault, unless it is the disk's."""
    try:
        yield
    except StorageError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, VoevodaError) as error:
        raise StorageError("store.damaged_export", file=file) from error


def replay(entries: list[Entry]) -> Any:
    """The state that a journal adds up to. No rule is run, so a later rule fix never rewrites an old game."""
    state, history = None, History()
    for number, entry in enumerate(entries):
        history.follow(number, entry.kind)
        about = {"undo": history.undone, "redo": history.done}.get(entry.kind, [None])[-1]
        if (entry.number, entry.about, entry.kind == "start") != (number, about, number == 0):
            raise ValueError("the entries are out of order")
        patch = entries[number if about is None else about].patch
        state = patches.apply(state, deepcopy(patch), backwards=entry.kind == "undo")
    return state


def _written(packed: dict[str, Any], margin: str = "") -> str:
    """One entry to a line, so that the file reads, and compares, like a log."""
    plain, lines = partial(json.dumps, ensure_ascii=False), []
    for key in sorted(packed, key=lambda key: key == "entries"):
        if key in ("missions", "games", "entries") and packed[key]:
            each = (_written(item, margin + "  ") if key == "games" else plain(item) for item in packed[key])
            value = "[\n" + ",\n".join(f"{margin}  {item}" for item in each) + f"\n{margin} ]"
        else:
            value = plain(packed[key])
        lines.append(f'{margin} "{key}": {value}')
    return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
