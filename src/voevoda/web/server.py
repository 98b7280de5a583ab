"""Running the server."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.web.doors import Doors


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_level="error",
            access_log=False,  # every address holds a seat's secret
            server_header=False,
            ws_max_size=4 * limits.COMMAND,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self.app = app
        self.doors: Doors = app.state.doors
        self.doors.config = config

    async def host(self, door: socket.socket, lan: bool, announce: Callable[[], None]) -> None:
        if lan:
            self.doors.open()
        elif self.doors.recently_invited:
            with suppress(Illegal):
                self.doors.open()
        watching = asyncio.create_task(self.app.state.hall.watch_the_file())
        announce()
        try:
            await self.serve([door])
        finally:
            watching.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.gather(self.doors.shut(), super().shutdown(sockets))
