"""The courier's page: the GM carries reports to the players, and their replies back, through any chat."""

from typing import Annotated

from fastapi import Query
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import BaseModel

from voevoda.app import post, sheets, workers
from voevoda.core.errors import Unreadable
from voevoda.core.seats import GM, Seat
from voevoda.locale import choose_language
from voevoda.web.access import GameContext, GmAtTable, in_room, seated_router

router = seated_router()
Tongue = Annotated[str | None, Query(alias="in")]
"""The language of what is sent, if it is not the page's."""


class Reply(BaseModel):
    player: str = ""
    """Empty for a command of the GM's own."""
    text: str = ""
    moment: str | None = None

    @property
    def seat(self) -> Seat:
        return Seat(self.player) if self.player else GM


@router.get("/games/{game}/courier")
@in_room
def courier(at: GmAtTable, tongue: Tongue = None) -> Response:
    return at.page("courier/page.html", **_desk(at, tongue))


@router.get("/games/{game}/courier/map")
async def map_picture(at: GmAtTable, player: str = "", tongue: Tongue = None) -> Response:
    lang = choose_language(tongue, at.visitor.lang)
    drawing = await at.room.run(post.picture, at.game, Reply(player=player).seat, lang)
    if (png := await workers.work(drawing)) is None:
        raise Unreadable("web.not_found")
    return Response(png, media_type="image/png")


@router.post("/games/{game}/courier/preview")
@in_room
def preview(at: GmAtTable, reply: Reply) -> Response:
    found = sheets.preview(at.game, reply.seat, reply.text)
    return HTMLResponse(at.visitor.html("courier/preview.html", preview=found))


@router.post("/games/{game}/courier")
@in_room
def take(at: GmAtTable, reply: Reply, tongue: Tongue = None) -> Response:
    sheets.take(at.room, reply.seat, reply.text, moment=reply.moment)
    return JSONResponse({"html": at.html("courier/desk.html", **_desk(at, tongue))})


def _desk(at: GameContext, tongue: str | None) -> dict[str, object]:
    lang, view = choose_language(tongue, at.visitor.lang), at.game.view(GM)
    packets = [post.packet(at.game, Seat(name), lang) for name in at.game.players]
    return {"packets": packets, "tongue": lang, "moment": at.game.moment(view), "head": at.game.history.head}
