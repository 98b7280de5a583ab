"""A campaign's open scene."""

from pathlib import Path

import pytest

from voevoda import Illegal, Seat, say
from voevoda.app import campaigns, chronicles, hero_sheets, missions, party, scenes, seating, transfers
from voevoda.campaign import missions as plans
from voevoda.campaign import party_store, sources
from voevoda.campaign.overview import overview
from voevoda.chronicle import documents, formats
from voevoda.engine.game import Game
from voevoda.games import scenarios
from voevoda.games.skirmish.sheets import FighterSheet
from voevoda.storage import saved_games
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store

SPIKING = ['Lev: move to "Gun pits"', "Lev: check craft vs 2 [6 6 2]", *["Lev: advance Guns"] * 3]
RATS = {"game": "skirmish", "heroes": [{"name": "X", "fighting": 1, "might": 1, "grace": 1}]}
RATS["foes"] = [{"name": "Rats", "rank": 1, "toughness": 1}]
OLGA = FighterSheet.read({"name": "Olga", "fighting": 2, "might": 2, "grace": 2})


def scene(ford, *commands):
    game = Game(scenes.present(ford.store, ford.id))
    for command in commands:
        game.send(command)
    return game


def encounter(**more):
    return sources.encounter(scenarios.read_data(RATS | more))


def apart(ford, *heroes, **more):
    return Game(campaigns.begin_fight(ford.store, ford.id, encounter(**more), heroes))


def test_a_whole_evening_is_one_game(ford):
    evening = scene(ford, "Ada: check perception vs 1 [4 4 4]")
    assert (evening.view()["calm"], evening.players) == (True, ["Ada", "Lev"])
    scenes.bring(ford.store, ford.id, encounter())
    scene(ford, "turn Ada", "attack Rats [6 6 6]", "hit [6]", "end", "set Ada wounds 1")
    assert evening.outcome == "heroes"
    missions.bring(ford.store, ford.id, ford.guns.id)
    shown = evening.view(Seat("Ada"))
    assert (shown["calm"], list(shown["fighters"]), list(shown["clocks"])) == (
        True,
        ["Ada", "Lev", "Sentries", "Sergeant"],
        ["Guns"],
    )
    assert (ford.guns.stage, ford.hero("Ada").wounds) == ("fighting", 1)
    assert len(saved_games.games(ford.store)) == 2


def test_the_guns_are_a_clock_and_each_mission_keeps_its_own_outcome(ford):
    missions.bring(ford.store, ford.id, ford.guns.id)
    evening = scene(ford, *SPIKING, "calm They slip away")
    assert (ford.guns.stage, ford.guns.outcome, evening.view()["fighters"]["Sentries"]["standing"]) == (
        "fought",
        "heroes",
        3,
    )
    spring = plans.find(ford.war, "The healing spring").id
    missions.bring(ford.store, ford.id, spring)
    assert (list(evening.view()["fighters"])[2:], evening.view()["places"]) == (["Steel hounds"], {})
    evening.send("stop foes")
    missions.confirm(ford.war, ford.guns.id)
    missions.confirm(ford.war, spring)
    results = [say(event) for entry in evening.log() if not entry.undone for event in entry.events][-2:]
    assert results == ["Mission accomplished: Spike the guns (Ford).", "Mission failed: The healing spring (Grove)."]
    ford.war.send("undo")
    assert ([each.stage for each in plans.of(ford.war)], ford.sabotaged()) == (["won", "fought"], {"Ford": 3})


def test_one_undo_takes_a_hidden_mission_out_of_the_scene_and_hides_it_again(ford):
    mission = ford.pin({"kind": "veil", "force": "Wardens"}, hidden=True, clock={"name": "Rite", "size": 2})
    evening = scene(ford)
    before = evening.view(Seat("Ada"))
    assert missions.bring(ford.store, ford.id, mission).game == missions.bring(ford.store, ford.id, mission).game
    assert evening.view()["clocks"]["Rite"]["wins"] == "heroes"
    evening.send("undo")
    assert (evening.view(Seat("Ada")), plans.get(ford.war, mission).stage) == (before, "open")
    assert "Raid" not in str([evening.log(Seat("Ada")), overview(ford.store, ford.id, Seat("Ada"))])


def test_what_is_hidden_in_an_encounter_stays_hidden(ford):
    lurker = {"name": "Lurker", "rank": 1, "toughness": 1, "secret": "everything"}
    doom = {"name": "Doom", "size": 2, "secret": True}
    scenes.bring(ford.store, ford.id, encounter(name="Ambush", foes=[lurker], clocks=[doom], notes="Trapdoor"))
    evening = scene(ford)
    told, known = (str([evening.view(*seat), evening.log(*seat)]) for seat in ([Seat("Ada")], []))
    assert [(word in told, word in known) for word in ("Ambush", "Lurker", "Doom", "Trapdoor")] == [(False, True)] * 4


