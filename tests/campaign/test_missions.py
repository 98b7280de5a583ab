from concurrent.futures import ThreadPoolExecutor

import pytest

from voevoda import DISPLAY, Illegal, Seat, StorageError, Unreadable, say
from voevoda.app import campaigns, chronicles, missions, party
from voevoda.campaign import missions as plans
from voevoda.campaign import stakes
from voevoda.campaign.missions import war_of
from voevoda.campaign.overview import known_missions, overview
from voevoda.campaign.seating import seat_in
from voevoda.engine.game import Game
from voevoda.storage import mission_results
from voevoda.storage.store import Store

WON = "Mission accomplished: Spike the guns (Ford)."


def standing(game, seat=None):
    log = game.log(seat) if seat else game.log()
    return [say(event) for entry in log if not entry.undone for event in entry.events]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize(("won", "difficulty"), [(True, 7), (False, 4)])
def test_the_bundled_sabotage_changes_the_enemys_damage_difficulty(store, lang, won, difficulty):
    war = war_of(store, campaigns.begin_example(store, lang))
    missions.confirm(war, plans.of(war)[0].id, won)
    (traditions, _), (wardens, *_), (crossing,) = war.state.sides, war.state.forces, war.state.objectives
    war.send(f"{traditions}: assault {crossing} with {wardens}")
    events = war.send("resolve [=0] [=0] [=2] [=0] [=1]")
    assert [event.facts["difficulty"] for event in events if event.facts.get("roll") == "damage"] == [difficulty]


def test_a_won_fight_lands_once_and_shows_in_both_logs(ford):
    fight = ford.play("stop heroes")
    assert ford.sabotaged() == {}
    assert len(missions.confirm(ford.war, ford.guns.id)) == 2
    assert missions.confirm(ford.war, ford.guns.id) == []
    assert ford.sabotaged() == {"Ford": 3}
    assert standing(ford.war).count(WON) == standing(fight, Seat("Ada")).count(WON) == 1


