import json
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from faults.running import Served, typed_in

import voevoda
from voevoda.storage import backups, schema
from voevoda.storage.store import Store


def play(*commands):
    with closing(voevoda.resume("Alley")) as game:
        for command in commands:
            game.send(command)


def reasons(file):
    return [each.reason for each in backups.of(file)]


def age(file, **by):
    """As if every backup had been taken that much earlier."""
    for each in backups.of(file):
        each.file.rename(each.file.with_name(f"{each.taken - timedelta(**by):%Y%m%dT%H%M%S.%f}Z-{each.reason}.db"))


def execute(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def test_a_backup_is_restored_and_the_restore_can_be_taken_back(saved, cli):
    cli("backup")
    play("note second")
    code, printed = cli("restore")
    assert (code, typed_in()) == (0, ["note first"])
    assert cli(*printed.rpartition(": voevoda ")[2].split())[0] == 0
    assert typed_in() == ["note first", "note second"]


def test_a_backup_made_during_play_is_one_file_that_restores_on_another_computer(saved, cli, tmp_path, monkeypatch):
    (stick := tmp_path / "флешка #1 100%").mkdir()
    with closing(voevoda.resume("Alley")) as game:
        game.send("note second")
        assert cli("backup", stick / "копия.db")[0] == 0
    monkeypatch.setenv("VOEVODA_HOME", str(tmp_path / "elsewhere"))
    assert json.loads(cli("restore", stick / "копия.db", "--json")[1])["set_aside"] is None
    assert typed_in() == ["note first", "note second"]
    assert [each.name for each in stick.iterdir()] == ["копия.db"]


def test_a_backup_never_overwrites_a_file(saved, cli, tmp_path):
    (thesis := tmp_path / "thesis.txt").write_text("years of work")
    assert "already exists" in cli("backup", thesis)[1]
    assert thesis.read_text() == "years of work"
    assert "Cannot write" in cli("backup", tmp_path / "no such folder" / "copy.db")[1]


def test_play_is_backed_up_by_itself_but_not_at_every_command(saved, cli):
    play("note second", "note third")
    assert reasons(saved) == ["auto"]
    age(saved, minutes=11)
    play("note fourth")
    assert reasons(saved) == ["auto", "auto"]
    saved.unlink()
    cli("restore")
    assert typed_in()[-1] == "note fourth"


def test_the_end_of_an_evening_is_backed_up(saved, cli):
    age(saved, minutes=2)
    play("note second", "note last")
    cli("restore")
    assert typed_in()[-1] == "note last"


def test_only_looking_takes_no_backup(saved):
    age(saved, days=3)
    assert typed_in() == ["note first"]
    assert reasons(saved) == ["auto"]


def test_rotation_keeps_the_latest_and_the_last_of_recent_days_and_months():
    end = datetime(2030, 12, 28, 22).astimezone()
    taken = [end - timedelta(days=day, minutes=10 * step) for day in range(360) for step in range(6)]
    found = [backups.Backup(Path(str(each)), each, "auto") for each in taken]
    found.append(backups.Backup(Path("by hand"), datetime(2020, 1, 1, tzinfo=UTC), "manual"))
    gone = set(backups.outlived(found))
    kept = [f"{each.taken:%m-%d %H:%M}" for each in found if each not in gone]
    days = [f"12-{day} 22:00" for day in range(27, 21, -1)]
    months = [f"{day} 22:00" for day in ("11-30", "10-31", "09-30", "08-31", "07-31")]
    assert kept == ["12-28 22:00", "12-28 21:50", "12-28 21:40", *days, *months, "01-01 00:00"]


def test_old_backups_are_removed_from_the_disk(saved):
    for _ in range(7):
        age(saved, minutes=11)
        play("note more")
    assert len(reasons(saved)) in (3, 4)  # 4 just after midnight


def test_backups_stop_with_a_warning_before_they_fill_the_disk(saved, monkeypatch, caplog):
    age(saved, days=1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    play("note second")
    assert (reasons(saved), typed_in()[-1]) == (["auto"], "note second")
    assert caplog.text.count("The automatic backup was not made. The disk is full") == 1


def test_hidden_damage_never_pushes_a_sound_backup_out(saved, caplog):
    [(page,)] = execute(saved, "SELECT rootpage FROM sqlite_master WHERE name = 'library'")
    with saved.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 100)
    age(saved, days=1)
    play("note second")
    assert len(list(backups.folder(saved).iterdir())) == 1
    assert "is damaged" in caplog.text


@pytest.mark.parametrize("spoil", [lambda _: b"", lambda data: data[:5000], lambda data: b"\0" * 4096 + data[4096:]])
def test_a_damaged_file_is_left_alone_until_restore_sets_it_aside(saved, cli, spoil):
    cli("backup")
    saved.write_bytes(damaged := spoil(saved.read_bytes()))
    for command in "games", "backup":
        code, printed = cli(command)
        assert (code, "is damaged" in printed, saved.read_bytes()) == (1, True, damaged)
    aside = json.loads(cli("restore", "--json")[1])["set_aside"]
    assert (Path(aside).read_bytes(), typed_in()) == (damaged, ["note first"])


def test_restore_passes_over_a_damaged_backup(saved, cli):
    cli("backup")
    play("note second")
    backups.take(saved).write_bytes(b"spoilt")
    assert (cli("restore")[0], typed_in()) == (0, ["note first"])


def test_restore_changes_nothing_without_a_sound_backup(saved, cli, tmp_path):
    shutil.rmtree(backups.folder(saved))
    before = saved.read_bytes()
    (empty := tmp_path / "empty.db").touch()
    execute(foreign := tmp_path / "foreign.db", "CREATE TABLE recipes (name)")
    assert "no usable backup" in cli("restore")[1]
    assert "There is no file" in cli("restore", tmp_path)[1]
    assert ["Nothing was changed" in cli("restore", each)[1] for each in (empty, foreign, __file__)] == [True] * 3
    assert saved.read_bytes() == before


def test_restore_waits_for_the_server_to_stop_and_keeps_what_a_kill_left_in_the_log(saved, cli, home):
    cli("backup")
    with Served(home) as server:
        assert "running in another window" in cli("restore")[1]
        server.send(1, "note second")
    aside = json.loads(cli("restore", "--json")[1])["set_aside"]
    assert typed_in() == ["note first"]
    cli("restore", aside)
    assert typed_in() == ["note first", "note second"]


def test_a_newer_format_is_refused_untouched(saved, cli, tmp_path):
    with closing(sqlite3.connect(saved, isolation_level=None)) as db:  # as a kill leaves it: the change is in the log
        db.execute(f"PRAGMA user_version = {schema.FORMAT + 1}")
        files = {each: each.read_bytes() for each in (saved, Path(f"{saved}-wal"))}
    for file, data in files.items():
        file.write_bytes(data)
    for command in ["games"], ["backup"], ["restore", saved]:
        assert "newer Voevoda" in cli(*command)[1]
    assert {file: file.read_bytes() for file in files} == files


def next_format(monkeypatch, *step):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + 1)


