from pathlib import Path

import pytest
from browser.driving import LAPTOP, PHONE, assert_sound, tap
from playwright.sync_api import expect

from voevoda import rosters
from voevoda.locale import text

FILES = Path(__file__).parent.parent / "rosters" / "files"
STARTERS = 40
MARKUP = '<img src=x onerror="fail()">'


def paste(page, server, cells):
    page.goto(server.link + "library/import")
    page.locator("textarea").fill(cells)


@pytest.mark.parametrize(("size", "lang"), [(PHONE, "ru"), (LAPTOP, "en")])
def test_a_messy_workbook_is_previewed_saved_searched_and_downloaded(server, visit, size, lang):
    page = visit(server.link, size, lang)
    page.get_by_role("link", name=text("library.import", lang)).click()
    page.locator("[name=file]").set_input_files(FILES / "foes.workbook.xlsx")
    expect(page.locator(".entries li")).to_have_count(3)
    expect(page.locator(".remarks")).to_contain_text("Бестиарий: Долгая Ночь")
    assert_sound(page)
    assert "Стражник" not in page.request.get(server.link + "library").text()

    tap(page, text("library.save", lang))
    expect(page.locator(".entries li")).to_have_count(3 + STARTERS)
    assert_sound(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="XLSX").click()
    exported, clean = (rosters.read(each.read_bytes()).sheets for each in (download.value.path(), FILES / "foes.csv"))
    assert exported == sorted(clean, key=lambda sheet: sheet.name)
    page.get_by_role("searchbox").fill("heavy")
    found = ["Латник Фабрикатора", text("starter.bell_cadaver_name", lang)]
    expect(page.locator(".entries b")).to_contain_text(found)
    expect(page.locator(".entries b")).to_have_count(3)  # the third is a starter trait, by its Russian name


def test_pasted_cells_are_corrected_in_place_and_an_entry_is_deleted_and_brought_back(server, visit):
    page = visit(server.link, PHONE)
    cells = f"Name\tRank\tToughness\tLoot\n{MARKUP}\t1\t2-Jan\tcheese"
    paste(page, server, cells)
    tap(page, "Leave out the column “Loot”")
    expect(page.locator(".faults")).to_contain_text("row 2, column C (Toughness): The spreadsheet has turned")
    assert_sound(page)
    page.locator("textarea").fill(cells.replace("2-Jan", "2"))
    tap(page, "Save in the library")
    expect(page.locator(".entries b").first).to_have_text(MARKUP)

    tap(page, f"Delete {MARKUP}")
    expect(page.get_by_role("button", name="Bring back")).to_be_visible()
    page.reload()
    expect(page.locator(".entries li")).to_have_count(STARTERS)
    page.get_by_label("Deleted").check()
    tap(page, "Bring back")
    expect(page.locator("#toast")).to_have_text(f"“{MARKUP}” is back.")


def test_a_foe_and_a_weapon_join_a_fight_from_the_add_dialog(server, visit):
    table = server.new_game("alley")
    page = visit(server.link, PHONE)
    paste(page, server, "Weapon,Damage\nStar knife,2d6")
    tap(page, "Save in the library")
    expect(page.get_by_role("status").first).to_have_text("Saved in the library.")

    page, hero = visit(table.link(), PHONE), next(iter(table.state["fighters"]))
    for name in "Rime hounds", "Rime hounds 2":
        page.wait_for_timeout(360)
        page.locator("[data-panel$='/add']").first.click()
        page.get_by_role("searchbox").fill("гончие")
        page.keyboard.press("Enter")
        expect(page.locator(".offers li")).to_have_count(1)
        assert_sound(page)
        assert name not in table.state["fighters"]
        tap(page, "Rime hounds: Foe")
        assert table.state["fighters"][name]["standing"] == 4

    page.wait_for_timeout(360)
    page.locator("[data-panel$='/add']").first.click()
    page.get_by_text("Give it to…").click()
    tap(page, f"Star knife: {hero}")
    assert table.state["fighters"][hero]["weapons"][0]["name"] == "Star knife"


def test_a_force_joins_a_war_at_the_chosen_front(server, visit):
    table = server.new_game("valley")
    page = visit(table.link())
    page.locator("[data-panel$='/add']").first.click()
    page.get_by_label("Arrives at").select_option("Chantry")
    expect(page.locator("#offer-storm_circle [data-send*=Chantry]")).to_have_count(2)
    assert_sound(page)
    tap(page, "Storm circle: Traditions")
    assert table.state["forces"]["Storm circle"]["at"] == {"Chantry": 2}


def test_no_other_seat_reaches_the_library(server, visit):
    table = server.new_game("valley")
    client = visit(server.link).request
    for seat in "Traditions", "":
        game = table.link(seat)
        library = game.partition("/games/")[0] + "/library"
        pages = [f"{game}/library", *(library + path for path in ("", "/entries", "/import", "/export.csv?starter=1"))]
        posts = [library + path for path in ("/import?save=1", "/entries/1/delete", "/entries/1/undelete")]
        assert {client.get(url).status for url in pages} | {client.post(url).status for url in posts} == {403}


def test_an_entry_is_made_and_then_edited_in_place(server, visit):
    page = visit(server.link + "library", PHONE)
    page.get_by_text("New entry").click()
    tap(page, "+ Trait")
    page.get_by_label("Name").fill("Lucky coin")
    assert_sound(page)
    tap(page, "Save", exact=True)
    tap(page, "Edit Lucky coin")
    page.get_by_label("Dares").fill("1")
    tap(page, "Save", exact=True)
    expect(page.locator("#entries li")).to_have_count(1)
    expect(page.locator("#entries")).to_contain_text("+1")
    assert_sound(page)
