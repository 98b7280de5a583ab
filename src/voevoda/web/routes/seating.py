"""Inviting the players: their links, and letting other devices in."""

from typing import Literal

import segno
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel

from voevoda.core.errors import allowed
from voevoda.core.seats import DISPLAY, Seat
from voevoda.storage import seats
from voevoda.web.access import GameContext, GameMaster, GmAtTable, seated_router
from voevoda.web.render import expose

router = seated_router()


class Revoked(BaseModel):
    name: str = ""
    role: Literal["player", "display"] = "player"


def tokens(at: GameContext) -> dict[Seat, str]:
    store = at.visitor.store
    with store.transaction():
        return {seat: seats.token(store, at.id, seat) for seat in (*map(Seat, at.game.players), DISPLAY)}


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
    return at.page("panels/seats.html", tokens=tokens(at), listeners=listeners, address=address)


@router.post("/games/{game}/revoke")
async def revoke(at: GmAtTable, seat: Revoked) -> Response:
    seats.revoke(at.visitor.store, at.id, Seat(seat.name, seat.role))
    at.room.wake()
    return JSONResponse({"panel": at.url("/seats")})


@router.post("/withdraw")
async def withdraw(visitor: GameMaster) -> Response:
    visitor.listeners.withdraw()
    return JSONResponse({})
