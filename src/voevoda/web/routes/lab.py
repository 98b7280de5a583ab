"""Simulating, balancing and comparing a game from where it stands. Only the GM may: a simulation knows every secret."""

import asyncio
import secrets
from collections import OrderedDict
from dataclasses import replace
from itertools import product
from time import monotonic
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import Query, WebSocket
from fastapi.responses import Response
from pydantic import BaseModel, Field

from voevoda.app import lab, workers
from voevoda.core.errors import Illegal, VoevodaError
from voevoda.games.lab import MOST_DAYS
from voevoda.lab import Estimate, Sweep
from voevoda.lab.charts import side_name
from voevoda.lab.positions import lab_of, position
from voevoda.lab.simulation import some_seed
from voevoda.locale import say
from voevoda.stats.answers import Row, chart, fine
from voevoda.web import job_socket
from voevoda.web.access import Forbidden, GameContext, GmAtTable, Id, admit, go, in_room, seated_router, sit
from voevoda.web.job_socket import Show
from voevoda.web.render import expose

router = seated_router()
MOST_GAMES = 100_000
"""For one question. The command line, which has all the cores to itself, takes more."""
_KEPT = 32
_REDRAW_SECONDS = 0.4  # drawing is the one part of a simulation that the server itself must do
expose(fine)
expose(lab_of)
expose(side_name)


class Asked(BaseModel):
    runs: int = Field(ge=1, le=MOST_GAMES)
    seed: int | None = Field(None, ge=0, lt=10**9)
    tactics: list[str] = []
    """One for each side, in order."""

    def request(self, at: GameContext) -> lab.Request:
        start = position(at.game, at.visitor.lang)
        start.vet()  # before it is pickled for a worker
        tactics = dict(zip(start.sides, self.tactics, strict=False))
        return lab.Request(start, self.runs, some_seed(self.seed), tactics, at.visitor.lang)


class Sizing(Asked):
    name: str
    chance: float
    side: str | None = None
    take: str | None = None
    days: int | None = None


class Varying(Asked):
    what: str
    settings: str = ""
    other: str | None = None
    other_settings: str = ""
    side: str | None = None


class Ruling(BaseModel):
    command: str
    moment: str


_simulated: OrderedDict[tuple[int, str], lab.Request] = OrderedDict()
"""Where the latest simulations began, so that their runs can still be read after the game has moved on."""


@expose
def lengths(estimate: Estimate) -> list[Row]:
    return chart([estimate.lengths.get(each, 0) for each in range(max(estimate.lengths) + 1)], 9, tenths=False)


@expose
def lab_gets_ready() -> str:
    """Start a worker while the GM is still reading the menu."""
    workers.warm_up()
    return ""


@router.get("/games/{game}/lab/{question}")
@in_room
def question_page(at: GmAtTable, question: Literal["simulate", "balance", "sweep"]) -> Response:
    lang = at.visitor.lang
    start = position(at.game, lang)
    try:
        assumed = lab.Request(start, 1, 0).trial().tactics
    except VoevodaError as error:
        return at.page("lab/game.html", question=question, refusal=say(error, lang))
    workers.warm_up()
    return at.page(
        f"lab/{question}.html",
        question=question,
        start=start,
        assumed=assumed,
        most_days=MOST_DAYS,
        variables=lab.variables(start, lang) if question == "sweep" else {},
    )


@router.get("/games/{game}/lab/runs/{simulation}")
async def read_run(at: GmAtTable, simulation: str, run: Annotated[int, Query(ge=1, le=MOST_GAMES)]) -> Response:
    if (kept := _simulated.get((at.id, simulation))) is None:
        raise Illegal("forecast.forgotten")
    lines = await workers.work(lab.story, replace(kept, lang=at.visitor.lang), run)
    return await at.room.run(at.page, "lab/run.html", lines=lines, run=run, seed=kept.seed)


@router.post("/games/{game}/lab/apply")
@in_room
def apply(at: GmAtTable, ruling: Ruling) -> Response:
    if ruling.moment != _moment(at):
        raise Illegal("forecast.moved_on")
    at.room.send(at.seat, ruling.command)
    return go(at.here)


