"""Starting and resuming a game in the terminal."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voevoda.cli.app import Json, Seed, command, lang
from voevoda.core.errors import Unreadable

if TYPE_CHECKING:
    from voevoda.engine.game import Game

Dice = Annotated[Literal["auto", "manual"], typer.Option()]
NoSave = Annotated[bool, typer.Option("--no-save")]


@command()
def play(
    file: Annotated[str | None, typer.Argument()] = None,
    name: str | None = None,
    dice: Dice = "auto",
    seed: Seed = None,
    no_save: NoSave = False,
    as_json: Json = False,
) -> int:
    from voevoda.app import games
    from voevoda.games import scenarios

    if file is None:
        if as_json or not sys.stdin.isatty():
            raise Unreadable("play.which_scenario", examples=scenarios.EXAMPLES)
        from voevoda.cli.terminal.session import choose_example

        file = choose_example()
    game, about = games.start_from_file(file, name, seed, dice, lang(), save=not no_save)
    return _sit_down(game, as_json, about)


@command()
def resume(
    game: Annotated[str | None, typer.Argument()] = None,
    name: str | None = None,
    dice: Dice = "auto",
    seed: Seed = None,
    no_save: NoSave = False,
    as_json: Json = False,
) -> int:
    from voevoda.app import games

    saved, copy_as = (name, None) if game is None else (game, name)
    return _sit_down(games.resume(saved, copy_as, seed, dice, lang(), save=not no_save), as_json, None)


def _sit_down(game: "Game", as_json: bool, about: str | None) -> int:
    from voevoda.cli.terminal import piped

    try:
        if as_json:
            return piped.answer_in_json(game)
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            return piped.answer_in_words(game)
        from voevoda.cli.terminal.session import Session

        Session(game).play(about)
        return 0
    finally:
        game.close()
