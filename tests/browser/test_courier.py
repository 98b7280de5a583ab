"""The bundled war by post, played through the courier's page alone."""

from browser.driving import PHONE, assert_sound, tap
from playwright.sync_api import expect


def reply_to(sheet):
    """As a player would: each stack storms what it can, or else marches; the rest of the sheet is left as it came."""
    blocks = []
    for block in sheet.split("\n\n"):
        lines = [line for verb in ("assault", "move") for line in block.splitlines() if line.startswith(verb)]
        for line in lines[:1]:
            block = block.replace(line, line.replace("???", line.rpartition("// ")[2].split(", ")[-1]))
        blocks.append(block)
    return "Sorry, I was at the dentist's!\n" + "\n\n".join(blocks) + "\n> Your report for yesterday"


def test_five_days_of_the_strait_go_through_the_courier(server, visit):
    table = server.new_game("strait")
    gm = visit(table.link())
    tap(gm, "Menu")
    gm.get_by_role("link", name="courier").click()
    first = gm.locator(".packet").first
    assert first.locator("img").evaluate("picture => picture.decode().then(() => picture.naturalWidth)") > 600

    first.locator("textarea").fill("Hello!\nmove Marines to Prot\nmove Destroyers to Capital\nready")
    expect(first.locator(".mistake")).to_have_count(2)
    expect(first.locator(".mistake").first).to_contain_text("Port")
    expect(first.locator(".chatter")).to_contain_text("Hello!")
    expect(first.locator("form button")).to_have_count(0)
    assert_sound(gm)

    yesterdays = first.locator(".blank pre").inner_text()
    for day in range(1, 6):
        for packet in gm.locator(".packet").all():
            if packet.get_by_text("orders awaited", exact=True).count():
                expect(packet.locator(".dispatch")).to_contain_text(f"Day {day}")
                packet.locator("textarea").fill(reply_to(packet.locator(".blank pre").inner_text()))
                tap(packet, "Take")
                expect(packet.locator("textarea")).to_have_value("")
    assert table.state["day"] == 6 or table.state["outcome"]
    assert any(each["won"] for each in table.state["objectives"].values())

    first.locator("textarea").fill(yesterdays)
    expect(first.locator(".mistake").first).to_contain_text("another side, day or window")
    assert_sound(visit(table.link() + "/courier", PHONE, "ru"))
