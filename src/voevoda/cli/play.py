"""Starting and resuming a game in the terminal."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voevoda.cli.app import Json, Seed, command, lang
from voevoda.core.errors import StorageError, Unreadable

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
    from voevoda.engine.game import Game
    from voevoda.engine.opening import begin
    from voevoda.games import scenarios
    from voevoda.storage.store import Store

    if file is None:
        if as_json or not sys.stdin.isatty():
            raise Unreadable("play.which_scenario", examples=scenarios.EXAMPLES)
        from voevoda.cli.terminal.session import choose_example

        file = choose_example()
    sheet = scenarios.read_file(scenarios.locate(file, lang()))
    store = Store(None) if no_save else Store.at_home()
    return _sit_down(Game(begin(store, sheet, name, seed, lang()), dice, lang()), as_json, sheet.about)


@command()
def resume(
    game: Annotated[str | None, typer.Argument()] = None,
    name: str | None = None,
    dice: Dice = "auto",
    seed: Seed = None,
    no_save: NoSave = False,
    as_json: Json = False,
) -> int:
    from voevoda.engine import transfer
    from voevoda.engine.game import Game
    from voevoda.storage import saved_games
    from voevoda.storage.store import Store

    store = Store.at_home()
    if game is None:
        game, name = name or next((row.name for row in saved_games.games(store)), None), None
    if game is None:
        raise StorageError("games.none")
    journal = saved_games.find(store, game)
    if no_save or name is not None:  # play on in a copy, and leave the saved game as it is
        journal = transfer.unpack(Store(None) if no_save else store, transfer.pack(journal), game, name)
    if seed is not None:
        saved_games.reseed(journal, seed)
    return _sit_down(Game(journal, dice, lang()), as_json, None)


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
