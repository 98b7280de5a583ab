"""An evening with the Windows download, in a Wine prefix that has never seen Python. `scripts/try-windows` runs it.

python tests/install/download.py ZIP SHIMS
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect, sync_playwright

TESTS = Path(__file__).parents[1]
sys.path.insert(0, str(TESTS))

from browser.chromium import find  # noqa: E402
from browser.conftest import QUIET  # noqa: E402

MAIN = "button.primary[data-send]:not([disabled]):visible"
DUEL = b"""
game: skirmish
name: Duel
heroes: [{name: Arn, fighting: 5, might: 4, grace: 4, weapons: [long sword]}]
foes: [{name: Rats, count: 2, rank: 1, toughness: 2, damage: 1d6-2}]
"""
expect.set_options(timeout=60_000)


def fresh_windows(folder, shims, started):
    """Its browser is a script that notes each link that it is asked to open."""
    screen = started.enter_context(
        subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE)
    )
    started.callback(screen.terminate)
    (browser := folder / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >> "{folder}/opened"\n')
    browser.chmod(0o755)
    wine = {name: value for name, value in os.environ.items() if not name.startswith(("VOEVODA", "PYTHON"))} | {
        "DISPLAY": f":{screen.stdout.readline().decode().strip()}",
        "PATH": f"{folder}:{os.environ['PATH']}",
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(folder / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }
    for command in ["wineboot", "-i"], ["wine", "winecfg", "-v", "win10"], ["wineserver", "-w"]:
        subprocess.run(command, env=wine, check=True, capture_output=True)
    for shim in shims.glob("*.dll"):
        (place := folder / "wine/drive_c/windows/system32" / shim.name).unlink(missing_ok=True)
        shutil.copy(shim, place)
    wine["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"
    started.callback(subprocess.run, ["wineserver", "-k"], env=wine)
    subprocess.run(["wineserver", "-p"], env=wine, check=True)
    subprocess.run(["wineboot"], env=wine, check=True)  # Windows is up before anyone clicks
    return wine


def opened(folder, times):
    until, notes = time.monotonic() + 120, folder / "opened"
    while not notes.exists() or len(links := notes.read_text().split()) < times:
        assert time.monotonic() < until, "no browser was opened"
        time.sleep(0.02)
    return links[-1]


def fight(gm, player, link):
    gm.locator("input[data-post$='/scenario']").set_input_files(
        {"name": "duel.yaml", "mimeType": "text/plain", "buffer": DUEL}
    )
    expect(gm.locator("body")).to_have_attribute("data-online", "yes")
    site, token = link.rstrip("/").split("/s/")

    def api(path=""):
        return gm.request.get(f"{site}/api/games/1{path}", headers={"authorization": f"Bearer {token}"}).json()

    player.goto(f"{site}/s/{api('/seats')['seats'][0]['token']}/")
    pressed = set()
    for _ in range(100):
        if api()["state"]["outcome"]:
            break
        gm.wait_for_timeout(500)
        if page := next((each for each in (player, gm) if each.locator(MAIN).count()), None):
            page.locator(MAIN).first.click()
            pressed.add(page)
    assert (api()["state"]["outcome"], player in pressed) == ("heroes", True)


def evening(gm, player, link):
    fight(gm, player, link)
    gm.goto(urljoin(link, gm.request.post(f"{link}examples/boss").json()["go"] + "/lab/simulate"))
    expect(gm.locator("#answer")).to_contain_text("%")

    gm.goto(f"{link}library/import")
    gm.locator("[name=file]").set_input_files(TESTS / "rosters/files/foes.workbook.xlsx")
    expect(gm.locator(".entries li")).to_have_count(3)
    gm.get_by_role("button", name="Save").first.click()
    expect(gm.locator(".entries li").nth(10)).to_be_visible()
    assert "Стражник" in gm.request.get(f"{link}library").text()

    war = gm.request.post(f"{link}examples/strait").json()["go"].rpartition("/")[2]
    gm.goto(f"{link}games/{war}/courier")
    assert (
        gm.request.get(urljoin(link, gm.locator("main img").first.get_attribute("src"))).body().startswith(b"\x89PNG")
    )
    assert gm.request.get(f"{link}manual").ok

    gm.goto(f"{link}settings")
    gm.get_by_role("button", name="Back up now").click()
    expect(gm.get_by_role("status")).to_contain_text("has been made")
    gm.request.post(f"{link}games/1/delete")
    assert not gm.request.get(f"{link}games/1").ok
    gm.wait_for_timeout(500)
    gm.locator("#backups li", has_text="by hand").get_by_role("button", name="Restore").click()
    expect(gm.get_by_role("status")).to_contain_text("has been restored")
    assert gm.request.get(f"{link}games/1").ok


def trial(download, shims):
    with ExitStack() as started:
        folder = Path(started.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        wine = fresh_windows(folder, shims, started)
        zipfile.ZipFile(download).extractall(unpacked := folder / "wine/drive_c/Мои игры")
        playwright = started.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=find(playwright), args=QUIET)
        gm, player = browser.new_page(locale="en"), browser.new_page(viewport={"width": 360, "height": 740})

        def double_click():
            quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
            return subprocess.Popen(["wine", str(unpacked / "Voevoda/Voevoda.exe")], env=wine, **quiet)

        began, program = time.monotonic(), double_click()
        gm.goto(link := opened(folder, 1))
        print(f"The first page came in {time.monotonic() - began:.1f} s.")
        print(f"The zip is {download.stat().st_size / 1e6:.1f} MB.")
        assert (double_click().wait(60), opened(folder, 2)) == (0, link)
        evening(gm, player, link)
        gm.get_by_role("button", name="Quit Voevoda").click()
        expect(gm.get_by_role("status")).to_contain_text("The table is closed")
        assert program.wait(60) == 0
        print("Played a fight with a second seat, simulated, imported a workbook, backed up, restored and quit.")


if __name__ == "__main__":
    trial(*map(Path, sys.argv[1:]))
