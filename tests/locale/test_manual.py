import re
from pathlib import Path

import pytest

import voevoda
from voevoda.games import scenarios
from voevoda.games.skirmish import verbs as skirmish_verbs
from voevoda.games.skirmish.rules import fight
from voevoda.games.war import verbs as war_verbs
from voevoda.games.war.rules import state
from voevoda.locale import term
from voevoda.sheets.sheet import Sheet

DOCS = Path(__file__).parents[2] / "docs"
COMMANDS, SCENARIOS = ((DOCS / f"{page}.md").read_text(encoding="utf-8") for page in ("commands", "scenarios"))


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL)


def keys_of(sheet):
    for each in sheet.__subclasses__():
        if each.__module__.startswith("voevoda.games."):
            yield from each.model_fields
            yield from keys_of(each)


def test_every_verb_is_in_the_manual_with_its_twin():
    verbs = {*skirmish_verbs.grammar.verbs(), *war_verbs.grammar.verbs()}
    assert [form for verb in verbs for form in (verb, term("verb", verb, "ru")) if f"`{form}" not in COMMANDS] == []


def test_every_key_is_in_the_manual():
    keys = {*keys_of(Sheet), *fight.HouseRules.__annotations__, *state.HouseRules.__annotations__}
    assert {"armour", "reason", "fog"} <= keys
    assert [key for key in keys if f"`{key}`" not in SCENARIOS] == []


def test_the_scenarios_in_the_manual_load():
    assert [scenarios.read_text(block, "manual").game for block in blocks(SCENARIOS, "yaml")] == ["skirmish", "war"]


@pytest.mark.parametrize(("place", "example", "told"), [(0, "alley", "skirmish.check"), (1, "valley", "war.roll")])
def test_the_commands_in_the_manual_play(place, example, told):
    game = voevoda.load(example, seed=1)
    events = [game.send(line) for line in blocks(COMMANDS, "text")[place].splitlines()]
    assert told in [event.kind for event in events[-1]]


def test_the_russian_manuals_scenarios_load_and_its_commands_play():
    commands, sheets = ((DOCS / f"{page}.ru.md").read_text(encoding="utf-8") for page in ("commands", "scenarios"))
    assert [scenarios.read_text(block, "manual").game for block in blocks(sheets, "yaml")] == ["skirmish", "war"]
    for block, example in zip(blocks(commands, "text"), ("alley", "valley"), strict=True):
        game = voevoda.load(example, seed=1, lang="ru")
        assert all(game.send(line) for line in block.splitlines())


@pytest.mark.parametrize(("place", "example"), [(0, "alley"), (1, "valley")])
def test_the_russian_manuals_commands_play_the_same_game(place, example):
    def played(page, lang):
        game = voevoda.load(example, seed=1, lang=lang)
        return [event.kind for line in blocks(page, "text")[place].splitlines() for event in game.send(line)]

    assert played((DOCS / "commands.ru.md").read_text(encoding="utf-8"), "ru") == played(COMMANDS, "en")
