"""The GM's notes, at a game and at a campaign."""

from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel

from voevoda.app import notes
from voevoda.app.notes import Owner
from voevoda.core import limits
from voevoda.web.access import GameContext, GmAtTable, seated_router
from voevoda.web.campaign_context import CampaignContext, GmInCamp
from voevoda.web.render import expose

router = seated_router()


class Notes(BaseModel):
    text: str = ""


@expose
def notes_at(at: GameContext) -> str:
    return notes.read(at.visitor.store, Owner.at(at.game.journal)) if at.seat.is_gm else ""


@expose
def notes_of(camp: CampaignContext) -> str:
    return notes.read(camp.store, Owner(None, camp.id)) if camp.seat.is_gm else ""


@router.get("/games/{game}/notes")
async def edit(at: GmAtTable) -> Response:
    return at.visitor.page("panels/notes.html", text=notes_at(at), home=at.here, most=limits.NOTES)


@router.post("/games/{game}/notes")
async def write(at: GmAtTable, sent: Notes) -> Response:
    notes.write(at.visitor.store, Owner.at(at.game.journal), sent.text)
    at.visitor.open_games.changed(at.id)
    return JSONResponse({})


@router.get("/campaigns/{campaign}/notes")
async def edit_for_campaign(camp: GmInCamp) -> Response:
    return camp.visitor.page("panels/notes.html", text=notes_of(camp), home=camp.url, most=limits.NOTES)


@router.post("/campaigns/{campaign}/notes")
async def write_for_campaign(camp: GmInCamp, sent: Notes) -> Response:
    notes.write(camp.store, Owner(None, camp.id), sent.text)
    return camp.changed()
