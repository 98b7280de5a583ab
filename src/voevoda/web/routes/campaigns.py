"""A campaign's page, its party, and its players' links."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeAlias

from fastapi import Depends
from fastapi.responses import HTMLResponse, JSONResponse, Response
from pydantic import BaseModel

from voevoda.campaign import campaigns, example, missions, pictures, seats, shelf, sources, transfer
from voevoda.campaign.game import Game
from voevoda.campaign.journal import Journal
from voevoda.campaign.overview import overview
from voevoda.campaign.party import Relief
from voevoda.campaign.sources import Source
from voevoda.campaign.store import Store
from voevoda.core.errors import Illegal, Unreadable, allowed
from voevoda.core.messages import Facts
from voevoda.core.seats import Seat
from voevoda.scenario import files
from voevoda.web import map
from voevoda.web.access import Forbidden, GameMaster, Guest, Id, Visitor, go, seated_router
from voevoda.web.render import expose
from voevoda.web.routes.home import download

router = seated_router()
_PANELS = ("recruit", "war", "fight", "rest", "hero", "links")


@dataclass
class Camp:
    """A guest's place in one campaign."""

    visitor: Guest
    id: int

    @property
    def store(self) -> Store:
        return self.visitor.store

    @property
    def seat(self) -> Seat:
        return self.visitor.bearer.seat

    @property
    def url(self) -> str:
        return f"{self.visitor.base}/campaigns/{self.id}"

    @property
    def war(self) -> Game:
        if (journal := campaigns.war(self.store, self.id)) is None:
            raise Illegal("campaigns.no_war")
        return self.visitor.hall.room(journal.game).game

    def page(self, template: str, /, **context: Any) -> HTMLResponse:
        shown = overview(self.store, self.id, self.seat)
        return self.visitor.page(f"campaigns/{template}.html", camp=self, campaign=shown, **context)

    def changed(self, then: Journal | None = None) -> JSONResponse:
        """Redraw the campaign's games wherever they are open, and answer; with a game, by going to it."""
        for row in campaigns.games(self.store, self.id):
            self.visitor.hall.changed(row["id"])
        return JSONResponse({}) if then is None else go(f"{self.visitor.base}/games/{then.game}")


async def _in_camp(visitor: Visitor, campaign: Id) -> Camp:
    if not visitor.bearer.seat.is_gm and visitor.bearer.campaign != campaign:
        raise Forbidden("web.not_your_game")
    campaigns.cover(visitor.store, campaign)
    return Camp(visitor, campaign)


async def _gm_in_camp(visitor: GameMaster, campaign: Id) -> Camp:
    return await _in_camp(visitor, campaign)


InCamp: TypeAlias = Annotated[Camp, Depends(_in_camp)]
GmInCamp: TypeAlias = Annotated[Camp, Depends(_gm_in_camp)]


class New(BaseModel):
    name: str = ""
    party: str | None = None
    war: str | None = None


class Taken(BaseModel):
    source: str
    heroes: list[str] = []


class Rest(BaseModel):
    reliefs: list[Relief] = []


class Hero(BaseModel):
    name: str
    wounds: str | None = None
    karma: str | None = None
    side: str = ""


@cache
def _example(name: str, lang: str) -> files.Scenario:
    return files.read_file(files.example(name, lang))


def source_of(visitor: Guest, choice: str) -> Source:
    """An example's name, or a saved game's id. Never a path: a page does not get to name this computer's files."""
    if choice in files.EXAMPLES:
        return _example(choice, visitor.lang).model_copy(deep=True)
    if not (choice.isascii() and choice.isdigit() and len(choice) < 18):
        raise Unreadable("web.not_found")
    return Journal(visitor.store, int(choice))


def chosen(heroes: list[str]) -> list[str]:
    if not heroes:
        raise Illegal("campaigns.choose_heroes")
    return heroes


@expose
def source_choices(visitor: Guest, system: str) -> dict[str, dict[str, str]]:
    saved = {str(row["id"]): row["name"] for row in shelf.games(visitor.store) if row["system"] == system}
    sheets = {name: _example(name, visitor.lang) for name in files.EXAMPLES}
    return {
        "saved": saved,
        "examples": {name: each.name or name for name, each in sheets.items() if each.game == system},
    }


@expose
def campaign_shelf(visitor: Guest) -> Facts:
    return {"live": campaigns.listed(visitor.store), "deleted": campaigns.listed(visitor.store, deleted=True)}


@router.get("/new-campaign")
async def ask_new(visitor: GameMaster) -> Response:
    return visitor.page("campaigns/new_panel.html")


@router.post("/campaigns")
async def create(visitor: GameMaster, new: New) -> Response:
    store = visitor.store
    with store.transaction():
        campaign = campaigns.create(store, new.name)
        if new.party:
            campaigns.recruit(store, campaign, source_of(visitor, new.party))
        if new.war:
            campaigns.take_war(store, campaign, source_of(visitor, new.war), visitor.lang)
        campaigns.forget_former(store, campaign)
    return go(Camp(visitor, campaign).url)


