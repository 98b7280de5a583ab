"""The scene from a player's seat, and what its sheets refuse. The rules themselves are in `cases/`."""

import json

import pytest

import voevoda
from voevoda import DISPLAY, Seat, VoevodaError
from voevoda.core.errors import DiceNeeded, ScenarioError
from voevoda.games import scenarios

ARN = {"name": "Arn", "fighting": 4, "might": 3, "grace": 2, "weapons": ["axe"], "karma": 1}
OGRE = {"name": "Ogre", "fighting": 3, "might": 3, "grace": 1}
PLAYER = Seat("Arn")


def scene(*commands, **more):
    game = voevoda.load({"game": "skirmish", "opening": "calm", "heroes": [ARN], "foes": [OGRE]} | more, dice="manual")
    for command in commands:
        game.send(command)
    return game


def refusal(game, command, seat=PLAYER):
    with pytest.raises(VoevodaError) as refused:
        game.send(command, seat)
    return refused.value


def all_that_is_known(game, seat):
    said = [voevoda.say(event) for entry in game.log(seat) for event in entry.events]
    return json.dumps([game.view(seat), said], ensure_ascii=False)


def test_a_player_leaves_their_own_name_out_and_can_use_no_other():
    game = scene()
    for command in "check might vs 2 [4 4 1]", "karma", "steady":
        game.send(command, PLAYER)
    assert game.view()["checks"]["Arn"]["successes"] == 3
    assert refusal(game, "Ogre: check might vs 2 [4 4 4]").kind == "game.not_yours"


@pytest.mark.parametrize("command", ["mark Ogre netted own -1 for success", "shed burning", "advance Bell"])
def test_a_player_waits_for_consent_and_asks_for_one_thing_at_a_time(command):
    game = scene(
        "condition Arn +burning", "Arn: check might vs 2 [=2]", clocks={"name": "Bell", "size": 3, "wins": "heroes"}
    )
    game.send(command, PLAYER)
    assert game.view()["checks"]["Arn"]["successes"] == 2
    assert refusal(game, "improvise sings").kind == "scene.request_waits"
    game.send("allow")
    assert game.view()["checks"]["Arn"]["successes"] == 1
    game.send("improvise sings", PLAYER)
    game.send("withdraw", PLAYER)
    assert game.view()["checks"]["Arn"]["request"] is None


@pytest.mark.parametrize(("against", "filled"), [(2, 0), (3, 1)])
def test_in_a_turn_only_an_easier_check_needs_consent_for_a_winning_clock(against, filled):
    game = scene(
        "turn Arn", f"check might vs {against} [=1]", clocks={"name": "Bell", "size": 3, "vs": 3, "wins": "heroes"}
    )
    game.send("advance Bell", PLAYER)
    assert game.view()["clocks"]["Bell"]["filled"] == filled


@pytest.mark.parametrize(
    "command",
    [
        "mark Arn lucky own 1",
        "mark Arn lucky for drama",
        "advance Bell for complication",
        "break Arn Rope",
        "calm",
        "rest",
        "quick waive",
        "end round",
    ],
)
def test_what_is_the_gms_stays_the_gms(command):
    game = scene("add gear Arn Rope", "turn Arn", "check might vs 2 [=1/1]", clocks={"name": "Bell", "size": 3})
    assert refusal(game, command).kind == "game.gm_only"


def test_secret_clocks_notes_true_names_and_secret_rolls_reach_no_player():
    foe = OGRE | {"name": "Vampire", "alias": "Stranger", "notes": "fears garlic"}
    game = scene(foes=[foe], notes="the butler", clocks={"name": "Doom", "size": 1, "wins": "foes", "secret": True})
    for command in (
        "Vampire: check might vs 1 [=1]",
        "roll 1d100 secretly [97]",
        "Stranger: advance Doom",
        "jot a trapdoor",
    ):
        game.send(command)
    assert game.outcome == "foes"
    assert "Doom" not in str(refusal(game, "advance Dom"))
    for seat in PLAYER, DISPLAY:
        known = all_that_is_known(game, seat)
        assert [word for word in ("Vampire", "garlic", "butler", "Doom", "97", "trapdoor") if word in known] == []
    game.send("rename Stranger to Vampire")
    assert "Vampire" in game.view(PLAYER)["fighters"]


