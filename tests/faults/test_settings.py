"""The settings page, on a real server and a real data file."""

import os
import re
from contextlib import closing

from faults.running import Served, tap, typed_in

import voevoda
from voevoda.storage import backups, folder, saved_games
from voevoda.storage.store import Store


def test_a_backup_is_made_and_restored_while_the_table_is_open(home):
    with Served(home) as server:
        game, settings = server.new_game(), f"/s/{server.token}/settings"
        server.send(game, "note kept")
        server.http.post(f"{settings}/backups")
        name = re.search(r'value="(\S+-manual\.db)"', server.http.get(settings).text)[1]
        with server.page(game) as page:
            tap(page, "note dropped", "1")
            assert server.http.post(f"{settings}/restore", json={"name": name}).status_code == 200
        with server.page(game) as page:
            tap(page, "note after", "2")
        assert server.commands(game) == ["note kept", "note after"]
        assert "set aside" in server.http.get(settings).text


def test_another_computers_backup_keeps_this_gms_link_and_a_stray_file_changes_nothing(saved, tmp_path):
    carried = backups.take(saved, to=tmp_path / "carried.db").read_bytes()
    with Served(tmp_path / "elsewhere") as server:
        restore = f"/s/{server.token}/settings/restore/file?file=thesis.db"
        server.new_game("valley")
        assert server.http.post(restore, content=b"years of work").json()["error"].startswith("thesis.db is damaged")
        assert server.http.get("/api/games/1").json()["state"]["game"] == "war"
        server.http.post(restore, content=carried)
        assert server.commands(1) == ["note first"]


def test_the_public_address_is_remembered_and_quit_stops_the_server(home):
    with Served(home) as server:
        settings = f"/s/{server.token}/settings"
        assert server.http.post(f"{settings}/address", json={"address": "nonsense"}).status_code == 422
        server.http.post(f"{settings}/address", json={"address": "https://table.example.org"})
        assert "Every game is saved" in server.http.post(f"{settings}/quit").json()["page"]
        assert server.process.wait(30) == 0
    with Served(home) as server:
        dialog = server.http.get(f"/s/{server.token}/games/{server.new_game()}/seats")
        assert "https://table.example.org/s/" in dialog.text


def test_the_version_is_printed(cli):
    assert cli("--version")[1].strip() == f"Voevoda {voevoda.__version__}"


def test_games_in_a_folder_that_uninstalling_python_deletes_are_found_and_kept_safe(tmp_path, monkeypatch):
    local = tmp_path / "AppData" / "Local"
    diverted = local / "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/voevoda"
    for age, (place, name) in enumerate([(diverted, "Alley"), (local / "voevoda", "Older")]):
        monkeypatch.setenv("VOEVODA_HOME", str(place))
        with closing(voevoda.load("alley", save_as=name)) as game:
            game.send("note first")
        for file in place.glob("voevoda.db*"):
            os.utime(file, (10**9 - age, 10**9 - age))
    safe = folder.windows_folder(tmp_path, local)
    monkeypatch.setenv("VOEVODA_HOME", str(safe))
    assert (safe.is_relative_to(local), typed_in()) == (False, ["note first"])
    [other] = [each.file for each in backups.of(safe / "voevoda.db") if each.reason == "replaced"]
    with closing(Store(other)) as store:
        assert [row.name for row in saved_games.games(store)] == ["Older"]
