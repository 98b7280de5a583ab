"""A slow question over a WebSocket: the page sends a form, and gets drawings until one is the last.

The socket lives only as long as the question, and closing it stops the work.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TypeAlias, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from voevoda.core.errors import Unreadable, VoevodaError
from voevoda.locale import say
from voevoda.web.access import language

Form = TypeVar("Form", bound=BaseModel)
Show: TypeAlias = Callable[[str], Awaitable[None]]
"""Draws what is known so far."""


async def answer(
    socket: WebSocket, form: type[Form], reply: Callable[[Form, Show], Coroutine[None, None, str]]
) -> None:
    async def show(html: str) -> None:
        await socket.send_json({"html": html})

    await socket.accept()
    with suppress(WebSocketDisconnect):
        if (asked := await socket.receive())["type"] == "websocket.disconnect":
            return
        try:
            working = asyncio.create_task(reply(_read(form, asked.get("text") or ""), show))
            leaving = asyncio.create_task(socket.receive())
            try:
                await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            finally:
                working.cancel()
                leaving.cancel()
            if not working.done():
                return
            await socket.send_json({"html": working.result(), "last": True})
        except VoevodaError as error:
            await socket.send_json({"error": say(error, language(socket)), "last": True})
        await socket.close()


def _read(form: type[Form], text: str) -> Form:
    try:
        return form.model_validate_json(text)
    except ValidationError as error:
        fields = [str(each["loc"][0])[:40] for each in error.errors()[:5] if each["loc"]]
        raise Unreadable("web.bad_request", fields=fields) from None
