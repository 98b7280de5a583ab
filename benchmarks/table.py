"""How soon a tap reaches every seat, what a player's first load weighs, and the server's memory.

    .venv/bin/python benchmarks/table.py

A real server on loopback, with the GM, every player and the display on their sockets. Each example is played
through by taps, and a tap is timed until the last seat whose page it changes has its new page.
"""

import asyncio
import json
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx2
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from browser.driving import Server

TAPS = 150


def next_command(state):
    if state["game"] == "war":
        waiting = [name for name, side in state["sides"].items() if side["in_play"] and not side["ready"]]
        return f'"{waiting[0]}": auto' if waiting else "resolve"
    return next(offer["command"] for offer in state["offers"] if not offer["unfinished"])


async def time_taps(server, example):
    times = []
    while len(times) < TAPS:
        table = server.new_game(example, seed=len(times))
        players = [name for name, each in table.state.get("fighters", {}).items() if each["role"] == "hero"]
        links = [table.link(name) for name in (None, *(players or table.state["sides"]), "")]
        sockets = [await connect(link.replace("http", "ws", 1) + "/live", max_size=None, proxy=None) for link in links]
        await asyncio.gather(*(socket.recv() for socket in sockets))
        while (state := table.state)["outcome"] is None and len(times) < TAPS:
            start = time.perf_counter()
            await sockets[0].send(json.dumps({"tap": str(len(times)), "command": next_command(state)}))
            assert "error" not in json.loads(await sockets[0].recv())
            # A seat whose page has not changed is sent nothing, so each is asked for a sign of life behind it.
            await asyncio.gather(*(catch_up(socket) for socket in sockets[1:]))
            times.append(1000 * (time.perf_counter() - start))
            await asyncio.sleep(0.05)
        await asyncio.gather(*(socket.close() for socket in sockets))
    return times


async def catch_up(socket):
    await socket.send('{"tap": "there?"}')
    while json.loads(await socket.recv()).get("tap") != "there?":
        pass


def first_load(server, example):
    """The page, all that it links to, and the socket's first message, before any compression."""
    table = server.new_game(example)
    page = httpx2.get(table.link(next(iter(table.state.get("fighters") or table.state["sides"]))), trust_env=False).text
    files, size = set(), 2 * len(page.encode())
    wanted = set(re.findall(r'"/static/([^"]+)"', page))
    while wanted - files:
        files.add(name := (wanted - files).pop())
        content = httpx2.get(f"{server.url}/static/{name}", trust_env=False).text
        size += len(content.encode())
        wanted |= set(re.findall(r'from "\./([^"]+)"', content))
    return size / 1000


def main():
    with tempfile.TemporaryDirectory() as home:
        server = Server(home)
        try:
            for example in "alley", "horde", "valley", "world":
                times = asyncio.run(time_taps(server, example))
                p95, weight = statistics.quantiles(times, n=20)[-1], first_load(server, example)
                print(
                    f"{example}: a tap reaches every seat in {statistics.median(times):.0f} ms, p95 {p95:.0f} ms (100)"
                )
                print(f"{example}: a player's first load is {weight:.0f} KB (200)")
            peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]
            print(f"the server's peak memory is {int(peak) / 1024:.0f} MB (200)")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
