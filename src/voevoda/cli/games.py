"""The saved games: listing, reading, carrying and deleting them."""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from voevoda.cli.app import Json, command, lang, print_json, words
from voevoda.core.names import quote
from voevoda.core.seats import GM, Seat
from voevoda.locale import say


@command()
def games(deleted: Annotated[bool, typer.Option("--deleted")] = False, as_json: Json = False) -> None:
    from voevoda.app.games import listed
    from voevoda.storage.store import Store

    found = listed(Store.at_home(), deleted=deleted)
    if as_json:
        keys = ("name", "game", "progress", "outcome", "played")
        print_json([{key: getattr(game, key) for key in keys} for game in found])
        return
    width = max((len(game.name) for game in found), default=0)
    for game in found:
        played = datetime.fromisoformat(game.played).astimezone().strftime("%Y-%m-%d %H:%M")
        print(f"{game.name:{width}}  {played}  {say(game.summary, lang())}")
    if not found:
        print(words("games.none_deleted" if deleted else "games.none"))


@command()
def log(name: str, seat: str | None = None, as_json: Json = False) -> None:
    from voevoda.engine.opening import resume
    from voevoda.engine.wire import told_entry

    entries = resume(name, lang=lang()).log(GM if seat is None else Seat(seat))
    if as_json:
        print_json([told_entry(entry, lang()) for entry in entries])
        return
    for entry in entries:
        for event in entry.events:
            print(words("games.undone", what=say(event, lang())) if entry.undone else say(event, lang()))


@command()
def export(name: str, file: Annotated[Path | None, typer.Argument()] = None) -> None:
    from voevoda.app import transfers
    from voevoda.storage.store import Store

    write_out(transfers.export_named(Store.at_home(), name), file)


@command(name="import")
def import_(file: Path, name: str | None = None, as_json: Json = False) -> None:
    from voevoda.app import transfers
    from voevoda.storage.store import Store

    imported = transfers.import_from(Store.at_home(), file, str(file), name)
    if as_json:
        print_json({"name": imported.name, "kind": imported.kind})
    else:
        area = "games" if imported.kind == "game" else "campaigns"
        print(words(f"{area}.imported", name=imported.name, quoted=quote(imported.name)))


@command()
def delete(name: str) -> None:
    from voevoda.app.games import delete_named
    from voevoda.storage.store import Store

    print(words(f"{delete_named(Store.at_home(), name)}s.deleted", name=name, quoted=quote(name)))


@command()
def undelete(name: str) -> None:
    from voevoda.app.games import undelete_named
    from voevoda.storage.store import Store

    kind, now_called = undelete_named(Store.at_home(), name)
    print(words(f"{kind}s.undeleted", name=now_called))


def write_out(text: str, file: Path | None) -> None:
    """To a new file, or else to the screen."""
    from voevoda.storage.files import write_new

    if file is None:
        sys.stdout.write(text)
    else:
        write_new(file, text)
        print(words("games.exported", file=str(file)))
