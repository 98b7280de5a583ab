"""The library: searching it, spreadsheets in and out, and bringing its entries into a game."""

from collections import Counter
from typing import Annotated, Any, Literal, TypeAlias

from fastapi import Query, Request
from fastapi.responses import JSONResponse, Response
from starlette.concurrency import run_in_threadpool

from voevoda import library, rosters
from voevoda.core.errors import ScenarioError, StorageError
from voevoda.library import Entry, joining
from voevoda.locale import text
from voevoda.rosters import Kind, writing
from voevoda.web.access import GameContext, GameMaster, GmAtTable, Viewer, download, go, seated_router
from voevoda.web.render import expose

router = seated_router()
Words: TypeAlias = Annotated[str, Query(max_length=300)]
AnyKind: TypeAlias = Kind | Literal[""]
_LISTED, _OFFERED, _PREVIEWED = 50, 12, 200
_MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


@router.get("/library")
async def page(visitor: GameMaster, q: Words = "", kind: AnyKind = "", imported: bool = False) -> Response:
    return visitor.page("library/page.html", kinds=rosters.KINDS, imported=imported, **_found(visitor, q, kind))


@router.get("/library/entries")
async def entries(visitor: GameMaster, q: Words = "", kind: AnyKind = "", deleted: bool = False) -> Response:
    return visitor.page("library/entries.html", **_found(visitor, q, kind, deleted))


@router.post("/library/entries/{id}/delete")
async def delete(visitor: GameMaster, id: str) -> Response:
    library.delete(visitor.store, library.get(visitor.store, id, visitor.lang))
    return JSONResponse({})


@router.post("/library/entries/{id}/undelete")
async def undelete(visitor: GameMaster, id: str) -> Response:
    entry = library.restore(visitor.store, library.get(visitor.store, id))
    return JSONResponse({"said": text("library.restored", visitor.lang, name=entry.title(visitor.lang))})


@router.get("/library/export.{form}")
def export(
    visitor: GameMaster, form: writing.Format, q: Words = "", kind: AnyKind = "", starter: bool = False
) -> Response:
    found = library.search(visitor.store, q, kind or None, visitor.lang, limit=None)
    if not (sheets := [(each.kind, each.sheet) for each in found if each.starter == starter]):
        raise StorageError("library.nothing_to_export")
    name = text("library.starter" if starter else "library.library", visitor.lang).capitalize()
    return download(writing.write(sheets, form, visitor.lang), f"{name}.{form}", _MEDIA[form])


@router.get("/library/import")
async def import_page(visitor: GameMaster) -> Response:
    return visitor.page("library/import.html")


@router.post("/library/import")
async def import_roster(
    visitor: GameMaster,
    request: Request,
    skip: Annotated[list[str], Query(default_factory=list)],
    file: Words = "",
    role: Literal["hero", "foe"] | None = None,
    save: bool = False,
) -> Response:
    """The page sends the same bytes to preview and to save, so nothing half-imported is ever kept here."""
    data, store = await request.body(), visitor.store

    def answer() -> Response:
        try:
            roster = rosters.read(data, file, role=role, skip=skip, armoury=library.armoury(store))
        except ScenarioError as error:
            if save:
                raise
            return visitor.page("library/refusal.html", error=error)
        if save:
            library.save_all(store, roster.items)
            return go(f"{visitor.base}/library?imported=1")
        outcomes = library.outcomes(store, roster.items)
        shown = (Entry("", item.kind, item.sheet.normal_form()) for item in roster.items[:_PREVIEWED])
        rows = list(zip(shown, outcomes, strict=False))
        counts, more = Counter(outcomes), len(outcomes) - len(rows)
        return visitor.page("library/preview.html", rows=rows, notes=roster.notes, counts=counts, more=more)

    return await run_in_threadpool(answer)


@router.get("/games/{game}/library")
async def offers(at: GmAtTable, q: Words = "", hidden: bool = False, front: Words = "") -> Response:
    return at.visitor.page("library/offers.html", offers=library_offers(at, q, hidden, front))


@expose
def library_offers(
    at: GameContext, query: str = "", hidden: bool = False, front: str = ""
) -> list[tuple[Entry, dict[str, str]]]:
    """The entries that could join this game, each with its commands by the label of their button."""
    state, lang, war = at.game.state, at.visitor.lang, at.game.system.name == "war"

    def commands(entry: Entry) -> dict[str, str]:
        if war:
            return {side: joining.join_war(entry, state, side, front) for side in state.sides}
        if entry.kind == "weapon":
            return {name: joining.arm(entry, fighter) for name, fighter in state.fighters.items() if fighter.standing}
        return {
            text(f"library.as_{role}", lang): joining.join_fight(entry, state, role, hidden=hidden)
            for role in joining.ROLES[entry.kind]
        }

    kinds: tuple[Kind, ...] = ("force",) if war else ("hero", "foe", "weapon")
    return [(each, commands(each)) for each in library.search(at.visitor.store, query, kinds, lang, limit=_OFFERED)]


def _found(visitor: Viewer, query: str, kind: AnyKind, deleted: bool = False) -> dict[str, Any]:
    found = library.search(visitor.store, query, kind or None, visitor.lang, limit=_LISTED + 1, deleted=deleted)
    return {"entries": found[:_LISTED], "more": len(found) > _LISTED, "q": query, "kind": kind}
