"""A war at a real table: the Storyteller's laptop and two commanders' phones."""

import re

import segno
from browser.driving import PHONE, assert_sound, tap
from playwright.sync_api import expect

WAR = {
    "game": "war",
    "name": "The hill",
    "fronts": ["Base", "Valley", "Chantry"],
    "roads": [["Base", "Valley"], ["Valley", "Chantry"]],
    "sides": [
        {
            "name": "Union",
            "commander": {"command": 4, "control": 3},
            "forces": [
                {"name": "Marines", "units": 3, "dice": 5, "at": "Valley"},
                {"name": "Robots", "units": 1, "dice": 7},
            ],
        },
        {
            "name": "Council",
            "commander": {"command": 8, "control": 8, "willpower": 1},
            "forces": [{"name": "Monks", "units": 6, "dice": 6, "at": "Chantry"}],
        },
    ],
    "objectives": [{"name": "Hill", "at": "Valley", "holder": "Union"}],
}


def seat_everyone(server, visit):
    table = server.new_game(WAR)
    return table, visit(table.link()), visit(table.link("Union"), PHONE, "ru"), visit(table.link("Council"), PHONE)


def test_a_whole_war_is_ordered_from_two_phones(server, visit):
    table, gm, union, council = seat_everyone(server, visit)
    tap(gm, "Resolve when all are ready")
    tap(council, "6 × Monks")
    tap(council.locator("dialog"), "Valley: how many")
    order = council.locator("dialog details[open]")
    expect(order.locator("summary")).to_have_text("Assault: Hill")
    for _ in range(2):
        order.get_by_role("button", name="Monks · Chantry −1").click()
    expect(order.locator("output")).to_contain_text("Command")
    assert_sound(council)
    tap(order, "Give the order")
    expect(council.locator(".arrow")).to_have_text("4")
    tap(council, "Ready: my orders")
    expect(union.locator("#side-Council")).to_contain_text("✓")
    expect(union.locator(".arrow, .orders")).to_have_count(0)
    tap(union, "Готово")

    expect(council.locator("#report .battle")).to_contain_text("Valley")
    for page in gm, union, council:
        assert_sound(page)
    while (state := table.state)["outcome"] is None:
        moment = server.api(f"/games/{table.id}")["moment"]
        for page, side, label in (union, "Union", "Готово"), (council, "Council", "Command for me"):
            if state["sides"][side]["in_play"]:
                expect(page.locator("#bar")).to_have_attribute("data-moment", moment)
                tap(page.locator("#stage"), label)
    assert state["outcome"] == "Council"
    expect(union.locator("#awaiting")).to_contain_text("Council")


def test_an_attack_warns_of_unopposed_enemies_and_commanders_roll_their_own_dice(server, visit):
    table, gm, union, council = seat_everyone(server, visit)
    table.send("Council: move Monks to Valley", "resolve")
    tap(council, "⚔ Valley")
    order = council.locator("dialog details[open]")
    expect(order.locator(".headline")).to_be_visible()
    expect(order.locator(".warning")).to_have_count(0)
    order.get_by_role("button", name="Marines · Valley −1").click()
    expect(order.locator(".warning")).to_contain_text("1 × Marines")
    tap(order, "Give the order")

    tap(gm, "Menu")
    gm.get_by_label("I roll real dice").check()
    tap(gm, "Close")
    tap(gm, "Resolve the battle")
    expect(union.locator(".call")).to_contain_text("4к10")
    expect(council.locator(".call")).to_have_count(0)
    assert_sound(union)
    union.get_by_label("Что выпало").fill("7 8 11 2")
    tap(union, "Ввести")
    expect(union.locator("#toast")).to_contain_text("11")
    union.get_by_label("Что выпало").fill("7 8 10 2")
    tap(union, "Ввести")
    expect(council.locator(".call")).to_contain_text("roll 8d10")
    tap(gm, "Roll all the rest")
    tap(council.locator("#report"), "Valley")
    expect(council.locator("dialog .dice").first).to_have_attribute("aria-label", "7 8 10 2")


