"""Where drafts meet campaigns: a draft becomes a war, a party, a fight, a mission's foes, or one hero."""

from dataclasses import replace
from typing import Annotated

from fastapi import Query
from fastapi.responses import JSONResponse, RedirectResponse, Response

from voevoda.app import campaigns, party
from voevoda.app.missions import pin
from voevoda.builder import heroes, importing
from voevoda.builder.review import finished
from voevoda.campaign import missions, sources
from voevoda.core.errors import Illegal
from voevoda.locale import text
from voevoda.storage import campaigns as campaign_rows
from voevoda.storage import saved_games
from voevoda.web.access import Id, go, seated_router
from voevoda.web.campaign_context import CampaignContext, GmInCamp, InCamp
from voevoda.web.draft_context import AtDesk, DraftContext, GmAtDesk
from voevoda.web.render import expose

router = seated_router()


@expose
def changed_by_players(camp: CampaignContext) -> dict[str, int]:
    return heroes.changed_by_players(camp.store, camp.id)


@router.get("/campaigns/{campaign}/sheet")
def hero_sheet(camp: InCamp, name: Annotated[str, Query(max_length=300)] = "") -> Response:
    """A player gets their own hero, whatever name is asked for."""
    draft = heroes.draft_of(camp.store, camp.id, name if camp.seat.is_gm else camp.seat.name, camp.visitor.lang)
    return RedirectResponse(DraftContext(camp.visitor, draft).url)


@router.get("/drafts/{draft}/campaigns")
async def ask_campaign(desk: GmAtDesk) -> Response:
    store, found = desk.visitor.store, []
    for row in campaigns.listed(store):
        camp, at_war = CampaignContext(desk.visitor, row.id), campaign_rows.war(store, row.id) is not None
        pinned = missions.of(camp.war) if at_war else []
        found.append({**row._asdict(), "at_war": at_war, "missions": [each for each in pinned if _wants_foes(each)]})
    return desk.visitor.page("builder/campaigns_panel.html", desk=desk, campaigns=found, cards=desk.draft.read())


def _wants_foes(mission: missions.Mission) -> bool:
    """Foes that a mission already has are not overwritten from here, where it could not be taken back."""
    return mission.stage == "open" and mission.plan.encounter is None


@router.post("/drafts/{draft}/campaigns")
async def new_campaign(desk: GmAtDesk) -> Response:
    store = desk.visitor.store
    with store.transaction():
        name = saved_games.free_name(
            store, finished(desk.draft.read()).name or text("builder.new_campaign", desk.visitor.lang)
        )
        camp = CampaignContext(desk.visitor, campaigns.create(store, name))
        _join(desk, camp)
    return _back_to(camp)


@router.post("/drafts/{draft}/campaigns/{campaign}")
async def join_campaign(desk: GmAtDesk, camp: GmInCamp) -> Response:
    _join(desk, camp)
    return _back_to(camp)


def _join(desk: DraftContext, camp: CampaignContext) -> None:
    """A war becomes the campaign's war, and a skirmish's heroes join its party."""
    if (sheet := finished(desk.draft.read())).game == "war":
        campaigns.take_war(camp.store, camp.id, sheet, desk.visitor.lang)
    else:
        party.recruit(camp.store, camp.id, sheet)


@router.post("/drafts/{draft}/campaigns/{campaign}/party")
async def borrow_party(desk: GmAtDesk, camp: GmInCamp) -> Response:
    with camp.store.transaction():
        cards = desk.draft.read()
        if not importing.enrol(cards, cards, "heroes", heroes.roster(camp.store, camp.id), desk.visitor.lang):
            raise Illegal("campaigns.no_party")
        desk.draft.save(cards)
    return JSONResponse({})


@router.post("/drafts/{draft}/campaigns/{campaign}/fight")
async def fight_party(desk: GmAtDesk, camp: GmInCamp) -> Response:
    encounter = sources.encounter(finished(desk.draft.read()))
    return camp.changed(campaigns.begin_fight(camp.store, camp.id, encounter, lang=desk.visitor.lang))


@router.post("/drafts/{draft}/campaigns/{campaign}/missions/{mission}")
async def give_foes(desk: GmAtDesk, camp: GmInCamp, mission: Id) -> Response:
    encounter = sources.encounter(finished(desk.draft.read()))
    with camp.store.transaction():
        if not _wants_foes(found := missions.get(camp.war, mission)):
            raise Illegal("builder.has_foes", name=found.plan.name)
        pin(camp.war, replace(found.plan, encounter=encounter), mission)
    return _back_to(camp)


@router.post("/drafts/{draft}/hero")
async def save_hero(desk: AtDesk) -> Response:
    camp = desk.camp
    heroes.save(desk.draft, by_gm=desk.is_gm)
    return _back_to(camp)


@router.post("/drafts/{draft}/take-back")
async def take_back(desk: GmAtDesk) -> Response:
    heroes.take_back(desk.draft)
    return desk.camp.changed()


def _back_to(camp: CampaignContext) -> Response:
    camp.changed()
    return go(camp.url)
