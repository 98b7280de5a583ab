"""How much one seat may ask of the server: how large, how often, and with how many live pages.

All is counted by the seat's link, never by address, since behind a proxy every device has the same one.
"""

import asyncio
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from voevoda.app import seating
from voevoda.core import limits
from voevoda.core.errors import Illegal, Unreadable, VoevodaError
from voevoda.locale import say
from voevoda.rosters import grid
from voevoda.storage import pictures, seats
from voevoda.web.access import NoSeat, language, theme
from voevoda.web.render import render

UPLOADS = {
    "/library/import": grid.FILE_BYTES,
    "/roster": grid.FILE_BYTES,
    "/import": limits.EXPORT_BYTES,
    "/restore/file": limits.BACKUP_BYTES,
    "/picture": pictures.MOST_BYTES,
}
"""By the end of its path, each route to which the GM may send more than a scenario's size."""
_LATELY = 15  # seconds
_TAP = re.compile(r'"tap":\s*"([\w-]{1,64})"')


@dataclass
class Allowance:
    """One seat's. It refills at `RATE` a second, up to `BURST`."""

    share: int
    pages: int = 0
    spent: float = 0
    when: float = 0

    def spend(self) -> bool:
        now = monotonic()
        self.spent, self.when = max(0, self.spent - (now - self.when) * limits.RATE * self.share), now
        if granted := self.spent + 1 <= limits.BURST * self.share:
            self.spent += 1
        return granted


class Quotas:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._pages = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        # With no seat one gets a style sheet or a refusal, which cost little.
        allowance, is_seated, is_gm = Allowance(1), False, False
        try:
            bearer = _bearer(connection)
            is_seated, is_gm = True, bearer.seat.is_gm
            allowance = connection.app.state.allowances.setdefault(
                bearer.token, Allowance(limits.GM_SHARE if is_gm else 1)
            )
        except VoevodaError as error:
            if scope["type"] == "websocket":  # or strangers could take up every place
                return await _turn_away(WebSocket(scope, receive, send), error)
        if scope["type"] == "websocket":
            return await self._socket(connection, allowance, receive, send)
        if not allowance.spend():
            return await _refusal(connection, _too_fast(), 429, {"retry-after": "1"})(scope, receive, send)
        uploads = (most for ending, most in UPLOADS.items() if scope["path"].endswith(ending))
        most = next(uploads, limits.FILE_BYTES) if is_gm else limits.MESSAGE_BYTES
        if is_seated and scope["path"].endswith("/portrait"):  # a player sends their own
            most = limits.PHOTO_BYTES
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
        socket = WebSocket(connection.scope, receive, send)
        if not allowance.spend():
            return await socket.close()  # a page tries again by itself
        if self._pages >= limits.PAGES:
            return await _turn_away(socket, Illegal("limits.server_full"))
        if allowance.pages >= limits.PAGES_OF_A_SEAT * allowance.share:
            return await _turn_away(socket, Illegal("limits.too_many_pages"))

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


def connected(connection: HTTPConnection) -> set[str]:
    """The tokens whose bearers have a live page open, or have just asked for something."""
    allowances: dict[str, Allowance] = connection.app.state.allowances
    return {token for token, each in allowances.items() if each.pages or monotonic() - each.when < _LATELY}


def _bearer(connection: HTTPConnection) -> seats.Pass:
    linked = re.match(r"/s/([^/]+)", connection.scope["path"])
    token = linked[1] if linked else connection.headers.get("authorization", "").removeprefix("Bearer ")
    if not token or (bearer := seating.admit(connection.app.state.open_games.store, token)) is None:
        raise NoSeat("web.no_seat")
    return bearer


async def _turn_away(socket: WebSocket, error: VoevodaError) -> None:
    """In the words of a live page's socket, or of one that asks a slow question."""
    why, live = say(error, language(socket)), socket.scope["path"].endswith("/live")
    with suppress(WebSocketDisconnect):
        await socket.accept()
        await socket.send_json({"closed": why} if live else {"error": why, "last": True})
        await socket.close()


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
