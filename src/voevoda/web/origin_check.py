"""Keeps other web sites from driving the table, or reading it. What it lets in is held to `quotas`."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voevoda.locale import LANGUAGES, text
from voevoda.web.listeners import Listeners
from voevoda.web.quotas import Quotas

_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "referrer-policy": "same-origin",  # the address is the seat's secret
    "x-content-type-options": "nosniff",
}


class OriginCheck:
    def __init__(self, app: ASGIApp, listeners: Listeners) -> None:
        self.app = Quotas(app)
        self.listeners = listeners

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if not self._welcome(Headers(scope=scope)):
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            refusal = "\n".join(text("web.foreign", lang) for lang in LANGUAGES)
            return await PlainTextResponse(refusal, 403)(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                for name, value in (*_HEADERS.items(), ("cache-control", caching)):
                    headers.setdefault(name, value)
            await send(message)

        return await self.app(scope, receive, send_guarded)

    def _welcome(self, headers: Headers) -> bool:
        host, origin = headers.get("host", ""), headers.get("origin")
        public = urlsplit(self.listeners.public_url or "")
        ours = (f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}")
        return self.listeners.is_ours(host) and (origin is None or origin in ours)
