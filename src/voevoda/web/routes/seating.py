"""Inviting the players: their links, and letting other devices in."""

from typing import Literal

import segno
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel

from voevoda.app import seating
from voevoda.core.errors import allowed
from voevoda.core.seats import Seat
from voevoda.web.access import GameMaster, GmAtTable, seated_router
from voevoda.web.render import expose

router = seated_router()


class Revoked(BaseModel):
    name: str = ""
    role: Literal["player", "display"] = "player"


@expose
def qr_code(link: str) -> str:
    return str(segno.make(link, error="m").svg_data_uri(border=3, light="#fff", omitsize=True))


@router.post("/games/{game}/invite")
async def invite(at: GmAtTable) -> Response:
    if not at.visitor.listeners.public_url:
        allowed(at.visitor.listeners.invite)  # with no network, the links still serve this computer's other windows
    return JSONResponse({"panel": at.url("/seats")})


@router.get("/games/{game}/seats")
async def links(at: GmAtTable, address: str = "") -> Response:
    listeners = at.visitor.listeners
    address = address if address in listeners.urls else next(iter(listeners.urls), listeners.local_url)
    return at.page("panels/seats.html", tokens=seating.tokens(at.game), listeners=listeners, address=address)


@router.post("/games/{game}/revoke")
async def revoke(at: GmAtTable, seat: Revoked) -> Response:
    seating.revoke(at.game, Seat(seat.name, seat.role))
    at.room.wake()
    return JSONResponse({"panel": at.url("/seats")})


@router.post("/withdraw")
async def withdraw(visitor: GameMaster) -> Response:
    visitor.listeners.withdraw()
    return JSONResponse({})
