"""The one SQLite file that holds everything. What a transaction wrote is on disk when it ends."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from voevoda.campaign.schema import APPLICATION_ID, FORMAT, MIGRATIONS
from voevoda.core.errors import StorageError

_WAIT_FOR_LOCK = 5  # seconds
_FAULTS = {
    "SQLITE_FULL": "store.full",
    "SQLITE_READONLY": "store.read_only",
    "SQLITE_CANTOPEN": "store.read_only",
    "SQLITE_PERM": "store.read_only",
    "SQLITE_BUSY": "store.locked",
    "SQLITE_LOCKED": "store.locked",
    "SQLITE_CORRUPT": "store.damaged",
    "SQLITE_NOTADB": "store.damaged",
}


def data_folder() -> Path:
    if home := os.environ.get("VOEVODA_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("voevoda", appauthor=False)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Store:
    def __init__(self, file: Path | None) -> None:
        """With no file, nothing outlives the process."""
        self.file = file
        self._lock = threading.RLock()
        with self._translating():
            if file is not None:
                file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds the seats' secret links
            self._db = sqlite3.connect(
                file or ":memory:", _WAIT_FOR_LOCK, isolation_level=None, check_same_thread=False
            )
            self._db.row_factory = sqlite3.Row
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    @classmethod
    def at_home(cls) -> "Store":
        return cls(data_folder() / "voevoda.db")

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def rows(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        with self._lock, self._translating():
            return self._db.execute(sql, values).fetchall()

    def row(self, sql: str, *values: Any) -> sqlite3.Row | None:
        return next(iter(self.rows(sql, *values)), None)

    @contextmanager
    def transaction(self, *, writing: bool = True) -> Iterator[None]:
        """All or nothing. One inside another is part of it."""
        with self._lock:
            if self._db.in_transaction:
                yield
                return
            self.rows("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self.rows("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    self._db.rollback()
                raise

    def _prepare(self) -> None:
        self._format()  # first, so that a file that is not ours, or is newer, stays untouched
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            self.rows(f"PRAGMA {pragma}")
        if self._format() < FORMAT:
            with self.transaction():
                for step in MIGRATIONS[self._format() :]:
                    for statement in step:
                        self.rows(statement)
                self.rows(f"PRAGMA application_id = {APPLICATION_ID}")
                self.rows(f"PRAGMA user_version = {FORMAT}")

    def _format(self) -> int:
        [(version, owner, tables)] = self.rows(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        )
        if tables and owner != APPLICATION_ID:
            raise StorageError("store.damaged", file=str(self.file))
        if version > FORMAT:
            raise StorageError("store.newer", file=str(self.file), found=version, known=FORMAT)
        return int(version)

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError("store.read_only", file=str(self.file)) from error
        except sqlite3.Error as error:
            code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            raise StorageError(_FAULTS.get(code, "store.failed"), file=str(self.file), detail=str(error)) from error
