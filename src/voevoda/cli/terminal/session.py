"""Playing by hand."""

import re
from shutil import get_terminal_size
from textwrap import fill, indent

from prompt_toolkit import PromptSession
from prompt_toolkit.history import InMemoryHistory
from rich.console import Console
from rich.text import Text

from voevoda.cli.app import lang, words
from voevoda.cli.terminal.board import board, guidance, is_status
from voevoda.cli.terminal.completion import Completions
from voevoda.core.errors import DiceNeeded, Unreadable, VoevodaError
from voevoda.core.messages import Event
from voevoda.core.names import fold, quote
from voevoda.engine.game import Game
from voevoda.locale import LANGUAGES, say, term, text

_REMEMBERED = 200


def choose_example() -> str:
    from voevoda.games import scenarios

    for number, name in enumerate(scenarios.EXAMPLES, 1):
        sheet = scenarios.read_example(name, lang())
        print(f"{number}. {sheet.name} ({term('example', name, lang())})")
        print(indent(fill(sheet.about or "", max(20, get_terminal_size().columns - 4)), "   "))
    try:
        answer = input(words("play.choose") + " ").strip() or "1"
    except EOFError:
        raise KeyboardInterrupt from None
    return dict(zip(map(str, range(1, 10)), scenarios.EXAMPLES, strict=False)).get(answer, answer)


class Session:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.recent = game.log(last=_REMEMBERED)
        history = InMemoryHistory([entry.command for entry in self.recent if entry.command])
        self.prompt: PromptSession[str] = PromptSession(history=history, completer=Completions(game))

    def play(self, about: str | None) -> None:
        if about:
            self.console.print(about, style="italic")
        self.console.print(words("play.welcome"), style="dim")
        for entry in self.recent[-3:]:
            self._tell(entry.events, undone=entry.undone)
        drawn: object = None
        while True:
            if drawn != (scene := self.game.system.board.scene(self.game.view())):
                drawn = scene
                self.console.print(Text(), board(self.game), Text(), sep="\n")
            self.console.print(*guidance(self.game), sep="\n")
            try:
                line = self.prompt.prompt("> ").strip()
            except KeyboardInterrupt:
                if not self.prompt.default_buffer.text:
                    break
                continue
            except EOFError:
                break
            if fold(line) in (word for each in LANGUAGES for word in text("play.quit", each).split()):
                break
            drawn = None if is_status(line) else drawn
            self._send(line)
        if self.game.journal.store.file is not None:
            self.console.print(words("play.saved", quoted=quote(self.game.name)))

    def _send(self, line: str) -> None:
        """Send a command, asking for each roll that it lacks."""
        thrown: list[str] = []
        while True:
            try:
                self._tell(self.game.send(" ".join([line, *thrown])))
                return
            except DiceNeeded as call:
                self.console.print(words("play.who_rolls", **call.facts), style="yellow")
            except VoevodaError as error:
                self.console.print(str(error).partition("\n")[0] if thrown else str(error), style="red")
                if not (thrown and isinstance(error, Unreadable)):
                    return
                thrown.pop()  # the refusal says what was called for, so only the question is repeated
            try:
                answer = PromptSession[str]().prompt(words("play.dice_prompt") + " ")
            except (KeyboardInterrupt, EOFError):
                self.console.print(words("play.cancelled"), style="dim")
                return
            thrown.append(f"[{re.sub(r'[][]', '', answer).strip() or '?'}]")

    def _tell(self, events: list[Event], *, undone: bool = False) -> None:
        system = self.game.system
        for event in events:
            style = "dim strike" if undone else "bold" if event.kind in system.headings else ""
            self.console.print("  " * (event.kind in system.board.details) + say(event, lang()).lstrip(), style=style)
