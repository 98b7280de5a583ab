"""Copying the data file, and putting a copy back."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from voevoda.core.errors import StorageError
from voevoda.storage import backups, seats
from voevoda.storage.backups import Backup
from voevoda.storage.store import Store


@dataclass(frozen=True, slots=True)
class Restored:
    backup: Path
    taken: datetime | None
    set_aside: Path | None


def folder(file: Path) -> Path:
    return backups.folder(file)


def listed(file: Path) -> list[Backup]:
    return backups.of(file)


def back_up(file: Path, to: Path | None = None) -> Path:
    if not file.exists():
        raise StorageError("games.none")
    return backups.take(file, to=to)


def restore(file: Path, backup: Path | None = None) -> Restored:
    """A file, the name of one that is `listed`, or else the latest sound one."""
    taken = {each.file: each.taken for each in listed(file)}
    if backup is not None and folder(file) / backup in taken:
        backup = folder(file) / backup
    restored, aside = backups.restore(file, backup)
    return Restored(restored, taken.get(restored), aside)


def restore_in_use(store: Store, backup: Path, name: str) -> None:
    """For a server, which goes on with the same `store`. The GM's link stays, or the GM would be locked out."""
    token = seats.token(store)
    try:
        with store.released() as file:
            restore(file, backup)
    except StorageError as error:
        if error.facts.get("file") == str(backup):
            error.facts["file"] = name  # as the GM knows it
        raise
    seats.give_gm(store, token)
