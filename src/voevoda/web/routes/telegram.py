"""Setting Telegram up."""

from typing import Annotated

from fastapi import Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from voevoda.web.access import GameMaster, go, seated_router

router = seated_router()


class Pasted(BaseModel):
    pasted: Annotated[str, Field(max_length=5_000)] = ""


@router.get("/telegram")
async def set_up(visitor: GameMaster) -> Response:
    return visitor.page("chat/telegram.html")


@router.get("/telegram/status")
async def status(visitor: GameMaster) -> Response:
    return visitor.page("chat/status.html")


@router.post("/telegram")
async def set_token(visitor: GameMaster, request: Request, form: Pasted) -> Response:
    request.app.state.telegram.set_token(form.pasted)
    return go(f"{visitor.base}/telegram")
