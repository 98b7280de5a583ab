"""The odds calculator, which needs no game."""

from typing import Literal, TypeAlias

from fastapi import WebSocket
from fastapi.responses import Response
from pydantic import RootModel

from voevoda.app import jobs, workers
from voevoda.games.skirmish.rules import fight
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.war.rules import state as war
from voevoda.web import job_socket
from voevoda.web.access import Forbidden, GameMaster, admit, seated_router
from voevoda.web.job_socket import Show
from voevoda.web.variables import house_rules

router = seated_router()
Question: TypeAlias = Literal["pool", "strike", "clash", "battle", "check", "interrupt", "attack"]
_QUESTIONS = {"war": ("pool", "strike", "clash", "battle"), "skirmish": ("check", "interrupt", "attack")}
_RULES_THAT_MATTER = {
    "strike": ("difficulty", "ones_cancel", "tens", "unopposed_criticals"),
    "clash": ("difficulty", "ones_cancel", "tens", "numbers", "losses"),
    "battle": ("difficulty", "ones_cancel", "tens", "losses"),
    "check": ("check_dice", "success_on", "complication_on", "condition_cap"),
    "attack": ("check_dice", "success_on", "pierce"),
}


class Form(RootModel[dict[str, str]]):
    pass


@router.get("/odds/{question}")
async def calculator(visitor: GameMaster, question: Question) -> Response:
    workers.warm_up()
    usual = war.HouseRules() if question in _QUESTIONS["war"] else fight.HouseRules()
    rules = {name: house_rules(usual)[name] for name in _RULES_THAT_MATTER.get(question, ())}
    offered = {"questions": _QUESTIONS, "rules": rules, "usual": usual, "weapons": list(STOCK_WEAPONS)}
    return visitor.page("lab/calculator.html", question=question, **offered)


@router.websocket("/odds/{question}")
async def calculate(socket: WebSocket, question: Question) -> None:
    async def reply(form: Form, _: Show) -> str:
        if not (visitor := await admit(socket)).bearer.seat.is_gm:
            raise Forbidden("game.gm_only")
        answer = await workers.work(jobs.calculate, question, form.root)
        return visitor.html("lab/odds.html", **answer)

    await job_socket.answer(socket, Form, reply)
