"""A scenario that cannot be read gets one message, with the file, the line, the field and a likely fix."""

from copy import deepcopy
from random import Random

import playing
import pytest

import voevoda
from voevoda import ScenarioError
from voevoda.core import limits
from voevoda.games import scenarios

SKIRMISH = """\
game: skirmish
rules: {pierce: per_turn}
heroes:
  - name: Arn
    fighting: 4
    might: 3
    grace: 2
    armour: light
    weapons: [long sword, dagger]
foes:
  - {name: Marked, count: 5, rank: 2, toughness: 3, damage: 1d6-1}
"""
WAR = """\
game: war
fronts: [Base, Valley]
roads: [[Base, Valley]]
layout: {Base: [10, 20]}
sides:
  - name: Union
    commander: {command: 6, control: 5}
    forces:
      - {name: Marines, units: 2, dice: 5, at: Valley, transport: tanks}
  - name: Council
    commander: {intelligence: 3, manipulation: 4}
    forces:
      - {name: Monks, people: 120, dice: 6}
objectives:
  - {name: Spring, kind: node, at: Base, holder: Union}
victory:
  - {side: Council, hold: [Spring]}
"""


def refusal(source, lang="en"):
    with pytest.raises(ScenarioError) as caught:
        scenarios.read_text(source, "night.yaml")
    return voevoda.say(caught.value, lang)


@pytest.mark.parametrize(
    ("source", "right", "wrong", "place", "fix"),
    [
        (SKIRMISH, "skirmish", "skirmsh", "line 1, game", "Did you mean “skirmish”?"),
        (SKIRMISH, "heroes", "heros", "line 3, heros", "Did you mean “heroes”?"),
        (SKIRMISH, "pierce:", "peirce:", "line 2, rules › peirce", "Did you mean “pierce”?"),
        (SKIRMISH, "per_turn", "per_trun", "line 2, rules › pierce", "Did you mean “per_turn”?"),
        (SKIRMISH, "pierce: per_turn", "success_on: 7", "line 2, rules › success_on", "from 1 to 6"),
        (SKIRMISH, "fighting", "fihgting", "line 5, heroes › Arn › fihgting", "Did you mean “fighting”?"),
        (SKIRMISH, "armour: light", "armoure:", "line 8, heroes › Arn › armoure", "Did you mean “armour”?"),
        (SKIRMISH, "might: 3", "might: three", "line 6, heroes › Arn › might", "not a whole number"),
        (SKIRMISH, "might: 3", "might: 2.5", "line 6, heroes › Arn › might", "not a whole number"),
        (SKIRMISH, "might: 3", "might: -1", "line 6, heroes › Arn › might", "from 0 to 99"),
        (SKIRMISH, "might: 3", "might: [3]", "line 6, heroes › Arn › might", "One value is needed"),
        (SKIRMISH, "might: 3", "grace: 3", "line 7", "given twice"),
        (SKIRMISH, "armour: light", "грация: 3", "line 8, heroes › Arn › грация", "given twice"),
        (SKIRMISH, "    grace: 2\n", "", "line 4, heroes › Arn", "“grace” is missing"),
        (SKIRMISH, "light", "lihgt", "line 8, heroes › Arn › armour", "Did you mean “light”?"),
        (SKIRMISH, "dagger", "dager", "line 9, heroes › Arn › weapons › dager", "Did you mean “dagger”?"),
        (SKIRMISH, "armour: light", "rank: 2", "line 8, heroes › Arn › rank", "under “allies”"),
        (SKIRMISH, "armour: light", "skills: {grace: 2}", "line 8, heroes › Arn › skills › grace", "key of its own"),
        (SKIRMISH, "armour: light", "gear: {name: Axe, demage: 1}", "line 8", "Did you mean “damage”?"),
        (SKIRMISH, "1d6-1", "1d", "line 11, foes › Marked › damage", "such as 1d6-1"),
        (SKIRMISH, "rank: 2", "rank:2", "line 11, foes › Marked › rank:2", "a space after the colon"),
        (SKIRMISH, "rank: 2, ", "", "line 11, foes › Marked › count", "Give them a “rank”"),
        (SKIRMISH, "count: 5", "karma: 1", "line 11, foes › Marked › karma", "karma"),
        (SKIRMISH, "Marked", "ARN", "line 11, foes › ARN › name", "ARN"),
        (SKIRMISH, "dagger]", "dagger", "line 9", "not closed"),
        (SKIRMISH, "    might", "\tmight", "line 6", "Indent with spaces"),
        (SKIRMISH, "name: Arn", "name: Arn: the Bold", "line 4", "put quotes round"),
        (WAR, "at: Valley", "at: Valey", "line 9, sides › Union › forces › Marines › at", "Did you mean “Valley”?"),
        (WAR, "tanks", "tnaks", "line 9, sides › Union › forces › Marines › transport", "Did you mean “tanks”?"),
        (WAR, "tanks", "5", "line 9, sides › Union › forces › Marines › transport", "from 0 to 4"),
        (WAR, "units: 2", "units: 2, people: 200", "line 9, sides › Union › forces › Marines", "not both"),
        (WAR, "people: 120", "people: 20", "line 13, sides › Council › forces › Monks › people", "takes 50 people"),
        (WAR, "people: 120", "people: '1,000'", "line 13", "not a whole number"),
        (WAR, "Monks", "marines", "line 13, sides › Council › forces › marines", "marines"),
        (WAR, "intelligence: 3, ", "", "line 11, sides › Council › commander", "“intelligence” or “command”"),
        (WAR, "[[Base, Valley]]", "[[Base, Base]]", "line 3, roads", "two different fronts"),
        (WAR, "[[Base, Valley]]", "[[Bsae, Valley]]", "line 3, roads", "Did you mean “Base”?"),
        (WAR, "[10, 20]", "10", "line 4, layout › Base", "two numbers"),
        (WAR, "holder: Union", "holder: Onion", "line 15, objectives › Spring › holder", "Did you mean “Union”?"),
        (WAR, "[Spring]", "[Sping]", "line 17, victory › 1 › hold", "Did you mean “Spring”?"),
        (WAR, "name: Union", "name: Draw", "line 6, sides › Draw", "Draw"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_its_place_and_a_fix(source, right, wrong, place, fix):
    words = refusal(source.replace(right, wrong))
    assert words.startswith(f"night.yaml, {place}")
    assert fix in words.split(": ", 1)[1]


def test_an_error_is_told_in_russian_with_the_keys_as_they_were_written():
    words = refusal("игра: стычка\nгерои:\n  - {имя: Арн, сражение: 4, мощь: 3, грация: 2, броня: лехкая}\n", "ru")
    assert words.startswith("night.yaml, строка 3, герои › Арн › броня: ")
    assert words.endswith("«лёгкая»?")


def test_a_merged_key_is_traced_to_the_line_where_it_is_written():
    source = SKIRMISH.replace("- {name: Marked", "- &mooks {name: Marked") + "heroes2: {<<: *mooks}\n"
    assert "line 12, heroes2" in refusal(source)
    source = "game: skirmish\nfoes:\n- &a {name: A, rank: 1, toughness: 1, count: 2}\nheroes:\n- {<<: *a, name: B}\n"
    assert "line 3, heroes › B › rank" in refusal(source)


@pytest.mark.parametrize("source", ["", "# nothing yet", "just words", "- a\n- b", "name: Alley", "game:"])
def test_a_file_that_is_no_scenario_is_told_what_one_starts_with(source):
    assert "game: skirmish" in refusal(source)


def test_a_picture_is_not_text():
    assert "not plain text" in refusal(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))


def test_aliases_that_stand_for_billions_are_refused():
    layers = "".join(f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 10)}]\n" for n in range(12))
    assert f"more than {limits.VALUES} values" in refusal(f"l0: &l0 x\n{layers}")


