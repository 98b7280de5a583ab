import re
from html import unescape
from pathlib import Path

import pytest

from voevoda import library
from voevoda.app import party
from voevoda.builder import conversion
from voevoda.builder.blueprints import blueprint
from voevoda.builder.drafts import Draft
from voevoda.builder.review import Review, finished
from voevoda.campaign import party_store
from voevoda.core.seats import DISPLAY, Seat
from voevoda.games import scenarios
from voevoda.locale import LANGUAGES, say
from voevoda.storage import saved_games, seats

ROSTERS = Path(__file__).parent.parent / "rosters" / "files"
EVERYTHING = [
    """
game: skirmish
name: "no"
about: "<b>bold</b>: & more"
rules: {check_dice: 4, pierce: per_hit, drama_points: 0, own_check: yes}
weapons: [{name: axe, piercing: 1}, {name: "Whip, long", damage: 2d6-3, skill: shooting, interrupt: -1}, pistol]
conditions: [{name: prone, own: -2}, {name: cursed, attacks: 1, ends: end_of_turn}]
heroes:
  - name: name
    fighting: 0
    might: 3
    grace: 2
    toughness: 7
    defence: 1
    wounds: 2
    damage: 1d6
    weapons: [axe, {name: axe, piercing: 0}, {name: rifle, reload: no, broken: yes}, {name: "Whip, long"}, bare hands]
    skills: {"lore, old": 2, stealth: 1, name: 1}
    talents: [dual wield, extra damage -1]
    conditions: [prone, cursed, soggy, hidden]
    tags: ["big, red", light]
allies: [{name: Dog, rank: 0, might: 1}]
foes: [{name: Rats, count: 3, rank: 2, grace: 0, toughness: 1, secret: everything, armour: heavy}]
""",
    """
game: skirmish
opening: calm
notes: "one\\ntwo"
rules:
  dares: 1
  check: {dice: 2 + group, sides: 10, keep: 2, add: skill - opposition, every: 3, bands: [{}, {from: -1, successes: 2}]}
traits: [{name: light, text: Quick., when: wounded, interrupt: 1}, {name: Keen, piercing: 1}]
weapons: [{name: sling, damage: 1d4, ranged: yes, properties: [Keen]}]
conditions: [{name: stuck, jams: yes}]
places: [Street, {name: Roof, effort: 2, gives: high ground}, {name: Mud, gives: stuck}, {name: Fog, gives: damp}]
clocks: [{name: Bell, size: 3, filled: 1, skill: craft, vs: 2, at: Roof, wins: heroes, secret: yes}]
heroes:
  - name: Bea
    fighting: 3
    might: 2
    grace: 4
    at: Roof
    karma: 1
    notes: Owes money.
    weapons: [sling, {name: sling, properties: []}, {name: axe, damage: 3, properties: [{name: Keen, piercing: 0}]}]
    talents: [dual wield, light, {name: Berserk, when: melee, damage: 1, dares: 1}]
    gear: [rope, {name: Shield, defence: 1, broken: yes}, {name: Hook, skill: stealth, successes: 1, uses: 2, left: 1}]
foes: [{name: Imps, alias: Shapes, count: 2, rank: 1, toughness: 1, ranged: yes, weapons: [club]}]
""",
    "{game: skirmish, rules: {check: pool}, allies: [{name: A, fighting: 1, might: 1, grace: 1}]}",
    "{game: skirmish, rules: {check: {dice: 4, success_on: 7 - skill}}, allies: [{name: A, rank: 1, might: 1}]}",
    """
game: war
rules: {difficulty: 6, tens: double, fog: yes, ones_cancel: never, pace: day, consent: routine}
terrain: {name: sea, A - B: coast}
fronts: [name, A - B, reserve]
roads: []
layout: {name: [0, 100]}
sides:
  - name: command
    alliance: north
    commander: {command: 0, control: 5, specialities: [control, command]}
    forces: [{name: Mages, people: 35, dice: 6, sphere: 4, quintessence: no, at: reserve, weapons: 4}]
  - {name: B, commander: {intelligence: 0, manipulation: 1}, forces: [{name: C, units: 1, dice: 0, quintessence: yes}]}
  - {name: Idle, autopilot: yes, commander: {command: 1, control: 1}}
  - name: Deep
    commander: {command: 1, control: 1}
    forces: [{name: K, units: 2, dice: 9, at: name, moves: sea, speed: 3, size: 1, supports: yes, noun: [eel, eels]}]
objectives: [{name: O, kind: custom, at: name, reward: none, effects: [{dice: -1, at: A - B, days: 2, enemies: yes}]}]
modifiers: [{side: command, roll: damage, difficulty: 1, once: yes, reason: war}]
victory: [{side: B, survive: 3}, {side: command, hold: [O]}]
""",
]


