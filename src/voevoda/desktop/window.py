"""The window: it says that the table is running, opens it again, and quits."""

import sys
import tempfile
import threading
import tkinter
import traceback
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from tkinter import ttk

import voevoda
from voevoda.core.errors import VoevodaError
from voevoda.desktop.launcher import Launcher
from voevoda.locale import system_language, text
from voevoda.locale.refusals import for_a_tap

_LOG = Path(tempfile.gettempdir(), "voevoda.log")
_CURED_BY_A_BACKUP = ("store.damaged", "store.missing")


def show() -> None:
    if sys.stderr is None:  # there is no console
        sys.stdout = sys.stderr = _LOG.open("a", buffering=1, encoding="utf-8")
    Window(system_language()).root.mainloop()


class Window:
    def __init__(self, lang: str) -> None:
        self.lang, self.launcher = lang, Launcher(lang)
        self.root = tkinter.Tk()
        self.root.title(text("settings.version", lang, version=voevoda.__version__))
        self.root.resizable(False, False)
        self.root.protocol("WM_DELETE_WINDOW", self._quit)
        self.root.createcommand("tk::mac::Quit", self._quit)
        (frame := ttk.Frame(self.root, padding=18)).pack()
        self.words = ttk.Label(frame, wraplength=420, width=56)
        self.words.pack(fill="x", pady=(0, 14))
        ttk.Button(frame, text=text("desktop.quit", lang), command=self._quit).pack(side="right")
        self.main = ttk.Button(frame, default="active")
        self._news: SimpleQueue[Callable[[], None]] = SimpleQueue()  # Tk may be touched only from its own thread
        self._start()
        self._hear_the_news()

    def _start(self, *, restoring: bool = False) -> None:
        self._say(text("desktop.starting", self.lang))
        self._serving = threading.Thread(target=self._serve, args=[restoring])
        self._serving.start()

    def _serve(self, restoring: bool) -> None:
        try:
            if restoring:
                from voevoda.app.backups import restore
                from voevoda.storage.folder import data_file

                restore(data_file())
            self.launcher.run(lambda: self._news.put(self._running))
            self._news.put(self.root.destroy)
        except VoevodaError as error:
            cure = (
                ("desktop.restore", partial(self._start, restoring=True)) if error.kind in _CURED_BY_A_BACKUP else None
            )
            self._news.put(partial(self._say, text("desktop.failed", self.lang, why=for_a_tap(error, self.lang)), cure))
        except Exception as error:
            traceback.print_exc()
            why = text("desktop.unexpected", self.lang, error=repr(error)[:300], log=str(_LOG))
            self._news.put(partial(self._say, text("desktop.failed", self.lang, why=why)))

    def _running(self) -> None:
        self._say(text("desktop.running", self.lang), ("desktop.open", self._open))
        self._open()

    def _open(self) -> None:
        threading.Thread(target=webbrowser.open, args=[self.launcher.link()]).start()

    def _say(self, words: str, button: tuple[str, Callable[[], None]] | None = None) -> None:
        self.words["text"] = words
        self.main.pack_forget()
        if button:
            self.main.configure(text=text(button[0], self.lang), command=button[1])
            self.main.pack(side="right", padx=8, ipadx=8)

    def _quit(self) -> None:
        """The window stays until the last backup has been made."""
        self._say(text("desktop.stopping", self.lang))
        self.launcher.stop()
        if not self._serving.is_alive():
            self.root.destroy()

    def _hear_the_news(self) -> None:
        self.root.after(50, self._hear_the_news)
        if not self._news.empty():
            self._news.get()()
