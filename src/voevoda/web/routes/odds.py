"""The odds calculator, which needs no game."""

import asyncio

from fastapi import WebSocket
from fastapi.responses import Response
from pydantic import RootModel

from voevoda.app import odds, workers
from voevoda.games.lab import choices
from voevoda.web import job_socket
from voevoda.web.access import Forbidden, GameMaster, admit, seated_router
from voevoda.web.job_socket import Show

router = seated_router()


class Form(RootModel[dict[str, str]]):
    pass


@router.get("/odds/{question}")
async def calculator(visitor: GameMaster, question: str) -> Response:
    calculators = await asyncio.to_thread(odds.calculators)  # the first call imports NumPy
    game = odds.game_of(question)
    workers.warm_up()
    own = calculators[game]
    rules = {name: choices(type(own.usual))[name] for name in own.questions[question].rules}
    return visitor.page(f"{game}/calculator.html", question=question, calculators=calculators, own=own, rules=rules)


@router.websocket("/odds/{question}")
async def calculate(socket: WebSocket, question: str) -> None:
    async def reply(form: Form, _: Show) -> str:
        if not (visitor := await admit(socket)).bearer.seat.is_gm:
            raise Forbidden("game.gm_only")
        return visitor.html("lab/odds.html", answer=await workers.work(odds.ask, question, form.root))

    await job_socket.answer(socket, Form, reply)