class Bench:
    """A draft's page, as its script would use it."""

    def __init__(self, host, url):
        self.host, self.url = host, url
        self.draft = Draft(host.store, int(url.rpartition("/")[2]))

    @classmethod
    def open(cls, host, how):
        return cls(host, host.client.post(f"/s/{host.gm}/drafts/{how}").json()["go"])

    def card(self, name=None):
        cards = self.draft.read()
        return next(each for each in cards.walk() if name in (None, each.name, each.kind))

    def do(self, do, card=None, field="", value="", **more):
        edit = {"do": do, "card": self.card(card).id, "field": field, "value": value, **more}
        opened = [each.id for each in self.draft.read().walk()]
        return self.host.client.post(f"{self.url}/edits", json={"edits": [edit], "opened": opened}).json()

    def roster(self, data, card=None, **query):
        return self.host.client.post(f"{self.url}/roster", content=data, params={"card": self.card(card).id, **query})

    @property
    def data(self):
        return conversion.brief(finished(self.draft.read()))

    def derived(self, card):
        return [f"{say(each.what)}: {say(each.why)}" for each in Review(self.draft.read()).derived[self.card(card).id]]


def faults(reply):
    found = re.findall(r'<p class="fault" id="card-\w+?-(?:(\w+)-)?fault">(.*?)</p>', reply["html"])
    return {field: unescape(words) for field, words in found}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("source", [*scenarios.EXAMPLES, *range(len(EVERYTHING))])
def test_a_scenario_comes_out_of_the_builder_as_it_went_in(host, source, lang):
    written = (
        EVERYTHING[source] if isinstance(source, int) else scenarios.example(source, lang).read_text(encoding="utf-8")
    )
    host.client.cookies.set("lang", lang)
    url = host.client.post(f"/s/{host.gm}/drafts/file?file=a.yaml", content=written).json()["go"]
    page = Bench(host, url).do("set", None, "about", scenarios.read_text(written, "").about or "")["html"]
    assert not re.search(r"builder\.\w|<b>bold", page)
    downloaded = host.client.get(f"{url}/file").text
    assert scenarios.read_text(downloaded, "").normal_form() == scenarios.read_text(written, "").normal_form()


def test_the_file_spells_out_no_defaults(host):
    bench = Bench.open(host, "new/skirmish")
    bench.do("add", None, "heroes")
    bench.do("add", "Hero", "weapons", "long sword")
    bench.do("set", "Hero", "toughness", "4")
    bench.do("set", "Hero", "armour", "none")
    bench.do("add", None, "foes", "mooks")
    bench.do("set", "rules", "dares", "2")
    assert host.client.get(f"{bench.url}/file").text.splitlines() == [
        "game: skirmish",
        "heroes:",
        *("- name: Hero", "  fighting: 3", "  might: 3", "  grace: 3", "  weapons: [long sword]", "  karma: 1"),
        "foes:",
        "- {name: Mooks, count: 5, rank: 2, toughness: 3, damage: 1d6-1}",
    ]


