"""Phones sleep, reload, lose the Wi-Fi and tap twice; the server restarts. Nothing is lost or done twice."""

import json

from browser.driving import PHONE, tap
from browser.test_skirmish import FIGHT
from browser.test_war import WAR
from playwright.sync_api import expect

import voevoda


class Wifi:
    """Stands between a page and its socket, and loses what it is told to."""

    def __init__(self, page):
        self.loses_taps = self.loses_replies = False
        page.route_web_socket("**/live?*", self._connect)
        page.reload()
        expect(page.locator("body")).to_have_attribute("data-online", "yes")

    def _connect(self, phone):
        self.phone, server = phone, phone.connect_to_server()
        phone.on_message(lambda message: self.loses_taps or server.send(message))
        server.on_message(lambda message: self.loses_replies or phone.send(message))


def mid_attack(server):
    table = server.new_game(FIGHT, name="Yard")
    table.send("turn Arn anyway", "attack Cadaver [=5]")
    return table


def one_hit(page):
    return page.locator("#spend-Cadaver").get_by_role("button", name="Hit").first


def test_a_double_tap_acts_once(server, visit):
    table = mid_attack(server)
    arn = visit(table.link("Arn"), PHONE)
    place = one_hit(arn).bounding_box()
    touch = {"x": place["x"] + 20, "y": place["y"] + 20, "button": "left", "clickCount": 1}
    device, now = arn.context.new_cdp_session(arn), arn.evaluate("Date.now() / 1000")
    for moment in now, now + 0.2:  # the taps carry their own times, so a slow machine cannot spread them
        for kind in "mousePressed", "mouseReleased":
            device.send("Input.dispatchMouseEvent", touch | {"type": kind, "timestamp": moment})
        expect(arn.locator("#tokens")).to_contain_text("4 successes")
    tap(arn, "Dare")
    assert len(table.state["turn"]["hits"]) == 1


def test_quick_taps_on_a_stepper_all_count_and_its_number_can_be_typed(server, visit):
    table = server.new_game(FIGHT)
    gm = visit(table.link(), PHONE)
    tap(gm, "Change: Marked")
    members, more = gm.get_by_role("spinbutton", name="Members standing"), gm.get_by_label("Members standing +1")
    more.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(members).to_have_value("6")
    members.fill("40")
    more.click()
    expect(members).to_have_value("41")
    assert table.state["fighters"]["Marked"]["standing"] == 41


def test_a_tap_whose_answer_was_lost_is_sent_again_and_acts_once(server, visit):
    table = mid_attack(server)
    arn, gm = visit(table.link("Arn"), PHONE), visit(table.link())
    wifi = Wifi(arn)
    wifi.loses_replies = True
    one_hit(arn).click()
    expect(gm.locator("#tokens")).to_contain_text("4 successes")
    expect(arn.get_by_role("status")).to_contain_text("No connection")
    wifi.loses_replies = False
    expect(arn.locator("#tokens")).to_contain_text("4 successes")
    expect(arn.locator("#live[aria-busy]")).to_have_count(0)
    expect(arn.locator("#toast")).to_be_empty()
    assert len(table.state["turn"]["hits"]) == 1


def test_a_phone_that_slept_or_reloaded_returns_to_its_seat_and_the_present(server, visit):
    table = mid_attack(server)
    arn = visit(table.link("Arn"), PHONE)
    wifi = Wifi(arn)
    wifi.loses_taps = wifi.loses_replies = True
    table.send("dare")
    arn.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(arn.get_by_role("status")).to_contain_text("No connection")
    wifi.loses_taps = wifi.loses_replies = False
    expect(arn.locator("#tokens")).to_contain_text("6 successes")
    arn.reload()
    expect(arn.locator("#awaiting")).to_contain_text("Your turn")


def test_a_tap_on_an_outdated_screen_is_refused_kindly(server, visit):
    table = mid_attack(server)
    arn = visit(table.link("Arn"), PHONE)
    wifi = Wifi(arn)
    seen = arn.locator("#bar").get_attribute("data-moment")
    table.send("hit Cadaver [1]")
    expect(arn.locator("#tokens")).to_contain_text("4 successes")
    wifi.phone.send(
        json.dumps(
            {"html": arn.locator("#live").inner_html().replace("data-moment=", f'data-moment="{seen}" data-was=')}
        )
    )
    expect(arn.locator("#bar")).to_have_attribute("data-moment", seen)
    one_hit(arn).click()
    expect(arn.locator("#toast")).to_contain_text("moved on")
    assert len(table.state["turn"]["hits"]) == 1