def test_a_disguise_put_on_at_the_table_is_not_announced():
    game = scene("rename Ogre to Beggar publicly")
    assert "Ogre" not in all_that_is_known(game, PLAYER)
    assert list(game.view(PLAYER)["fighters"]) == ["Arn", "Beggar"]


def test_a_player_cannot_find_a_hidden_foe_by_taking_a_turn():
    alone, watched = scene(foes=[]), scene(foes=[OGRE | {"secret": "everything"}])
    assert alone.view(PLAYER) == watched.view(PLAYER)
    assert str(refusal(alone, "turn")) == str(refusal(watched, "turn"))


def test_a_player_cannot_find_a_hidden_foe_by_a_full_defence():
    lurker = OGRE | {"name": "Lurker", "fighting": 6, "secret": "everything"}
    alone, watched = (scene("turn Arn anyway", foes=foes) for foes in ([OGRE], [OGRE, lurker]))
    assert refusal(alone, "defend").facts == refusal(watched, "defend").facts
    for game in alone, watched:
        game.send("defend [6 6 4]", PLAYER)
    assert all_that_is_known(alone, PLAYER) == all_that_is_known(watched, PLAYER)
    assert watched.view()["turn"] == alone.view()["turn"]


def test_a_secret_guard_is_met_and_not_announced():
    game = scene(
        "declare Ogre defend for Door",
        "resolve [=2]",
        "end",
        "turn Arn",
        places=["Hall", "Door"],
        foes=[OGRE | {"at": "Door", "secret": "numbers"}],
    )
    assert "move to Door" in [each["command"] for each in game.view(PLAYER)["offers"]]
    assert [voevoda.say(each) for each in game.send("move to Door", PLAYER)] == ["Arn did not get in: Door."]


def test_a_hero_keeps_notes_with_their_lines():
    game = scene()
    game.send('jot "owes Bea\n3 ""crowns"""', PLAYER)
    assert game.view(PLAYER)["fighters"]["Arn"]["notes"] == 'owes Bea\n3 "crowns"'
    assert "notes" not in game.view(DISPLAY)["fighters"]["Arn"]


def test_traits_are_named_in_the_working():
    hero = ARN | {"talents": {"name": "Fury", "successes": 1, "damage": 2}}
    game = scene("turn Arn", heroes=[hero], foes=[OGRE | {"gear": {"name": "Shield", "defence": 1}}])
    said = [voevoda.say(each) for line in ("attack Ogre [4 2 2]", "hit [1]") for each in game.send(line)]
    assert "Successes: 1 on the dice +4 fighting -3 defence (Ogre) -1 target: Shield +1 Fury" in said
    assert "Arn hit Ogre (axe): [1] +2 Fury → 3 damage" in said


@pytest.mark.parametrize(
    ("secret", "working"), [("nothing", "+4 fighting -3 defence (Ogre) +1 target: prone"), ("numbers", "secret")]
)
def test_a_call_for_dice_names_the_target_and_the_modifiers_that_are_known(secret, working):
    call = refusal(scene("turn Arn", foes=[OGRE | {"conditions": "prone", "secret": secret}]), "attack Ogre")
    assert isinstance(call, DiceNeeded)
    assert voevoda.say(call.facts["why"]) == "for the attack on Ogre"
    assert working in voevoda.say(call.facts["working"])


def test_a_speech_is_offered_no_broken_sword():
    def offered(check):
        return {each["subject"] for each in scene("turn Arn", check).view()["offers"] if each["action"] == "complicate"}

    assert "break" in offered("attack Ogre [=1/1]")
    assert offered("check talk vs 1 [=1/1]") == {"attention"}


def test_the_view_says_why_a_target_is_out_of_reach():
    game = scene("turn Arn", places=["Street", {"name": "Roof", "effort": 2}], foes=[OGRE | {"at": "Roof"}])
    [attack] = [each for each in game.view(PLAYER)["offers"] if each["action"] == "attack"]
    assert voevoda.say(attack["hint"]) == "Roof: 2 successes to get there"
    game.send("attack Ogre [=1]")
    game.send("karma")
    assert [(each["action"], each["why"]["kind"]) for each in game.view(PLAYER)["barred"]] == [
        ("hit", "scene.out_of_reach"),
        ("move", "skirmish.too_few_successes"),
    ]


