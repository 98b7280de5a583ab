"""How much one seat may ask of the server: how large, how often, and with how many live pages.

All is counted by the seat's link, never by address, since behind a proxy every device has the same one.
"""

import asyncio
import json
import re
from dataclasses import dataclass, field
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from voevoda.campaign import pictures, seats
from voevoda.core import limits
from voevoda.core.errors import Illegal, StorageError, Unreadable, VoevodaError
from voevoda.locale import say
from voevoda.web.access import language, theme
from voevoda.web.render import render

UPLOADS = {"import": limits.EXPORT_BYTES, "picture": pictures.MOST_BYTES}
"""By the last word of its path, each route to which the GM may send more than a scenario's size."""
_TAP = re.compile(r'"tap":\s*"([\w-]{1,64})"')


@dataclass
class Allowance:
    """One seat's. It refills at `RATE` a second, up to `BURST`."""

    share: int
    pages: int = 0
    spent: float = 0
    when: float = field(default_factory=monotonic)

    def spend(self) -> bool:
        now = monotonic()
        self.spent, self.when = max(0, self.spent - (now - self.when) * limits.RATE * self.share), now
        if granted := self.spent + 1 <= limits.BURST * self.share:
            self.spent += 1
        return granted


class Quotas:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._allowances: dict[str, Allowance] = {}
        self._pages = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        bearer = _bearer(connection)
        if bearer is None:  # it gets a style sheet or a refusal, and neither costs more than counting would
            allowance = Allowance(1)
        else:
            allowance = self._allowances.setdefault(
                bearer.token, Allowance(limits.GM_SHARE if bearer.seat.is_gm else 1)
            )
        if scope["type"] == "websocket":
            return await self._socket(connection, allowance, receive, send)
        if not allowance.spend():
            return await _refusal(connection, _too_fast(), 429, {"retry-after": "1"})(scope, receive, send)
        most = limits.MESSAGE_BYTES
        if bearer is not None and bearer.seat.is_gm:
            most = UPLOADS.get(scope["path"].rpartition("/")[2], limits.FILE_BYTES)
        if int(connection.headers.get("content-length", 0)) > most:
            return await _refusal(connection, _too_large(most), 413)(scope, receive, send)
        received = 0

        async def receive_bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > most:
                raise _too_large(most)
            return message

        return await self.app(scope, receive_bounded, send)

    async def _socket(self, connection: HTTPConnection, allowance: Allowance, receive: Receive, send: Send) -> None:
        if not allowance.spend():
            return await send({"type": "websocket.close"})  # a page tries again by itself
        if self._pages >= limits.PAGES or allowance.pages >= limits.PAGES_OF_A_SEAT * allowance.share:
            error = Illegal("limits.server_full" if self._pages >= limits.PAGES else "limits.too_many_pages")
            socket = WebSocket(connection.scope, receive, send)
            await socket.accept()
            await socket.send_json({"closed": say(error, language(connection))})
            return await socket.close()

        async def receive_metered() -> Message:
            while (message := await receive())["type"] == "websocket.receive":
                said = message.get("text") or ""
                too_large = len(said.encode()) > limits.MESSAGE_BYTES
                if allowance.spend() and not too_large:
                    break
                why = say(_too_large(limits.MESSAGE_BYTES) if too_large else _too_fast(), language(connection))
                tap = _TAP.search(said)
                try:
                    await send({"type": "websocket.send", "text": json.dumps({"tap": tap and tap[1], "error": why})})
                except (OSError, RuntimeError):
                    return {"type": "websocket.disconnect", "code": 1006}
                await asyncio.sleep(1 / limits.BURST)  # even refusing a flood must leave time for the other seats
            return message

        self._pages += 1
        allowance.pages += 1
        try:
            return await self.app(connection.scope, receive_metered, send)
        finally:
            self._pages -= 1
            allowance.pages -= 1


def _bearer(connection: HTTPConnection) -> seats.Pass | None:
    if linked := re.match(r"/s/([^/]+)", connection.scope["path"]):
        token = linked[1]
    elif not (token := connection.headers.get("authorization", "").removeprefix("Bearer ")):
        return None
    try:
        return seats.look_up(connection.app.state.hall.store, token)
    except StorageError:
        return None  # the route will meet the same fault, and word it


def _too_fast() -> VoevodaError:
    return Illegal("limits.too_fast", most=limits.RATE)


def _too_large(most: int) -> VoevodaError:
    return Unreadable("web.too_large", megabytes=most // 1_000_000)


def _refusal(
    connection: HTTPConnection, error: VoevodaError, status: int, headers: dict[str, str] | None = None
) -> Response:
    lang = language(connection)
    if "text/html" in connection.headers.get("accept", ""):
        return HTMLResponse(
            render("refused.html", lang, why=say(error, lang), theme=theme(connection)), status, headers
        )
    return JSONResponse({"ok": False, "error": say(error, lang), "kind": error.kind}, status, headers)
