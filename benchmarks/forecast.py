"""The lab's page, on a real server and in a real browser: python benchmarks/forecast.py"""

import statistics
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from playwright.sync_api import sync_playwright

from voevoda.sheets.source import parse_yaml

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browser.chromium import find
from browser.driving import Server

PARTY = Path(__file__).with_name("party.yaml")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
TRIES, TAPS, SIMULATIONS = 3, 200, 4
NOTE_THE_FIRST_ESTIMATE = """new MutationObserver(() => {
    if (document.querySelector("#answer .share")) window.firstEstimate ??= performance.now();
    if (document.querySelector("#answer .verdict")?.classList.length > 1) window.verdict ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""


@contextmanager
def fresh_game():
    with tempfile.TemporaryDirectory() as home:
        server = Server(home)
        try:
            yield server.new_game(parse_yaml(PARTY.read_text("utf-8")))
        finally:
            server.kill()


def first_estimate(page, game):
    """Seconds from asking for the page until it has drawn an estimate, and until it has one of 50 fights or more."""
    page.goto(f"{game.link()}/lab/simulate")
    page.wait_for_selector("#state.done", state="attached", timeout=120_000)
    return page.evaluate("[window.firstEstimate / 1000, window.verdict / 1000]")


def first_estimates(device):
    direct, by_menu, again = [], [], []
    for _ in range(TRIES):
        for times in direct, by_menu:
            with fresh_game() as game, device.new_page() as page:
                page.goto(game.link())
                if times is by_menu:
                    page.click("[data-panel$='/panels/menu']")
                page.wait_for_timeout(1000)  # the time that it takes to find a link
                times.append(first_estimate(page, game))
                if times is direct:
                    again.append(first_estimate(page, game))
    for name, times in {"on a new server, by address": direct, "by the menu": by_menu, "a second time": again}.items():
        first, verdict = map(statistics.median, zip(*times, strict=True))
        print(f"first estimate {name}: {first:.2f} s, and the verdict at {verdict:.2f} s")


def commands(game, meanwhile):
    times = []
    for tap in range(TAPS):
        started = perf_counter()
        game.send(f"set Arn karma {tap % 2}")
        times.append(1000 * (perf_counter() - started))
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"a command {meanwhile}: {median:.1f} ms, and 19 in 20 within {slow:.1f} ms")


def beside_a_game(device):
    with fresh_game() as game:
        commands(game, "with nothing else going on")
        for _ in range(SIMULATIONS):
            page = device.new_page()
            page.goto(f"{game.link()}/lab/simulate")
            page.select_option("[name=runs]", "100000")
            page.get_by_text("of 100000").wait_for(timeout=60_000)
        commands(game, f"during {SIMULATIONS} simulations")
        if (status := Path(f"/proc/{game.server.process.pid}/status")).exists():
            peak = next(line.split()[1] for line in status.read_text().splitlines() if line.startswith("VmHWM"))
            print(f"the server's peak memory: {int(peak) / 1024:.0f} MB (target: 200 MB)")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        device = playwright.chromium.launch(executable_path=find(playwright), args=QUIET).new_context(locale="en")
        device.add_init_script(NOTE_THE_FIRST_ESTIMATE)
        first_estimates(device)
        beside_a_game(device)
