"""Playing by hand."""

from collections.abc import Callable
from functools import partial
from shutil import get_terminal_size
from textwrap import fill, indent

from prompt_toolkit import PromptSession
from prompt_toolkit.history import InMemoryHistory
from rich.console import Console
from rich.text import Text

from voevoda.app import games
from voevoda.cli.app import lang, words
from voevoda.cli.terminal.board import board, guidance, is_status
from voevoda.cli.terminal.completion import Completions
from voevoda.core.errors import VoevodaError
from voevoda.core.messages import Event
from voevoda.core.names import fold, quote
from voevoda.core.seats import GM
from voevoda.engine.game import Game
from voevoda.engine.play import Tap
from voevoda.locale import LANGUAGES, say, term, text
from voevoda.notation.line import bracketed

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
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.recent = game.log(last=_REMEMBERED)
        history = InMemoryHistory([entry.command for entry in self.recent if entry.command])
        self.prompt: PromptSession[str] = PromptSession(history=history, completer=Completions(game))

    def play(self, about: str | None) -> None:
        if about:
            self.console.print(about, style="italic")
        self.console.print(words("play.welcome"), style="dim")
        for entry in self.recent[-3:]:
            self._tell([each for each in entry.events if each.kind != "game.about"], undone=entry.undone)
        self._gather_dice()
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
        self._try(lambda: self.game.tap(Tap(line, GM, manual=self.game.dice == "manual", waits=True)))
        self._gather_dice()

    def _gather_dice(self) -> None:
        while calls := self.game.calls():
            self.console.print(words("table.call", **calls[0].facts), style="yellow")
            try:
                typed = PromptSession[str]().prompt(words(f"table.prompt_{calls[0].facts['total']}") + " ")
                answer = bracketed(typed)
            except (KeyboardInterrupt, EOFError):
                self.console.print(words("play.cancelled"), style="dim")
                answer = "cancel"
            self._try(partial(self.game.answer, GM, calls[0].key, answer))

    def _try(self, act: Callable[[], list[Event]]) -> None:
        """Tell what came of it, but not again what was told while its dice were being entered."""
        before = self.game.so_far(GM)
        try:
            events = [*act(), *self.game.so_far(GM)]
        except VoevodaError as error:
            self.console.print(str(error), style="red")
        else:
            told = [say(event) for event in before]
            self._tell(events[len(told) :] if [say(event) for event in events[: len(told)]] == told else events)

    def _tell(self, events: list[Event], *, undone: bool = False) -> None:
        system = self.game.system
        for event in events:
            style = "dim strike" if undone else "bold" if event.kind in system.headings else ""
            self.console.print("  " * (event.kind in system.board.details) + say(event, lang()).lstrip(), style=style)