@pytest.mark.parametrize("source", ["a: &a [*a]", "a: &a {<<: *a}", "a: " + "[" * 600 + "]" * 600])
def test_endless_nesting_is_refused(source):
    assert "nested" in refusal(source)


def test_a_python_tag_is_only_text():
    source = SKIRMISH.replace("name: Arn", "name: !!python/name:os.getcwd Arn")
    assert scenarios.read_text(source, "night.yaml").heroes[0].name == "Arn"


def test_a_broken_character_in_a_key_can_still_be_printed():
    assert "Unknown key “a?”" in refusal(SKIRMISH + '"a\\ud800": 1\n').encode().decode()


def test_a_missing_file_suggests_its_neighbour_or_an_example(tmp_path):
    (tmp_path / "night.yaml").write_text(SKIRMISH)
    with pytest.raises(ScenarioError, match=r"Did you mean “.*night\.yaml”"):
        voevoda.load(str(tmp_path / "nihgt.yaml"))
    with pytest.raises(ScenarioError, match="Did you mean “alley”"):
        voevoda.load("aley")


def test_a_folder_a_huge_file_and_an_impossible_name_are_refused(tmp_path):
    with pytest.raises(ScenarioError, match="is a folder"):
        voevoda.load(tmp_path)
    (tmp_path / "film.yaml").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(ScenarioError, match="larger than 2 MB"):
        voevoda.load(tmp_path / "film.yaml")
    for name in "x" * 5000, "a\x00b":
        with pytest.raises(ScenarioError):
            voevoda.load(name)


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@pytest.mark.parametrize("scenario", [playing.skirmish, playing.war])
def test_any_value_in_any_place_is_either_read_or_refused_in_words(scenario):
    odd = [None, "", [], {}, [[]], [None], {1: 2}, True, -1, 1.5, 10**30, "x, y", "none", "\ud800", b"x", {"name": "x"}]
    rng, refused = Random(0), 0
    for _ in range(500):
        data = deepcopy(scenario(rng))
        block, key = rng.choice(list(places(data)))
        block[key] = rng.choice(odd)
        try:
            scenarios.read_data(data).set_up()
        except ScenarioError as error:
            refused += 1
            assert error.facts["problem"]["kind"] != "value.wrong_shape", (key, block[key])
            assert voevoda.say(error, "ru").encode()
    assert 250 < refused < 500
