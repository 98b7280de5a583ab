"""Starting the table for someone who will never see a console or choose a port."""

import socket
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from voevoda.core.errors import Illegal, StorageError
from voevoda.storage import files
from voevoda.storage.datafile import hold, translating
from voevoda.storage.folder import data_folder
from voevoda.web.listeners import LOOPBACK, PORT, listen

if TYPE_CHECKING:
    from voevoda.web.server import Server

_PORTS_TRIED = 20
_PATIENCE = 30  # seconds for which a second start waits for the first


class Launcher:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._server: Server | None = None
        self._stopping = False

    def run(self, opened: Callable[[], None]) -> None:
        """Returns once the table is closed, or at once if it is open already. Either way `link` works in `opened`."""
        try:
            with translating(lock := data_folder() / "window.lock"):
                only_one = hold(lock, alone=True)
        except StorageError as error:
            if error.kind != "store.locked":
                raise
            self.port = self._port_of_the_first()
            return opened()
        with closing(only_one), closing(_free_port()) as listening:
            from voevoda.web.server import Server  # slow, so the window is up by now

            self.port = listening.getsockname()[1]
            self._server = Server.at_home(self.port, self._lang)
            self._server.should_exit = self._stopping
            with files.blaming(note := data_folder() / "window.port"):
                files.write(note, str(self.port))
            try:
                return self._server.open_the_table(listening, False, opened)
            finally:
                note.unlink(missing_ok=True)

    def link(self) -> str:
        """Read each time, since the GM may have revoked the last one."""
        from voevoda.app.seating import gm_token
        from voevoda.storage.store import Store

        with closing(Store.at_home()) as store:
            return f"http://{LOOPBACK}:{self.port}/s/{gm_token(store)}/"

    def stop(self) -> None:
        self._stopping = True
        if self._server:
            self._server.should_exit = True

    def _port_of_the_first(self) -> int:
        until = time.monotonic() + _PATIENCE
        while time.monotonic() < until:
            with suppress(OSError, ValueError):
                port = int((data_folder() / "window.port").read_text())
                socket.create_connection((LOOPBACK, port), 1).close()  # the note may be left from a crash
                return port
            time.sleep(0.2)
        raise Illegal("desktop.stuck")


def _free_port() -> socket.socket:
    """The usual one if it can be had, so that the players' links last from one evening to the next."""
    for port in range(PORT, PORT + _PORTS_TRIED):
        with suppress(OSError):
            return listen(LOOPBACK, port)
    return listen(LOOPBACK, 0)
