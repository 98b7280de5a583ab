"""Every button of a war's page sends a command that works, whatever things are called."""

from collections import Counter

import pytest
from web.pressing import Played, commands

from voevoda import GM, Seat
from voevoda.app import workers
from voevoda.core.errors import VoevodaError

LONG, ODD = "Ж" * 80, 'A, "the" 1st'
ODD_QUOTED = '"A, ""the"" 1st"'
WAR = {
    "game": "war",
    "name": "Odd names",
    "fronts": ["Camp", ODD, LONG],
    "roads": [["Camp", ODD], [ODD, LONG]],
    "sides": [
        {
            "name": "Red",
            "commander": {"command": 6, "control": 5, "willpower": 2, "specialities": ["command"]},
            "forces": [
                {"name": "Blue", "units": 6, "dice": 5, "at": "Camp"},
                {"name": "3", "units": 2, "dice": 5},
            ],
        },
        {
            "name": "Blue",
            "commander": {"command": 4, "control": 4},
            "forces": [{"name": "Guard", "units": 6, "dice": 4, "at": ODD}],
        },
    ],
    "objectives": [{"name": "Hill", "at": ODD, "holder": "Blue"}],
}


@pytest.fixture(autouse=True)
def no_workers(monkeypatch):
    monkeypatch.setattr(workers, "warm_up", lambda: None)  # the GM's menu would start a process for the lab


@pytest.mark.parametrize(
    "played",
    [
        ["sabotage 2 Blue", "destroy 1 Blue", 'deploy 1 "3" to Camp'],
        [f"Red: move 4 Blue to {ODD_QUOTED}", "veil 1 Guard", "resolve"],
        ["destroy 3 Blue", "fate 1 Blue fled", "resolve", f"Red: retreat 1 Blue to {ODD_QUOTED}"],
    ],
)
def test_every_button_sends_a_command_that_the_game_takes(host, played):
    table, pressed, refused = Played(host, WAR, *played), set(), set()
    for name in None, "Red":
        for page in table.every_page(name):
            assert [
                id for id, count in Counter(each["id"] for each in page.all(having="id")).items() if count > 1
            ] == []
            for _, command in commands(page, dice="1"):
                if command.split()[0] not in ("undo", "redo") and (name, command) not in pressed:
                    pressed.add((name, command))
                    try:
                        table.game.send(command, Seat(name) if name else GM)
                        table.game.send("undo")
                    except VoevodaError as error:
                        refused.add((command, error.kind))
    assert len(pressed) > 100
    assert refused == set()


def test_a_commanders_last_speciality_can_go(host):
    table = Played(host, WAR)
    panel = table.open(table.page(), "Change: Red")
    table.press(next(each for each in panel.all("div") if each["aria-label"] == "Speciality in Command"), "no")
    assert table.game.view()["sides"]["Red"]["specialities"] == []


def test_a_force_that_is_named_like_the_enemy_is_ordered_by_its_own_side(host):
    table = Played(host, WAR)
    force = table.open(table.page("Red"), "6 × Blue")
    table.press(table.open(force, ODD), "Give the order")
    table.game.send("undo")
    table.press(force, "Assault: Hill")
    assert [order.units for order in table.game.state.sides["Red"].orders] == [{"Blue": [1, 2, 3, 4, 5, 6]}]


def test_a_commander_can_send_the_sound_units_and_leave_the_sabotaged(host):
    table = Played(host, WAR, "sabotage Blue#1,4")
    form = next(table.open(table.page("Red").by_id("map"), ODD).all("form"))
    stacks = [(each["max"], each["data-of"]) for each in form.all("input", "data-of")]
    assert stacks == [("2", "Blue#1,4"), ("4", "Blue#2-3,5-6")]


def test_a_decree_on_the_reserve_leaves_the_units_in_the_field_alone(host):
    table = Played(host, WAR, "deploy Blue#5-6 to reserve")
    table.press(table.open(table.page().by_id("reserves"), "Blue"), "Move at once")
    assert table.game.view()["forces"]["Blue"]["at"] == {"Camp": 6}


def test_the_newly_fallen_unit_is_the_one_reassigned(host):
    table = Played(host, WAR, "destroy 2 Blue", "fate Blue#1 killed")
    table.press(table.open(table.page().by_id("reserves"), "Blue"), "Lose another")
    units = table.game.state.forces["Blue"].units.values()
    assert {each.number: each.fate for each in units if each.lost} == {1: "killed", 3: None}


def test_changing_one_kind_of_support_keeps_the_others(host):
    table = Played(host, WAR, "support Red at Camp comms 2")
    table.press(table.open(table.page().by_id("map"), "Camp"), "Support: Red", weapons="3")
    assert table.game.view()["sides"]["Red"]["support"]["Camp"] == {"transport": 0, "comms": 2, "weapons": 3}


def test_the_display_in_fog_names_the_objectives_and_does_not_claim_that_all_are_ready(host):
    display = Played(host, "world").page("")
    assert display.by_id("awaiting").text == "Orders are being given."
    assert "Oasis" in [each.text for each in display.by_id("map").all("text")]
    assert "0 units" not in display.text
