"""Where the games are kept."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from voevoda.core.errors import StorageError
from voevoda.storage import backups
from voevoda.storage.datafile import translating

_FILE = "voevoda.db"


def data_folder() -> Path:
    if home := os.environ.get("VOEVODA_HOME"):
        return Path(home).expanduser()
    if sys.platform == "win32":
        return windows_folder(Path.home(), user_data_path())
    return user_data_path("voevoda", appauthor=False)


def data_file() -> Path:
    return data_folder() / _FILE


def windows_folder(home: Path, local_app_data: Path) -> Path:
    """Not under AppData: the Microsoft Store's Python diverts that into a folder which uninstalling Python deletes.

    Games that an earlier release kept there are copied over once. If several Pythons each had their own, the last
    played become the data file, and the others are listed among its backups.
    """
    folder = home / "Saved Games" / "Voevoda"
    if folder.exists():
        return folder
    diverted = local_app_data.glob("Packages/PythonSoftwareFoundation.Python*/LocalCache/Local/voevoda")
    if found := [each for each in (local_app_data / "voevoda", *diverted) if any(each.rglob("*.db"))]:
        latest, *others = sorted(found, key=_last_played, reverse=True)
        with translating(folder):
            copy = shutil.copytree(latest, folder.with_suffix(".part"), dirs_exist_ok=True)
            for each in others:
                with suppress(StorageError):  # a damaged one stays where it is
                    backups.take(each / _FILE, to=backups.new_name(copy / _FILE, "replaced"))
            copy.rename(folder)
    return folder


def _last_played(folder: Path) -> float:
    return max((each.stat().st_mtime for each in folder.glob(f"{_FILE}*")), default=0)
