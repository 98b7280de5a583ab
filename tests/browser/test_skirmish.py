"""A skirmish at a real table: the GM's laptop and two phones."""

from browser.driving import PHONE, assert_sound, tap
from playwright.sync_api import expect

FIGHT = {
    "game": "skirmish",
    "name": "The yard",
    "heroes": [
        {"name": "Arn", "fighting": 5, "might": 3, "grace": 2, "weapons": ["axe"]},
        {"name": "Bea", "fighting": 5, "might": 2, "grace": 4, "weapons": ["long sword"]},
    ],
    "foes": [
        {"name": "Marked", "count": 3, "rank": 2, "toughness": 3, "damage": "1d6-1"},
        {"name": "Cadaver", "fighting": 2, "might": 2, "grace": 5, "armour": "heavy", "weapons": ["club"]},
    ],
}


def seat_everyone(server, visit):
    table = server.new_game(FIGHT)
    return table, visit(table.link()), visit(table.link("Arn"), PHONE), visit(table.link("Bea"), PHONE, "ru")


def test_a_whole_skirmish_is_played_by_pressing_the_most_prominent_button(server, visit):
    table, gm, arn, bea = seat_everyone(server, visit)
    phones, pressed = {"Arn": arn, "Bea": bea}, set()
    while (state := table.state)["outcome"] is None:
        offer = next((each for each in state["offers"] if each["action"] in ("pass", "turn")), {})
        name = state["turn"]["actor"] if state["turn"] else offer.get("by")
        page = phones.get(name, gm)
        moment = server.api(f"/games/{table.id}")["moment"]
        expect(page.locator("#bar")).to_have_attribute("data-moment", moment)
        page.locator("#stage .primary").first.press("Enter")
        expect(page.locator("#live[aria-busy]")).to_have_count(0)
        expect(page.locator("#toast")).to_be_empty()
        pressed.add(name if name in phones else "GM")
    assert (state["outcome"], pressed) == ("heroes", {"GM", "Arn", "Bea"})
    expect(arn.locator("#awaiting")).to_contain_text("heroes")
    expect(bea.locator("#awaiting")).to_contain_text("еро")


def test_only_those_who_may_interrupt_are_asked_and_a_spent_turn_ends_by_itself(server, visit):
    table, gm, arn, bea = seat_everyone(server, visit)
    tap(gm.get_by_role("group", name="Cadaver"), "Arn")
    expect(arn.locator("#awaiting")).to_contain_text("Cadaver")
    expect(arn.get_by_role("button", name="Interrupt", exact=True)).to_have_count(0)
    tap(gm, "The turn is lost")
    tap(gm.get_by_role("group", name="Marked"), "Arn")
    expect(arn.locator("#stage")).to_contain_text("needs 4+")
    expect(bea.locator("#stage")).to_contain_text("без броска")
    tap(arn, "Always pass")
    expect(gm.get_by_role("group", name="Arn")).to_contain_text("Passes")

    tap(bea, "Прервать")
    tap(bea.locator("#stage"), "Marked")
    tokens = table.state["turn"]["successes"]
    for page in gm, bea:
        assert_sound(page)
    for _ in range(tokens):
        tap(bea.locator("#stage"), "Оттолкнуть")
    assert tokens >= 3
    assert table.state["fighters"]["Bea"]["acted"]
    expect(arn.locator("#fighter-Marked")).to_contain_text("pushed")


def test_real_dice_are_tapped_on_a_phone_and_stripping_armour_asks_the_gm(server, visit):
    table, gm, arn, _ = seat_everyone(server, visit)
    table.send("condition Cadaver +prone", "turn Arn anyway")
    tap(arn, "Menu")
    arn.get_by_label("I roll real dice").check()
    tap(arn, "Close")
    tap(arn, "Cadaver")
    expect(arn.locator(".call")).to_contain_text("Arn: roll 3d6")
    assert_sound(arn)
    for face in "5", "1", "2":
        arn.locator(".call").get_by_role("button", name=face).click()
    expect(arn.locator("#tokens")).to_contain_text("5 successes")
    tap(gm, "prone +1")
    expect(arn.locator("#tokens")).to_contain_text("4 successes")

    tap(arn, "Strip armour")
    assert table.state["fighters"]["Cadaver"]["armour"] == "heavy"
    tap(gm.locator("#request"), "Allow", exact=True)
    expect(arn.locator("#fighter-Cadaver")).to_contain_text("light armour")
    tap(gm, "Undo")
    expect(arn.locator("#fighter-Cadaver")).to_contain_text("heavy armour")


