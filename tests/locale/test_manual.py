import re
from pathlib import Path

import pytest

import voevoda
from voevoda.locale import term
from voevoda.notation import skirmish, war
from voevoda.scenario import files
from voevoda.scenario.sheets import Sheet
from voevoda.skirmish import fight
from voevoda.war import state

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS, SCENARIOS = ((DOCS / f"{page}.md").read_text(encoding="utf-8") for page in ("commands", "scenarios"))


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL)


def keys_of(sheet):
    for each in sheet.__subclasses__():
        if each.__module__.startswith("voevoda.scenario."):
            yield from each.model_fields
            yield from keys_of(each)


def test_every_verb_is_in_the_manual_with_its_twin():
    verbs = {*skirmish.grammar.verbs(), *war.grammar.verbs()}
    assert [form for verb in verbs for form in (verb, term("verb", verb, "ru")) if f"`{form}" not in COMMANDS] == []


def test_every_key_is_in_the_manual():
    keys = {*keys_of(Sheet), *fight.HouseRules.__annotations__, *state.HouseRules.__annotations__}
    assert {"armour", "reason", "fog"} <= keys
    assert [key for key in keys if f"`{key}`" not in SCENARIOS] == []


def test_the_scenarios_in_the_manual_load():
    assert [files.read_text(block, "manual").game for block in blocks(SCENARIOS, "yaml")] == ["skirmish", "war"]


@pytest.mark.parametrize(("place", "example", "told"), [(0, "alley", "skirmish.check"), (1, "valley", "war.roll")])
def test_the_commands_in_the_manual_play(place, example, told):
    game = voevoda.load(example, seed=1)
    events = [game.send(line) for line in blocks(COMMANDS, "text")[place].splitlines()]
    assert told in [event.kind for event in events[-1]]
