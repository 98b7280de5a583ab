"""From an empty data folder to a mission that changes the war, with no scenario file and no typed command."""

from browser.driving import tap
from playwright.sync_api import expect

# As a Russian Excel saves it: Windows-1251, semicolons, a title, an empty row, and equipment by name.
ROSTER = """\
Силы противника;;;;;
;;;;;
Участок;Название;Подразделений;Дайспул;Оружие;Примечания
Брод;Батарея;40;4;артиллерия;бьёт по переправе
""".replace("\n", "\r\n").encode("cp1251")


def press(scope, name):
    tap(scope, name)
    expect(getattr(scope, "page", scope).locator("#bench[aria-busy]")).to_have_count(0)


def card(page, name):
    return page.get_by_role("group", name=name, exact=True)


def fill(scope, **fields):
    for label, value in fields.items():
        scope.get_by_role("textbox", name=label.replace("_", " "), exact=True).first.fill(str(value))


def press_on_until(page, done):
    """The most prominent button is enough to play either game."""
    for _ in range(60):
        if done.count():
            return
        page.locator("#stage .primary").last.press("Enter")
        expect(page.locator("#live[aria-busy]")).to_have_count(0)
    expect(done).to_be_visible()


def enemy_damage_today(page):
    expect(page.locator("body")).to_have_attribute("data-online", "yes")
    if page.get_by_role("button", name="Begin the next day").count():
        tap(page, "Begin the next day")
    press_on_until(page, page.get_by_role("button", name="Begin the next day"))
    return page.get_by_role("region", name="Log").get_by_text("Technocracy, damage:").first


def build_the_war(page):
    """The dice are not seeded, so the numbers leave no doubt: the enemy's strikes land, and both sides last."""
    tap(page, "Build a war")
    fill(page, Name="The ford")
    press(card(page, "Front"), "Front")
    fill(card(page, "Front"), Name="Брод")
    page.get_by_label("Ones cancel").select_option("never")
    fill(card(page, "Side"), Intelligence=15, Leadership=15, Military_Academics=15, Name="Technocracy")
    fill(card(page, "Side 2"), Intelligence=1, Manipulation=0, Leadership=0, Name="Traditions")

    tap(card(page, "Technocracy"), "From a spreadsheet")
    page.get_by_label("Or choose a CSV").set_input_files(
        {"name": "враги.csv", "mimeType": "text/csv", "buffer": ROSTER}
    )
    expect(page.locator("dialog")).to_contain_text("Батарея")
    expect(page.locator("dialog")).to_contain_text("Примечания")  # left out, and it says so
    tap(page, "Bring in 1 row")
    expect(card(page, "Батарея")).to_contain_text("Front: Брод")

    press(card(page, "Traditions"), "+ Force")
    card(page, "Force").get_by_role("combobox", name="Front").select_option(label="Брод")
    fill(card(page, "Force"), Units=300, Name="Militia")
    tap(page, "Use in a campaign")
    tap(page, "A new campaign with this war")


def build_the_party(page):
    for name in "Arn", "Bea":
        page.get_by_role("link", name="New hero").click()
        fill(page, Name=name, Fighting=9, Might=9, Grace=9)
        page.get_by_label("Weapon from the list").select_option("two-handed weapon")
        tap(page, "Save the hero")
        expect(page.locator("#party")).to_contain_text(f"Sheet: {name}")


def pin_the_mission(page, home):
    tap(page, "+ A mission")
    fill(page, Name="Spike the guns")
    page.get_by_label("The heroes work for").select_option("Traditions")
    page.locator("#stake").get_by_label("What happens").select_option("sabotage")
    page.locator("#stake [name='stake.force']").select_option("Батарея")
    tap(page, "Pin it to the map")
    expect(page.locator(".mission")).to_contain_text("Spike the guns")

    page.goto(home)
    tap(page, "Build a skirmish")
    tap(page, "The party of “The ford”")
    expect(card(page, "Bea")).to_be_visible()
    press(page.locator("#foes"), "+ Mooks")
    fill(card(page, "Mooks"), How_many=2, Rank=1, Toughness=1, Name="Gunners")
    expect(page.locator("#verdict")).to_contain_text("Trivial")
    tap(page, "Use in a campaign")
    tap(page, "Foes for the mission “Spike the guns”")


def test_a_war_and_a_party_built_in_the_browser_meet_in_a_mission_that_disarms_the_enemy(server, visit):
    assert server.api("/games")["games"] == []
    page = visit(server.link)
    build_the_war(page)
    build_the_party(page)
    campaign = page.url
    page.get_by_role("link", name="Open the war").click()
    expect(enemy_damage_today(page)).to_contain_text("at difficulty 5 (base 7 -2 weapons)")

    page.goto(campaign)
    pin_the_mission(page, server.link)
    tap(page, "Play, or say how it went")
    tap(page, "Begin the fight")
    expect(page.locator("body")).to_have_attribute("data-online", "yes")
    press_on_until(page, page.get_by_role("button", name="Confirm success"))
    tap(page, "Confirm success")
    page.get_by_role("link", name="Open the war").click()

    damage = enemy_damage_today(page)
    expect(page.locator("#bar")).to_contain_text("Day 2")
    expect(damage).to_contain_text("at difficulty 7")
    expect(damage).not_to_contain_text("weapons")
