import io
import json
from pathlib import Path

import pytest

from voevoda.cli.app import run

FILES = Path(__file__).parent.parent / "rosters" / "files"


@pytest.fixture
def cli(capsys, monkeypatch):
    def call(*arguments, code=0, typed=b"", terminal=False):
        stdin = io.TextIOWrapper(io.BytesIO(typed), encoding="utf-8")
        stdin.isatty = lambda: terminal
        monkeypatch.setattr("sys.stdin", stdin)
        assert run([str(each) for each in arguments]) == code
        return capsys.readouterr()

    return call


def own(cli, *options):
    found = json.loads(cli("library", "search", "--json", *options).out)
    return [each["sheet"] for each in found if not each["starter"]]


def test_check_prints_a_messy_roster_exactly_as_its_twin_and_its_notes_apart(cli):
    messy, clean = (cli("check", FILES / name, "--json") for name in ("foes.workbook.xlsx", "foes.csv"))
    assert messy.out == clean.out
    assert json.loads(clean.out)["fighters"][2]["damage"] == "1d6+2"
    assert ("Бестиарий" in messy.err, clean.err) == (True, "")


def test_check_tells_a_roster_from_a_scenario_whatever_the_file_is_called(cli, tmp_path):
    file = tmp_path / "friday.txt"
    assert json.loads(cli("check", "alley", "--json").out)["game"] == "skirmish"
    file.write_text("name\trank\ttoughness\nRat\t1\t2")
    assert cli("check", file).out.startswith("fighters:\n- name: Rat")
    file.write_text("name\trank\ttoughness\nRat\tx\t2")
    assert "row 2, column B (rank)" in json.loads(cli("check", file, "--json", code=1).out)["error"]
    file.write_text("game: skirmish\nfoes: []")
    assert "“heroes” is missing" in cli("check", file, code=1).err


def test_importing_only_previews_until_it_is_agreed_to(cli):
    shown = cli("library", "import", FILES / "foes.csv").out
    assert "Стражник (foe, new): count 6 · rank 3 · toughness 3 · damage 1d6 · armour light" in shown
    cli("library", "import", FILES / "foes.csv", typed=b"\n", terminal=True)
    assert own(cli) == []
    cli("library", "import", FILES / "foes.csv", "--lang", "ru", typed="д\n".encode(), terminal=True)
    assert len(own(cli)) == 3


def test_piped_cells_load_once_an_unknown_column_is_skipped(cli):
    cells = "Имя;Сражение;Мощь;Грация;Рост\nАрн;4;3;2;180".encode("cp1251")
    assert "--skip" in cli("library", "import", "-", "--yes", typed=cells, code=1).err
    assert own(cli) == []
    done = json.loads(cli("library", "import", "-", "--yes", "--skip=рост", "--role=герой", "--json", typed=cells).out)
    assert (done["saved"], done["new"], own(cli, "--kind", "hero")[0]["name"]) == (True, 1, "Арн")


@pytest.mark.parametrize("name", ["all.csv", "all.XLSX"])
def test_an_exported_library_loads_on_another_machine_and_overwrites_no_file(cli, tmp_path, monkeypatch, name):
    for each in "foes.csv", "forces.csv":
        cli("library", "import", FILES / each, "--yes")
    before = own(cli)
    assert "6 entries" in cli("library", "export", tmp_path / name).out
    assert "already exists" in cli("library", "export", tmp_path / name, code=1).err
    monkeypatch.setenv("VOEVODA_HOME", str(tmp_path / "other"))
    cli("library", "import", tmp_path / name, "--yes")
    assert own(cli) == before


def test_an_entry_is_removed_and_restored_by_name(cli):
    cli("library", "import", FILES / "foes.csv", "--yes")
    assert "Did you mean “Стражник”?" in cli("library", "delete", "стражнек", code=1).err
    cli("library", "delete", "стражник")
    assert [each["name"] for each in own(cli, "--deleted")] == ["Стражник"]
    assert cli("library", "undelete", "Стражник").out == "“Стражник” is back.\n"


def test_two_kinds_of_one_name_must_be_told_apart(cli):
    cli("library", "import", "-", "--yes", typed=b"name,rank,toughness\nFang,1,2\nname,damage\nFang,1d6")
    assert "Add --kind with one of: " in cli("library", "delete", "Fang", code=1).err
    cli("library", "delete", "Fang", "--kind", "weapon")
    assert [each.get("rank") for each in own(cli)] == [1]
