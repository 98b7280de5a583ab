"""A file is there whole or not at all, and whatever is exported imports."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from faults.running import Served, capped, run, typed_in

import voevoda
from voevoda.app import transfers
from voevoda.core import limits
from voevoda.engine import transfer
from voevoda.engine.game import Game
from voevoda.storage import backups, files, saved_games
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


def imported(data):
    store = Store(None)
    return Game(Journal(store, transfers.import_file(store, data, "a.json").id))


def test_a_game_with_more_values_than_memory_should_hold_imports_an_entry_at_a_time(monkeypatch):
    war = voevoda.load("valley", seed=1)
    for number in range(100):
        war.send(f"note {number}")
    war.send("undo 3")
    exported = transfer.export(war.journal)
    monkeypatch.setattr(limits, "EXPORT_VALUES", max(line.count(",") for line in exported.splitlines()))
    monkeypatch.setattr(transfer, "_BATCH", 1_000)
    assert exported.count(",") > 2 * limits.EXPORT_VALUES
    assert imported(exported.encode()).log() == war.log()


def test_what_could_not_be_imported_is_not_exported(monkeypatch):
    monkeypatch.setattr(limits, "EXPORT_BYTES", 1_000)
    with pytest.raises(voevoda.StorageError) as refusal:
        transfer.export(voevoda.load("valley").journal)
    assert refusal.value.kind == "store.too_long_to_export"


def test_a_game_of_the_first_format_can_be_played_on_and_carried_again():
    for file in sorted((Path(__file__).parents[1] / "released" / "format-1").glob("game-1?.json")):
        (game := imported(file.read_bytes())).send("note on we go")
        assert imported(transfer.export(game.journal).encode()).journal.state() == game.journal.state()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_an_editor_has_saved_again_imports(encoding):
    war = voevoda.load("valley", lang="ru")
    tidied = json.dumps(json.loads(transfer.export(war.journal)), ensure_ascii=False, indent=2, sort_keys=False)
    assert imported(tidied.replace("\n", "\r\n").encode(encoding)).view() == war.view()


@pytest.mark.parametrize("console", ["cp866", "cp437"])
def test_an_export_that_powershell_has_garbled_is_refused_with_the_cure(console):
    exported = transfer.export(voevoda.load("valley", lang="ru").journal)
    with pytest.raises(voevoda.StorageError) as refusal:
        imported(exported.encode().decode(console).encode("utf-16"))
    assert "voevoda export NAME FILE" in voevoda.say(refusal.value)


def test_a_refused_import_leaves_no_row_behind():
    packed, store = json.loads(transfer.export(voevoda.load("valley").journal)), Store(None)
    with pytest.raises(voevoda.StorageError):
        transfer.unpack(store, packed | {"picture": "bm90IG9uZQ=="}, "a.json")
    assert store.rows("SELECT * FROM games") == store.rows("SELECT * FROM entries") == []


def test_a_game_that_is_still_arriving_is_in_no_list():
    store = Store(None)
    with transfer.arriving(store, [transfer.pack(voevoda.load("valley").journal)], "a.json"):
        assert saved_games.games(store) == saved_games.games(store, deleted=True) == []


def test_the_server_exports_and_imports_through_a_worker(home):
    with Served(home) as server:
        game, seat = server.new_game("valley"), f"/s/{server.token}"
        server.send(game, "note carried")
        exported = server.http.get(f"{seat}/games/{game}/export")
        assert server.http.post(f"{seat}/import", content=exported.content).json() == {"go": f"{seat}/games/2"}
        assert server.commands(2) == ["note carried"]


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on a file's size is Linux's")
@pytest.mark.parametrize("command", ["export", "chronicle"])
def test_a_write_that_fails_blames_the_disk_and_leaves_the_way_clear(saved, home, tmp_path, command):
    with closing(voevoda.resume("Alley")) as game:
        for _ in range(40):
            game.send("note " + "long " * 390)
    (folder := tmp_path / "out").mkdir()
    failed = run(home, command, "Alley", folder / "a.md", under=capped("FSIZE", 50_000))
    assert ("disk is full" in failed.stderr, "a.md" in failed.stderr, list(folder.iterdir())) == (True, True, [])
    assert run(home, command, "Alley", folder / "a.md").returncode == 0


@pytest.mark.parametrize("name", ["nul", "con.db", "a?.json"])
@pytest.mark.parametrize("command", [["backup"], ["export", "Alley"]])
def test_a_name_that_windows_does_not_allow_is_named_as_the_cause(saved, cli, tmp_path, monkeypatch, command, name):
    monkeypatch.setattr(files, "_PLATFORM", "windows")
    assert f"does not allow a file called “{name}”" in cli(*command, tmp_path / name)[1]


@pytest.mark.parametrize("renames", range(3))
def test_a_restore_cut_short_at_any_rename_leaves_every_game(saved, monkeypatch, tmp_path, renames):
    backups.take(saved, to=tmp_path / "old.db")
    with closing(voevoda.resume("Alley")) as game:
        game.send("note second")
        log = Path(f"{saved}-wal").read_bytes(), saved.read_bytes()
    Path(f"{saved}-wal").write_bytes(log[0])  # as a kill leaves it
    saved.write_bytes(log[1])
    rename, done = Path.replace, iter(range(renames))
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):

        def until_killed(*paths):
            if next(done, None) is None:
                raise KeyboardInterrupt
            return rename(*paths)

        patched.setattr(Path, "replace", until_killed)
        backups.restore(saved, tmp_path / "old.db")
    assert typed_in() == ["note first", "note second"]


def test_no_empty_file_is_started_beside_backups(saved, cli):
    saved.unlink()
    assert ("voevoda restore" in cli("games")[1], saved.exists()) == (True, False)


def test_commits_are_synced_through_the_drives_cache(saved):
    with closing(Store(saved)) as store:
        assert store.row("PRAGMA fullfsync")[0] == 1


def test_an_sqlite_that_is_too_old_is_named(cli, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "3.35 or newer" in cli("games")[1]


@pytest.mark.parametrize(
    ("spoil", "place"),
    [
        (lambda war: next(iter(war["objectives"].values())).update(holder="Nobody"), "objectives"),
        (lambda war: war["roads"][0].__setitem__(1, "Nobody"), "roads"),
    ],
)
def test_an_export_with_one_name_edited_is_refused_and_the_place_named(spoil, place):
    packed = json.loads(transfer.export(voevoda.load("world").journal))
    spoil(packed["entries"][0]["patch"][0]["now"])
    with pytest.raises(voevoda.StorageError) as refusal:
        imported(json.dumps(packed).encode())
    assert "Nobody" in voevoda.say(refusal.value) and place in voevoda.say(refusal.value).lower()
