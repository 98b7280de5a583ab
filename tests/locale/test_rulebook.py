import re

import pytest

from voevoda.games.skirmish.rules import fight
from voevoda.games.war.rules import state
from voevoda.locale import LANGUAGES, spellings
from voevoda.locale.catalogue import FOLDER
from voevoda.locale.rules import rule, rulebook

GAMES = {"skirmish": ("S", 29, fight.HouseRules), "war": ("W", 24, state.HouseRules)}
MARKS = {"en": ("**Our ruling.**", "**Switch**"), "ru": ("**Наше решение.**", "**Переключатель**")}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_rule_and_every_switch_is_written_down(game, lang):
    letter, count, switches = GAMES[game]
    book = rulebook(game, lang)
    assert [each.number for each in book] == [f"{letter}{number}" for number in range(1, count + 1)]
    marked = " ".join(each.body.partition(MARKS[lang][1])[2] for each in book)
    for switch in switches.__annotations__:
        assert any(f"`{form}" in marked for form in spellings("field", switch)), switch


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_mark_the_same_rulings_and_switches(game):
    english, russian = (
        [[each.body.count(mark) for mark in MARKS[lang]] for each in rulebook(game, lang)] for lang in ("en", "ru")
    )
    assert english == russian


def test_a_rule_is_found_by_its_number():
    assert rule(" s6", "en").title == "Interrupts"
    assert rule("W16", "ru").title == "Критический успех"
    assert rule("S9", "de").title == "The check"
    assert [rule(number, "en") for number in ("S30", "X1", "")] == [None] * 3


def test_the_authors_are_credited():
    for game, author in ("skirmish", "Сволод"), ("war", "White Wolf"):
        for lang in LANGUAGES:
            text = (FOLDER / lang / "rules" / f"{game}.md").read_text(encoding="utf-8")
            assert author in text.partition(f"\n## {rulebook(game, lang)[0].number} ")[0]


def test_messages_cite_only_rules_that_exist():
    catalogues = " ".join(file.read_text(encoding="utf-8") for file in FOLDER.glob("*/*.toml"))
    assert [number for number in set(re.findall(r"\b[SW]\d+\b", catalogues)) if not rule(number, "en")] == []