def test_a_table_that_rolls_its_own_check_is_asked_for_totals(server, visit):
    table = server.new_game(FIGHT)
    gm = visit(table.link())
    tap(gm, "Menu")
    tap(gm, "House rules")
    expect(gm.locator("dialog")).to_contain_text("our reconstruction")
    tap(gm, "We roll our own")
    assert_sound(gm)
    tap(gm, "Close")
    table.send("turn Arn anyway")
    tap(gm.locator("#attacks"), "Marked")
    gm.locator(".call [name=total]").fill("4")
    gm.locator(".call [name=complications]").fill("2")
    tap(gm, "Enter", exact=True)
    assert (table.state["turn"]["successes"], table.state["turn"]["complications"]) == (4, 2)


def test_the_gm_adds_splits_merges_and_hides_and_names_stay_text(server, visit):
    table, gm, arn, _ = seat_everyone(server, visit)
    display = visit(table.link(""))
    name = '<img src=x> "Rats" [2]'
    tap(gm, "New fighter")
    assert_sound(gm)
    form = gm.locator("dialog details[open] form").first
    form.get_by_label("Name").fill(name)
    gm.get_by_label("Hidden from the players").check()
    tap(form, "Add")
    expect(gm.get_by_role("article", name=name)).to_contain_text("hidden from players")
    assert "Rats" not in arn.content() + display.content()

    tap(gm, f"Change: {name}")
    assert_sound(gm)
    tap(gm, "no numbers")
    expect(arn.get_by_role("article", name=name)).to_be_visible()
    expect(arn.get_by_role("article", name=name)).not_to_contain_text("Tough")
    expect(arn.locator("#live img")).to_have_count(0)
    gm.locator("#line-split").get_by_label("Name").fill("Flank")
    tap(gm, "Split")
    assert table.state["fighters"]["Flank"]["standing"] == 1
    tap(gm, "Change: Flank")
    tap(gm, "Merge into: <img")
    assert table.state["fighters"][name]["standing"] == 3
    expect(display.locator("[data-send], form")).to_have_count(0)


def test_one_tick_hides_a_newcomer_from_the_library_too(server, visit):
    table = server.new_game(FIGHT)
    gm, arn = visit(table.link()), visit(table.link("Arn"), PHONE)
    tap(gm, "New fighter")
    expect(gm.locator("dialog").get_by_role("checkbox")).to_have_count(1)
    gm.get_by_label("Hidden from the players").check()
    gm.locator("dialog .offers").get_by_role("button", name="foe").first.click()
    expect(gm.locator(".fighter.secret")).to_have_count(1)
    name, newcomer = table.state["fighters"].popitem()
    assert newcomer["secret"] == "everything"
    assert name not in arn.content()


def test_a_fight_is_two_taps_from_the_home_page_and_a_rule_one_more(server, visit):
    gm = visit(server.link, PHONE, "ru")
    assert_sound(gm)
    gm.locator(".tile").first.click()
    tap(gm, "Правило S5")
    expect(gm.locator("dialog h2")).to_contain_text("S5")
    gm.keyboard.press("Escape")
    tap(gm, "Меню")
    tap(gm, "Светлая")
    expect(gm.locator("html")).to_have_attribute("data-theme", "light")
    assert_sound(gm)
    tap(gm, "Меню")
    gm.locator("dialog a.chip").first.click()
    expect(gm.locator("#borrowed")).to_be_visible()
    expect(gm.get_by_role("button", name="Пригласить")).to_have_count(0)
