"""The JSON API: the same commands and views, for a seat's token sent as `Authorization: Bearer`."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from voevoda.app import games, seating
from voevoda.app.room import Tap
from voevoda.core.messages import Facts
from voevoda.engine.wire import told, told_entry
from voevoda.web.access import AtTable, GameContext, GameMaster, GmAtTable, Visitor
from voevoda.web.routes.panels import MenuPath

router = APIRouter(prefix="/api")


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")
    scenario: Facts | str
    name: str | None = None
    seed: int | None = None


class Command(BaseModel):
    model_config = ConfigDict(extra="forbid")
    command: str
    dice: Literal["auto", "manual"] = "auto"
    tap: str | None = Field(None, max_length=64)
    moment: str | None = None


def _state(at: GameContext) -> Facts:
    view = at.game.view(at.seat)
    return {"ok": True, "state": view, "moment": at.game.moment(view)}


@router.get("/games")
async def list_games(visitor: Visitor) -> Facts:
    found = games.open_to(visitor.store, visitor.bearer)
    return {"ok": True, "games": [{"id": each.id, "name": each.name, "game": each.game} for each in found]}


@router.post("/games")
async def new_game(visitor: GameMaster, new: NewGame) -> Facts:
    return {"ok": True, "id": games.start(visitor.store, new.scenario, visitor.lang, new.name, new.seed)}


@router.get("/games/{game}")
async def view(at: AtTable) -> Facts:
    return _state(at)


@router.get("/games/{game}/offers")
async def menu(at: AtTable, path: MenuPath) -> Facts:
    return {"ok": True, "offers": at.game.menu(path, at.seat)}


@router.post("/games/{game}/commands")
async def send(at: AtTable, sent: Command) -> Facts:
    events = at.room.play(Tap(sent.command, at.seat, sent.dice == "manual", sent.tap, sent.moment))
    return _state(at) | {"events": [told(event, at.visitor.lang) for event in events]}


@router.get("/games/{game}/log")
async def log(at: AtTable, last: Annotated[int | None, Query(ge=0, le=10**9)] = None) -> Facts:
    return {"ok": True, "entries": [told_entry(entry, at.visitor.lang) for entry in at.game.log(at.seat, last)]}


@router.get("/games/{game}/seats")
async def list_seats(at: GmAtTable) -> Facts:
    return {
        "ok": True,
        "seats": [{"role": s.role, "name": s.name, "token": token} for s, token in seating.tokens(at.game).items()],
    }
