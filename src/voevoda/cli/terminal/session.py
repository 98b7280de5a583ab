"""Playing by hand."""

from shutil import get_terminal_size
from textwrap import fill, indent

from prompt_toolkit import PromptSession
from prompt_toolkit.history import InMemoryHistory
from rich.console import Console
from rich.text import Text

from voevoda.app import games
from voevoda.app.room import Room, Tap
from voevoda.cli.app import lang, words
from voevoda.cli.terminal.board import board, guidance, is_status
from voevoda.cli.terminal.completion import Completions
from voevoda.core.errors import VoevodaError
from voevoda.core.messages import Event
from voevoda.core.names import fold, quote
from voevoda.core.seats import GM
from voevoda.engine.game import Game
from voevoda.locale import LANGUAGES, say, term, text

_REMEMBERED = 200


def choose_example() -> str:
    examples = games.examples(lang())
    for number, (name, sheet) in enumerate(examples.items(), 1):
        print(f"{number}. {sheet.name} ({term('example', name, lang())})")
        print(indent(fill(sheet.about or "", max(20, get_terminal_size().columns - 4)), "   "))
    try:
        answer = input(words("play.choose") + " ").strip() or "1"
    except EOFError:
        raise KeyboardInterrupt from None
    return {str(number): name for number, name in enumerate(examples, 1)}.get(answer, answer)


class Session:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.room = Room(game)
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
        try:
            self._tell(self.room.play_or_ask(Tap(line, GM, manual=self.game.dice == "manual")))
        except VoevodaError as error:
            self.console.print(say(error, lang()), style="red")
        while calls := self.room.calls(GM):
            self.console.print(words("play.who_rolls", **calls[0].call), style="yellow")
            try:
                answer = PromptSession[str]().prompt(words("play.dice_prompt") + " ").strip() or "?"
            except (KeyboardInterrupt, EOFError):
                self.console.print(words("play.cancelled"), style="dim")
                answer = "cancel"
            try:
                self._tell(self.room.throw(GM, calls[0].key, answer))
            except VoevodaError as error:
                self.console.print(say(error, lang()).partition("\n")[0], style="red")

    def _tell(self, events: list[Event], *, undone: bool = False) -> None:
        system = self.game.system
        for event in events:
            style = "dim strike" if undone else "bold" if event.kind in system.headings else ""
            self.console.print("  " * (event.kind in system.board.details) + say(event, lang()).lstrip(), style=style)