def test_the_scene_is_typed_in_russian():
    game = voevoda.load("вечер", lang="ru", dice="manual")
    for command in (
        "запросить всех разговор против 2 со словами что слышно?",
        "Кир: проверка разговор против Незнакомец разговор [4 4 1]",
        "Кир: применить Златоуст",
        "Кир: продвинуть Длинные языки",
        "Кир: продвинуть Лодка за осложнение",
        "Кир: метка Незнакомец занервничал свои -1 до конца хода за успех",
        "Арн: идти на Улицу",
        "задать Хорь место Крыша",
        "показать Головорезы",
        "заявка Головорезы атака Арна со словами из-за угла",
        "прервать Арна [5]",
        "оборона за Улицу [4 4 4]",
        "конец",
        "сломать Арн Щит за драму",
        "затишье Шайка отступает",
        "отдых",
        "бросок 1к20 втайне [7]",
        "переименовать Грузчики в Тени для игроков",
    ):
        game.send(command)
    view = game.view()
    assert [each["filled"] for each in view["clocks"].values()] == [1, 0, 1]
    assert view["fighters"]["Тени"]["true_name"] == "Грузчики"


def test_a_trait_that_looks_misspelt_is_played_with_a_warning_to_the_gm():
    game = scene(
        traits={"name": "Berserk", "damage": 1}, heroes=[ARN | {"talents": "dual weild, Berserc", "gear": "rope"}]
    )
    warned = [event for entry in game.log() for event in entry.events if event.kind == "scene.trait_misspelt"]
    assert [(each.facts["hint"], each.audience) for each in warned] == [("dual wield", ()), ("Berserk", ())]


@pytest.mark.parametrize(
    ("more", "where", "fix"),
    [
        ({"rules": {"check": "pol"}}, "rules › check", "pool"),
        ({"rules": {"check": "reconstruction", "success_on": 5}}, "success_on", "inside the check"),
        ({"rules": {"check": {"dice": "3 + skil", "success_on": 4}}}, "check › dice", "“skill”?"),
        ({"rules": {"check": {"dice": "2 * skill", "success_on": 4}}}, "check › dice", "+ and -"),
        ({"rules": {"check": {"dice": 500, "success_on": 4}}}, "check › dice", "to 99"),
        ({"rules": {"check": {"dice": 3}}}, "check", "either"),
        ({"rules": {"check": {"dice": 3, "success_on": 4, "bands": [{"from": 1}]}}}, "check", "not both"),
        ({"rules": {"check": {"dice": 3, "sides": 1, "success_on": 4}}}, "sides", "from 2 to 100"),
        ({"rules": {"check": {"dice": 3, "success_on": 4, "every": 2}}}, "every", "top band"),
        ({"rules": {"check": {"dice": 3, "bands": [{"from": 5}, {"from": 5}]}}}, "bands › 2", "Change one"),
        ({"traits": {"name": "Ward", "defence": 1, "uses": 1}}, "defence", "without “uses”"),
        ({"heroes": [ARN | {"gear": {"name": "Spur", "interrupt": 1, "when": "melee"}}]}, "interrupt", "wounded"),
        ({"heroes": [ARN | {"gear": [f"thing {n}" for n in range(51)]}]}, "gear", "at most 50"),
        ({"heroes": [ARN | {"at": "Rof"}], "places": "Roof"}, "Arn › at", "“Roof”?"),
        ({"heroes": [ARN | {"at": "Roof"}]}, "Arn › at", "under “places”"),
        ({"places": ["Ogre"]}, "places", "Ogre"),
        ({"places": [f"Room {n}" for n in range(51)]}, "places", "to 50"),
        ({"clocks": {"name": "Bell", "size": 0}}, "size", "from 1"),
        ({"clocks": {"name": "Bell", "size": 2, "wins": "draw"}}, "wins", "heroes, foes"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_field_and_a_fix(more, where, fix):
    with pytest.raises(ScenarioError) as refused:
        scene(**more)
    assert where in refused.value.facts["field"]
    assert fix in voevoda.say(refused.value)


@pytest.mark.parametrize(
    "check", ["2d6", {"dice": "group + 2 + 1", "sides": 8, "bands": [{"from": 9, "successes": 2}, {}]}]
)
def test_the_normal_form_of_a_scene_reads_back_as_itself(check):
    written = scenarios.read_example("evening", "en").normal_form() | {"rules": {"check": check}}
    sheet = scenarios.read_data(written)
    again = scenarios.read_data(sheet.normal_form())
    assert (again.normal_form(), again.set_up()) == (sheet.normal_form(), sheet.set_up())
