"""A campaign's open scene: going to it, and what the GM brings into it."""

from fastapi.responses import RedirectResponse, Response
from pydantic import BaseModel

from voevoda.app import missions, scenes
from voevoda.campaign import sources
from voevoda.web.access import Id, seated_router
from voevoda.web.campaign_context import GmInCamp, InCamp, source_of

router = seated_router()


class Encounter(BaseModel):
    source: str


class NewName(BaseModel):
    name: str
    new: str


@router.get("/campaigns/{campaign}/scene")
def go_to_scene(camp: InCamp) -> Response:
    scene = scenes.present(camp.store, camp.id, camp.seat, camp.visitor.lang)
    camp.changed()
    return RedirectResponse(f"{camp.visitor.base}/games/{scene.game}")


@router.post("/campaigns/{campaign}/scene/new")
def open_anew(camp: GmInCamp) -> Response:
    return camp.changed(scenes.open_anew(camp.store, camp.id, camp.visitor.lang))


@router.post("/campaigns/{campaign}/scene/encounter")
def bring_encounter(camp: GmInCamp, chosen: Encounter) -> Response:
    encounter = sources.encounter(source_of(camp.visitor, chosen.source))
    return camp.changed(scenes.bring(camp.store, camp.id, encounter, camp.visitor.lang))


@router.post("/campaigns/{campaign}/scene/missions/{mission}")
def bring_mission(camp: GmInCamp, mission: Id) -> Response:
    return camp.changed(missions.bring(camp.store, camp.id, mission, camp.visitor.lang))


@router.post("/campaigns/{campaign}/scene/recall")
def recall(camp: GmInCamp) -> Response:
    scenes.recall(camp.store, camp.id)
    return camp.changed()


@router.post("/campaigns/{campaign}/scene/rename")
def rename(camp: GmInCamp, wish: NewName) -> Response:
    scenes.rename(camp.store, camp.id, wish.name, wish.new, camp.visitor.lang)
    return camp.changed()
