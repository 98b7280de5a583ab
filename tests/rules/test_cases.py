"""Plays every case in `cases/`.

In a script, `! COMMAND` must be refused and change nothing, and `? PATH = JSON` must hold of the GM's view.
"""

import json
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

import voevoda
from voevoda.games.skirmish.rules.fight import HouseRules as SkirmishRules
from voevoda.games.war.rules.state import HouseRules as WarRules

FILES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
CASES = [case for file in FILES for case in YAML(typ="safe").load(file)["cases"]]


def look_up(view, path):
    for key in path.split("."):
        view = view[int(key) if isinstance(view, list) else key]
    return view


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_case(case):
    game = voevoda.load(case["scenario"], dice="manual")
    last = "the start"
    for line in case["script"].splitlines():
        if line.startswith("? "):
            path, expected = line[2:].split(" = ", 1)
            assert look_up(game.view(), path) == json.loads(expected), f"{path}, after `{last}`"
        elif line.startswith("! "):
            before = game.view()
            with pytest.raises(voevoda.VoevodaError) as refusal:
                game.send(line[2:])
            # A typing slip in the case must not pass for the rule at work.
            assert not refusal.value.kind.startswith("notation."), line
            assert game.view() == before, line
        elif line and not line.startswith("#"):
            game.send(last := line)


def test_every_numbered_rule_has_a_case():
    covered = {rule for case in CASES for rule in re.findall(r"[SW]\d+", case["about"].partition(":")[0])}
    assert covered == {f"S{n}" for n in range(1, 30)} | {f"W{n}" for n in range(1, 25)}


def test_every_house_rule_has_a_case():
    switched = {key for case in CASES for key in case["scenario"].get("rules", {})}
    assert switched == {*SkirmishRules.__annotations__, *WarRules.__annotations__}
