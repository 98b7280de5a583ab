"""Simulating, balancing and comparing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voevoda.cli.app import Json, Seed, command, lang, print_json, words
from voevoda.core.errors import ScenarioError, StorageError, Unreadable

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from voevoda.lab import Estimate
    from voevoda.lab.trials import State

File = Annotated[str, typer.Argument()]
Saved = Annotated[bool, typer.Option("--saved")]
Tactics = Annotated[list[str] | None, typer.Option("--tactics")]
Workers = Annotated[int | None, typer.Option(min=1, max=61)]
INTERRUPTED = 130


@command()
def simulate(
    file: File,
    runs: int = 2_000,
    seed: Seed = None,
    tactics: Tactics = None,
    run: int | None = None,
    saved: Saved = False,
    workers: Workers = None,
    as_json: Json = False,
) -> int:
    from voevoda import lab
    from voevoda.lab import reports

    state = _open(file, saved)
    chosen = _tactics(state, tactics)
    if run is not None:
        return _tell(state, run, seed, chosen, as_json)
    estimate = None
    try:
        with _working(workers, runs) as (executor, show):
            for estimate in lab.stream(state, runs, seed=seed, tactics=chosen, executor=executor, lang=lang()):
                show(estimate)
    except KeyboardInterrupt:
        print(words("lab.stopped") if estimate else "", file=sys.stderr)
    if estimate and as_json:
        print_json(asdict(estimate))
    elif estimate:
        print(reports.of_estimate(estimate, state.name or file, lang()))
    return 0 if estimate and estimate.runs == runs else INTERRUPTED


@command()
def balance(
    file: File,
    name: Annotated[str, typer.Argument()],
    chance: str = "80",
    side: str | None = None,
    take: str | None = None,
    days: int | None = None,
    runs: int = 1_000,
    seed: Seed = None,
    tactics: Tactics = None,
    saved: Saved = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    from voevoda import lab
    from voevoda.lab import reports

    state, wanted = _open(file, saved), _share(chance)
    with _working(workers, None) as (executor, show):
        found = lab.balance(
            state,
            name,
            wanted,
            side=side,
            take=take,
            days=days,
            runs=runs,
            seed=seed,
            tactics=_tactics(state, tactics),
            executor=executor,
            progress=show,
            lang=lang(),
        )
    if as_json:
        print_json(asdict(found))
    else:
        print(reports.of_balance(found, lang(), _ink()))


@command()
def sweep(
    file: File,
    vary: Annotated[list[str], typer.Option()],
    side: str | None = None,
    runs: int = 1_000,
    seed: Seed = None,
    tactics: Tactics = None,
    csv: Path | None = None,
    svg: Path | None = None,
    saved: Saved = False,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    from math import prod

    from voevoda import lab
    from voevoda.lab import reports
    from voevoda.lab.sweeping import read_variations

    state, varied = _open(file, saved), read_variations(vary)
    for target in filter(None, (csv, svg)):
        if target.is_dir() or not target.parent.is_dir():  # better said before the wait than after it
            raise StorageError("lab.cannot_write", file=str(target))
    chosen = _tactics(state, tactics)
    with _working(workers, runs * prod(map(len, varied.values()))) as (executor, show):
        swept = lab.sweep(
            state,
            varied,
            side=side,
            runs=runs,
            seed=seed,
            tactics=chosen,
            executor=executor,
            progress=show,
            lang=lang(),
        )
    if as_json:
        print_json(asdict(swept))
    else:
        print(reports.of_sweep(swept, lang(), _ink()))
    if csv:
        _write(csv, swept.csv().encode("utf-8-sig"))  # without the mark, Excel misreads Cyrillic
    if svg:
        _write(svg, swept.svg(lang()).encode())


def _open(file: str, saved: bool) -> "State":
    """A file or an example, or else a saved game."""
    from voevoda import resume
    from voevoda.games import scenarios
    from voevoda.lab.positions import position

    unknown = None
    if not saved:
        try:
            path = scenarios.locate(file, lang())
        except ScenarioError as error:
            unknown = error
        else:
            return position(path, lang())
    try:
        game = resume(file, lang=lang())
    except StorageError as error:
        raise error if unknown is None or error.facts.get("hint") else unknown from None
    try:
        return position(game, lang())
    finally:
        game.close()


def _tactics(state: "State", given: list[str] | None) -> dict[str, str]:
    from voevoda.lab.trials import side_named, sides_of

    chosen: dict[str, str] = {}
    for side, _, tactic in sorted((each.rpartition("=") for each in given or ()), key=lambda parts: bool(parts[0])):
        chosen |= dict.fromkeys([side_named(state, side)] if side else sides_of(state), tactic)
    return chosen


def _share(typed: str) -> float:
    try:
        number = float(typed.replace(",", ".").rstrip("% "))
    except ValueError:
        raise Unreadable("lab.chance_out_of_range") from None
    return number / 100 if number > 1 or "%" in typed else number


def _tell(state: "State", run: int, seed: int | None, tactics: dict[str, str], as_json: bool) -> int:
    from voevoda import lab, say

    if seed is None:
        raise Unreadable("lab.run_needs_seed")
    events = lab.replay(state, run, seed=seed, tactics=tactics, lang=lang())
    if as_json:
        print_json({"run": run, "seed": seed, "log": [say(event, lang()) for event in events]})
    else:
        print("\n".join(say(event, lang()) for event in events))
    return 0


@contextmanager
def _working(
    workers: int | None, total: int | None
) -> Iterator[tuple["Executor | None", Callable[["Estimate"], None]]]:
    """The workers, and a function that moves the progress bar on. Only a terminal is shown the bar."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from voevoda.lab.workers import all_cores, cores

    columns = words("lab.working"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with ExitStack() as stack:
        executor = stack.enter_context(all_cores(workers)) if (workers or cores()) > 1 else None
        bar = Progress(*columns, console=Console(stderr=True), transient=True)
        if sys.stderr.isatty():
            stack.enter_context(bar)
        task, counted = bar.add_task("", total=total), 0

        def show(estimate: "Estimate") -> None:
            nonlocal counted
            bar.advance(task, estimate.runs - counted if estimate.runs > counted else estimate.runs)
            counted = estimate.runs

        yield executor, show


def _ink() -> str:
    """What bars are drawn with: a block, if the console has one."""
    return "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError:
        raise StorageError("lab.cannot_write", file=str(file)) from None
    print(words("lab.written", file=str(file)), file=sys.stderr)