def test_every_key_of_a_scenario_has_a_field():
    for written in EVERYTHING[1], EVERYTHING[-1]:
        draft = conversion.to_cards(sheet := scenarios.read_text(written, ""), "en")
        seen = {field.name for card in draft.walk() for field in blueprint(draft.kind).form(card)}
        seen |= {kind for card in draft.walk() for kind in blueprint(draft.kind).kinds[card.kind].holds}

        def keys(value):
            if isinstance(value, list):
                yield from (key for each in value for key in keys(each))
            for key in getattr(type(value), "model_fields", ()):
                yield from (key, *keys(getattr(value, key)))

        assert set(keys(sheet)) - seen <= {"game", "roads", "layout"}


def test_derived_numbers_follow_what_is_typed_and_say_why(host):
    fight = Bench.open(host, "examples/horde")
    fight.do("set", "Gleb", "might", "6")
    fight.do("set", "Vesna", "might", "lots")  # another card's slip takes nothing from this one
    assert fight.derived("Gleb") == ["Toughness 7: Might 6 + 1", "Defence 4: equal to Fighting"]
    war = Bench.open(host, "examples/valley")
    war.do("set", "commander", "academics", "")
    assert war.derived("commander")[:2] == [
        "Command 4: Intelligence 4 + 3, the better of Leadership and Strategy, cut to the cap",
        "Command cap 4: Intelligence 4 + 0, the commander's or the adviser's Academics",
    ]
    war.do("set", "Akashics", "people", "35")
    assert war.derived("Akashics") == [
        "Rank 8: 4 for 6 dice, +4 for the best of Sphere, Path and talisman",
        "8 people to a unit: at rank 8; 4 × 8 = 32, and 3 left over",
    ]


@pytest.mark.parametrize(
    ("example", "card", "field", "value", "beside", "words"),
    [
        ("horde", "Gleb", "might", "x", "might", "“x” is not a whole number."),
        ("horde", "Gleb", "grace", "", "grace", "Fill this in"),
        ("horde", "Gleb", "name", "vesna", "name", "vesna"),
        ("horde", "Gleb", "extra_damage", "much", "extra_damage", "“much” is not a whole number."),
        ("horde", "Gleb", "skills", "athletics", "skills", "needs a name and a rating"),
        ("horde", "club", "name", "wand", "damage", "“wand” is not in the weapon table"),
        ("horde", "Hounds", "rank", "", "count", "A group needs its rank."),
        ("horde", "rules", "success_on", "7", "success_on", "from 1 to 6"),
        ("valley", "Base", "name", " ", "name", "cannot be empty"),
        ("valley", "Base", "name", "River", "name", "River"),
        ("valley", "Base", "x", "101", "x", "from 0 to 100"),
        ("valley", "Traditions", "name", "technocracy", "name", "technocracy"),
        ("valley", "Akashics", "people", "3", "people", "takes 8 people"),
        ("valley", "Akashics", "name", "Tanks", "name", "Tanks"),
        ("valley", "commander", "intelligence", "", "intelligence", "Give either"),
        ("valley", "victory", "hold", [], "hold", "Give either"),
    ],
)
def test_a_slip_is_named_beside_its_field_and_nothing_starts(host, example, card, field, value, beside, words):
    bench = Bench.open(host, f"examples/{example}")
    assert words in faults(bench.do("set", card, field, value))[beside]
    assert host.client.post(f"{bench.url}/start").json()["kind"] == "builder.mend_first"
    assert saved_games.games(host.store) == []


def test_a_new_name_reaches_all_that_refers_to_it(host):
    bench = Bench.open(host, "examples/valley")
    for old, new in ("Valley", "Glen"), ("Technocracy", "Union"), ("Spring", "Well"):
        bench.do("set", old, "name", new)
    data = bench.data
    assert [data["objectives"][0][key] for key in ("name", "at", "holder")] == ["Well", "Glen", "Union"]
    assert data["victory"][1] == {"side": "Union", "hold": ["Well"], "survive": 5}
    assert ["River", "Glen"] in data["roads"]


