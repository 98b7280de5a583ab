import pytest
from browser.driving import LAPTOP, PHONE, assert_sound, tap
from playwright.sync_api import expect

from voevoda import odds

PATIENT = 90_000  # the workers give way to everything else on the machine
BRAWL = {
    "game": "skirmish",
    "heroes": [{"name": "Arn", "fighting": 4, "might": 3, "grace": 3, "weapons": ["axe"]}],
    "foes": [{"name": "Rats", "count": 9, "rank": 2, "toughness": 3, "damage": "1d6"}],
}
RAID = {
    "game": "war",
    "fronts": ["Camp", "Hill"],
    "sides": [
        {"name": name, "commander": {"command": 6, "control": 5}, "forces": [force | {"dice": 3}]}
        for name, force in {
            "Red": {"name": "Raiders", "units": 1, "at": "Camp"},
            "Blue": {"name": "Guards", "units": 2, "at": "Hill"},
        }.items()
    ],
    "objectives": [{"name": "Well", "kind": "node", "at": "Hill", "holder": "Blue"}],
}


def answered(page):
    expect(page.locator("#state")).to_have_class("done", timeout=PATIENT)
    return page.locator("#answer")


def test_the_gm_simulates_from_the_menu_and_reads_a_run(server, visit):
    page = visit(server.new_game(BRAWL).link())
    page.locator("[data-panel$='/panels/menu']").click()
    page.get_by_role("link", name="Know the odds").click()
    expect(answered(page)).to_contain_text("For the heroes this fight is")
    page.get_by_label("Tactic: foes").select_option("random")
    expect(page.locator("#answer")).to_contain_text("Foes — random", timeout=PATIENT)
    answered(page)
    assert_sound(page)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="won by Heroes").click()
    expect(opened.value.locator(".story h2").last).to_contain_text("heroes", ignore_case=True, timeout=PATIENT)
    assert_sound(opened.value)


def test_a_long_simulation_can_be_stopped_and_leaves_the_table_live(server, visit):
    game = server.new_game(BRAWL)
    page = visit(f"{game.link()}/lab/simulate", PHONE)
    page.get_by_label("Games", exact=False).last.select_option("100000")
    expect(page.locator("#answer")).to_contain_text("of 100000", timeout=PATIENT)
    table = visit(game.link(), device=page.context)
    game.send("note Still here")
    expect(table.locator("#live")).to_contain_text("Still here")
    tap(page, "Stop")
    expect(page.locator("#state")).to_have_text("Stopped before the end.")
    assert_sound(page)


def test_one_tap_applies_the_number_that_takes_a_node(server, visit):
    game = server.new_game(RAID)
    page = visit(f"{game.link()}/lab/balance", PHONE, "ru")
    page.get_by_label("Чего добиться").select_option("Well")
    tap(page, "Подобрать число")
    expect(answered(page)).to_contain_text("захватить «Well» за 3 дня")
    assert_sound(page)
    count = int(page.locator(".verdict").inner_text().split()[0])
    tap(page, "Применить к игре")
    expect(page).to_have_url(game.link())
    assert game.state["forces"]["Raiders"]["standing"] == count > 1


def test_a_sweep_gives_a_chart_a_table_and_a_file(server, visit):
    page = visit(f"{server.new_game(BRAWL).link()}/lab/sweep", PHONE)
    page.get_by_label("Settings").first.fill("1, many")
    tap(page, "Compare")
    expect(page.locator("#state")).to_contain_text("Cannot set “Arn grace” to “many”", timeout=PATIENT)
    page.get_by_label("Settings").first.fill("1..2")
    page.get_by_label("And also").select_option("pierce")
    tap(page, "Compare")
    expect(answered(page).locator("tbody tr")).to_have_count(4)
    expect(page.locator(".curves circle")).to_have_count(4)
    assert_sound(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[4].startswith("2,per hit,500,")


@pytest.mark.parametrize(("size", "lang"), [(LAPTOP, "en"), (PHONE, "ru")])
def test_the_calculator_answers_each_question_as_it_is_typed(server, visit, size, lang):
    page = visit(server.link, size, lang)
    page.locator("a[href$='/odds/battle']").click()
    for question in "pool", "strike", "clash", "battle", "check", "interrupt", "attack":
        page.locator(f"nav a[href$='/{question}']").click()
        expect(page).to_have_url(f"{server.link}odds/{question}")
        expect(answered(page)).to_contain_text("%")
        if question in ("clash", "attack"):
            assert_sound(page)
    page.locator("[name='target.count']").fill("5")
    mooks = {"rank": 2, "count": 5, "toughness": 4}
    mean = f"{odds.attack({'fighting': 4, 'weapons': ['axe']}, mooks).mean:.2f}"
    expect(page.locator("#answer")).to_contain_text(mean.replace(".", ",") if lang == "ru" else mean, timeout=PATIENT)
