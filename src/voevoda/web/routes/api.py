"""The JSON API: the same commands and views, for a seat's token sent as `Authorization: Bearer`."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from voevoda.app import seating
from voevoda.app.room import Tap
from voevoda.core.errors import Unreadable
from voevoda.engine.opening import begin
from voevoda.engine.wire import told, told_entry
from voevoda.games import scenarios
from voevoda.storage import saved_games
from voevoda.web.access import AtTable, GameContext, GameMaster, GmAtTable, Visitor
from voevoda.web.routes.panels import MenuPath

router = APIRouter(prefix="/api")


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")
    scenario: dict[str, Any] | str
    name: str | None = None
    seed: int | None = None


class Command(BaseModel):
    model_config = ConfigDict(extra="forbid")
    command: str
    dice: Literal["auto", "manual"] = "auto"
    tap: str | None = Field(None, max_length=64)
    moment: str | None = None


def _state(at: GameContext) -> dict[str, Any]:
    view = at.game.view(at.seat)
    return {"ok": True, "state": view, "moment": at.game.moment(view)}


@router.get("/games")
async def games(visitor: Visitor) -> dict[str, Any]:
    rows = (row for row in saved_games.games(visitor.store) if seating.seat_at(visitor.store, visitor.bearer, row.id))
    return {"ok": True, "games": [{"id": row.id, "name": row.name, "game": row.system} for row in rows]}


@router.post("/games")
async def new_game(visitor: GameMaster, new: NewGame) -> dict[str, Any]:
    if isinstance(new.scenario, dict):
        sheet = scenarios.read_data(new.scenario, "scenario")
    elif new.scenario in scenarios.EXAMPLES:  # never a path: a request must not read the server's files
        sheet = scenarios.read_example(new.scenario, visitor.lang)
    else:
        raise Unreadable("play.which_scenario", examples=scenarios.EXAMPLES)
    return {"ok": True, "id": begin(visitor.store, sheet, new.name, new.seed, visitor.lang).game}


@router.get("/games/{game}")
async def view(at: AtTable) -> dict[str, Any]:
    return _state(at)


@router.get("/games/{game}/offers")
async def menu(at: AtTable, path: MenuPath) -> dict[str, Any]:
    return {"ok": True, "offers": at.game.menu(path, at.seat)}


@router.post("/games/{game}/commands")
async def send(at: AtTable, sent: Command) -> dict[str, Any]:
    events = at.room.play(Tap(sent.command, at.seat, sent.dice == "manual", sent.tap, sent.moment))
    return _state(at) | {"events": [told(event, at.visitor.lang) for event in events]}


@router.get("/games/{game}/log")
async def log(at: AtTable, last: Annotated[int | None, Query(ge=0, le=10**9)] = None) -> dict[str, Any]:
    return {"ok": True, "entries": [told_entry(entry, at.visitor.lang) for entry in at.game.log(at.seat, last)]}


@router.get("/games/{game}/seats")
async def list_seats(at: GmAtTable) -> dict[str, Any]:
    return {
        "ok": True,
        "seats": [{"role": s.role, "name": s.name, "token": token} for s, token in seating.tokens(at.game).items()],
    }