def test_a_removal_is_undone_whole_and_a_typed_word_is_one_step(host):
    bench = Bench.open(host, "examples/valley")
    before = bench.data
    for typed in "W", "Wa", "War":
        bench.do("set", None, "name", typed, typing=True)
    assert faults(bench.do("remove", "Valley")) == {"at": "Fill this in."}
    bench.do("undo")
    assert bench.data == before | {"name": "War"}
    bench.do("undo")
    assert bench.data == before
    assert bench.do("undo")["refusal"] == "There is nothing to undo."
    bench.do("redo")
    assert bench.data["name"] == "War"


def test_roads_are_laid_and_taken_up_and_a_force_changes_sides(host):
    bench = Bench.open(host, "new/war")
    bench.do("add", "Side", "forces")
    bench.do("move", "Force", value=bench.card("Side 2").id)
    bench.do("road", "Front", value=bench.card("Front 2").id)
    bench.do("place", "Front", value=["30", "70"])
    assert (bench.data["roads"], bench.data["layout"]["Front"]) == ([["Front", "Front 2"]], [30, 70])
    assert [len(side.get("forces", ())) for side in bench.data["sides"]] == [0, 1]
    bench.do("road", "Front 2", value=bench.card("Front").id)
    assert "roads" not in bench.data


@pytest.mark.parametrize(
    "edit",
    [
        ("remove", None),
        ("remove", "rules"),
        ("add", None, "rules"),
        ("add", None, "heroes"),
        ("set", None, "roads", ["x"]),
        ("set", "Base", "name", True),
        ("road", "Base", "", "card-gone"),
        ("keep", "Base"),
        ("take", "Traditions", "forces", "no such entry"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_and_changes_nothing(host, edit):
    bench = Bench.open(host, "examples/valley")
    before = bench.draft.read()
    assert bench.do(*edit)["refusal"]
    assert bench.draft.read() == before


def test_a_card_goes_to_the_library_with_its_weapon_and_comes_back_in_another_draft(host):
    one, other = Bench.open(host, "examples/horde"), Bench.open(host, "examples/boss")
    one.do("add", None, "weapons")
    one.do("add", "Gleb", "weapons", "New weapon")
    assert one.do("keep", "Gleb")["news"] == "Saved in the library: Gleb."
    [entry] = (each for each in library.search(host.store, "Gleb") if not each.starter)
    other.do("take", None, "foes", entry.id)
    assert other.data["foes"][-1]["weapons"] == [{"name": "two-handed weapon"}, {"name": "New weapon", "damage": "1d6"}]
    assert "karma" not in other.data["foes"][-1]


def test_saving_over_an_entry_says_so_and_keeps_the_old_one(host):
    bench = Bench.open(host, "examples/horde")
    bench.do("keep", "Gleb")
    assert "already has" in bench.do("keep", "Gleb")["news"]
    bench.do("set", "Gleb", "might", "6")
    assert "replacing your earlier “Gleb”" in bench.do("keep", "Gleb")["news"]
    assert [each.sheet["might"] for each in library.find(host.store, "Gleb", deleted=True).entries] == [4]


@pytest.mark.parametrize(("typed", "damage"), [(None, "1d6+2"), ("1d6-1", "1d6-1")])
def test_new_mooks_fight_with_the_weapon_that_they_are_given_unless_damage_was_typed(host, typed, damage):
    bench = Bench.open(host, "examples/horde")
    bench.do("add", None, "foes", "mooks")
    if typed:
        bench.do("set", "Mooks", "damage", typed)
    page = bench.do("add", "Mooks", "weapons", "rifle")["html"]
    assert finished(bench.draft.read()).set_up().fighters["Mooks"].weapon().damage == damage
    assert ("not in hand while" in page) == bool(typed)


def test_bearers_follow_a_renamed_weapon_and_keep_a_removed_one(host):
    bench = Bench.open(host, "examples/horde")
    bench.do("add", None, "weapons")
    bench.do("add", "Gleb", "weapons", "new weapon")
    bench.do("add", "Gleb", "weapons", "axe")
    weapon = bench.draft.read().held("weapons")[0].id
    for typed in "", "ax", "axe", "axe of doom":
        edit = {"do": "set", "card": weapon, "field": "name", "value": typed, "typing": True}
        host.client.post(f"{bench.url}/edits", json={"edits": [edit]})
    assert bench.data["heroes"][1]["weapons"][1:] == [{"name": "axe of doom"}, {"name": "axe"}]
    host.client.post(f"{bench.url}/edits", json={"edits": [{"do": "remove", "card": weapon}]})
    assert bench.data["heroes"][1]["weapons"][1] == {"name": "axe of doom", "damage": "1d6"}


def test_an_edit_that_is_sent_again_is_made_once(host):
    bench = Bench.open(host, "examples/horde")
    for tap in "a-1", "a-2", "a-1", "a-2":
        bench.do("add", None, "foes", "mooks", tap=tap)
    assert len(bench.data["foes"]) == 5
    for _ in range(2):
        bench.do("undo", tap="a-3")
    assert len(bench.data["foes"]) == 4


def test_a_force_from_the_library_stands_on_the_map_and_one_in_reserve_is_marked(host):
    bench = Bench.open(host, "new/war")
    assert "It stands at Front 2." in bench.do("take", "Side 2", "forces", "old_soldiers")["news"]
    assert bench.data["sides"][1]["forces"][0]["at"] == "Front 2"
    assert "waits in reserve" in bench.roster("name,units,dice\nMilitia,1,2", "Side", kind="forces").text
    assert '<span class="tag">in reserve' in bench.do("remove", "Front 2")["html"]


def test_forces_keep_to_their_terrain(host):
    bench = Bench.open(host, "new/war")
    assert "reserve" in bench.do("take", "Side", "forces", "krakens")["news"]
    assert "Krakens" in faults(bench.do("set", "Krakens", "at", bench.card("Front 2").id))["at"]
    assert not faults(bench.do("set", "Front 2", "terrain", "sea"))
    assert "It stands at Front." in bench.do("take", "Side 2", "forces", "old_soldiers")["news"]
    assert bench.derived("Krakens")[1] == "1 kraken to a unit: as entered; 2 × 1 = 2"
    bench.roster("name,units,dice,moves,at\nBoats,1,2,sea,Bay", "Side", kind="forces", confirmed=True)
    assert bench.data["terrain"] == {"Front 2": "sea", "Bay": "coast"}


def test_a_war_that_would_end_at_once_gets_a_warning_and_no_chances(host):
    bench = Bench.open(host, "new/war")
    bench.do("add", "Side", "forces")
    assert 'id="verdict"' in bench.do("take", "Side 2", "forces", "old_soldiers")["html"]
    page = bench.do("set", "Old soldiers", "at", "")["html"]
    assert ('id="warning-1"' in page, 'id="verdict"' in page) == (True, False)


def test_a_check_is_built_from_a_preset_with_its_chances_in_sight(host):
    bench = Bench.open(host, "examples/horde")
    bench.do("set", "rules", "check_dice", "4")
    usual = bench.do("set", "rules", "check", "total")["html"]
    assert bench.data["rules"] == {"check": "2d6"}
    page = bench.do("set", "rules", "total_sides", "8")["html"]
    assert page.partition("check-chances")[2] != usual.partition("check-chances")[2] != ""
    assert "Only one row" in faults(bench.do("set", "rules", "band_3_successes", "3"))["band_3_from"]
    bench.do("set", "rules", "band_3_from", "12")
    assert bench.data["rules"]["check"]["bands"][-1] == {"from": 12, "successes": 3}
    assert "Did you mean “skill”?" in faults(bench.do("set", "rules", "total_add", "skil"))["total_add"]
    assert faults(bench.do("set", "rules", "check", "count")) == {}
    assert faults(bench.do("set", "rules", "count_success_on", "")) == {"count_success_on": "Fill this in."}
    bench.do("set", "rules", "check", "reconstruction")
    assert bench.data["rules"] == {"check_dice": 4}


def test_a_trait_is_made_kept_and_renamed_for_all_who_bear_it(host):
    bench = Bench.open(host, "examples/horde")
    bench.do("take", None, "traits", "buckler")
    bench.do("add", "Gleb", "gear", "Buckler")
    assert bench.derived("Gleb")[1] == "Defence 5: equal to Fighting, +1 for traits"
    bench.do("add", "Gleb", "talents")
    bench.do("set", "New talent", "defence", "1")
    assert "a trait of its own" in faults(bench.do("set", "New talent", "uses", "2"))["defence"]
    bench.do("undo")
    bench.do("keep", "New talent")
    assert library.search(host.store, "new talent")[0].sheet == {"name": "New talent", "defence": 1}
    bench.do("set", "traits", "name", "Targe")
    assert bench.data["heroes"][1]["gear"] == [{"name": "Targe"}]
    bench.do("add", "Mira", "gear")
    assert "Did you mean “Targe”?" in bench.do("set", "New gear", "name", "Targ")["html"]


@pytest.mark.parametrize(
    ("form", "typed", "told"),
    [
        ("check", {"check": "count"}, "scene.check_set"),
        (
            "check",
            {"check": "total", "total_dice": "3", "band_0_from": "9", "band_0_successes": "1"},
            "scene.check_set",
        ),
        ("trait", {"name": "Lucky coin", "successes": "+1", "uses": "1", "when": "always"}, "scene.trait_given"),
    ],
)
def test_a_game_in_progress_has_the_same_forms(host, form, typed, told):
    game, _ = host.new_game("horde")
    url = f"/s/{host.gm}/games/{game}/forms/{form}"
    assert "data-fetch" in host.client.get(url).text
    [command, *_] = re.findall(r'data-send="(.*?)"', host.client.get(url, params=typed | {"subject": "Gleb"}).text)
    assert told in host.send(game, unescape(command)).text
    assert "data-send" not in host.client.get(url, params=dict.fromkeys(typed, "") | {"check": "x"}).text


def test_a_messy_roster_is_previewed_and_then_reads_as_its_clean_twin(host):
    found = []
    for name in "forces.csv", "forces.excel-ru.csv":
        bench, data = Bench.open(host, "new/war"), (ROSTERS / name).read_bytes()
        before = bench.draft.read()
        assert "Bring in" in bench.roster(data, "Side", kind="forces", file=name).text
        assert bench.draft.read() == before
        bench.roster(data, "Side", kind="forces", file=name, confirmed=True)
        found.append(bench.data)
        assert "replaces" in bench.roster(data, "Side", kind="forces", file=name).text
        bench.do("undo")
        assert bench.draft.read() == before
    assert found[0] == found[1]
    assert len(found[0]["sides"][0]["forces"]) > 1


def test_a_roster_with_a_strange_column_changes_nothing_until_it_is_left_out(host):
    bench, cells = Bench.open(host, "examples/horde"), "Name\tRank\tToughness\tLoot\nOgres\t4\t6\tgold"
    assert "Leave out the column “Loot”" in bench.roster(cells, kind="foes").text
    assert bench.roster(cells, kind="foes", confirmed=True).status_code == 422
    assert len(bench.data["foes"]) == 3
    bench.roster(cells, kind="foes", confirmed=True, skip="Loot")
    assert bench.data["foes"][3] == {"name": "Ogres", "rank": 4, "toughness": 6}


def test_a_whole_bestiary_is_sent_to_the_library(host):
    cells = "name,rank,toughness\n" + "".join(f"Imp {n},1,2\n" for n in range(501))
    assert "501 rows, and a draft takes 500" in Bench.open(host, "new/skirmish").roster(cells, kind="foes").text


def test_a_deleted_draft_comes_back(host):
    bench = Bench.open(host, "examples/horde")
    host.client.post(f"{bench.url}/delete")
    assert host.client.get(bench.url).status_code == 404
    host.client.post(f"{bench.url}/undelete")
    assert "Crawlers" in host.client.get(bench.url).text


@pytest.fixture
def camp(host):
    url = host.client.post(f"{Bench.open(host, 'examples/horde').url}/campaigns").json()["go"]
    return int(url.rpartition("/")[2])


def sheet_of(host, camp, token, name=""):
    return Bench(host, host.client.get(f"/s/{token}/campaigns/{camp}/sheet", params={"name": name}).url.path)


def test_a_player_fills_in_their_hero_and_the_gm_takes_it_all_back(host, camp):
    party.adjust(host.store, camp, "Gleb", wounds=2)
    before = party_store.present(host.store, camp).members["Gleb"]
    token = seats.token(host.store, seat=Seat("Gleb"), campaign=camp)
    for might in "5", "9":
        bench = sheet_of(host, camp, token)
        bench.do("set", None, "might", might)
        host.client.post(f"{bench.url}/hero")
    hero = party_store.present(host.store, camp).members["Gleb"].hero
    assert (hero.toughness, hero.wounds) == (10, 2)
    assert "Take back the player&#39;s changes: Gleb" in host.client.get(f"/s/{host.gm}/campaigns/{camp}").text
    assert host.client.post(f"{bench.url}/take-back").status_code == 403
    host.client.post(f"/s/{host.gm}/drafts/{bench.draft.id}/take-back")
    assert party_store.present(host.store, camp).members["Gleb"] == before
    assert sheet_of(host, camp, token).card().fields["might"] == 4


def test_a_seat_reaches_only_its_own_hero(host, camp):
    token = seats.token(host.store, seat=Seat("Gleb"), campaign=camp)
    own = sheet_of(host, camp, token, "Vesna")
    assert own.card().name == "Gleb"
    assert own.do("set", None, "name", "Vesna")["refusal"]
    assert own.do("keep")["refusal"]
    game, _ = host.new_game("horde")
    strangers = [seats.token(host.store, game, seat) for seat in (Seat("Gleb"), DISPLAY)]
    others = [sheet_of(host, camp, host.gm, "Vesna"), sheet_of(host, camp, host.gm), Bench.open(host, "new/war")]
    for bearer, bench in [*((token, each) for each in others), *((each, own) for each in strangers)]:
        url = f"/s/{bearer}/drafts/{bench.draft.id}"
        replies = [host.client.get(url + path) for path in ("", "/file", "/verdict")]
        replies += [host.client.post(f"{url}/{path}", json={}) for path in ("edits", "hero", "start", "delete")]
        assert {reply.status_code for reply in replies} == {403}
    assert host.client.post(f"/s/{token}/drafts/new/war").status_code == 403


def test_a_new_hero_does_not_overwrite_a_namesake(host, camp):
    bench = sheet_of(host, camp, host.gm)
    bench.do("set", None, "name", "gleb")
    assert host.client.post(f"{bench.url}/hero").json()["kind"] == "game.name_taken"
    bench.do("set", None, "name", "Olga")
    host.client.post(f"{bench.url}/hero")
    assert list(party_store.present(host.store, camp).members) == ["Vesna", "Gleb", "Mira", "Olga"]


def test_an_encounter_is_weighed_against_the_party_and_then_fought_by_it(host, camp):
    bench = Bench.open(host, "new/skirmish")
    host.client.post(f"{bench.url}/campaigns/{camp}/party")
    bench.do("add", None, "foes", "mooks")
    assert bench.data["heroes"][1]["weapons"] == [{"name": "two-handed weapon"}]
    party.adjust(host.store, camp, "Gleb", wounds=2)
    game = host.client.post(f"{bench.url}/campaigns/{camp}/fight").json()["go"].rpartition("/")[2]
    fighters = host.api(host.gm, f"/games/{game}").json()["state"]["fighters"]
    assert (list(fighters), fighters["Gleb"]["wounds"]) == (["Vesna", "Gleb", "Mira", "Mooks"], 2)
