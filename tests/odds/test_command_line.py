import json
import shlex

import pytest

from voevoda.cli.app import run

SIDES = "--units 6 3 --command 5 8 --control 5 8"
ATTACK = "attack --fighting 4 --defence 2 --toughness 4"


@pytest.fixture
def ask(capsys):
    def ask(line):
        code = run(["odds", *shlex.split(line)])
        out, err = capsys.readouterr()
        return code, out + ("" if "--json" in line else err)

    return ask


def test_a_battle_takes_equipment_as_levels_or_names(ask):
    _, out = ask(f"battle {SIDES} --transport 0 tanks --comms 0 1 --weapons винтовки ракеты --json")
    found = json.loads(out)
    expected = [0.154276454139, 0.814519168996, 0.031204376865, 1.5458630705]
    assert [*found["wins"], found["mutual"], found["days"]] == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    ("line", "english", "russian"),
    [
        ("pool 1", "At least one success: 40.0%", "Хотя бы один успех: 40,0%"),
        ("pool 1 --willpower --tens double --no-ones-cancel", "average: 1.50", "в среднем: 1,50"),
        (f"strike {SIDES} --unopposed --willpower yes no", "first side 0%, second side 0%", "у второй 0%"),
        (f"clash {SIDES} --specialities both none --rule losses=sequential", "destroyed: 0%", "Уничтожены обе: 0%"),
        ("battle --units 1 1 --command 6 6 --control 6 6", "Days on average: 1.89", "Дней в среднем: 1,89"),
        ("battle --units 2 2 --command 0 0 --control 6 6", "Stalemate: 100%", "Пат: 100%"),
        ("check --skill 3 --against 3", "At least one success: 87.5%", "наша реконструкция"),
        ("interrupt --grace 3 3", "50.0%: Grace is equal", "50,0%: грация равна"),
        (f"{ATTACK} --weapon топор --armour heavy", "any armour: 87.5%", "если она есть: 87,5%"),
        (f"{ATTACK} --damage 1d6+3 --mooks 2 --group 2", "Fells all: 100%", "Свалить всех: 100%"),
    ],
)
def test_every_answer_is_given_in_both_languages_and_as_json(ask, line, english, russian):
    assert english in ask(line)[1]
    assert russian in ask(f"{line} --lang ru")[1]
    assert json.loads(ask(f"{line} --json")[1]).keys() & {"success", "mean", "wins"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("battle --units 1001 5 --command 5 5 --control 5 5", "1001 is out of range"),
        ("battle --units 5 5 --control 5 5", "--command is missing"),
        (f"battle {SIDES} --weapons 5 0", "weapons: 5 is out of range"),
        (f"battle {SIDES} --rule loses=sequential", "losses"),
        (f"battle {SIDES} --rule sequential", "needs a value"),
        ("pool 5000", "from 0 to 1000"),
        (ATTACK, "--weapon"),
        (f"{ATTACK} --weapon axe --wounds 5", "already down"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(ask, line, cause):
    code, out = ask(line)
    assert code != 0
    assert cause in out
