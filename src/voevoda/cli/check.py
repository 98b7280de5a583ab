"""Whether a file is in order, and what it means."""

import sys
from typing import Annotated

import typer

from voevoda.cli.app import Json, command, lang, print_json
from voevoda.locale import say


@command()
def check(file: str, skip: Annotated[list[str] | None, typer.Option()] = None, as_json: Json = False) -> None:
    from voevoda.app import checking
    from voevoda.cli.library import telling_how_to_skip
    from voevoda.sheets.writing import to_yaml

    with telling_how_to_skip():
        form, notes = checking.check(file, skip or [], lang())
    for note in notes:
        print(say(note, lang()), file=sys.stderr)
    if as_json:
        print_json(form, indent=2)
    else:
        print(to_yaml(form), end="")
