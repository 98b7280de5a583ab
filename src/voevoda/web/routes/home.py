"""The GM's home: games in progress, the examples, and files in and out."""

from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import JSONResponse, RedirectResponse, Response
from starlette.concurrency import run_in_threadpool

from voevoda.app import transfers
from voevoda.core.errors import Unreadable
from voevoda.core.names import fold
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.storage import saved_games
from voevoda.storage.journal import Journal
from voevoda.web.access import GameMaster, GmAtTable, Id, Visitor, download, go, seated_router

router = seated_router()
_SHOWN = 12


@router.get("/")
async def home(visitor: Visitor, request: Request) -> Response:
    if not visitor.bearer.seat.is_gm:
        campaign, game = visitor.bearer.campaign, visitor.bearer.game
        return RedirectResponse(f"{visitor.base}/campaigns/{campaign}" if campaign else f"{visitor.base}/games/{game}")
    games, deleted = saved_games.games(visitor.store), saved_games.games(visitor.store, deleted=True)
    shown = {"games": games[:_SHOWN], "more": len(games) > _SHOWN, "deleted": deleted[:_SHOWN]}
    return visitor.page(
        "home.html",
        examples={name: scenarios.read_example(name, visitor.lang) for name in scenarios.EXAMPLES},
        summary=saved_games.summary,
        just_deleted="deleted" in request.query_params,
        **shown,
    )


@router.get("/games")
async def find_games(visitor: GameMaster, name: str = "") -> Response:
    games = [row for row in saved_games.games(visitor.store) if fold(name) in fold(row.name)]
    return visitor.page("games.html", games=games[: 4 * _SHOWN], summary=saved_games.summary)


@router.post("/examples/{name}")
async def play_example(visitor: GameMaster, name: str) -> Response:
    if name not in scenarios.EXAMPLES:
        raise Unreadable("web.not_found")
    sheet = scenarios.read_example(name, visitor.lang)
    return go(f"{visitor.base}/games/{begin(visitor.store, sheet, lang=visitor.lang).game}")


@router.post("/scenario")
async def play_file(
    visitor: GameMaster, request: Request, file: Annotated[str, Query(max_length=300)] = ""
) -> Response:
    data = await request.body()
    sheet = await run_in_threadpool(scenarios.read_text, data, file)
    return go(f"{visitor.base}/games/{begin(visitor.store, sheet, lang=visitor.lang).game}")


@router.post("/import")
async def import_file(
    visitor: GameMaster, request: Request, file: Annotated[str, Query(max_length=300)] = ""
) -> Response:
    data = await request.body()
    imported = await run_in_threadpool(transfers.import_file, visitor.store, data, file)
    return go(f"{visitor.base}/{imported.kind}s/{imported.id}")


@router.get("/games/{game}/export")
def export(at: GmAtTable) -> Response:
    return download(transfers.export_game(at.visitor.store, at.id), f"{at.game.name}.json", "application/json")


@router.post("/games/{game}/delete")
async def delete(at: GmAtTable) -> Response:
    saved_games.delete(at.game.journal)
    at.room.wake()
    return go(f"{at.visitor.base}/?deleted#deleted")


@router.post("/games/{game}/undelete")
async def undelete(visitor: GameMaster, game: Id) -> Response:
    saved_games.undelete(Journal(visitor.store, game))
    return JSONResponse({})
