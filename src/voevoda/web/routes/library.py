"""The library: searching it, spreadsheets in and out, and bringing its entries into a game."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from fastapi import Query, Request
from fastapi.responses import JSONResponse, Response
from starlette.concurrency import run_in_threadpool

from voevoda.app import library
from voevoda.core.errors import ScenarioError
from voevoda.core.messages import Facts
from voevoda.locale import text
from voevoda.rosters.writing import Format
from voevoda.web.access import GameContext, GameMaster, GmAtTable, Viewer, download, go, seated_router
from voevoda.web.render import expose

router = seated_router()
Words: TypeAlias = Annotated[str, Query(max_length=300)]
_LISTED, _OFFERED, _PREVIEWED = 50, 12, 200
_MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


@router.get("/library")
def page(visitor: GameMaster, q: Words = "", kind: Words = "", imported: bool = False) -> Response:
    return visitor.page("library/page.html", kinds=library.kinds(), imported=imported, **_found(visitor, q, kind))


@router.get("/library/entries")
def entries(visitor: GameMaster, q: Words = "", kind: Words = "", deleted: bool = False) -> Response:
    return visitor.page("library/entries.html", **_found(visitor, q, kind, deleted))


@router.post("/library/entries/{id}/delete")
async def delete(visitor: GameMaster, id: str) -> Response:
    library.delete(visitor.store, id, visitor.lang)
    return JSONResponse({})


@router.post("/library/entries/{id}/undelete")
async def undelete(visitor: GameMaster, id: str) -> Response:
    entry = library.undelete(visitor.store, id)
    return JSONResponse({"said": text("library.restored", visitor.lang, name=entry.title(visitor.lang))})


@router.get("/library/export.{form}")
def export(visitor: GameMaster, form: Format, q: Words = "", kind: Words = "", starter: bool = False) -> Response:
    data, _ = library.export(visitor.store, form, q, library.kind_named(kind or None), visitor.lang, starter=starter)
    name = text("library.starter" if starter else "library.library", visitor.lang).capitalize()
    return download(data, f"{name}.{form}", _MEDIA[form])


@router.get("/library/import")
async def import_page(visitor: GameMaster) -> Response:
    return visitor.page("library/import.html", roles=library.roles())


@router.post("/library/import")
async def import_roster(
    visitor: GameMaster,
    request: Request,
    skip: Annotated[list[str], Query(default_factory=list)],
    file: Words = "",
    role: Words | None = None,
    save: bool = False,
) -> Response:
    """The page sends the same bytes to preview and to save, so nothing half-imported is ever kept here."""
    upload = library.Upload(await request.body(), file, skip)

    def answer() -> Response:
        try:
            done = library.import_roster(visitor.store, upload, role, save=save)
        except ScenarioError as error:
            if save:
                raise
            return visitor.page("library/refusal.html", error=error)
        if save:
            return go(f"{visitor.base}/library?imported=1")
        return visitor.page("library/preview.html", done=done, rows=done.first(_PREVIEWED))

    return await run_in_threadpool(answer)


@router.get("/games/{game}/library")
async def offers(at: GmAtTable, request: Request, q: Words = "") -> Response:
    return at.visitor.page("library/offers.html", found=library_offers(at, q, request.query_params))


@expose
def library_offers(
    at: GameContext, query: str = "", choices: Mapping[str, str] | None = None
) -> tuple[list[library.Joiner], int]:
    return library.joiners(at.visitor.store, at.game, query, choices or {}, at.visitor.lang, _OFFERED)


def _found(visitor: Viewer, query: str, kind: str, deleted: bool = False) -> Facts:
    wanted = library.kind_named(kind or None)
    found = library.find(visitor.store, query, wanted, visitor.lang, most=_LISTED, deleted=deleted)
    return {"entries": found.entries, "more": found.more, "q": query, "kind": kind}
