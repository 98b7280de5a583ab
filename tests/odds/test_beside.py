import json
from dataclasses import asdict

import pytest
from odds.tables import copy_of, fight_of, give, lost, mean_of, resolved, side, units, war_of

from voevoda import DISPLAY, GM, Seat, say
from voevoda.games.skirmish.odds.previews import attack_odds
from voevoda.games.war.odds.previews import order_odds
from voevoda.games.war.rules.state import Modifier

RED = Seat("Red")
RUNS = 700
ARN = {"name": "Arn", "fighting": 4, "might": 3, "grace": 2, "weapons": ["long sword"]}
BOSS = {"name": "Boss", "fighting": 4, "might": 3, "grace": 1, "armour": "light"}
every_order_of_play = pytest.mark.parametrize(
    ("red_first", "losses"), [(True, "simultaneous"), (True, "sequential"), (False, "sequential")]
)


def field(window, red_first=True, holder="Blue", blue_at="Field", **rules):
    red = side(
        "Red",
        {"name": "Tanks", "units": 3, "transport": 3, "weapons": 2},
        {"name": "Foot", "units": 2},
        {"name": "Guns", "units": 2, "weapons": 4, "at": "Rear"},
        specialities=["command"],
    )
    blue = side(
        "Blue", {"name": "Mages", "units": 2, "comms": 2, "at": blue_at}, {"name": "Mob", "units": 3, "at": blue_at}
    )
    hill = {"name": "Hill", "kind": "point", "at": "Field", "holder": holder}
    return war_of(*((red, blue) if red_first else (blue, red)), window=window, objectives=[hill], **rules)


def assert_agrees(found, war, success):
    wars = resolved(war, RUNS)
    assert found["losses"]["own"] == mean_of(lost(each, "Red") for each in wars)
    assert found["losses"]["enemy"] == mean_of(lost(each, "Blue") for each in wars)
    assert found["chance"] == mean_of(map(success, wars))
    for lang in "en", "ru":
        assert not any("odds." in (words := say(line, lang)) or "—" in words for line in found["lines"])


def holds_hill(war):
    return war.objectives["Hill"].holder == "Red"


def earn_criticals(war, *names):
    for name in names:
        war.sides[name].critical = True
        for unit in war.units(name):
            unit.extra = unit.at == "Field"


@every_order_of_play
def test_an_attack_on_part_of_the_enemy_agrees_with_the_engine(red_first, losses):
    war = field("battle", red_first, losses=losses)
    war.forces["Tanks"].units[1].veiled_on = war.day
    war.modifiers.append(Modifier(dice=2, once=True, side="Red"))
    give(war, "Red", "attack", units(war, "Tanks", "Foot")[:4], units(war, "Mob"), willpower=True)
    found = order_odds(war, RED, "Red")
    assert found["unopposed"] == {"Mages": [1, 2]}
    assert_agrees(found, war, lambda war: all(unit.lost for unit in units(war, "Mob")))


@every_order_of_play
def test_a_seizure_agrees_with_the_engine(red_first, losses):
    war = field("extra", red_first, losses=losses)
    earn_criticals(war, "Red", "Blue")
    give(war, "Red", "seize", units(war, "Tanks", "Foot"), objective="Hill", willpower=True)
    assert_agrees(order_odds(war, RED, "Red"), war, holds_hill)


def test_an_extra_attack_on_a_side_with_no_critical_is_unopposed_and_unanswered():
    war = field("extra")
    earn_criticals(war, "Red")
    give(war, "Red", "attack", units(war, "Foot"), units(war, "Mages"))
    found = order_odds(war, RED, "Red")
    assert (found["strikes"][0]["control"], found["losses"]["own"]) == (None, 0)
    assert_agrees(found, war, lambda war: lost(war, "Blue") == 2)


@pytest.mark.parametrize("rules", [{}, {"losses": "sequential", "numbers": "attacker"}])
class TestMarchOrders:
    def test_an_assault_agrees_with_the_engine(self, rules):
        war = field("march", **rules)
        give(war, "Red", "assault", units(war, "Tanks"), objective="Hill", willpower=True)
        give(war, "Red", "assault", units(war, "Guns"), objective="Hill")
        assert_agrees(order_odds(war, RED, "Red"), war, holds_hill)

    def test_a_defence_agrees_with_the_engine(self, rules):
        war = field("march", holder="Red", blue_at="Far", **rules)
        give(war, "Red", "defend", units(war, "Foot"), objective="Hill", willpower=True)
        found = order_odds(war, RED, "Red")
        give(war, "Blue", "assault", units(war, "Mages", "Mob"), objective="Hill")
        assert_agrees(found, war, holds_hill)

    def test_an_interception_agrees_with_the_engine(self, rules):
        war = field("march", blue_at="Far", **rules)
        give(war, "Red", "intercept", units(war, "Guns"))
        found = order_odds(war, RED, "Red")
        give(war, "Blue", "move", units(war, "Mages", "Mob"))
        assert_agrees(found, war, lambda war: all(unit.at == "Far" for unit in war.units("Blue")))


def test_an_order_explains_its_pools_and_leaves_the_war_as_it_was():
    war = field("battle")
    war.modifiers.append(Modifier("command", dice=1, once=True, side="Red", reason="Ambush"))
    give(war, "Red", "attack", units(war, "Tanks", "Foot"), units(war, "Mages"))
    before = asdict(war)
    found = json.loads(json.dumps(order_odds(war, RED, "Red")))
    assert [say(line) for line in found["lines"][2:6]] == [
        "Our Command: 9 dice (pool 6 +2 numbers +1 Ambush) at difficulty 5 (base 7 -2 transport), tens: reroll.",
        "Their Control: 5 dice at difficulty 6 (base 7 -1 comms).",
        "Our damage: net successes + 5 dice at difficulty 6 (base 7 -1 weapons).",
        "These would strike without our Control: 3 × Mob #1-3.",
    ]
    assert asdict(war) == before


