"""Every button of the table sends a command that works, whatever things are called."""

import math
from collections import Counter

import pytest
from web.pressing import TYPED, commands, parse

from voevoda import GM, Seat
from voevoda.app import workers
from voevoda.core.errors import VoevodaError
from voevoda.games.war import map

LONG, ODD = "Ж" * 80, 'A, "the" 1st'
ODD_QUOTED = '"A, ""the"" 1st"'
FIGHT = {
    "game": "skirmish",
    "name": "Odd names",
    "heroes": [{"name": ODD, "fighting": 5, "might": 3, "grace": 4, "weapons": ["pistol", "pistol", "axe"]}],
    "foes": [
        {"name": LONG, "count": 4, "rank": 2, "toughness": 3, "tags": ["fast"], "secret": "everything"},
        {"name": "game", "fighting": 2, "might": 2, "grace": 2, "armour": "heavy", "weapons": ["club", "axe"]},
    ],
}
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
IN_A_TURN = [f"turn {ODD_QUOTED} anyway"]
AFTER_A_CHECK = [*IN_A_TURN, "attack game with 3 [6 6 1]"]

# Nonsense typed into a field, and overrides that must wait for the turn's end. Each of these says so.
FAIR_REFUSALS = {"value.not_damage", "value.unknown_weapon"}
FAIR_REFUSALS |= {"skirmish.declaration_waits", "skirmish.turn_under_way", "skirmish.too_late_to_wield"}


class Table:
    def __init__(self, host, scenario, *played):
        self.host = host
        self.id, self.tokens = host.new_game(scenario)
        self.game = host.client.app.state.open_games.room(self.id).game
        for command in played:
            self.game.send(command)

    def get(self, url):
        response = self.host.client.get(url)
        assert response.status_code == 200, url
        return parse(response.text)

    def page(self, seat=None):
        return self.get(f"/s/{self.host.gm if seat is None else self.tokens[seat]}/games/{self.id}")

    def open(self, page, label):
        opener = next(each for each in page.all(having="data-panel") if label in (each["aria-label"] or each.text))
        return self.get(opener["data-panel"])

    def press(self, page, label, **typed):
        self.game.send(next(command for words, command in commands(page, **typed) if words.startswith(label)))

    def every_page(self, seat):
        pages, opened = [self.page(seat)], set()
        for page in pages:
            urls = {each["data-panel"] for each in page.all(having="data-panel") if "/panels/" in each["data-panel"]}
            pages += [self.get(url) for url in sorted(urls - opened)]
            opened |= urls
        return pages

    def units(self, force):
        return self.game.state.forces[force].units


@pytest.fixture(autouse=True)
def no_workers(monkeypatch):
    monkeypatch.setattr(workers, "warm_up", lambda: None)  # the GM's menu would start a process for the lab


@pytest.mark.parametrize(
    ("scenario", "played", "player"),
    [
        (FIGHT, [], ODD),
        (FIGHT, [f"declare game attack {ODD_QUOTED}"], ODD),
        (FIGHT, IN_A_TURN, ODD),
        (FIGHT, [*AFTER_A_CHECK, "hit game [3]"], ODD),
        (WAR, ["sabotage 2 Blue", "destroy 1 Blue", 'deploy 1 "3" to Camp'], "Red"),
        (WAR, [f"Red: move 4 Blue to {ODD_QUOTED}", "veil 1 Guard", "resolve"], "Red"),
        (WAR, ["destroy 3 Blue", "fate 1 Blue fled", "resolve", f"Red: retreat 1 Blue to {ODD_QUOTED}"], "Red"),
    ],
)
def test_every_button_sends_a_command_that_the_game_takes(host, scenario, played, player):
    table, pressed, refused = Table(host, scenario, *played), set(), set()
    for name in None, player:
        for page in table.every_page(name):
            assert max(Counter(each["id"] for each in page.all(having="id")).values()) == 1
            for _, command in commands(page, dice="1"):
                if command not in ("undo", "redo") and (name, command) not in pressed:
                    pressed.add((name, command))
                    try:
                        table.game.send(command, Seat(name) if name else GM)
                        table.game.send("undo")
                    except VoevodaError as error:
                        refused.add((command, error.kind))
    assert len(pressed) > 100
    assert {(command, why) for command, why in refused if why not in FAIR_REFUSALS} == set()


def test_a_commanders_last_speciality_and_a_fighters_last_tag_can_go(host):
    war, fight = Table(host, WAR), Table(host, FIGHT)
    specialities = next(each for each in war.open(war.page(), "Change: Red").all("div") if each["class"] == "options")
    war.press(specialities, "Command")
    fight.press(fight.open(fight.page(), f"Change: {LONG}"), "Remove the tags")
    assert war.game.view()["sides"]["Red"]["specialities"] == []
    assert fight.game.view()["fighters"][LONG]["tags"] == []


