"""What a stranger does first, against whichever Voevoda is installed beside the Python that runs this file.

`scripts/check-wheel` runs it in clean environments, so it needs nothing but Voevoda's own dependencies.
"""

import json
import os
import re
import subprocess
import sysconfig
import tempfile
import urllib.request
from pathlib import Path

from websockets.sync.client import connect

import voevoda

PROGRAM = str(Path(sysconfig.get_path("scripts"), "voevoda"))
SOURCE = Path(__file__).parents[2] / "src" / "voevoda"


def missing_files():
    """Those of the checkout's package that the installed one lacks."""
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=SOURCE, capture_output=True, encoding="utf-8").stdout
    return [name for name in listed.split("\0") if not (Path(voevoda.__file__).parent / name).exists()]


def evening(home):
    """Returns the examples that were played."""
    place = {"env": os.environ | {"VOEVODA_HOME": str(home)}, "cwd": home.parent, "encoding": "utf-8"}

    def terminal(*arguments, typed=""):
        return subprocess.run([PROGRAM, *arguments], input=typed, stdout=subprocess.PIPE, check=True, **place).stdout

    assert "раунд 1" in terminal("play", "alley", "--lang", "ru", typed="auto\nstatus")
    assert "%" in terminal("simulate", "alley", "--runs", "20")
    terminal("library", "export", "library.xlsx", "--starter", "--lang", "ru")
    with subprocess.Popen([PROGRAM, "serve", "--no-browser", "--port", "0"], stdout=subprocess.PIPE, **place) as server:
        try:
            server.stdout.readline()
            link = server.stdout.readline().strip()
            return [example for lang in ("en", "ru") for example in browse(link, lang)]
        finally:
            server.kill()


def browse(link, lang):
    site, token = link.rstrip("/").split("/s/")

    def fetch(url, body=None):
        request = urllib.request.Request(url, body, {"accept-language": lang, "authorization": f"Bearer {token}"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as reply:
            return reply.read().decode()

    home = fetch(link)
    assert f'lang="{lang}"' in home
    assert ("Стычка" if lang == "ru" else "Skirmish").lower() in (home + fetch(f"{link}rules/S1")).lower()
    for example in re.findall(r'/examples/(\w+)"', home):
        table = site + json.loads(fetch(f"{link}examples/{example}", b""))["go"]
        assert all(fetch(site + file) for file in re.findall(r'"(/static/[^"]+)"', fetch(table)))
        with connect(f"ws{table[4:]}/live", proxy=None) as page:
            before = json.loads(page.recv(60))["html"]
            offers = json.loads(fetch(f"{site}/api/games/{table.rpartition('/')[2]}"))["state"]["offers"]
            page.send(json.dumps({"command": next(each["command"] for each in offers if not each["unfinished"])}))
            assert json.loads(page.recv(60))["html"] != before
        yield example


if __name__ == "__main__":
    assert not Path(voevoda.__file__).is_relative_to(SOURCE), "this is the checkout, not an install"
    assert missing_files() == []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        played = evening(Path(folder, "home"))
    assert played
    print(f"Served and played {len(played)} examples.")