def test_the_strategy_window_gathers_fates_rewards_and_requests(server, visit):
    table, gm, union, _ = seat_everyone(server, visit)
    table.send("destroy 1 Marines", "award Hill to Council", "resolve")
    tap(union, "1 × Robots")
    tap(union.locator("dialog").get_by_role("group", name="Base"), "Подкрепление")
    tap(gm.locator("#fate-Marines"), "wounded")
    tap(gm.get_by_role("group", name="Hill"), "Control")
    assert_sound(gm)
    tap(gm, "Approve")
    tap(gm, "Begin the next day")
    state = table.state
    assert state["forces"]["Robots"]["at"] == {"Base": 1}
    assert state["forces"]["Marines"]["lost"] == {"wounded": 1}
    assert state["sides"]["Council"]["control"] == 9


def test_the_storyteller_drags_a_front_puts_a_picture_behind_it_and_calls_the_fog(server, visit, tmp_path):
    table, gm, union, _ = seat_everyone(server, visit)
    area, front = gm.locator("#map").bounding_box(), gm.locator("#place-1 .plate").bounding_box()
    gm.mouse.move(front["x"] + 15, front["y"] + 10)
    gm.mouse.down()
    gm.mouse.move(area["x"] + area["width"] * 0.3, area["y"] + area["height"] * 0.8, steps=4)
    gm.mouse.up()
    expect(union.locator("#place-1")).to_have_attribute("y", re.compile(r"(7[89]|8[01])\."))
    expect(gm.locator("dialog")).to_be_hidden()

    segno.make("any picture will do").save(tmp_path / "map.png")
    gm.get_by_label("Picture").set_input_files(tmp_path / "map.png")
    expect(union.locator("#map image")).to_have_count(1)

    table.send("set game fog yes")
    expect(union.locator(".fogged")).to_have_count(2)
    expect(union.locator(".fogged .counter")).to_have_text("C 6?")
    for button in "Change: Union", "3 × Marines", "Hill", "Modifiers", "+ Add", "Valley, Union":
        tap(gm, button)
        expect(gm.locator("dialog")).to_be_visible()
        assert_sound(gm)
        gm.keyboard.press("Escape")


def test_a_commander_sends_some_of_the_sound_units_and_the_storyteller_moves_the_sabotaged(server, visit):
    table = server.new_game(WAR)
    table.send("sabotage Monks#1,4")
    page = visit(table.link("Council"), PHONE)
    tap(page.locator("#map"), "Valley")
    order = page.locator("dialog details[open]")
    order.get_by_role("spinbutton", name="sabotaged").fill("0")
    order.get_by_role("spinbutton").last.fill("3")
    tap(order, "Give the order")
    expect(page.locator(".orders")).to_contain_text("#2-3,5")

    gm = visit(table.link())
    tap(gm, "6 × Monks")
    gm.locator("#present summary", has_text="Move at once").click()
    gm.locator("#present details[open]").get_by_role("spinbutton").last.fill("0")
    tap(gm.locator("#present details[open] form"), "Move at once")
    assert table.state["forces"]["Monks"]["at"] == {"Base": 2, "Chantry": 4}


def test_the_display_fits_a_tv_in_both_games(server, visit):
    war, fight = server.new_game("valley"), server.new_game("horde")
    war.send("Traditions: assault Spring with Akashics", "resolve")
    fight.send(*(f"add foe Rat{number} count 2 rank 1 toughness 2" for number in range(5)))
    for table, cards in (war, "#stage, #map, #report"), (fight, "#stage, .fighter"):
        tv = visit(table.link(""), {"width": 1920, "height": 1080})
        for card in tv.locator(cards).all():
            expect(card).to_be_in_viewport(ratio=0.99)
        assert tv.evaluate("document.documentElement.scrollHeight") == 1080
        assert_sound(tv)
