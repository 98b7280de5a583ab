import re

import pytest

from voevoda.games import scenarios
from voevoda.locale import LANGUAGES


def read(name, lang):
    return scenarios.read_file(scenarios.example(name, lang))


def translated(russian, english, names):
    """The Russian scenario with English words, each learnt where it first stands opposite its twin."""
    if isinstance(russian, dict):
        found = {}
        for (key, value), (twin, other) in zip(russian.items(), english.items(), strict=True):
            # Objectives to hold are kept in alphabetical order, which differs between the languages.
            value = sorted(value, key=names.get) if key == "hold" else value
            value = other if key == "noun" else value  # Russian counts with three forms of a word, and English with two
            found[translated(key, twin, names)] = translated(value, other, names)
        return found
    if isinstance(russian, list):
        return [translated(one, other, names) for one, other in zip(russian, english, strict=True)]
    return names.setdefault(russian, english) if isinstance(russian, str) and not russian.isascii() else russian


@pytest.mark.parametrize("name", scenarios.EXAMPLES)
def test_an_example_is_the_same_game_in_both_languages(name):
    russian, english = (read(name, lang).normal_form() for lang in ("ru", "en"))
    russian["name"] = english["name"]  # the title may repeat the name of a front or a fighter in one language only
    assert translated(russian, english, {}) == english


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", scenarios.EXAMPLES)
def test_an_example_introduces_itself(name, lang):
    sheet = read(name, lang)
    assert sheet.name
    assert 1 <= sheet.about.count(".") <= 2


@pytest.mark.parametrize("name", scenarios.EXAMPLES)
def test_a_russian_example_has_no_english_in_it(name):
    assert set(re.findall("[A-Za-z]+", scenarios.example(name, "ru").read_text(encoding="utf-8"))) <= {"GPS"}
