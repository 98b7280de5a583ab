"""Writing a game or a campaign up."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from voevoda.cli.app import command, lang
from voevoda.cli.games import write_out
from voevoda.core.errors import Unreadable
from voevoda.core.seats import DISPLAY, GM, Seat

_BY_ENDING = {".html": "html", ".htm": "html", ".bbcode": "bbcode", ".txt": "chat"}


@command()
def chronicle(
    name: str,
    file: Annotated[Path | None, typer.Argument()] = None,
    what: Annotated[Literal["account", "sheet", "rules", "luck"], typer.Option()] = "account",
    format: Annotated[Literal["markdown", "bbcode", "chat", "html"] | None, typer.Option()] = None,
    seat: str | None = None,
    public: Annotated[bool, typer.Option("--public")] = False,
    day: int | None = None,
    full: Annotated[bool, typer.Option("--full")] = False,
    brief: Annotated[bool, typer.Option("--brief")] = False,
) -> None:
    from voevoda.app import chronicles
    from voevoda.chronicle import documents, formats
    from voevoda.storage.store import Store

    if public and seat is not None:
        raise Unreadable("chronicle.seat_or_public")
    reader = DISPLAY if public else GM if seat is None else Seat(seat)
    subject = chronicles.of_named(Store.at_home(), name, reader, day)
    document = documents.write(subject, what, lang(), day=day, full=full and not brief)
    chosen = format or _BY_ENDING.get(file.suffix.lower() if file else "", "markdown")
    if chosen == "html":
        from voevoda.web.routes.chronicle import standalone  # the map is the table's own

        write_out(standalone(document), file)
    else:
        write_out(formats.TEXTS[chosen](document), file)