@router.websocket("/games/{game}/lab/simulate")
async def simulate(socket: WebSocket, game: Id) -> None:
    async def reply(asked: Asked, show: Show) -> str:
        at = await _game_master(socket, game)
        request, key = await at.room.run(asked.request, at), secrets.token_hex(8)
        _simulated[game, key] = request
        while len(_simulated) > _KEPT:
            _simulated.popitem(last=False)

        shown, shown_at = 0, 0.0

        def draw(estimate: Estimate) -> str:
            return _draw(at, "estimate", estimate, runs=asked.runs, stories=f"{at.here}/lab/runs/{key}")

        async def heard(estimate: Estimate) -> None:
            nonlocal shown, shown_at
            if estimate.runs > 1.5 * shown or (estimate.runs > shown and monotonic() > shown_at + _REDRAW_SECONDS):
                shown, shown_at = estimate.runs, monotonic()
                await show(draw(estimate))

        if glance := await asyncio.to_thread(lab.glance, request):
            await heard(glance)
        return draw(await workers.work(lab.simulate, request, heard=heard))

    await job_socket.answer(socket, Asked, reply)


@router.websocket("/games/{game}/lab/balance")
async def balance(socket: WebSocket, game: Id) -> None:
    async def reply(asked: Sizing, show: Show) -> str:
        at = await _game_master(socket, game)
        moment, request = await at.room.run(lambda: (_moment(at), asked.request(at)))
        played = latest = 0

        async def heard(estimate: Estimate) -> None:
            nonlocal played, latest
            played, latest = played + estimate.runs - (latest if estimate.runs > latest else 0), estimate.runs
            await show(_draw(at, "searching", estimate, played=played))

        errand = asked.side, asked.take, asked.days if asked.take else None
        found = await workers.work(lab.balance, request, asked.name, asked.chance / 100, *errand, heard=heard)
        return _draw(at, "balanced", found.estimate, found=found, moment=moment)

    await job_socket.answer(socket, Sizing, reply)


@router.websocket("/games/{game}/lab/sweep")
async def sweep(socket: WebSocket, game: Id) -> None:
    async def reply(asked: Varying, show: Show) -> str:
        at = await _game_master(socket, game)
        pairs = (asked.what, asked.settings), (asked.other, asked.other_settings)
        vary, games = lab.plan_sweep((f"{what}={typed}" for what, typed in pairs if what), asked.runs, MOST_GAMES)
        request = await at.room.run(asked.request, at)
        side = request.start.side_named(asked.side) if asked.side else request.start.sides[0]
        planned, drawn = [list(map(str, cell)) for cell in product(*vary.values())], 0.0
        so_far: list[Estimate] = []

        def draw(swept: Sweep, **more: str) -> str:
            return _draw(at, "swept", swept.cells[0][1], swept=swept, vary=vary, games=games, **more)

        async def heard(estimate: Estimate) -> None:
            nonlocal so_far, drawn
            so_far = [*(each for each in so_far if each.runs == asked.runs), estimate]
            if monotonic() > drawn + _REDRAW_SECONDS + len(so_far) / 100:  # a long table is drawn less often
                drawn = monotonic()
                await show(draw(Sweep(list(vary), side, list(zip(planned, so_far, strict=False)))))

        swept = await workers.work(lab.sweep, request, vary, side, heard=heard)
        # Without the byte order mark, Excel misreads Cyrillic.
        csv, svg = quote(swept.csv(), encoding="utf-8-sig"), quote(swept.svg(at.visitor.lang))
        return draw(swept, csv=f"data:text/csv;charset=utf-8,{csv}", svg=f"data:image/svg+xml;charset=utf-8,{svg}")

    await job_socket.answer(socket, Varying, reply)


async def _game_master(socket: WebSocket, game: int) -> GameContext:
    at = await sit(socket, await admit(socket), game)
    if not at.seat.is_gm:
        raise Forbidden("game.gm_only")
    return at


def _moment(at: GameContext) -> str:
    """Any move at all may change the odds, even one that the table's own moment does not notice."""
    at.game.refresh()
    return str(at.game.history.head)


def _draw(at: GameContext, template: str, estimate: Estimate, **context: object) -> str:
    return at.visitor.html(f"lab/{template}.html", here=at.here, estimate=estimate, **context)
