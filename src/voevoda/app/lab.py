"""Simulating, balancing and comparing. Each use case may run here, or be handed whole to one of the `workers`."""

from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from math import prod
from time import monotonic
from typing import NamedTuple

from voevoda import lab
from voevoda.app import workers
from voevoda.core.errors import ScenarioError, StorageError, Unreadable
from voevoda.core.names import quote
from voevoda.games.lab import Settings
from voevoda.lab import simulation, sweeping, trials
from voevoda.lab.positions import Position, Source, position
from voevoda.lab.simulation import Progress
from voevoda.lab.sweeping import Value
from voevoda.locale import say, term, text

_GLANCE_RUNS, _GLANCE_SECONDS, _GLANCE_BYTES = 9, 0.005, 5_000


@dataclass(frozen=True)
class Request:
    """What every question has."""

    start: Position
    runs: int
    seed: int
    tactics: dict[str, str] = field(default_factory=dict)
    lang: str = "en"

    def trial(self) -> trials.Trial:
        return trials.prepare(self.start, self.tactics, self.seed)


class Variable(NamedTuple):
    what: str
    """As `voevoda sweep --vary` takes it."""
    label: str
    settings: str


def find_position(name: str, *, saved: bool, lang: str) -> Position:
    """A file or an example, or else a saved game."""
    from voevoda import resume
    from voevoda.games import scenarios

    unknown = None
    if not saved:
        try:
            path = scenarios.locate(name, lang)
        except ScenarioError as error:
            unknown = error
        else:
            return position(path, lang)
    try:
        game = resume(name, lang=lang)
    except StorageError as error:
        raise error if unknown is None or error.facts.get("hint") else unknown from None
    try:
        return position(game, lang)
    finally:
        game.close()


def simulate(asked: Request, executor: Executor | None = None, progress: Progress = None) -> lab.Estimate:
    simulation.vet_runs(asked.runs)
    return simulation.measure(asked.trial(), asked.runs, executor, progress)


def glance(asked: Request) -> lab.Estimate | None:
    """The first few runs of a small game, to be shown while a worker is still starting."""
    trial = asked.trial()
    return _within(trial, min(asked.runs, _GLANCE_RUNS), _GLANCE_SECONDS) if len(trial.state) < _GLANCE_BYTES else None


async def rate(source: Source, runs: int, seconds: float, lang: str) -> lab.Estimate:
    """As many of the `runs` as a worker plays in about `seconds`.

    The seed is always the same, so the figure moves when the encounter does, and not by chance.
    """
    return await workers.work(_rate, source, runs, seconds, lang)


def story(asked: Request, run: int) -> list[tuple[bool, str]]:
    """Each line of one run, and whether it is a heading."""
    events = lab.replay(asked.start, run, seed=asked.seed, tactics=asked.tactics, lang=asked.lang)
    return [(event.kind in ("lab.cut_off", *asked.start.system.headings), say(event, asked.lang)) for event in events]


def balance(
    asked: Request,
    name: str,
    chance: float,
    side: str | None,
    take: str | None,
    days: int | None,
    executor: Executor | None = None,
    progress: Progress = None,
) -> lab.Balance:
    return lab.balance(
        asked.start,
        name,
        chance,
        side=side,
        take=take,
        days=days,
        runs=asked.runs,
        seed=asked.seed,
        tactics=asked.tactics,
        executor=executor,
        progress=progress,
        lang=asked.lang,
    )


def plan_sweep(typed: Iterable[str], runs: int, most: int = simulation.MOST_RUNS) -> tuple[dict[str, list[Value]], int]:
    """What to vary, from words such as `Arn grace=1..5`, and the games that it takes."""
    vary = sweeping.read_variations(typed)
    if not all(vary.values()):
        raise Unreadable("forecast.no_settings")
    cells = prod(map(len, vary.values()))
    sweeping.vet_size(cells, runs, most)
    return vary, cells * runs


def sweep(
    asked: Request,
    vary: dict[str, list[Value]],
    side: str | None,
    executor: Executor | None = None,
    progress: Progress = None,
) -> lab.Sweep:
    return lab.sweep(
        asked.start,
        vary,
        side=side,
        runs=asked.runs,
        seed=asked.seed,
        tactics=asked.tactics,
        executor=executor,
        progress=progress,
        lang=asked.lang,
    )


def variables(start: Position, lang: str) -> dict[str, list[Variable]]:
    """What is worth varying, by whom it belongs to, with the house rules last."""

    def written(settings: Settings) -> str:
        if isinstance(settings, range):
            return f"{settings[0]}..{settings[-1]}"
        return ", ".join(term("value", each, lang) for each in settings)

    found: dict[str, list[Variable]] = {}
    for name, what, settings in start.lab.variables(start.state):
        word = term("field", what, lang)
        found.setdefault(name, []).append(Variable(f"{quote(name)} {word}", f"{name}: {word}", written(settings)))
    found.setdefault(text("web.house_rules", lang), []).extend(
        Variable(term("field", rule, lang), _label(rule, lang), written(settings))
        for rule, settings in start.lab.house_rules(start.state).items()
        if settings
    )
    return found


def _label(rule: str, lang: str) -> str:
    return text("forecast.check" if rule == "check" else f"web.switch_{rule}", lang)


def _rate(source: Source, runs: int, seconds: float, lang: str) -> lab.Estimate:
    simulation.vet_runs(runs)
    return _within(trials.prepare(position(source, lang), None, 1), runs, seconds)


def _within(trial: trials.Trial, runs: int, seconds: float) -> lab.Estimate:
    until = monotonic() + seconds
    return next(each for each in simulation.estimates(trial, runs, None) if each.runs == runs or monotonic() > until)
