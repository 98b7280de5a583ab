"""Playing from a pipe: one command a line."""

import sys
from collections.abc import Iterator

from voevoda.cli.app import print_json, words
from voevoda.core.errors import VoevodaError
from voevoda.engine.game import Game
from voevoda.engine.wire import told, told_call
from voevoda.locale import say


def _commands() -> Iterator[tuple[int, str]]:
    lines = ((number, line.strip()) for number, line in enumerate(sys.stdin, 1))
    return ((number, line) for number, line in lines if line and not line.startswith("#"))


def answer_in_json(game: Game) -> int:
    for _, line in _commands():
        try:
            reply = {"ok": True, "events": [told(event, game.lang) for event in game.send(line)]}
        except VoevodaError as error:
            reply = {"ok": False, "error": str(error)}
        print_json(reply | {"state": game.view(), "calls": [told_call(call, game.lang) for call in game.calls()]})
    return 0


def answer_in_words(game: Game) -> int:
    """A refused line is reported and passed over, and makes the exit code 1."""
    from rich.console import Console

    from voevoda.cli.terminal.board import board, is_status

    code = 0
    for number, line in _commands():
        try:
            for event in game.send(line):
                print(say(event, game.lang), flush=True)
            for call in game.calls():
                print(told_call(call, game.lang)["text"], flush=True)
            if is_status(line):
                Console().print(board(game))
        except VoevodaError as error:
            print(words("play.refused_line", number=number, why=str(error)), file=sys.stderr)
            code = 1
    return code
