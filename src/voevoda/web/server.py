"""Running the server."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.web.listeners import Listeners

_CONNECTIONS = 2 * limits.PAGES


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_level="error",
            access_log=False,  # every address holds a seat's secret
            server_header=False,
            ws_max_size=limits.FILE_BYTES,  # beyond it a socket is just closed; `quotas` words the refusal below it
            ws_per_message_deflate=False,  # it took a tenth of the server's time, to shrink a few kilobytes
            limit_concurrency=_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self.app = app
        self.listeners: Listeners = app.state.listeners
        self.listeners.config = config

    def open_the_table(self, door: socket.socket, lan: bool, announce: Callable[[], None]) -> None:
        with asyncio.Runner(loop_factory=self.config.get_loop_factory()) as runner:  # uvloop's, where there is one
            runner.run(self.host(door, lan, announce))

    async def host(self, door: socket.socket, lan: bool, announce: Callable[[], None]) -> None:
        _allow_files(2 * _CONNECTIONS)
        if lan:
            self.listeners.open()
        elif self.listeners.recently_invited:
            with suppress(Illegal):
                self.listeners.open()
        watching = asyncio.create_task(self.app.state.open_games.watch_the_file())
        announce()
        try:
            await self.serve([door])
        finally:
            watching.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(self.listeners.shut(), super().shutdown(sockets))


def _allow_files(wanted: int) -> None:
    """A connection counts as an open file, and some systems start a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