def test_foes_brought_into_a_fight_are_numbered_reinforcements(ford):
    scenes.bring(ford.store, ford.id, encounter())
    evening = scene(ford, "declare Rats attack Ada")
    scenes.bring(ford.store, ford.id, encounter())
    shown = evening.view()
    assert (shown["round"], shown["declaration"]["actor"], list(shown["fighters"])[2:]) == (
        1,
        "Rats",
        ["Rats", "Rats 2"],
    )


def test_the_partys_changes_reach_the_scene_and_are_undone_from_either_place(ford):
    evening = scene(ford, "set Ada wounds 3")
    party.rest(ford.store, ford.id)
    assert evening.view()["fighters"]["Ada"]["wounds"] == 0
    party.revert(ford.store, ford.id)
    assert evening.view()["fighters"]["Ada"]["wounds"] == 3
    party.adjust(ford.store, ford.id, "Ada", wounds=1)
    evening.send("undo")
    assert ford.hero("Ada").wounds == 3
    party.set_hero(ford.store, ford.id, OLGA)
    party.dismiss(ford.store, ford.id, "Ada")
    assert evening.players == ["Lev", "Olga"]
    party.revert(ford.store, ford.id)
    assert (sorted(evening.players), ford.hero("Ada").wounds) == (["Ada", "Lev", "Olga"], 3)


def test_a_change_is_not_reverted_over_later_play(ford):
    evening = scene(ford, "set Ada wounds 3")
    party.rest(ford.store, ford.id)
    evening.send("set Ada karma 0")
    with pytest.raises(Illegal) as refusal:
        party.revert(ford.store, ford.id)
    assert (refusal.value.kind, ford.hero("Ada").wounds) == ("campaigns.played_since", 0)


def test_the_party_cannot_rest_while_the_scene_is_in_rounds(ford):
    scenes.bring(ford.store, ford.id, encounter())
    evening = scene(ford, "declare Rats attack Ada")
    for change in party.rest, scenes.open_anew:
        with pytest.raises(Illegal) as refusal:
            change(ford.store, ford.id)
        assert refusal.value.kind == "campaigns.in_rounds"
    evening.send("calm The rats scatter")
    party.rest(ford.store, ford.id)


@pytest.mark.parametrize("ending", ["stop heroes", "calm They give up"])
def test_a_hero_who_goes_apart_comes_back_with_their_wounds(ford, ending):
    evening, fight = scene(ford), apart(ford, "Ada")
    games = [scenes.present(ford.store, ford.id, Seat(name)).game for name in ("Ada", "Lev")]
    assert (games, evening.players) == ([fight.journal.game, evening.journal.game], ["Lev"])
    fight.send("set Ada wounds 2")
    fight.send(ending)
    assert scenes.present(ford.store, ford.id, Seat("Ada")).game == evening.journal.game
    assert evening.view()["fighters"]["Ada"]["wounds"] == 2
    evening.send("undo")
    assert ford.hero("Ada").wounds == 2


def test_a_hero_who_is_taken_out_stays_out_until_recalled(ford):
    evening = scene(ford, "set Ada wounds 2", "remove Ada")
    scenes.present(ford.store, ford.id, Seat("Ada"))
    assert evening.players == ["Lev"]
    scenes.recall(ford.store, ford.id)
    assert evening.view()["fighters"]["Ada"]["wounds"] == 2


def test_traits_uses_and_lasting_marks_are_carried_and_a_rest_gives_back_only_talents(ford):
    evening = scene(ford, "add talent Lev Luck uses 1", "Lev: use Luck", 'Lev: use "Iron spikes"')
    for command in "mark Lev cursed own -1 ends gm", "mark Lev winded own -1 ends end_of_turn", "condition Lev +prone":
        evening.send(command)
    hero_sheets.save(hero_sheets.draft_of(ford.store, ford.id, "Lev", "en"), ford.id, by_gm=False)
    fight = apart(ford, "Lev")
    lev = fight.view()["fighters"]["Lev"]
    assert (lev["uses"], lev["conditions"]) == ({"Iron spikes": 1, "Luck": 0}, ["cursed"])
    assert fight.view()["conditions"]["cursed"]["own"] == -1
    fight.send("stop heroes")
    party.rest(ford.store, ford.id)
    lev = scene(ford).view()["fighters"]["Lev"]
    assert (lev["uses"], lev["conditions"]) == ({"Iron spikes": 1, "Luck": 1}, [])


