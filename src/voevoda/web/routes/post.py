"""Playing by post: letters and deadlines, on the page and in the API."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, ConfigDict, Field

from voevoda.app import deadlines, letters
from voevoda.core import limits
from voevoda.core.names import find, quote
from voevoda.web.access import AtTable, GameContext, GmAtTable, in_room

router = APIRouter()
_PAGE, _API = "/s/{token}/games/{game}", "/api/games/{game}"
_SHOWN = 50
Count = Annotated[int, Query(ge=0, le=10**9)]


class DeadlineChange(BaseModel):
    """New terms; or else one of `paused`, `extend` and `off`."""

    model_config = ConfigDict(extra="forbid")
    hours: int = Field(0, ge=0, le=10**6)
    minutes: int = Field(0, ge=0, le=10**6)
    seconds: int = Field(0, ge=0, le=10**9)
    clock: str | None = Field(None, max_length=8)
    zone: str = Field("UTC", max_length=64)
    silent: Literal["hold", "auto"] = "hold"
    paused: bool | None = None
    extend: int | None = None
    off: bool = False


@router.post(f"{_PAGE}/letters")
@in_room
def open_letters(at: AtTable) -> Response:
    """The dialog still marks as new what was unread when it was opened."""
    received = [letter for letter in letters.of(at.game, at.seat) if letter.to == at.seat.name]
    if not at.borrowed and letters.mark_read(at.game, at.seat):
        at.room.redraw()
    return JSONResponse({"panel": at.url("/letters", read=sum(not letter.unread for letter in received))})


@router.get(f"{_PAGE}/letters")
@in_room
def read_letters(at: AtTable, read: Count = 10**9, most: Count = _SHOWN) -> Response:
    all_of_them, players = letters.of(at.game, at.seat), at.game.players
    received = [letter for letter in all_of_them if letter.to == at.seat.name]
    new = received[read:][-_SHOWN:]
    addressees = {name: quote(name) for name in players} | {"": "мастер" if find("GM", players) else "GM"}
    return at.page(
        "panels/letters.html",
        new=new,
        letters=[letter for letter in reversed(all_of_them) if letter not in new],
        most=most,
        addressees={name: written for name, written in addressees.items() if name != at.seat.name},
        reply_to=received[-1].who if received else None,
        longest=limits.TEXT,
    )


@router.get(f"{_PAGE}/deadline")
@in_room
def deadline_panel(at: GmAtTable) -> Response:
    return at.page("panels/deadline.html", deadline=deadlines.follow(at.game))


@router.get(f"{_API}/deadline")
@in_room
def get_deadline(at: AtTable) -> Response:
    return _told(at)


@router.post(f"{_PAGE}/deadline")
@router.post(f"{_API}/deadline")
@in_room
def change_deadline(at: GmAtTable, change: DeadlineChange) -> Response:
    if change.off:
        deadlines.clear(at.game)
    elif change.paused is not None:
        (deadlines.pause if change.paused else deadlines.carry_on)(at.game)
    elif change.extend is not None:
        deadlines.extend(at.game, change.extend)
    else:
        seconds = (change.hours * 60 + change.minutes) * 60 + change.seconds
        deadlines.set_terms(at.game, deadlines.Terms(seconds or None, change.clock, change.zone, change.silent))
    at.room.wake()
    return _told(at)


def _told(at: GameContext) -> Response:
    deadline = deadlines.follow(at.game)
    if deadline is None or deadline.window is None:
        return JSONResponse({"ok": True, "deadline": None})
    shown = {"falls": int(deadline.falls), "paused": deadline.paused is not None, "silent": deadline.terms.silent}
    return JSONResponse({"ok": True, "deadline": shown})
