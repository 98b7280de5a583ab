"""Simulating, balancing and comparing a game from where it stands. Only the GM may: a simulation knows every secret."""

import asyncio
import secrets
from collections import OrderedDict
from copy import deepcopy
from functools import partial
from itertools import product
from math import prod
from threading import Thread
from time import monotonic
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import quote

from fastapi import Query, WebSocket
from fastapi.responses import Response
from pydantic import BaseModel, Field

from voevoda import lab
from voevoda.app import jobs, workers
from voevoda.app.room import Tap
from voevoda.core.errors import Illegal, Unreadable, VoevodaError, allowed
from voevoda.games.skirmish import tactics as skirmish_tactics
from voevoda.games.war import tactics as war_tactics
from voevoda.games.war.playout import MOST_DAYS
from voevoda.games.war.rules.objectives import vet_can_be_won
from voevoda.games.war.rules.state import War
from voevoda.lab import Estimate, reports, trials
from voevoda.lab.charts import side_name
from voevoda.lab.simulation import estimates, measure, some_seed
from voevoda.lab.sweeping import MOST_CELLS, read_variations
from voevoda.locale import say
from voevoda.web import job_socket
from voevoda.web.access import Forbidden, GameContext, GmAtTable, Id, admit, go, seated_router, sit
from voevoda.web.job_socket import Show
from voevoda.web.render import expose, templates
from voevoda.web.variables import variables

router = seated_router()
MOST_GAMES = 100_000
"""For one question. The command line, which has all the cores to itself, takes more."""
_TACTICS = {"skirmish": skirmish_tactics, "war": war_tactics}
_KEPT = 32
_REDRAW_SECONDS = 0.4  # drawing is the one part of a simulation that the server itself must do
_GLANCE_RUNS, _GLANCE_SECONDS, _GLANCE_SIZE = 9, 0.005, 60


class Asked(BaseModel):
    runs: int = Field(ge=1, le=MOST_GAMES)
    seed: int | None = Field(None, ge=0, lt=10**9)
    tactics: list[str] = []
    """One for each side, in order."""

    def tactics_in(self, state: trials.State) -> dict[str, str]:
        return dict(zip(trials.sides_of(state), self.tactics, strict=False))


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


class Simulated(NamedTuple):
    game: int
    state: trials.State
    trial: trials.Trial


_simulated: OrderedDict[str, Simulated] = OrderedDict()
"""Where the latest simulations began, so that their runs can still be read after the game has moved on."""


@expose
def lab_gets_ready(lang: str) -> str:
    """Start a worker and compile the first page, while the GM is still reading the menu."""
    workers.warm_up()
    names = [f"lab/{name}.html" for name in ("simulate", "game", "page", "answer", "parts", "estimate")]
    Thread(target=lambda: list(map(templates(lang).get_template, names)), daemon=True).start()
    return ""


@router.get("/games/{game}/lab/{question}")
async def question_page(at: GmAtTable, question: Literal["simulate", "balance", "sweep"]) -> Response:
    state, lang = at.game.state, at.visitor.lang
    try:
        trial = trials.prepare(state, None, 0)
    except VoevodaError as error:
        return at.page("lab/game.html", question=question, refusal=say(error, lang))
    if question != "simulate":  # that page asks at once, and its first glance should not vie with a starting worker
        workers.warm_up()
    return at.page(
        f"lab/{question}.html",
        question=question,
        assumed=trial.tactics,
        tactics=list(_TACTICS[trial.game].TACTICS),
        sizable=_sizable(state),
        takable=_takable(state),
        most_days=MOST_DAYS,
        variables=variables(state, lang) if question == "sweep" else {},
    )


@router.get("/games/{game}/lab/runs/{simulation}")
async def read_run(at: GmAtTable, simulation: str, run: Annotated[int, Query(ge=1, le=MOST_GAMES)]) -> Response:
    kept = _simulated.get(simulation)
    if kept is None or kept.game != at.id:
        raise Illegal("forecast.forgotten")
    lines = await workers.work(jobs.story, kept.state, run, kept.trial.seed, kept.trial.tactics, at.visitor.lang)
    return at.page("lab/run.html", lines=lines, run=run, seed=kept.trial.seed)


@router.post("/games/{game}/lab/apply")
async def apply(at: GmAtTable, ruling: Ruling) -> Response:
    if ruling.moment != _moment(at):
        raise Illegal("forecast.moved_on")
    at.room.play(Tap(ruling.command, at.seat))
    return go(at.here)


@router.websocket("/games/{game}/lab/simulate")
async def simulate(socket: WebSocket, game: Id) -> None:
    async def reply(asked: Asked, show: Show) -> str:
        at = await _game_master(socket, game)
        state, key = deepcopy(at.game.state), secrets.token_hex(8)
        trial = trials.prepare(state, asked.tactics_in(state), some_seed(asked.seed))
        _simulated[key] = Simulated(game, state, trial)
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

        if glance := await asyncio.to_thread(_glance, state, trial, asked.runs):
            await heard(glance)
        return draw(await workers.work(measure, trial, asked.runs, None, heard=heard))

    await job_socket.answer(socket, Asked, reply)