def test_a_campaign_keeps_its_check_and_its_notes(ford):
    check = scene(ford, "set game check pool", "jot The ferryman lies").view()["check"]
    scenes.bring(ford.store, ford.id, encounter(rules={"check": "2d6"}))
    evening = Game(scenes.open_anew(ford.store, ford.id))
    assert (evening.view()["check"], evening.view()["notes"], evening.players) == (
        check,
        "The ferryman lies",
        ["Ada", "Lev"],
    )
    assert scenes.open_anew(ford.store, ford.id).game == evening.journal.game
    fight = apart(ford, "Ada", rules={"dares": 1}).view()
    assert (fight["check"], fight["rules"]["dares"]) == (check, 1)
    assert apart(ford, "Lev", rules={"check": "2d6"}).view()["check"] != check


def test_a_renamed_hero_keeps_link_side_and_past(ford):
    token, first = campaigns.tokens(ford.store, ford.id)["Ada"], apart(ford)
    for command in "turn Ada anyway", "attack Rats [6 6 6]", "hit [6]", "end":
        first.send(command)
    scenes.rename(ford.store, ford.id, "ada", "Zoe")
    evening = scene(ford, "set Zoe wounds 1")
    bearer = seating.admit(ford.store, token)
    seats = [seating.seat_at(ford.store, bearer, game.journal.game) for game in (evening, first)]
    assert (seats, ford.hero("Zoe").wounds) == ([Seat("Zoe"), Seat("Ada")], 1)
    story = formats.markdown(documents.write(chronicles.of_campaign(ford.store, ford.id, Seat("Zoe")), "account", "en"))
    assert ("Zoe attacked Rats" in story, "Ada" in story) == (True, False)
    evening.send("undo 2")
    assert seating.admit(ford.store, token).seat == Seat("Ada")


def test_a_hero_cannot_take_the_name_of_one_who_is_away(ford):
    evening, _ = scene(ford), apart(ford, "Lev")
    with pytest.raises(Illegal):
        evening.send("rename Ada to lev")
    assert evening.players == ["Ada"]


def test_the_scene_and_its_mission_travel(ford):
    missions.bring(ford.store, ford.id, ford.guns.id)
    scene(ford, *SPIKING)
    exported, clean = transfers.export_campaign(ford.store, ford.id), Store(None)
    campaigns.begin_example(clean, "ru")  # so that no id is what it was
    copy = transfers.import_file(clean, exported.encode(), "file").id
    assert transfers.export_campaign(clean, copy) == exported
    assert Game(scenes.present(clean, copy)).view() == scene(ford).view()
    assert plans.of(plans.war_of(clean, copy))[0].outcome == "heroes"


def test_a_deleted_scene_gives_way_to_a_new_one(ford):
    saved_games.delete(scene(ford, "set Ada wounds 2").journal)
    assert scene(ford).players == list(party_store.present(ford.store, ford.id).members)


def test_the_chronicle_tells_each_part_of_a_scene_on_its_own_day(ford):
    evening = scene(ford, "Ada: say We go tonight")
    missions.bring(ford.store, ford.id, ford.guns.id)
    scene(ford, *SPIKING)
    missions.confirm(ford.war, ford.guns.id)
    for command in "resolve", "resolve":
        ford.war.send(command)
    evening.send("Ada: say Good morning")
    story = formats.markdown(documents.write(chronicles.of_campaign(ford.store, ford.id), "account", "en"))
    marks = [
        "Day 1",
        "We go tonight",
        "### Spike the guns",
        "Back at the war",
        "Sabotage left",
        "Day 2",
        "Good morning",
    ]
    assert sorted(marks, key=story.index) == marks
    assert story.count("Mission accomplished") == 1


def test_a_campaign_of_format_1_gets_a_scene_in_which_a_rest_refills_karma(store):
    exported = (Path(__file__).parent.parent / "released/format-1").rglob("*ampaign*.json")
    campaign = transfers.import_file(store, next(exported).read_bytes(), "file").id
    for fight in overview(store, campaign)["fights"]:
        if fight["outcome"] is None:
            Game(Journal(store, fight["id"])).send("stop heroes")
    evening = Game(scenes.present(store, campaign))
    for command in "set Ada karma 0", "rest":
        evening.send(command)
    scenes.bring(store, campaign, encounter())
    assert (evening.view()["fighters"]["Ada"]["karma"], list(evening.view()["fighters"])) == (2, ["Ada", "Lev", "Rats"])
