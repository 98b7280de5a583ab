"""The Invite dialog, of a game or of a campaign. It shows one seat's code at a time, so nobody scans another's."""

from collections.abc import Mapping
from urllib.parse import urlencode

import segno
from fastapi import Request
from fastapi.responses import JSONResponse, Response

from voevoda.core.seats import Seat
from voevoda.web import quotas
from voevoda.web.access import Viewer

_QUIET_ZONE = 4  # modules, as the standard asks


def qr_code(link: str) -> str:
    return str(segno.make(link, error="m").svg_data_uri(border=_QUIET_ZONE, light="#fff", omitsize=True))


def reopen(here: str, seat: Seat | None = None) -> Response:
    return JSONResponse({"panel": f"{here}/seats" + (f"?{urlencode({'seat': seat.name})}" if seat else "")})


def dialog(request: Request, visitor: Viewer, here: str, tokens: Mapping[Seat, str], game: int | None) -> Response:
    """`here` is the address of the game or the campaign. The shared display's name is empty."""
    listeners, present = visitor.listeners, quotas.connected(request)
    seat, address = request.query_params.get("seat"), request.query_params.get("address", "")
    address = address if address in listeners.urls else next(iter(listeners.urls), listeners.local_url)
    shown = next((each for each in tokens if seat in (None, each.name)), None)
    return visitor.page(
        "panels/seats.html",
        here=here,
        tokens=tokens,
        game=game,
        shown=shown,
        address=address,
        listeners=listeners,
        connected={each for each, token in tokens.items() if token in present},
        qr_code=qr_code,
    )
