"""Taps, counted in a real browser: python benchmarks/taps.py [PYTHON OF ANOTHER RELEASE]

The GM plays the first round of `horde` alone, with seeded dice: a tap on every target, no hero interrupting, and the
brass button for all the rest. Given another release, only that round is counted, in the same way.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browser.chromium import find
from browser.driving import LAPTOP, Server
from browser.war_day import commanders_day

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
SEEDS = range(1, 6)


def first_round(server, visit, seed):
    table = server.new_game("horde", seed)
    page, taps = visit(table.link()), 0
    stage = page.locator("#stage")
    while (state := table.state)["round"] == 1 and not state["outcome"]:
        expect(page.locator("#bar")).to_have_attribute("data-moment", server.api(f"/games/{table.id}")["moment"])
        buttons = stage.locator("button:visible", has_text="⚔")
        if state["declaration"] and not state["turn"]:
            buttons = stage.locator("[data-send=strike], [data-send=resolve]")
        (buttons if buttons.count() else stage.locator(".primary")).first.press("Enter")
        expect(page.locator("#live[aria-busy]")).to_have_count(0)
        taps += 1
    return taps


def main(other_release=None):
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find(playwright), args=QUIET)
        server = Server(home, other_release or sys.executable)

        def visit(link, size=LAPTOP):
            page = browser.new_context(viewport=size, locale="en").new_page()
            page.goto(link)
            expect(page.locator("body")).to_have_attribute("data-online", "yes")
            return page

        try:
            taps = [first_round(server, visit, seed) for seed in SEEDS]
            print(f"the first round of horde: median {statistics.median(taps)} taps; by seed {taps}")
            for war in () if other_release else ("valley", "strait"):
                print(f"a commander's day in {war}: {commanders_day(server, visit, war)} taps")
        finally:
            server.kill()


if __name__ == "__main__":
    expect.set_options(timeout=15_000)
    main(*sys.argv[1:])
