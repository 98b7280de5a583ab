"""Copying the data file, and putting a copy back."""

from pathlib import Path
from typing import Annotated

import typer

from voevoda.cli.app import Json, command, print_json, words
from voevoda.core.errors import StorageError

File = Annotated[Path | None, typer.Argument()]


@command()
def backup(file: File = None, as_json: Json = False) -> None:
    from voevoda.storage.backups import take
    from voevoda.storage.store import data_file

    if not data_file().exists():
        raise StorageError("games.none")
    taken = take(data_file(), to=file)
    if as_json:
        print_json({"file": str(taken)})
    else:
        print(words("backups.taken", file=str(taken)))


@command()
def backups(as_json: Json = False) -> None:
    from voevoda.storage.backups import folder, of
    from voevoda.storage.store import data_file

    found = of(data_file())
    if as_json:
        print_json([{"file": str(each.file), "taken": each.taken.isoformat(), "reason": each.reason} for each in found])
        return
    print(words("backups.listed" if found else "backups.none", folder=str(folder(data_file()))))
    for each in found:
        print(
            f"{each.taken.astimezone():%Y-%m-%d %H:%M}  {words(f'backups.reason_{each.reason}'):20}  {each.file.name}"
        )


@command()
def restore(file: File = None, as_json: Json = False) -> None:
    from voevoda.storage import backups
    from voevoda.storage.store import data_file

    listed = {each.file: each for each in backups.of(data_file())}
    if file is not None and (beside := backups.folder(data_file()) / file) in listed:
        file = beside
    restored, aside = backups.restore(data_file(), file)
    if as_json:
        print_json({"file": str(restored), "set_aside": aside and str(aside)})
        return
    taken = f"{listed[restored].taken.astimezone():%Y-%m-%d %H:%M}" if restored in listed else None
    print(words("backups.restored", file=str(restored), taken=taken))
    if aside is not None:
        print(words("backups.set_aside", file=str(aside), name=aside.name))