def test_a_backup_is_taken_before_a_migration_and_the_old_release_restores_it(saved, cli, monkeypatch):
    with monkeypatch.context() as upgraded:
        next_format(upgraded, "ALTER TABLE games ADD COLUMN mood TEXT DEFAULT 'grim'")
        assert typed_in() == typed_in() == ["note first"]
    assert execute(saved, "SELECT mood FROM games") == [("grim",)]
    assert reasons(saved) == ["upgrade", "auto"]
    assert (cli("games")[0], cli("restore")[0], typed_in()) == (1, 0, ["note first"])


def test_a_migration_that_fails_halfway_changes_nothing(saved, monkeypatch):
    with monkeypatch.context() as upgraded, pytest.raises(voevoda.StorageError):
        next_format(upgraded, "DELETE FROM entries", "DROP TABLE no_such_table")
        Store(saved)
    assert typed_in() == ["note first"]


def test_there_is_no_migration_without_its_backup(saved, monkeypatch):
    shutil.rmtree(backups.folder(saved))
    backups.folder(saved).touch()
    with monkeypatch.context() as upgraded, pytest.raises(voevoda.StorageError, match="read_only"):
        next_format(upgraded, "DELETE FROM entries")
        Store(saved)
    assert typed_in() == ["note first"]


def test_backups_are_listed_in_either_language(saved, cli):
    cli("backup")
    assert [each["reason"] for each in json.loads(cli("backups", "--json")[1])] == ["manual", "auto"]
    assert "вручную" in cli("backups", "--lang", "ru")[1].splitlines()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_stopping_the_server_backs_up_its_last_commands(saved, cli, home):
    with Served(home, under=lambda: signal.signal(signal.SIGINT, signal.default_int_handler)) as server:
        server.send(1, "note last")
        age(saved, minutes=2)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait() == 0
    cli("restore")
    assert typed_in()[-1] == "note last"
