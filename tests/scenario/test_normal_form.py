"""Files that mean the same have the same normal form, however they were written or saved."""

import json
from dataclasses import asdict
from random import Random

import playing
import pytest

from voevoda.games import scenarios
from voevoda.locale import LANGUAGES

SKIRMISH = """\
game: skirmish
rules: {pierce: per_hit}
heroes:
  - {name: Пётр, fighting: 4, might: 3, grace: 2, armour: light, weapons: [long sword, dagger],
     skills: {athletics: 3, stealth: 1}, talents: [dual wield], conditions: [hidden, prone]}
foes:
  - {name: Отмеченные Ночью, count: 5, rank: 2, toughness: 3, damage: 1d6-1}
"""
SKIRMISH_IN_RUSSIAN = """\
Игра: Стычка
правила: {пробитие: на удар}
герои:
  - имя: Пётр
    сражение: 4
    мощь: 3
    грация: 2
    броня: легкая
    оружие: Длинный меч, кинжал
    навыки: скрытность 1, атлетика 3
    прокачки: два оружия
    состояния: [на земле, в укрытии]
враги: {имя: Отмеченные Ночью, количество: 5, ранг: 2, живучесть: 3, урон: 1к6−1}
"""
WAR = """\
game: war
fronts: [Base, Valley]
roads: [[Base, Valley]]
sides:
  - name: Union
    commander: {command: 6, control: 5, specialities: [command, control]}
    forces: [{name: Marines, units: 2, dice: 5, at: Valley, transport: 2}]
  - name: Council
    commander: {intelligence: 3, manipulation: 4}
    forces: [{name: Monks, units: 1, dice: 6, sphere: 4}]
objectives: [{name: Spring, kind: node, at: Base, holder: Union}]
"""
WAR_IN_RUSSIAN = """\
игра: война
участки: Base, Valley
дороги: [valley — base]
стороны:
  - название: Union
    командующий: {командование: 6, управление: 5, специализации: [управление, командование]}
    соединения: [{название: Marines, численность: 200, кубы: 5, участок: valley, транспорт: вертолёты}]
  - название: Council
    командующий: {интеллект: 3, манипулирование: 4, лидерство: 0}
    соединения: [{название: Monks, подразделений: 1, кубы: 6, сфера: 4, квинтэссенция: да, участок: резерв}]
задачи: [{название: Spring, вид: узел, участок: Base, владелец: union, награда: командование}]
"""


def normal(source):
    return json.dumps(scenarios.read_text(source, "night.yaml").normal_form())


@pytest.mark.parametrize(("english", "russian"), [(SKIRMISH, SKIRMISH_IN_RUSSIAN), (WAR, WAR_IN_RUSSIAN)], ids=len)
def test_russian_keys_and_values_mean_the_same(english, russian):
    assert normal(russian) == normal(english)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("armour", "Armor"),
        ("might: 3", "might: '3', toughness: 4, defence: 4, karma: 0"),
        ("might: 3", "might: 3.0, tags: "),
        ("rank: 2", "rank: 2, grace: 2, armour: no"),
        ("1d6-1", "D6 - 1"),
        ("long sword", "{name: Longsword, damage: 1d6, reload: false}"),
        ("per_hit", "per hit, dares: 2"),
        ("game: skirmish", "---\n# Our first night\ngame: skirmish"),
        ("heroes:\n  -", "heroes:\n\xa0\xa0-"),
        ("Пётр", '" Пе\u0308тр\u200b "'),
        ("\n", "\r\n"),
    ],
)
def test_another_way_to_write_it_means_the_same(one, other):
    assert normal(SKIRMISH.replace(one, other)) == normal(SKIRMISH)


@pytest.mark.parametrize(
    ("one", "other"), [("might: 3", "might: 3, toughness: 5"), ("long sword, dagger", "dagger, long sword")]
)
def test_another_meaning_has_another_normal_form(one, other):
    assert normal(SKIRMISH.replace(one, other)) != normal(SKIRMISH)


@pytest.mark.parametrize("typed", ["skirmish.", "ｓｋｉｒｍｉｓｈ"])
def test_a_keyword_may_be_as_a_phone_left_it(typed):
    assert normal(SKIRMISH.replace("skirmish", typed)) == normal(SKIRMISH)


def test_the_fence_of_a_block_of_code_may_be_copied_with_it():
    assert normal(f"```yaml\n{SKIRMISH}```\n") == normal(SKIRMISH)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1251", "cp866", "koi8_r"])
def test_a_file_is_read_in_whatever_encoding_it_was_saved(encoding):
    assert normal(SKIRMISH_IN_RUSSIAN.replace("−", "-").encode(encoding)) == normal(SKIRMISH)


@pytest.mark.parametrize("name", ["Zoë", "André"])
def test_a_western_code_page_is_not_taken_for_a_russian_one(name):
    source = SKIRMISH.replace("Пётр", name).replace("Отмеченные Ночью", "Marked")
    assert scenarios.read_text(source.encode("cp1252"), "night.yaml").heroes[0].name == name


@pytest.mark.parametrize("name", ["No", "007", "1e3", "12:30", "2024-01-02", "True"])
def test_a_name_is_never_taken_for_a_number_a_date_or_a_flag(name):
    assert scenarios.read_text(SKIRMISH.replace("Пётр", name), "night.yaml").heroes[0].name == name


def assert_loads_back(sheet):
    again = scenarios.read_text(json.dumps(sheet.normal_form(), ensure_ascii=False), "normal.json")
    assert again.normal_form() == sheet.normal_form()
    assert repr(asdict(again.set_up())) == repr(asdict(sheet.set_up()))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", scenarios.EXAMPLES)
def test_the_normal_form_of_an_example_loads_back_the_same(name, lang):
    assert_loads_back(scenarios.read_file(scenarios.example(name, lang)))


@pytest.mark.parametrize("scenario", [playing.skirmish, playing.war])
def test_the_normal_form_of_any_scenario_loads_back_the_same(scenario):
    for seed in range(15):
        assert_loads_back(scenarios.read_data(scenario(Random(seed))))
