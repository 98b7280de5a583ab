"""A commander's ordinary day on a phone, by taps alone."""

from browser.driving import PHONE, tap
from playwright.sync_api import expect


def commanders_day(server, visit, scenario):
    """The first side orders two forces somewhere, and is ready in each window. Returns how many taps that took."""
    table = server.new_game(scenario)
    table.send("set game auto_resolve yes")
    side, *others = table.state["sides"]
    table.send(*(f'"{other}": auto always' for other in others))
    page, taps = visit(table.link(side), PHONE), 0
    for _ in range(2):
        given = page.locator(".orders li").count()
        stack = page.locator(".stacks button").first
        expect(stack).to_be_in_viewport(ratio=1)
        tap(page.locator(".stacks"), stack.inner_text().split("\n")[0])
        tap(page.locator("dialog"), "Move", exact=True)
        expect(page.locator(".orders li")).to_have_count(given + 1)
        taps += 2
    while table.state["day"] == 1 and not table.state["outcome"]:
        expect(page.locator("#bar")).to_have_attribute("data-moment", server.api(f"/games/{table.id}")["moment"])
        expect(page.get_by_role("button", name="Ready")).to_be_in_viewport(ratio=1)
        tap(page, "Ready")
        taps += 1
    return taps
