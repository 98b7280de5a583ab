"""Simulating, balancing and comparing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from voevoda.cli.app import Json, Seed, command, lang, print_json, words
from voevoda.core.errors import StorageError, Unreadable

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from voevoda.app.lab import Request
    from voevoda.lab import Estimate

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
    from voevoda.app import lab
    from voevoda.cli.terminal import lab_reports

    asked = _request(file, saved, runs, seed, tactics)
    if run is not None:
        if seed is None:
            raise Unreadable("lab.run_needs_seed")
        log = [line for _, line in lab.story(asked, run)]
        print_json({"run": run, "seed": seed, "log": log}) if as_json else print(*log, sep="\n")
        return 0
    estimate = None
    try:
        with _working(workers, runs) as (executor, show):

            def heard(so_far: "Estimate") -> None:
                nonlocal estimate
                show(estimate := so_far)

            lab.simulate(asked, executor, heard)
    except KeyboardInterrupt:
        print(words("lab.stopped") if estimate else "", file=sys.stderr)
    if estimate and as_json:
        print_json(asdict(estimate))
    elif estimate:
        lab_reports.print_estimate(estimate, asked.start.name or file)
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
    from voevoda.app import lab
    from voevoda.cli.terminal import lab_reports

    asked, wanted = _request(file, saved, runs, seed, tactics), _share(chance)
    with _working(workers, None) as (executor, show):
        found = lab.balance(asked, name, wanted, side, take, days, executor, show)
    print_json(asdict(found)) if as_json else lab_reports.print_balance(found)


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
    from voevoda.app import lab
    from voevoda.cli.terminal import lab_reports

    asked, (varied, games) = _request(file, saved, runs, seed, tactics), lab.plan_sweep(vary, runs)
    for target in filter(None, (csv, svg)):
        if target.is_dir() or not target.parent.is_dir():  # better said before the wait than after it
            raise StorageError("games.cannot_write", file=str(target))
    with _working(workers, games) as (executor, show):
        swept = lab.sweep(asked, varied, side, executor, show)
    print_json(asdict(swept)) if as_json else lab_reports.print_sweep(swept)
    if csv:
        _write(csv, swept.csv().encode("utf-8-sig"))  # without the mark, Excel misreads Cyrillic
    if svg:
        _write(svg, swept.svg(lang()).encode())


def _request(file: str, saved: bool, runs: int, seed: int | None, tactics: list[str] | None) -> "Request":
    from voevoda.app import lab
    from voevoda.lab.simulation import some_seed

    start, chosen = lab.find_position(file, saved=saved, lang=lang()), dict[str, str]()
    for side, _, tactic in sorted((each.rpartition("=") for each in tactics or ()), key=lambda parts: bool(parts[0])):
        chosen |= dict.fromkeys([start.side_named(side)] if side else start.sides, tactic)
    return lab.Request(start, runs, some_seed(seed), chosen, lang())


def _share(typed: str) -> float:
    try:
        number = float(typed.replace(",", ".").rstrip("% "))
    except ValueError:
        raise Unreadable("lab.chance_out_of_range") from None
    return number / 100 if number > 1 or "%" in typed else number


@contextmanager
def _working(
    workers: int | None, total: int | None
) -> Iterator[tuple["Executor | None", Callable[["Estimate"], None]]]:
    """The workers, and a function that moves the progress bar on. Only a terminal is shown the bar."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from voevoda.lab.processes import all_cores, cores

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


def _write(file: Path, content: bytes) -> None:
    from voevoda.storage import files

    files.vet_name(file)
    with files.blaming(file):
        files.write(file, content)
    print(words("lab.written", file=str(file)), file=sys.stderr)