def test_commanders_who_order_at_the_same_moment_all_succeed(server, visit):
    table = server.new_game(WAR)
    phones = [visit(table.link(side), PHONE) for side in ("Union", "Council", "Council")]
    for page, front in zip(phones, ("Base", "Valley", "Valley"), strict=True):
        page.locator("#map").get_by_role("button", name=front).click()
        page.locator("dialog details[open] input[type=number]").fill("2")
    for page in phones:
        page.locator("dialog details[open] .primary").click()
    for page in phones:
        expect(page.locator("dialog")).to_be_hidden()
    assert [len(side["orders"]) for side in table.state["sides"].values()] == [1, 2]


def test_anothers_move_leaves_my_typing_my_dialog_and_my_scroll_alone(server, visit):
    table = mid_attack(server)
    bea = visit(table.link("Bea"), PHONE)
    box = bea.get_by_role("textbox", name="Command")
    box.fill("note half a thou")
    top = box.bounding_box()["y"]
    table.send("hit Cadaver [6]", "end", "condition Marked +burning")
    expect(bea.locator("#fighter-Marked")).to_contain_text("burning")
    expect(box).to_have_value("note half a thou")
    expect(box).to_be_focused()
    assert abs(box.bounding_box()["y"] - top) < 2

    gm = visit(table.link())
    tap(gm, "Change: Marked")
    gm.get_by_label("Another condition").fill("dren")
    table.send("set Marked count 9")
    expect(gm.get_by_role("spinbutton", name="Members standing")).to_have_value("9")
    expect(gm.get_by_label("Another condition")).to_have_value("dren")
    expect(gm.get_by_label("Another condition")).to_be_focused()


def test_eight_tabs_of_one_browser_follow_a_move_made_in_the_terminal(server, visit):
    table = mid_attack(server)
    first = visit(table.link())
    tabs = [first, *(visit(table.link(name), device=first.context) for name in ("Arn", "Bea", "") * 2 + (None,))]
    game = voevoda.resume("Yard")
    game.send("note from the terminal")
    game.close()
    for page in tabs:
        expect(page.locator(".log")).to_contain_text("from the terminal")


def test_a_restart_loses_nothing_not_even_dice_half_typed(server, visit):
    table = server.new_game(WAR)
    table.send("Council: move Monks to Valley", "resolve")
    gm, union = visit(table.link()), visit(table.link("Union"), PHONE)
    gm.request.post(f"{table.link()}/real-dice", data={"real": True})
    tap(gm, "Resolve the battle")
    union.get_by_label("Faces").fill("9 9 9 2")
    tap(union, "Enter", exact=True)
    expect(gm.locator(".call")).to_contain_text("Council: roll 8d10")
    server.kill()
    expect(union.locator("#status")).to_contain_text("No connection")
    server.start()
    for page in gm, union:
        expect(page.locator("body")).to_have_attribute("data-online", "yes")
    expect(gm.locator(".call")).to_contain_text("Council: roll 8d10")
    tap(gm, "Roll all the rest")
    events = [event for entry in server.api(f"/games/{table.id}/log")["entries"] for event in entry["events"]]
    assert next(event["facts"]["faces"] for event in events if event["kind"] == "war.roll") == [9, 9, 9, 2]


def test_a_revoked_link_goes_dark_at_once(server, visit):
    table = mid_attack(server)
    arn, gm = visit(table.link("Arn"), PHONE), visit(table.link())
    assert gm.request.post(f"{table.link()}/revoke", data={"name": "Arn"}).ok
    expect(arn.get_by_role("status")).to_contain_text("revoked")
    assert "Cadaver" not in arn.content()
    expect(visit(table.link("Arn"), PHONE).locator("#awaiting")).to_contain_text("Your turn")


def test_nothing_can_be_typed_into_a_page_whose_scripts_are_still_on_their_way(server, visit):
    page, held = visit(server.link), []
    page.route("**/library.js", lambda route: held.append(route))
    with page.expect_request("**/library.js"):
        page.goto(f"{server.link}library", wait_until="commit")
    expect(page.locator("main")).to_be_attached()
    expect(page.locator("main")).to_be_hidden()
    held[0].continue_()
    expect(page.locator("body")).not_to_have_attribute("data-loading", "")
    assert page.locator("main").is_visible()
