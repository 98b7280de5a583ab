"""The server's memory with 50 games by post: the bundled war, each commander in a Telegram chat, after three days.

It is the resident size of the server's own process, on Linux, against the stand-in Bot API of the tests. The maps are
drawn by a worker, which leaves when it has been idle for a minute, and is counted apart.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from chat.bot_api import TOKEN, BotApi
from chat.players import SECOND, Player
from chat.test_playing import QUICK
from faults.running import Served

GAMES, DAYS = int(sys.argv[1]) if sys.argv[1:] else 50, 3


def megabytes(process):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1000


def play(server, api, chats):
    game = server.new_game("strait")
    api.until(lambda: server.http.get(f"/api/games/{game}/seats").json()["telegram"], 120)
    seats = server.http.get(f"/api/games/{game}/seats").json()["seats"]
    players = [Player(api, next(chats), each["telegram"].partition("=")[2]) for each in seats if each["name"]]
    for player in players * DAYS:
        player.says("auto")


with tempfile.TemporaryDirectory() as home, BotApi(SECOND) as api:
    with Served(home) as server:
        server.http.get(f"/s/{server.token}/games/{server.new_game('strait')}")
        print(f"With no token: {megabytes(server.process.pid):.0f} MB")
    os.environ["VOEVODA_TELEGRAM_TOKEN"] = TOKEN
    with Served(home, "--telegram-api", api.url, prelude=QUICK) as server:
        server.http.get(f"/s/{server.token}/games/1")
        api.until(lambda: "getUpdates" in api.calls, 120)
        print(f"With the bot running, and no chat: {(idle := megabytes(pid := server.process.pid)):.0f} MB")
        chats = iter(range(1, 10**6))
        for _ in range(GAMES):
            play(server, api, chats)
        print(f"{GAMES} games add {megabytes(pid) - idle:.0f} MB")
        workers = " ".join(each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children")).split()
        print(f"Its workers meanwhile: {sum(map(megabytes, workers)):.0f} MB")
        print(f"Messages sent: {sum(map(len, api.chats.values()))}. Limits overstepped: {len(api.violations)}")
