"""A game's page, and the socket that keeps it live and carries its taps."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import Query, WebSocket, WebSocketDisconnect
from fastapi.responses import Response
from pydantic import BaseModel, Field, ValidationError

from voevoda.app.room import Tap
from voevoda.core.errors import Unreadable, VoevodaError
from voevoda.locale import say
from voevoda.storage.journal import to_json
from voevoda.web import screen
from voevoda.web.access import AtTable, GameContext, Id, admit, language, seated_router, sit

router = seated_router()
_LOG_PAGE = 200


class Sent(BaseModel):
    """A command, or with `call` the dice that answer a call; with neither, a sign of life."""

    tap: str = Field("", max_length=64)
    command: str = ""
    moment: str | None = None
    manual: bool = False
    call: str | None = None


@router.get("/games/{game}")
async def table(at: AtTable) -> Response:
    return at.page("table.html", live=screen.draw(at))


@router.get("/games/{game}/log")
async def log(at: AtTable, last: Annotated[int, Query(ge=1, le=10**6)] = _LOG_PAGE) -> Response:
    entries = at.game.log(at.seat, last + 1)[::-1]
    return at.page("log.html", entries=entries[:last], more=4 * last if len(entries) > last else None)


@router.websocket("/games/{game}/live")
async def live(socket: WebSocket, game: Id) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            await _Connection(socket, game).serve()
        except VoevodaError as error:
            await socket.send_json({"closed": say(error, language(socket))})
            await socket.close()


class _Connection:
    def __init__(self, socket: WebSocket, game: int) -> None:
        self.socket = socket
        self.game = game
        self.drawn = ""

    async def serve(self) -> None:
        room, moved = (await self._place()).room, asyncio.Event()
        room.watchers[moved] = asyncio.get_running_loop()
        hearing, watching = asyncio.create_task(self.socket.receive()), asyncio.create_task(moved.wait())
        try:
            await self._draw({})
            while True:
                await asyncio.wait([hearing, watching], return_when=asyncio.FIRST_COMPLETED)
                reply: dict[str, str] = {}
                if hearing.done():
                    if (message := hearing.result())["type"] == "websocket.disconnect":
                        return
                    reply = await self._act(message.get("text") or "")
                    hearing = asyncio.create_task(self.socket.receive())
                    await asyncio.sleep(0)  # let the room's own wake-up arrive, so that the page is drawn once
                if moved.is_set():
                    moved.clear()
                    watching.cancel()
                    watching = asyncio.create_task(moved.wait())
                    await self._draw(reply)
                elif reply:
                    await self.socket.send_json(reply)
        finally:
            del room.watchers[moved]
            hearing.cancel()
            watching.cancel()

    async def _place(self) -> GameContext:
        """Asked anew each time, so that a revoked link stops at once."""
        return await sit(self.socket, await admit(self.socket), self.game)

    async def _draw(self, reply: dict[str, str]) -> None:
        at = await self._place()
        self.canvas = screen.canvas_for(at)  # held here, it lasts as long as the connection
        if not self.drawn:  # a page that has just opened must never be set back by an older one
            self.canvas.move = None
        html = screen.draw(at, self.canvas)
        if html != self.drawn:  # so a move that a seat cannot see sends it nothing at all
            self.drawn, reply = html, reply | {"html": html}
        if reply:
            await self.socket.send_text(to_json(reply))

    async def _act(self, message: str) -> dict[str, str]:
        at, lang = await self._place(), language(self.socket)
        try:
            sent = Sent.model_validate_json(message)
        except ValidationError:
            return {"tap": "", "error": say(Unreadable("web.bad_request"), lang)}
        try:
            if sent.call is not None:
                at.room.throw(at.seat, sent.call, sent.command)
            elif sent.command:
                events = at.room.play_or_ask(Tap(sent.command, at.seat, sent.manual, sent.tap or None, sent.moment))
                if events and events[0].kind == "usage.help_text":
                    return {"tap": sent.tap, "answer": say(events[0], lang)}
        except VoevodaError as error:
            return {"tap": sent.tap, "error": say(error, lang)}
        return {"tap": sent.tap}