def test_taps_from_several_connections_at_once_land_once(tmp_path):
    campaign = campaigns.begin_example(Store(tmp_path / "db"), "en")
    wars = [war_of(Store(tmp_path / "db"), campaign) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        landed = list(pool.map(lambda war: missions.confirm(war, 1, False), wars))
    assert sorted(map(len, landed)) == [0, 0, 0, 2]
    assert len(wars[0].state.modifiers) == 1


def test_a_failure_to_write_the_second_log_leaves_the_first_untouched(ford, monkeypatch):
    def fail(*_):
        raise StorageError("store.full")

    ford.play("stop heroes")
    war = ford.war
    monkeypatch.setattr(mission_results, "follow", fail)
    with pytest.raises(StorageError):
        missions.confirm(war, ford.guns.id)
    assert (war.view()["forces"]["Battery"]["sabotaged"], ford.guns.stage, len(war.log())) == ({}, "fought", 1)


@pytest.mark.parametrize("undo", [lambda war, mission: war.send("undo"), missions.retract])
def test_either_undo_takes_the_result_from_the_war_the_fight_and_the_campaign(ford, undo):
    fight, before = ford.play("stop heroes"), ford.war.view()
    missions.confirm(ford.war, ford.guns.id)
    undo(ford.war, ford.guns.id)
    assert (ford.war.view(), ford.guns.stage) == (before, "fought")
    assert WON not in standing(fight) + standing(ford.war)
    ford.war.send("redo")
    assert (ford.sabotaged(), ford.guns.stage, standing(fight).count(WON)) == ({"Ford": 3}, "won", 1)


def test_an_undone_result_can_be_confirmed_the_other_way(ford):
    missions.confirm(ford.war, ford.guns.id, True)
    with pytest.raises(Illegal):
        missions.confirm(ford.war, ford.guns.id, False)
    missions.retract(ford.war, ford.guns.id)
    missions.confirm(ford.war, ford.guns.id, False)
    assert (ford.sabotaged(), [each.reason for each in ford.war.state.modifiers]) == ({}, ["Spike the guns"])


def test_later_commands_go_with_a_result_only_by_consent(ford):
    missions.confirm(ford.war, ford.guns.id, True)
    ford.war.send("Traditions: move Wardens to Ford")
    with pytest.raises(Illegal) as refusal:
        missions.retract(ford.war, ford.guns.id)
    assert refusal.value.facts == {"later": 1}
    missions.retract(ford.war, ford.guns.id, 1)
    assert (ford.sabotaged(), ford.war.state.sides["Traditions"].orders) == ({}, [])


def test_a_fight_cannot_be_unwon_while_the_war_has_its_result(ford):
    fight = ford.play("stop heroes")
    missions.confirm(ford.war, ford.guns.id)
    fight.send("set Ada karma 9")
    with pytest.raises(Illegal):
        fight.send("undo 2")
    fight.send("undo")
    assert (fight.outcome, ford.hero("Ada").karma) == ("heroes", 2)
    ford.war.send("undo")
    fight.send("undo")
    assert fight.outcome is None


def test_an_undecided_mission_needs_the_storytellers_word(ford):
    assert ford.play().journal.game == ford.play("stop draw").journal.game
    with pytest.raises(Illegal) as refusal:
        missions.confirm(ford.war, ford.guns.id)
    assert refusal.value.kind == "campaigns.say_how"


@pytest.mark.parametrize(
    ("stake", "told"),
    [
        ("sabotage Battery units 2 at Ford", "Technocracy, sabotage: 2 × Battery #1-2 lost the weapon bonus."),
        ("маскировка Wardens", "Traditions: 5 × Wardens #2-6 veiled for day 1."),
        ("healing Wardens units 3", "Traditions: 1 × Wardens #1 healed and back in the field."),
        ("objective Crossing", "Traditions took Crossing!"),
        ("modifier roll damage dice 2 at Ford", "New modifier. Traditions, damage, dice +2, at Ford (Raid)."),
    ],
)
def test_each_kind_of_stake_lands(ford, stake, told):
    ford.war.send("destroy 1 Wardens")
    mission = ford.pin(stakes.parse(stake))
    foreseen = plans.foresee(ford.war, plans.get(ford.war, mission).plan, True)
    assert [say(foreseen[-1]), say(missions.confirm(ford.war, mission, True)[-1])] == [told, told]


def test_a_mission_with_nothing_left_to_gain_is_recorded_and_says_why(ford):
    _, why = missions.confirm(ford.war, plans.find(ford.war, "the healing spring").id, True)
    assert say(why).startswith("It changes nothing in the war. Wardens: no unit can do that.")


@pytest.mark.parametrize(
    ("stake", "said"),
    [
        ({"kind": "sabotage", "force": "Batery"}, "Unknown force: “Batery”. Did you mean “Battery”?"),
        ({"kind": "veil"}, "Choose the force for the veil."),
        ({"kind": "modifier", "dice": ""}, "Give either “dice” or “difficulty”."),
        ({"kind": "theft"}, "“theft” is not a stake. Choose from: sabotage, veil, healing, objective, modifier."),
    ],
)
def test_a_bad_stake_is_refused_in_words(ford, stake, said):
    with pytest.raises(Unreadable) as refusal:
        ford.pin(stake)
    assert say(refusal.value) == said


def test_the_enemy_never_hears_of_a_veil(ford):
    party.adjust(ford.store, ford.id, "Lev", side="Technocracy")
    missions.confirm(ford.war, ford.pin({"kind": "veil", "force": "Wardens"}), True)
    assert known_missions(ford.war, ford.id, Seat("Lev")) == []
    assert known_missions(ford.war, ford.id, Seat("Ada"))[-1]["effects"] == []
    ford.war.send("undo")
    assert len(ford.war.log(Seat("Technocracy"))) == len(ford.war.log(DISPLAY)) == 1
    assert ford.war.log(Seat("Traditions"))[-1].events[0].kind == "game.undone"


def test_the_enemys_commander_cannot_watch_a_missions_fight(ford):
    party.adjust(ford.store, ford.id, "Lev", side="Technocracy")
    missions.play(ford.store, ford.id, ford.guns.id, ["Ada"])
    for seat, knows in (Seat("Ada"), True), (Seat("Lev"), False), (DISPLAY, False):
        assert ("Spike the guns" in str(overview(ford.store, ford.id, seat) | {"about": ""})) == knows
        assert len(chronicles.of_campaign(ford.store, ford.id, seat).fights) == knows


def test_players_see_neither_hidden_missions_nor_the_storytellers_notes(ford):
    ford.pin({"kind": "veil", "force": "Wardens"}, hidden=True)
    shown = known_missions(ford.war, ford.id, Seat("Ada"))
    assert [each["name"] for each in shown] == ["Spike the guns", "The healing spring"]
    assert not {"stake", "price", "foes"} & set(shown[0])
    assert known_missions(ford.war, ford.id, DISPLAY) == known_missions(ford.war, ford.id, Seat("Stranger")) == []


def test_an_unpinned_mission_comes_back(ford):
    guns = ford.guns
    missions.unpin(ford.war, guns.id)
    assert len(plans.of(ford.war)) == 1
    missions.pin_again(ford.war, guns.id)
    assert ford.guns == guns


def test_an_open_game_sees_a_result_that_another_landed(ford):
    fight = ford.play("stop heroes")
    watching = Game(fight.journal)
    missions.confirm(ford.war, ford.guns.id)
    watching.send("note Well done")
    assert standing(watching)[-2:] == [WON, "Note (GM): Well done"]


@pytest.mark.parametrize(("fog", "hidden"), [("yes", True), ("yes", False), ("no", True)])
@pytest.mark.parametrize("won", [True, False])
def test_a_modifier_does_not_tell_the_enemy_of_a_secret_mission(ford, fog, hidden, won):
    ford.war.send(f"set game fog {fog}")
    on_enemy = {"kind": "modifier", "side": "Technocracy", "dice": -1}
    missions.confirm(ford.war, ford.pin(on_enemy, on_enemy, hidden=hidden), won)
    ford.war.send("Traditions: move Wardens to Ford")
    ford.war.send("resolve")
    ford.war.send("resolve")
    for seat in Seat("Technocracy"), DISPLAY:
        assert "Raid" not in str([ford.war.view(seat), ford.war.log(seat)])


@pytest.mark.parametrize("stake", ["modifier side Technocracy dice -1", "sabotage Guards"])
def test_the_winners_learn_in_fog_what_their_mission_did(ford, stake):
    ford.war.send("set game fog yes")
    mission = ford.pin(stakes.parse(stake))
    missions.confirm(ford.war, mission, True)
    told = f"It has had its effect: {say(plans.get(ford.war, mission).plan.stake.described())}."
    assert standing(ford.war, Seat("Traditions"))[-1] == told
    assert [say(each) for each in known_missions(ford.war, ford.id, Seat("Ada"))[-1]["effects"]] == [told]


def test_a_result_waits_while_the_orders_are_sealed(ford):
    ford.war.send("seal")
    with pytest.raises(Illegal) as refusal:
        missions.confirm(ford.war, ford.guns.id, True)
    assert (refusal.value.kind, ford.guns.stage, ford.sabotaged()) == ("campaigns.sealed", "open", {})
    ford.war.send("resolve")
    assert missions.confirm(ford.war, ford.guns.id, True)


@pytest.mark.parametrize("stake", ["veil Wardens", "modifier roll command dice 2 days 1"])
def test_at_a_day_a_sitting_a_stake_lasts_the_coming_day_and_no_longer(ford, stake):
    ford.war.send("set game pace day")
    ford.war.send("resolve")
    missions.confirm(ford.war, ford.pin(stakes.parse(stake)), True)

    def in_force():
        return bool(ford.war.view()["modifiers"] or ford.war.view()["forces"]["Wardens"]["veiled"])

    assert (ford.war.view()["day"], in_force()) == (2, True)
    ford.war.send("award Crossing to Traditions")
    ford.war.send("revoke Crossing")
    ford.war.send("resolve")
    assert (ford.war.view()["day"], in_force()) == (3, False)


def test_a_stake_at_a_front_that_has_left_the_war_is_in_vain(ford):
    ford.war.send("add front Moor")
    mission = ford.pin(stakes.parse("modifier dice 1 at Moor"))
    ford.war.send("remove Moor")
    assert say(missions.confirm(ford.war, mission, True)[-1]).endswith("“Moor” is no longer in the war.")
    assert ford.war.view()["modifiers"] == []


def test_missions_and_links_follow_the_wars_names_and_their_undo(ford):
    party.adjust(ford.store, ford.id, "Ada", side="Traditions")
    ford.war.send("add objective Grove at Grove")  # a namesake, which stays as it is
    raid = ford.pin(
        stakes.parse("objective Grove"), stakes.parse("modifier side Technocracy dice 1 at Grove"), front="Grove"
    )
    before = plans.of(ford.war)
    for old, new in ("Battery", "Guns"), ("Traditions", "Mages"), ("Technocracy", "Union"), ("front Grove", "Wood"):
        ford.war.send(f"rename {old} to {new}")
    plan = plans.get(ford.war, raid).plan
    assert (plan.front, plan.side, plan.stake.objective, plan.stake.side) == ("Wood", "Mages", "Grove", "Mages")
    assert (plan.price.modifier.side, plan.price.modifier.at) == ("Union", "Wood")
    assert seat_in(ford.store, ford.id, Seat("Ada"), ford.war.journal.game) == Seat("Mages")
    assert "Guns" in say(missions.confirm(ford.war, ford.guns.id, True)[-1])
    ford.war.send("undo 5")
    assert plans.of(ford.war) == before
    assert seat_in(ford.store, ford.id, Seat("Ada"), ford.war.journal.game) == Seat("Traditions")
