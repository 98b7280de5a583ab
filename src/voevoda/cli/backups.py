"""Copying the data file, and putting a copy back."""

from pathlib import Path
from typing import Annotated

import typer

from voevoda.cli.app import Json, command, print_json, words

File = Annotated[Path | None, typer.Argument()]


@command()
def backup(file: File = None, as_json: Json = False) -> None:
    from voevoda.app.backups import back_up
    from voevoda.storage.folder import data_file

    taken = back_up(data_file(), file)
    if as_json:
        print_json({"file": str(taken)})
    else:
        print(words("backups.taken", file=str(taken)))


@command()
def backups(as_json: Json = False) -> None:
    from voevoda.app.backups import folder, listed
    from voevoda.storage.folder import data_file

    found = listed(data_file())
    if as_json:
        print_json([{"file": str(each.file), "taken": each.taken.isoformat(), "reason": each.reason} for each in found])
        return
    print(words("backups.listed" if found else "backups.none", folder=str(folder(data_file()))))
    for each in found:
        reason = words(f"backups.reason_{each.reason}")
        print(f"{each.taken.astimezone():%Y-%m-%d %H:%M}  {reason:20}  {each.file.name}")


@command()
def restore(file: File = None, as_json: Json = False) -> None:
    from voevoda.app import backups
    from voevoda.storage.folder import data_file

    done = backups.restore(data_file(), file)
    aside = done.set_aside
    if as_json:
        print_json({"file": str(done.backup), "set_aside": aside and str(aside)})
        return
    taken = done.taken and f"{done.taken.astimezone():%Y-%m-%d %H:%M}"
    print(words("backups.restored", file=str(done.backup), taken=taken))
    if aside is not None:
        print(words("backups.set_aside", file=str(aside), name=aside.name))
