"""Whether a file is in order, and what it means."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from voevoda.cli.app import Json, command, lang, print_json
from voevoda.core.errors import ScenarioError
from voevoda.locale import say

_SPREADSHEETS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
_SCENARIOS = (".yaml", ".yml", ".json")


@command()
def check(file: str, skip: Annotated[list[str] | None, typer.Option()] = None, as_json: Json = False) -> None:
    from voevoda.sheets.writing import to_yaml

    form = _normal_form(file, skip or [])
    if as_json:
        print_json(form, indent=2)
    else:
        print(to_yaml(form), end="")


def _normal_form(file: str, skip: list[str]) -> dict[str, Any]:
    from voevoda.games import scenarios

    suffix = Path(file).suffix.lower()
    if suffix in _SPREADSHEETS or file == "-":
        return _roster(file, skip)
    path = scenarios.locate(file, lang())
    try:
        return scenarios.read_file(path).normal_form()
    except ScenarioError as as_scenario:
        if suffix in _SCENARIOS:
            raise
        try:
            return _roster(file, skip)
        except ScenarioError as as_roster:  # it is a roster with faults only if it has a roster's headings
            raise (as_roster if as_roster.kind == "rosters.problems" else as_scenario) from None


def _roster(file: str, skip: list[str]) -> dict[str, Any]:
    from voevoda.cli.library import read_roster

    roster = read_roster(file, skip, role="foe")  # the normal form does not depend on the role, so it is not asked
    for note in roster.notes:
        print(say(note, lang()), file=sys.stderr)
    return roster.normal_form()
