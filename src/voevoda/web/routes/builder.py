"""The builder's pages: drafts of a skirmish, a war, or a campaign's hero."""

from typing import Annotated, Literal, TypeAlias

from fastapi import Query, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool

from voevoda import library, rosters
from voevoda.app import lab
from voevoda.builder import clean, conversion, drafts, editing, importing
from voevoda.builder.cards import Card
from voevoda.builder.drafts import Draft
from voevoda.builder.editing import Edit
from voevoda.builder.review import finished
from voevoda.core.errors import ScenarioError, Unreadable, VoevodaError
from voevoda.core.messages import Facts
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.locale import say, term, text
from voevoda.web.access import Forbidden, GameMaster, Id, Viewer, download, go, seated_router
from voevoda.web.draft_context import AtDesk, DraftContext, GmAtDesk
from voevoda.web.render import expose

router = seated_router()
_VERDICT_RUNS = 400
_QUICKLY, _PATIENTLY = 1, 10  # seconds
Word: TypeAlias = Annotated[str, Query(max_length=300)]


class Edits(BaseModel):
    edits: Annotated[list[Edit], Field(max_length=200)] = []
    opened: list[str] = []


@expose
def draft_shelf(visitor: Viewer) -> Facts:
    rows = drafts.listed(visitor.store)
    return {"live": [row for row in rows if not row["deleted"]], "deleted": [row for row in rows if row["deleted"]]}


# Beginning


def _open(visitor: Viewer, cards: Card) -> Response:
    return go(DraftContext(visitor, Draft.create(visitor.store, cards)).url)


@router.post("/drafts/new/{game}")
def new(visitor: GameMaster, game: Literal["skirmish", "war"]) -> Response:
    return _open(visitor, editing.new(game, visitor.lang))


@router.post("/drafts/examples/{name}")
def from_example(visitor: GameMaster, name: str) -> Response:
    if name not in scenarios.EXAMPLES:
        raise Unreadable("web.not_found")
    return _open(visitor, conversion.to_cards(scenarios.read_example(name, visitor.lang), visitor.lang))


@router.post("/drafts/file")
async def from_file(visitor: GameMaster, request: Request, file: Word = "") -> Response:
    data = await request.body()
    return _open(
        visitor, await run_in_threadpool(lambda: conversion.to_cards(scenarios.read_text(data, file), visitor.lang))
    )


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


def _edit(desk: DraftContext, edit: Edit) -> Facts:
    draft, store, lang = desk.draft, desk.visitor.store, desk.visitor.lang
    if edit.do in ("undo", "redo"):
        draft.move(-1 if edit.do == "undo" else +1)
        return {}
    cards = draft.read()
    card, reply = cards.find(edit.card), {}
    if edit.do in ("take", "keep") and not desk.is_gm:
        raise Forbidden("game.gm_only")
    if edit.do == "keep":
        return {"news": text("builder.kept", lang, name=importing.keep(store, desk.review(cards), card).title(lang))}
    if edit.do == "take":
        taken = importing.take(cards, card, edit.field, library.get(store, str(edit.value), lang), lang)
        reply["news"] = text("builder.taken", lang, name=taken.name)
    elif card is cards and edit.field == "name" and draft.row["hero"]:
        raise Forbidden("builder.name_stays")
    elif made := editing.apply(cards, edit, lang):
        reply["made"] = made.id
    elif edit.do == "remove":
        reply["news"] = text("builder.removed", lang, name=card.name)
    draft.save(cards, f"{card.id} {edit.field}" if edit.typing else None)
    return reply


@router.get("/drafts/{draft}/library")
def shelves(desk: GmAtDesk, card: Word, kind: Word, query: Word | None = None) -> Response:
    importing.vet_list(desk.draft.read().find(card), kind)
    kinds = importing.ENTRIES[kind]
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
        armoury = importing.armoury(store, desk.review(desk.draft.read()))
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
            arrivals = importing.enrol(cards, cards.find(card), kind, read, lang)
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
    estimate = await lab.rate(sheet, _VERDICT_RUNS, _PATIENTLY if patient else _QUICKLY, desk.visitor.lang)
    shown = {"estimate": estimate, "rough": not patient and estimate.runs < _VERDICT_RUNS}
    return desk.visitor.page("lab/verdict.html", **shown)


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