def test_the_one_inexact_case_says_so():
    war = field("battle")
    war.forces["Tanks"].units[1].veiled_on = war.day
    war.modifiers.append(Modifier("damage", dice=2, once=True, side="Red"))
    give(war, "Red", "attack", units(war, "Tanks"), units(war, "Mob"))
    assert "odds.roughly" in [line["kind"] for line in order_odds(war, RED, "Red")["lines"]]


def test_standing_down_leaves_every_enemy_unopposed():
    war = field("battle")
    give(war, "Red", "stand_down", [])
    found = order_odds(war, RED, "Red")
    assert found["unopposed"] == {"Mages": [1, 2], "Mob": [1, 2, 3]}
    assert found["losses"] == {"own": mean_of(lost(each, "Red") for each in resolved(war, RUNS)), "enemy": 0}


def test_an_undefended_objective_falls_without_a_fight_unless_fog_hides_that():
    for fog, chance in (False, 1), (True, None):
        war = field("march", blue_at="Far", fog=fog)
        for unit in war.units("Red"):
            unit.at = "Rear"
        give(war, "Red", "assault", units(war, "Tanks"), objective="Hill")
        assert order_odds(war, RED, "Red")["chance"] == chance


@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("kind", ["attack", "seize", "assault", "defend", "intercept"])
def test_another_sides_secrets_do_not_change_a_seats_odds(kind, fog):
    window = {"attack": "battle", "seize": "extra"}.get(kind, "march")
    war = field(window, holder="Red" if kind == "defend" else "Blue", fog=fog)
    war.forces["Mob"].raise_units(2, "Rear")
    if kind == "seize":
        earn_criticals(war, "Red", "Blue")
    give(war, "Red", kind, units(war, "Tanks"), units(war, "Mages") if kind == "attack" else (), objective="Hill")

    twin = copy_of(war)
    give(twin, "Blue", "attack", units(twin, "Mages"), units(twin, "Foot"), willpower=True)
    twin.sides["Blue"].commander.willpower = 9
    twin.forces["Mob"].raise_units(20, None)
    for unit in units(twin, "Mages"):
        unit.veiled_on = twin.day
    if fog:
        twin.forces["Mages"].raise_units(30, "Far")
        twin.modifiers.append(Modifier(dice=5, side="Blue"))

    assert order_odds(twin, RED, "Red") == order_odds(war, RED, "Red")
    assert order_odds(war, RED, "Red")["losses"]["own"] > 0
    assert order_odds(twin, RED, "Blue") is None
    assert order_odds(twin, DISPLAY, "Red") is None


def test_a_huge_order_gives_its_pools_but_no_odds():
    war = war_of(side("Red", {"name": "A", "units": 1001}), side("Blue", {"name": "B", "units": 9}), window="battle")
    give(war, "Red", "attack", units(war, "A"), units(war, "B"))
    found = order_odds(war, RED, "Red")
    assert (found["chance"], found["strikes"][0]["command"]["dice"]) == (None, 9)


def test_an_attack_has_a_headline_fit_for_a_button():
    found = json.loads(json.dumps(attack_odds(fight_of([ARN], [BOSS]), Seat("Arn"), "Arn", ["Boss"])))
    # Two successes (3 in 8) hit and pierce, and wound on 4+. Three (1 in 8) have a boost or a second hit to spare.
    assert found["chance"] == pytest.approx(3 / 8 * 3 / 6 + 1 / 8 * (4 / 6 + 2 / 6 * 3 / 6))
    assert [say(found["lines"][0], lang) for lang in ("en", "ru")] == ["29% to wound", "ранит: 29%"]


def test_an_attack_uses_the_weapon_that_the_rules_would():
    armed = fight_of([ARN | {"weapons": ["axe", {"name": "dagger", "broken": True}]}], [BOSS])
    unarmed = fight_of([ARN | {"weapons": []}], [BOSS])
    axe, broken, fists = (attack_odds(armed, GM, "Arn", ["Boss"], slot) for slot in range(3))
    assert axe == broken != fists == attack_odds(unarmed, GM, "Arn", ["Boss"])


@pytest.mark.parametrize("secret", ["numbers", "everything"])
def test_a_secret_fighter_gives_only_the_gm_odds(secret):
    fight = fight_of([ARN], [BOSS | {"secret": secret}])
    assert attack_odds(fight, GM, "Arn", ["Boss"])["through"] == 0.5
    for attacker, target in ("Arn", "Boss"), ("Boss", "Arn"), ("Arn", "Nobody"):
        assert attack_odds(fight, Seat("Arn"), attacker, [target]) is None


def test_a_move_shows_the_battle_that_it_leads_to_with_its_supporters():
    jets = {"name": "Jets", "units": 1, "at": "Rear", "moves": "air", "supports": True, "transport": 3, "weapons": 3}
    red = side("Red", {"name": "Foot", "units": 4, "at": "Rear"}, jets)
    war = war_of(red, side("Blue", {"name": "Guards", "units": 5}))
    give(war, "Red", "route", units(war, "Jets"))
    give(war, "Red", "move", units(war, "Foot"))
    found = order_odds(war, RED, "Red")
    assert found["strikes"][0]["command"]["difficulty"] == 4
    arrived = resolved(war, 1)[0]
    assert found["losses"]["enemy"] == mean_of(lost(each, "Blue") for each in resolved(arrived, 400))
