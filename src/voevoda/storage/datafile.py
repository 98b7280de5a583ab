"""What the store and its backups both know of a data file: whose it is, who has it open, and what its faults mean."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from voevoda.core.errors import StorageError
from voevoda.storage import schema
from voevoda.storage.files import is_full

WAIT_FOR_LOCK = 5.0  # seconds
FAULTS = OSError, UnicodeDecodeError, sqlite3.Error
_KINDS = {
    "SQLITE_FULL": "store.full",
    "SQLITE_READONLY": "store.read_only",
    "SQLITE_CANTOPEN": "store.read_only",
    "SQLITE_PERM": "store.read_only",
    "SQLITE_BUSY": "store.locked",
    "SQLITE_LOCKED": "store.locked",
    "SQLITE_CORRUPT": "store.damaged",
    "SQLITE_NOTADB": "store.damaged",
}


@contextmanager
def translating(file: Path | None) -> Iterator[None]:
    try:
        yield
    except FAULTS as error:
        raise translated(error, file) from error


def translated(error: Exception, file: Path | None) -> StorageError:
    if isinstance(error, OSError):
        return StorageError("store.full" if is_full(error) else "store.read_only", file=str(file))
    if isinstance(error, UnicodeDecodeError) or "decode to UTF-8" in str(error):  # damaged bytes in a text
        return StorageError("store.damaged", file=str(file))
    code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    return StorageError(_KINDS.get(code, "store.failed"), file=str(file), detail=str(error))


def read_only(file: Path) -> sqlite3.Connection:
    """Unlike any other connection, this one does not fold the write-ahead log into the file as it closes."""
    # `as_uri` would give a network folder a host, which SQLite refuses.
    path = quote(os.fsencode(file.absolute().as_posix()))
    return sqlite3.connect(f"file://{'' if path.startswith('/') else '/'}{path}?mode=ro", WAIT_FOR_LOCK, uri=True)


def format_of(db: sqlite3.Connection, file: Path | None) -> int:
    """0 for an empty file. One that is not ours, or is newer, is refused."""
    [(version, owner, tables)] = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchall()
    if tables and (owner != schema.APPLICATION_ID or version < 1):
        raise StorageError("store.damaged", file=str(file))
    if version > schema.FORMAT:
        raise StorageError("store.newer", file=str(file), found=version, known=schema.FORMAT)
    return int(version)


def hold(file: Path, *, alone: bool = False) -> sqlite3.Connection:
    """Mark the file as in use until the result is closed, so that a restore cannot pull it from under a table.

    The mark is a lock on an empty database beside it: SQLite's locks work on every system, and die with the process.
    """
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the seats' secret links
    wait = 0 if alone else WAIT_FOR_LOCK
    mark = sqlite3.connect(file.with_suffix(".lock"), wait, isolation_level=None, check_same_thread=False)
    try:
        mark.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
        mark.execute("SELECT count(*) FROM sqlite_master").fetchall()
    except BaseException:
        mark.close()
        raise
    return mark
