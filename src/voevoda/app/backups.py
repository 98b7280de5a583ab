"""Copying the data file, and putting a copy back."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from voevoda.core.errors import StorageError
from voevoda.storage import backups
from voevoda.storage.backups import Backup
from voevoda.storage.store import data_file


@dataclass(frozen=True, slots=True)
class Restored:
    backup: Path
    taken: datetime | None
    set_aside: Path | None


def folder() -> Path:
    return backups.folder(data_file())


def listed() -> list[Backup]:
    return backups.of(data_file())


def back_up(to: Path | None = None) -> Path:
    if not data_file().exists():
        raise StorageError("games.none")
    return backups.take(data_file(), to=to)


def restore(backup: Path | None = None) -> Restored:
    """A file, the name of one that is `listed`, or else the latest sound one."""
    taken = {each.file: each.taken for each in listed()}
    if backup is not None and folder() / backup in taken:
        backup = folder() / backup
    restored, aside = backups.restore(data_file(), backup)
    return Restored(restored, taken.get(restored), aside)