@router.websocket("/games/{game}/lab/balance")
async def balance(socket: WebSocket, game: Id) -> None:
    async def reply(asked: Sizing, show: Show) -> str:
        at = await _game_master(socket, game)
        state, moment, played, latest = at.game.state, _moment(at), 0, 0

        async def heard(estimate: Estimate) -> None:
            nonlocal played, latest
            played, latest = played + estimate.runs - (latest if estimate.runs > latest else 0), estimate.runs
            await show(_draw(at, "searching", estimate, played=played))

        errand: dict[str, Any] = {"side": asked.side, "take": asked.take, "days": asked.days if asked.take else None}
        job = partial(lab.balance, state, asked.name, asked.chance / 100, **errand | _manner(at, asked))
        found = await workers.work(job, heard=heard)
        return _draw(at, "balanced", found.estimate, found=found, moment=moment)

    await job_socket.answer(socket, Sizing, reply)


@router.websocket("/games/{game}/lab/sweep")
async def sweep(socket: WebSocket, game: Id) -> None:
    async def reply(asked: Varying, show: Show) -> str:
        at = await _game_master(socket, game)
        pairs = (asked.what, asked.settings), (asked.other, asked.other_settings)
        vary, state = read_variations(f"{what}={settings}" for what, settings in pairs if what), at.game.state
        if not all(vary.values()):
            raise Unreadable("forecast.no_settings")
        if (cells := prod(map(len, vary.values()))) > MOST_CELLS:
            raise Unreadable("lab.too_many_cells", most=MOST_CELLS)
        if (games := asked.runs * cells) > MOST_GAMES:
            raise Unreadable("lab.too_many_runs", runs=games, most=MOST_GAMES)
        side = trials.side_named(state, asked.side) if asked.side else trials.sides_of(state)[0]
        planned, drawn = [list(map(str, cell)) for cell in product(*vary.values())], 0.0
        so_far: list[Estimate] = []

        def draw(swept: lab.Sweep, **more: Any) -> str:
            return _draw(at, "swept", swept.cells[0][1], swept=swept, vary=vary, games=games, **more)

        async def heard(estimate: Estimate) -> None:
            nonlocal so_far, drawn
            so_far = [*(each for each in so_far if each.runs == asked.runs), estimate]
            if monotonic() > drawn + _REDRAW_SECONDS + len(so_far) / 100:  # a long table is drawn less often
                drawn = monotonic()
                await show(draw(lab.Sweep(list(vary), side, list(zip(planned, so_far, strict=False)))))

        swept = await workers.work(partial(lab.sweep, state, vary, side=side, **_manner(at, asked)), heard=heard)
        # Without the byte order mark, Excel misreads Cyrillic.
        csv, svg = quote(swept.csv(), encoding="utf-8-sig"), quote(swept.svg(at.visitor.lang))
        return draw(swept, csv=f"data:text/csv;charset=utf-8,{csv}", svg=f"data:image/svg+xml;charset=utf-8,{svg}")

    await job_socket.answer(socket, Varying, reply)


async def _game_master(socket: WebSocket, game: int) -> GameContext:
    at = await sit(socket, await admit(socket), game)
    if not at.seat.is_gm:
        raise Forbidden("game.gm_only")
    return at


def _glance(state: trials.State, trial: trials.Trial, runs: int) -> Estimate | None:
    """The first few runs of a small game, played here, since a worker may still be starting."""
    size = len(list(state.units())) if isinstance(state, War) else sum(one.standing for one in state.fighters.values())
    if size > _GLANCE_SIZE:
        return None
    runs, until = min(runs, _GLANCE_RUNS), monotonic() + _GLANCE_SECONDS
    return next(each for each in estimates(trial, runs, None) if each.runs == runs or monotonic() > until)


def _moment(at: GameContext) -> str:
    """Any move at all may change the odds, even one that the table's own moment does not notice."""
    at.game.refresh()
    return str(at.game.history.head)


def _manner(at: GameContext, asked: Asked) -> dict[str, Any]:
    return {"runs": asked.runs, "seed": asked.seed, "tactics": asked.tactics_in(at.game.state), "lang": at.visitor.lang}


def _draw(at: GameContext, template: str, estimate: Estimate, **context: Any) -> str:
    lang = at.visitor.lang
    words = {"percent": partial(reports.percent, lang=lang), "side_name": partial(side_name, estimate, lang=lang)}
    return at.visitor.html(f"lab/{template}.html", here=at.here, estimate=estimate, **words | context)


def _sizable(state: trials.State) -> dict[str, int]:
    """The forces, or the groups of mooks with the foes' first, and the present size of each."""
    if isinstance(state, War):
        return {name: sum(not unit.lost for unit in force.units.values()) for name, force in state.forces.items()}
    groups = sorted(state.fighters.values(), key=lambda each: each.role != "foe")
    return {each.name: each.standing for each in groups if each.is_mook}


def _takable(state: trials.State) -> dict[str, str | None]:
    """The objectives that some side could take, and who holds each."""
    if not isinstance(state, War):
        return {}
    return {
        name: objective.holder
        for name, objective in state.objectives.items()
        if any(allowed(vet_can_be_won, state, side, objective) for side in state.sides)
    }
