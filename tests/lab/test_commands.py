import json

import pytest
from lab.fields import mooks, skirmish

import voevoda
from voevoda import lab
from voevoda.cli.app import run
from voevoda.lab import simulation


@pytest.fixture
def typed(capsys):
    def type_in(*words, code=0):
        assert run([*words, "--workers", "1"]) == code
        said = capsys.readouterr()
        return said.out or said.err

    return type_in


def test_simulate_prints_runs_and_wins(typed):
    said = json.loads(typed("simulate", "alley", "--runs", "30", "--seed", "1", "--json"))
    assert (said["runs"], said["wins"]) == (30, lab.simulate("alley", 30, seed=1).wins)


def test_the_report_names_the_verdict_and_the_tactics_in_russian(typed, tmp_path):
    (file := tmp_path / "easy.yaml").write_text(json.dumps(skirmish(foes=[mooks(count=1)])), "utf-8")
    said = typed("simulate", str(file), "--runs", "21", "--tactics", "враги=наугад", "--seed", "1", "--lang", "ru")
    assert "21 бой" in said
    assert "Бой для героев: пустяк." in said
    assert "Враги — «наугад»" in said


def test_a_saved_game_is_simulated_from_where_it_stands(typed):
    game = voevoda.load(skirmish(), save_as="alley")
    game.send("set Marked count 60")
    game.close()
    assert (
        json.loads(typed("simulate", "alley", "--saved", "--runs", "10", "--seed", "1", "--json"))["wins"]["foes"] == 1
    )


def test_a_run_is_told_as_a_story(typed):
    said = typed("simulate", "valley", "--run", "2", "--seed", "1")
    assert said.splitlines() == "\n".join(map(voevoda.say, lab.replay("valley", 2, seed=1))).splitlines()
    assert "--seed" in typed("simulate", "valley", "--run", "2", code=1)


def test_ctrl_c_reports_what_was_played(typed, monkeypatch):
    def interrupted(*args, estimates=simulation.estimates):
        yield next(estimates(*args))
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "estimates", interrupted)
    assert json.loads(typed("simulate", "alley", "--json", code=130))["runs"] == 1


def test_balance_gives_the_command(typed):
    found = lab.balance("alley", "Marked", 0.9, runs=20, seed=1)
    assert f"\n  {found.command}\n" in typed(
        "balance", "alley", "Marked", "--chance", "90%", "--runs", "20", "--seed", "1"
    )


def test_sweep_writes_its_files(typed, tmp_path):
    table, chart = tmp_path / "a.csv", tmp_path / "a.svg"
    said = typed("sweep", "alley", "--vary", "dares=0..2", "--runs", "5", "--csv", str(table), "--svg", str(chart))
    assert said.count("%–") == 3
    assert [row[:3] for row in table.read_text("utf-8-sig").splitlines()[1:]] == ["0,5", "1,5", "2,5"]
    assert chart.read_text("utf-8").startswith("<svg")
    assert "Cannot write" in typed("sweep", "alley", "--vary", "dares=1", "--csv", str(tmp_path / "no" / "a"), code=1)
