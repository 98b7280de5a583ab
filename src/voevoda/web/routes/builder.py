"""The builder's pages: drafts of a skirmish, a war, or a campaign's hero."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from fastapi import Depends, Query, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from voevoda import library, rosters
from voevoda.campaign import campaigns, missions, sources
from voevoda.campaign.opening import begin
from voevoda.core import limits
from voevoda.core.errors import Illegal, ScenarioError, Unreadable, VoevodaError
from voevoda.core.messages import Facts
from voevoda.lab.charts import side_name
from voevoda.lab.reports import percent
from voevoda.locale import say, term, text
from voevoda.scenario import files
from voevoda.web import workers
from voevoda.web.access import Forbidden, GameMaster, Guest, Id, Visitor, go, seated_router
from voevoda.web.builder import bringing, clean, drafts, editing, heroes, scenarios
from voevoda.web.builder.cards import Card
from voevoda.web.builder.drafts import Draft
from voevoda.web.builder.editing import Edit
from voevoda.web.builder.review import Review, finished
from voevoda.web.builder.screen import Screen
from voevoda.web.render import expose
from voevoda.web.routes.campaigns import Camp, GmInCamp, InCamp
from voevoda.web.routes.home import download

router = seated_router()
_VERDICT_RUNS = 400
_QUICKLY, _PATIENTLY = 1, 10  # seconds
Word: TypeAlias = Annotated[str, Query(max_length=300)]


@dataclass
class Desk:
    """A guest's place at one draft."""

    visitor: Guest
    draft: Draft

    @property
    def url(self) -> str:
        return f"{self.visitor.base}/drafts/{self.draft.id}"

    @property
    def is_gm(self) -> bool:
        return self.visitor.bearer.seat.is_gm

    @property
    def camp(self) -> Camp:
        """The campaign of a hero's draft."""
        if (campaign := self.draft.cover["campaign"]) is None:
            raise Unreadable("web.not_found")
        return Camp(self.visitor, campaign)

    def review(self, cards: Card) -> Review:
        if cards.kind != "hero":
            return Review(cards)
        return Review(cards, heroes.armoury(campaigns.party(self.visitor.store, self.camp.id)))

    def html(self, template: str, opened: Collection[str] | None = None) -> str:
        screen = Screen(self.review(self.draft.read()), self.visitor.lang, opened)
        return self.visitor.html(f"builder/{template}.html", desk=self, screen=screen)


async def _at_desk(visitor: Visitor, draft: Id) -> Desk:
    desk, bearer = Desk(visitor, Draft(visitor.store, draft)), visitor.bearer
    cover = desk.draft.cover
    if not desk.is_gm and (
        bearer.campaign is None or (cover["campaign"], cover["hero"]) != (bearer.campaign, bearer.seat.name)
    ):
        raise Forbidden("builder.not_your_hero")
    return desk


async def _gm_at_desk(visitor: GameMaster, draft: Id) -> Desk:
    return await _at_desk(visitor, draft)


AtDesk: TypeAlias = Annotated[Desk, Depends(_at_desk)]
GmAtDesk: TypeAlias = Annotated[Desk, Depends(_gm_at_desk)]


class Edits(BaseModel):
    edits: Annotated[list[Edit], Field(max_length=200)] = []
    opened: list[str] = []


@expose
def draft_shelf(visitor: Guest) -> Facts:
    rows = drafts.listed(visitor.store)
    return {"live": [row for row in rows if not row["deleted"]], "deleted": [row for row in rows if row["deleted"]]}


@expose
def changed_by_players(camp: Camp) -> dict[str, int]:
    return heroes.changed_by_players(camp.store, camp.id)


# Beginning


def _open(visitor: Guest, cards: Card) -> Response:
    return go(Desk(visitor, Draft.create(visitor.store, cards)).url)


@router.post("/drafts/new/{game}")
def new(visitor: GameMaster, game: Literal["skirmish", "war"]) -> Response:
    return _open(visitor, editing.new(game, visitor.lang))


@router.post("/drafts/examples/{name}")
def from_example(visitor: GameMaster, name: str) -> Response:
    if name not in files.EXAMPLES:
        raise Unreadable("web.not_found")
    return _open(visitor, scenarios.to_cards(files.read_file(files.example(name, visitor.lang)), visitor.lang))