def test_a_force_that_is_named_like_the_enemy_is_ordered_by_its_own_side(host):
    table = Table(host, WAR)
    table.press(table.open(table.open(table.page("Red"), "6 × Blue"), ODD), "Give the order")
    assert table.game.state.sides["Red"].orders[0].units == {"Blue": [1, 2, 3, 4, 5, 6]}


def test_a_commander_can_send_the_sound_units_and_leave_the_sabotaged(host):
    table = Table(host, WAR, "sabotage Blue#1,4")
    form = next(table.open(table.page("Red"), ODD).all("form"))
    assert [(each["max"], each["data-numbers"]) for each in form.all("input", "data-of")] == [
        ("2", "1-1,4-4"),
        ("4", "2-3,5-6"),
    ]


def test_a_decree_on_the_reserve_leaves_the_units_in_the_field_alone(host):
    table = Table(host, WAR, "deploy Blue#5-6 to reserve")
    table.press(table.open(table.page().by_id("reserves"), "Blue"), "Move at once", front=LONG)
    assert table.game.view()["forces"]["Blue"]["at"] == {"Camp": 4, LONG: 2}


def test_the_newly_fallen_unit_is_the_one_reassigned_and_a_decided_fate_can_change(host):
    table = Table(host, WAR, "destroy 2 Blue", "fate Blue#1 killed")
    fallen = table.open(table.page().by_id("reserves"), "Blue")
    table.press(fallen.by_id("fallen-open-Camp"), "Reassign")
    table.press(fallen.by_id("fallen-killed-Camp"), "Fled")
    assert {each.number: each.fate for each in table.units("Blue").values() if each.lost} == {1: "fled", 3: None}


def test_changing_one_kind_of_support_keeps_the_others(host):
    table = Table(host, WAR, "support Red at Camp comms 2")
    table.press(table.open(table.page().by_id("map"), "Camp"), "Set", weapons="3")
    assert table.game.view()["sides"]["Red"]["support"]["Camp"] == {"transport": 0, "comms": 2, "weapons": 3}


def test_a_group_with_the_longest_name_splits_under_the_name_that_is_offered(host):
    table = Table(host, FIGHT)
    table.press(table.open(table.page(), f"Change: {LONG}"), "Split off")
    assert table.game.view()["fighters"][LONG]["standing"] == 2


def test_a_hidden_foe_can_sit_a_round_out_unseen(host):
    table = Table(host, FIGHT)
    table.press(table.page().by_id("stage"), "Sits this round out")
    assert table.game.view()["fighters"][LONG]["acted"]
    assert LONG not in table.page(ODD).text


def test_the_gm_prices_an_improvised_effect_and_draws_another_weapon(host):
    table = Table(host, FIGHT, *AFTER_A_CHECK)
    before = table.game.view()["turn"]["successes"]
    table.press(table.open(table.page(), "Something else"), "Done", cost="2")
    assert table.game.view()["turn"]["successes"] == before - 2
    assert TYPED in table.page().by_id("journal").text
    for command in "end", f"declare game attack {ODD_QUOTED}":
        table.game.send(command)
    table.press(table.page(), "Resolve: axe")
    assert table.game.state.actor.weapon(table.game.state.turn.slot).name == "axe"


def test_the_display_in_fog_names_the_objectives_and_does_not_claim_that_all_are_ready(host):
    display = Table(host, "world").page("")
    assert display.by_id("awaiting").text == "Orders are being given."
    assert "Oasis" in [each.text for each in display.by_id("map").all("text")]
    assert "0 units" not in display.text


def grid(count, across, **options):
    names = [f"Northern Marches {place}" for place in range(count)]
    roads = [[names[place], names[place + 1]] for place in range(count - 1) if (place + 1) % across]
    roads += [[names[place], names[place + across]] for place in range(count - across)]
    fronts = {name: {"in_sight": True, "place": []} for name in sorted(names, key=lambda name: name[::-1])}
    return map.draw({"fronts": fronts, "roads": roads, "sides": [], "objectives": {}}, **options)


@pytest.mark.parametrize(
    ("count", "across", "wide", "width"), [(12, 3, False, 334), (50, 3, False, 334), (50, 7, True, 880)]
)
def test_a_large_map_keeps_its_fronts_apart_its_roads_short_and_its_names_distinct(count, across, wide, width):
    drawn = grid(count, across, wide=wide)

    def pixels(one, other):
        return math.hypot((one[0] - other[0]) * width / 100, (one[1] - other[1]) * drawn.height / 100)

    places = [(front.x, front.y) for front in drawn.fronts]
    assert min(pixels(one, other) for one in places for other in places if one is not other) > 90
    assert sum(pixels(*road) for road in drawn.roads) / len(drawn.roads) < 190
    assert len({tuple(front.label) for front in drawn.fronts}) == count
    assert drawn.height < 1000 or not wide
