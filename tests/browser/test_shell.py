"""What both games' pages share: calls for dice, letters, undo, deadlines, and a seat that comes back."""

import re

from browser.driving import PHONE, assert_sound, tap
from playwright.sync_api import expect


def roll_real_dice(page):
    tap(page, "Menu")
    with page.expect_response("**/real-dice"):
        page.get_by_label("I roll real dice").check()
    tap(page, "Close")


def test_a_commander_is_called_on_screen_whoever_closes_the_window_and_each_result_shows(server, visit):
    table = server.new_game("valley")
    mages, union = (visit(table.link(side), PHONE) for side in ("Traditions", "Technocracy"))
    roll_real_dice(mages)
    table.send("set game auto_resolve yes", "Traditions: assault Spring with Akashics", "Traditions: ready")
    expect(union).to_have_title(re.compile("^● Your move"))
    expect(mages).to_have_title("The valley · Traditions")
    mages.evaluate("scrollTo(0, document.body.scrollHeight)")
    table.send("Technocracy: ready")
    expect(mages.get_by_role("button", name="Roll for me")).to_be_in_viewport()
    expect(mages).to_have_title(re.compile("^● Your move"))
    assert_sound(mages)
    mages.get_by_label("The faces").fill("0789123")
    tap(mages, "Enter", exact=True)
    expect(union.locator("#so-far")).to_contain_text("10 7 8 9 1 2 3")
    expect(union.locator(".call")).to_have_count(0)


def test_a_total_is_read_as_typed_and_never_swallows_the_faces(server, visit):
    table = server.new_game("alley")
    arn = visit(table.link("Arn"), PHONE)
    roll_real_dice(arn)
    table.send("turn Arn anyway")
    arn.get_by_label("Command").fill("attack Marked")
    tap(arn, "Send")
    arn.get_by_label("The faces").fill("4 5 6")
    arn.get_by_text("Enter a total instead").click()
    arn.locator("[name=total]").fill("=4/2")
    tap(arn, "Enter", exact=True)
    expect(arn.locator("#toast")).to_contain_text("not both")
    arn.get_by_label("The faces").fill("")
    tap(arn, "Enter", exact=True)
    assert (table.state["turn"]["successes"], table.state["turn"]["complications"]) == (4, 2)

    later = visit(server.new_game("alley").link("Arn"), device=arn.context)
    tap(later, "Menu")
    expect(later.get_by_label("I roll real dice")).to_be_checked()


def test_a_letter_is_unread_until_it_is_opened_and_a_deadline_is_in_the_readers_own_zone(server, visit, browser):
    table = server.new_game("world")
    one, other, third = table.state["sides"]
    sender, outsider = visit(table.link(one), PHONE), visit(table.link(third), PHONE)
    in_omsk = browser.new_context(viewport=PHONE, locale="en-GB", timezone_id="Asia/Omsk")
    reader = visit(table.link(other), device=in_omsk)
    tap(sender, "Letters")
    sender.locator("select[name=to]").select_option(label=other)
    sender.get_by_label("Your letter").fill("A truce <b>now</b>?")
    tap(sender.locator("dialog"), "Send")
    tap(reader, "1 new letter")
    expect(reader.locator(".letters .new")).to_contain_text("A truce <b>now</b>?")
    assert_sound(reader)
    expect(reader.locator("#unread")).to_have_count(0)
    expect(outsider.locator("body")).not_to_contain_text("truce")

    server.api(f"/games/{table.id}/deadline", {"clock": "21:00", "zone": "Europe/Moscow"})
    expect(reader.locator("#deadline")).to_contain_text(re.compile(r"12:00\sAM GMT\+6"))
    in_omsk.close()


def test_a_player_takes_back_a_move_or_asks_for_it_in_one_tap(server, visit):
    table = server.new_game("alley")
    table.send("turn Arn anyway", "attack Marked [=4]")
    gm, arn = visit(table.link()), visit(table.link("Arn"), PHONE)

    def push():
        arn.get_by_label("Command").fill("push Marked")
        tap(arn, "Send")
        arn.evaluate("scrollTo(0, 0)")

    push()
    expect(arn.locator("#undo")).to_contain_text("Marked")
    tap(arn, "Undo")
    assert table.state["turn"]["successes"] == 4
    push()
    table.send("set Bea karma 2")
    tap(arn, "Ask the GM to undo")
    tap(gm.locator("#undo-asked"), "Undo")
    assert table.state["turn"]["successes"] == 4


def test_a_phone_comes_back_when_its_hero_or_its_game_does(server, visit):
    table = server.new_game("alley")
    link = table.link("Arn")
    arn = visit(link, PHONE)
    table.send("remove Arn")
    expect(arn.locator("#stage")).to_have_count(0)
    table.send("undo")
    expect(arn.locator("#stage")).to_be_visible()
    gm = table.link()
    arn.request.post(f"{gm}/delete")
    expect(arn.locator("#stage")).to_have_count(0)
    reloaded = visit(link, PHONE)
    arn.request.post(f"{gm}/undelete")
    for page in arn, reloaded:
        expect(page.locator("#stage")).to_be_visible()


def test_a_proxys_own_page_never_lands_in_the_toast(server, visit):
    gm = visit(server.new_game("alley").link())
    gm.route("**/panels/menu", lambda route: route.fulfill(status=502, content_type="text/html", body="<h1>nginx</h1>"))
    tap(gm, "Menu")
    expect(gm.locator("#toast")).to_have_text("The table did not answer. Try again in a moment. (502)")