@router.post("/drafts/file")
async def from_file(visitor: GameMaster, request: Request, file: Word = "") -> Response:
    if len(data := await request.body()) > limits.FILE_BYTES:
        raise ScenarioError("scenario.too_large", file=file, megabytes=limits.FILE_BYTES // 1_000_000)
    return _open(
        visitor, await run_in_threadpool(lambda: scenarios.to_cards(files.read_text(data, file), visitor.lang))
    )


@router.get("/campaigns/{campaign}/sheet")
def hero_sheet(camp: InCamp, name: Word = "") -> Response:
    """A player gets their own hero, whatever name is asked for."""
    draft = heroes.draft_of(camp.store, camp.id, name if camp.seat.is_gm else camp.seat.name, camp.visitor.lang)
    return RedirectResponse(Desk(camp.visitor, draft).url)


# Editing


@router.get("/drafts/{draft}")
def show(desk: AtDesk) -> Response:
    return Response(desk.html("page"), media_type="text/html")


@router.post("/drafts/{draft}/edits")
def edit(desk: AtDesk, sent: Edits) -> Response:
    """An edit that is refused does not stop the others, which may be what was typed meanwhile."""
    reply: Facts = {}
    for each in sent.edits:
        try:
            with desk.visitor.store.transaction():
                reply |= _edit(desk, each)
        except VoevodaError as error:
            reply["refusal"] = say(error, desk.visitor.lang)
    return JSONResponse(reply | {"html": desk.html("bench", [*sent.opened, reply.get("made", "")])})


def _edit(desk: Desk, edit: Edit) -> Facts:
    draft, store, lang = desk.draft, desk.visitor.store, desk.visitor.lang
    if edit.do in ("undo", "redo"):
        draft.move(-1 if edit.do == "undo" else +1)
        return {}
    cards = draft.read()
    card, reply = cards.find(edit.card), {}
    if edit.do in ("take", "keep") and not desk.is_gm:
        raise Forbidden("game.gm_only")
    if edit.do == "keep":
        return {"news": text("builder.kept", lang, name=bringing.keep(store, desk.review(cards), card).title(lang))}
    if edit.do == "take":
        taken = bringing.take(cards, card, edit.field, library.get(store, str(edit.value), lang), lang)
        reply["news"] = text("builder.taken", lang, name=taken.name)
    elif card is cards and edit.field == "name" and draft.cover["hero"]:
        raise Forbidden("builder.name_stays")
    elif made := editing.apply(cards, edit, lang):
        reply["made"] = made.id
    elif edit.do == "remove":
        reply["news"] = text("builder.removed", lang, name=card.name)
    draft.save(cards, f"{card.id} {edit.field}" if edit.typing else None)
    return reply


@router.get("/drafts/{draft}/library")
def shelves(desk: GmAtDesk, card: Word, kind: Word, query: Word | None = None) -> Response:
    bringing.vet_list(desk.draft.read().find(card), kind)
    kinds = bringing.ENTRIES[kind]
    found = library.search(desk.visitor.store, query or "", kinds, desk.visitor.lang)
    found.sort(key=lambda entry: kinds.index(entry.kind))
    template = "builder/library_panel.html" if query is None else "builder/entries.html"
    return desk.visitor.page(template, desk=desk, card=card, kind=kind, entries=found)


@router.get("/drafts/{draft}/roster")
async def ask_roster(desk: GmAtDesk, card: Word, kind: Word) -> Response:
    return desk.visitor.page("builder/roster_panel.html", desk=desk, card=card, kind=kind)


@router.post("/drafts/{draft}/roster")
async def roster(
    desk: GmAtDesk,
    request: Request,
    card: Word,
    kind: Word,
    skip: Annotated[list[str], Query(default_factory=list)],
    file: Word = "",
    confirmed: bool = False,
) -> Response:
    """The preview is the import itself, not saved."""
    data, store, lang = await request.body(), desk.visitor.store, desk.visitor.lang

    def answer() -> Response:
        armoury = bringing.armoury(store, desk.review(desk.draft.read()))
        try:
            said = data if file else data.decode("utf-8", "replace")
            read = rosters.read(said, file, role="hero" if kind == "heroes" else "foe", skip=skip, armoury=armoury)
        except ScenarioError as error:
            if confirmed:
                raise
            unknown = [*skip, *error.facts.get("unknown", ())]
            return desk.visitor.page("builder/arrivals.html", problem=error, columns=unknown, skip=skip)
        with store.transaction():
            cards = desk.draft.read()
            arrivals = bringing.enrol(cards, cards.find(card), kind, read, lang)
            coming = sum(each.outcome != "left_out" for each in arrivals)
            if confirmed:
                desk.draft.save(cards)
                return JSONResponse({"news": text("builder.imported", lang, count=coming)})
        shown = {"arrivals": arrivals, "coming": coming, "notes": read.notes, "columns": skip, "skip": skip}
        return desk.visitor.page("builder/arrivals.html", **shown)

    return await run_in_threadpool(answer)


@router.get("/drafts/{draft}/verdict")
async def verdict(desk: GmAtDesk, patient: bool = False) -> Response:
    """The seed is always the same, so the figure moves when the encounter does, and not by chance."""
    sheet = await run_in_threadpool(lambda: finished(desk.draft.read()))
    estimate = await workers.estimate(
        sheet, _VERDICT_RUNS, seconds=_PATIENTLY if patient else _QUICKLY, lang=desk.visitor.lang
    )
    shown = {"estimate": estimate, "rough": not patient and estimate.runs < _VERDICT_RUNS}
    return desk.visitor.page("builder/verdict.html", percent=percent, side_name=side_name, **shown)


# Finishing


@router.post("/drafts/{draft}/start")
async def start(desk: GmAtDesk) -> Response:
    visitor = desk.visitor
    return go(f"{visitor.base}/games/{begin(visitor.store, finished(desk.draft.read()), lang=visitor.lang).game}")


@router.get("/drafts/{draft}/file")
def as_file(desk: GmAtDesk) -> Response:
    sheet, lang = finished(desk.draft.read()), desk.visitor.lang
    return download(
        clean.file(sheet, lang), f"{sheet.name or term('value', sheet.game, lang)}.yaml", "application/yaml"
    )


@router.post("/drafts/{draft}/delete")
async def delete(desk: GmAtDesk) -> Response:
    desk.draft.delete()
    return JSONResponse({})


@router.post("/drafts/{draft}/undelete")
async def undelete(visitor: GameMaster, draft: Id) -> Response:
    Draft(visitor.store, draft).undelete()
    return JSONResponse({})


# Campaigns


@router.get("/drafts/{draft}/campaigns")
async def ask_campaign(desk: GmAtDesk) -> Response:
    store, found = desk.visitor.store, []
    for row in campaigns.listed(store):
        camp, at_war = Camp(desk.visitor, row["id"]), campaigns.war(store, row["id"]) is not None
        pinned = missions.of(camp.war) if at_war else []
        found.append({**row, "at_war": at_war, "missions": [each for each in pinned if _wants_foes(each)]})
    return desk.visitor.page("builder/campaigns_panel.html", desk=desk, campaigns=found, cards=desk.draft.read())


def _wants_foes(mission: missions.Mission) -> bool:
    """Foes that a mission already has are not overwritten from here, where it could not be taken back."""
    return mission.stage == "open" and mission.plan.encounter is None


@router.post("/drafts/{draft}/campaigns")
async def new_campaign(desk: GmAtDesk) -> Response:
    store = desk.visitor.store
    with store.transaction():
        name = campaigns.free_name(
            store, finished(desk.draft.read()).name or text("builder.new_campaign", desk.visitor.lang)
        )
        camp = Camp(desk.visitor, campaigns.create(store, name))
        _join(desk, camp)
    return _back_to(camp)


@router.post("/drafts/{draft}/campaigns/{campaign}")
async def join_campaign(desk: GmAtDesk, camp: GmInCamp) -> Response:
    _join(desk, camp)
    return _back_to(camp)


def _join(desk: Desk, camp: Camp) -> None:
    """A war becomes the campaign's war, and a skirmish's heroes join its party."""
    if (sheet := finished(desk.draft.read())).game == "war":
        campaigns.take_war(camp.store, camp.id, sheet, desk.visitor.lang)
    else:
        campaigns.recruit(camp.store, camp.id, sheet)


@router.post("/drafts/{draft}/campaigns/{campaign}/party")
async def borrow_party(desk: GmAtDesk, camp: GmInCamp) -> Response:
    with camp.store.transaction():
        cards = desk.draft.read()
        if not bringing.enrol(cards, cards, "heroes", heroes.roster(camp.store, camp.id), desk.visitor.lang):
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
        missions.pin(camp.war, replace(found.plan, encounter=encounter), mission)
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


def _back_to(camp: Camp) -> Response:
    camp.changed()
    return go(camp.url)