@router.post("/campaigns/example")
async def begin_example(visitor: GameMaster) -> Response:
    return go(Camp(visitor, example.begin(visitor.store, visitor.lang)).url)


@router.get("/campaigns/{campaign}")
async def show(camp: InCamp, part: bool = False) -> Response:
    shown: Facts = {}
    if war := campaigns.war(camp.store, camp.id):
        seat = seats.seat_at(camp.store, camp.visitor.bearer, war.game)
        assert seat is not None
        shown = {"map": map.draw(camp.war.view(seat)), "picture": pictures.size(war)}
        if camp.seat.is_gm:
            shown["unpinned"] = [each for each in missions.of(camp.war, unpinned=True) if each.unpinned]
    can_undo = campaigns.cover(camp.store, camp.id)["former"] is not None
    return camp.page("board" if part else "campaign", can_undo=can_undo, **shown)


@router.get("/campaigns/{campaign}/panels/{panel}")
async def open_panel(camp: GmInCamp, panel: str, name: str = "", address: str = "") -> Response:
    party = campaigns.party(camp.store, camp.id).members
    if panel not in _PANELS or (panel == "hero" and name not in party):
        raise Unreadable("web.not_found")
    shown: Facts = {"name": name, "sides": camp.war.players if campaigns.war(camp.store, camp.id) else []}
    if panel == "links":
        doors = camp.visitor.doors
        shown["address"] = address if address in doors.urls else next(iter(doors.urls), doors.local_url)
        shown["tokens"] = {hero: seats.token(camp.store, seat=Seat(hero), campaign=camp.id) for hero in party}
    return camp.page(f"{panel}_panel", **shown)


@router.post("/campaigns/{campaign}/recruit")
async def recruit(camp: GmInCamp, taken: Taken) -> Response:
    campaigns.recruit(camp.store, camp.id, source_of(camp.visitor, taken.source))
    return camp.changed()


@router.post("/campaigns/{campaign}/war")
async def take_war(camp: GmInCamp, taken: Taken) -> Response:
    campaigns.take_war(camp.store, camp.id, source_of(camp.visitor, taken.source), camp.visitor.lang)
    return camp.changed()


@router.post("/campaigns/{campaign}/fights")
async def begin_fight(camp: GmInCamp, taken: Taken) -> Response:
    encounter = sources.encounter(source_of(camp.visitor, taken.source))
    return camp.changed(
        campaigns.begin_fight(camp.store, camp.id, encounter, chosen(taken.heroes), lang=camp.visitor.lang)
    )


@router.post("/campaigns/{campaign}/rest")
async def rest(camp: GmInCamp, wish: Rest) -> Response:
    campaigns.rest(camp.store, camp.id, tuple(wish.reliefs))
    return camp.changed()


@router.post("/campaigns/{campaign}/hero")
async def change_hero(camp: GmInCamp, hero: Hero) -> Response:
    campaigns.adjust(camp.store, camp.id, hero.name, hero.wounds, hero.karma, hero.side)
    return camp.changed()


@router.post("/campaigns/{campaign}/dismiss")
async def dismiss(camp: GmInCamp, hero: Hero) -> Response:
    campaigns.dismiss(camp.store, camp.id, hero.name)
    return camp.changed()


@router.post("/campaigns/{campaign}/undo")
async def undo(camp: GmInCamp) -> Response:
    campaigns.undo(camp.store, camp.id)
    return camp.changed()


@router.post("/campaigns/{campaign}/invite")
async def invite(camp: GmInCamp) -> Response:
    if not camp.visitor.doors.public_url:
        allowed(camp.visitor.doors.invite)  # with no network, the links still serve this computer's other windows
    return JSONResponse({"panel": f"{camp.url}/panels/links"})


@router.post("/campaigns/{campaign}/revoke")
async def revoke(camp: GmInCamp, hero: Hero) -> Response:
    seats.revoke(camp.store, seat=Seat(hero.name), campaign=camp.id)
    camp.changed()
    return JSONResponse({"panel": f"{camp.url}/panels/links"})


@router.get("/campaigns/{campaign}/export")
def export(camp: GmInCamp) -> Response:
    name = campaigns.cover(camp.store, camp.id)["name"]
    return download(transfer.export_campaign(camp.store, camp.id), f"{name}.json", "application/json")


@router.post("/campaigns/{campaign}/delete")
async def delete(camp: GmInCamp) -> Response:
    campaigns.delete(camp.store, camp.id)
    camp.visitor.hall.changed()
    return go(f"{camp.visitor.base}/#campaigns")


@router.post("/campaigns/{campaign}/undelete")
async def undelete(visitor: GameMaster, campaign: Id) -> Response:
    campaigns.undelete(visitor.store, campaign)
    return JSONResponse({})
