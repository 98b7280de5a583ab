import csv
from xml.etree import ElementTree

import pytest
from lab.fields import fighter, mooks, skirmish, war

import voevoda
from voevoda import VoevodaError, lab


def test_the_answer_is_the_most_mooks_that_leave_the_chance_and_its_command_applies_it():
    game = voevoda.load(skirmish())
    found = lab.balance(game, "marked", 0.7, runs=80, seed=1)
    assert found.estimate.wins["heroes"] >= 0.7 > found.tried[found.count + 1].wins["heroes"]
    assert found.command == f"set Marked count {found.count}"
    game.send(found.command)
    assert lab.simulate(game, 80, seed=1) == found.estimate


def test_the_answer_is_the_fewest_units_that_take_an_objective_in_time():
    found = lab.balance(war(west=2), "Marines", 0.6, take="spring", days=3, runs=40, seed=1, lang="ru")
    assert found.estimate.wins["East"] >= 0.6 > found.tried[found.count - 1].wins["East"]
    assert max(found.estimate.lengths) == 3
    game = voevoda.load(war(west=2))
    game.send(found.command)
    assert game.view()["forces"]["Marines"]["standing"] == found.count


@pytest.mark.parametrize(
    ("field", "name", "options", "words"),
    [
        (skirmish(), "Arn", {}, "These are mooks: Marked"),
        (skirmish(), "Markd", {}, "Marked"),
        (skirmish(), "Marked", {"chance": 1}, "less than 100%"),
        (skirmish(), "Marked", {"take": "Spring", "days": 3}, "belong to a war"),
        (skirmish(foes=[mooks(), fighter("Doom", fighting=30)]), "Marked", {}, "even against 1 × Marked"),
        (war(), "Marines", {"take": "Spring"}, "days allowed"),
        (war(), "Monks", {"take": "Spring", "days": 3}, "friendly hands"),
        (
            war(roads=[["Camp", "Ford"]]),
            "Marines",
            {"take": "Spring", "days": 1},
            "even 200 × Marines give about 0%",
        ),
    ],
)
def test_an_impossible_balance_is_refused(field, name, options, words):
    with pytest.raises(VoevodaError, match=words):
        lab.balance(field, name, runs=10, seed=1, **options)


def test_each_cell_of_a_sweep_is_the_simulation_of_that_scenario():
    swept = lab.sweep(skirmish(), {"Marked count": [3, 9], "drama_points": [0, 5]}, runs=20, seed=1)
    assert [settings for settings, _ in swept.cells] == [["3", "0"], ["3", "5"], ["9", "0"], ["9", "5"]]
    for (count, drama), estimate in swept.cells:
        assert estimate == lab.simulate(skirmish(foes=[mooks(count=count)], rules={"drama_points": drama}), 20, seed=1)


def test_a_sweep_gives_csv_and_a_chart_whatever_the_names():
    swept = lab.sweep(skirmish([fighter("=<b>")]), {'"=<b>" grace': [1, 4]}, runs=20, seed=1)
    shares = [estimate.wins["heroes"] for _, estimate in swept.cells]
    rows = list(csv.DictReader(swept.csv().splitlines()))
    assert [float(row["heroes wins"]) for row in rows] == shares
    assert "'=<b> down" in rows[0]
    bars = ElementTree.fromstring(swept.svg()).findall("{*}rect")[1:]
    assert [float(bar.get("width")) for bar in bars] == pytest.approx([420 * share for share in shares])


@pytest.mark.parametrize(
    ("vary", "runs", "words"),
    [
        ({}, 10, "one thing or two"),
        ({"dares": []}, 10, "one thing or two"),
        ({"dares": range(10**9)}, 10, "200 combinations"),
        ({"dares": [1, 2]}, 9_000_000, "games in all"),
        ({"Arn grace": [1, 500]}, 1_000_000, "Cannot set “Arn grace” to “500”"),
        ({"Arm grace": [1]}, 10, "Arn"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_work(vary, runs, words):
    with pytest.raises(VoevodaError, match=words):
        lab.sweep(skirmish(), vary, runs=runs)
