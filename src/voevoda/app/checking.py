"""Whether a scenario or a roster is in order, and what it means."""

import sys
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from voevoda.core.errors import ScenarioError
from voevoda.core.messages import Facts, Message
from voevoda.games import registry, scenarios
from voevoda.sheets.source import guessed_encoding, read_bytes

_SPREADSHEETS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SCENARIOS = (".yaml", ".yml", ".json")


class Checked(NamedTuple):
    normal_form: Facts
    notes: list[Message]


def check(file: str, skip: Collection[str], lang: str) -> Checked:
    suffix = Path(file).suffix.lower()
    if suffix in _SPREADSHEETS or file == "-":
        return _roster(file, skip)
    path = scenarios.locate(file, lang)
    try:
        return _scenario(path)
    except ScenarioError as as_scenario:
        if suffix in _SCENARIOS:
            raise
        try:
            return _roster(file, skip)
        except ScenarioError as as_roster:  # it is a roster with faults only if it has a roster's headings
            raise (as_roster if as_roster.kind == "rosters.problems" else as_scenario) from None


def roster_file(file: str) -> tuple[bytes, str]:
    """The bytes and the name of a file, or of standard input for `-`."""
    from voevoda.rosters.grid import FILE_BYTES

    return (sys.stdin.buffer.read(FILE_BYTES + 1), "") if file == "-" else (read_bytes(Path(file), FILE_BYTES), file)


def _scenario(file: Path) -> Checked:
    scenario = scenarios.read_text(data := read_bytes(file), str(file))
    notes = registry.system(scenario.game).blueprint.warnings(scenario)
    return Checked(scenario.normal_form(), [*guessed_encoding(data), *notes])


def _roster(file: str, skip: Collection[str]) -> Checked:
    from voevoda import rosters  # a scenario need not wait for it

    roster = rosters.read(*roster_file(file), skip=skip)
    # The normal form does not say of which kind a row is, so nothing has been guessed for it.
    return Checked(roster.normal_form(), [note for note in roster.notes if note["kind"] != "rosters.taken_for_foes"])
