from random import Random

import pytest
from lab.fields import fighter, kinds, mooks, side, skirmish, war

from voevoda import lab
from voevoda.games.skirmish import tactics as skirmish_tactics
from voevoda.games.skirmish.tactics.lookahead import Blow, Spot, best
from voevoda.games.skirmish.tactics.sensible import Sensible
from voevoda.games.war import tactics as war_tactics
from voevoda.lab import trials


def test_one_swing_at_a_last_mook_is_worth_its_chance():
    sword = Blow(dice=1, sides=6, bonus=0, reload=False, toughness=3, pierce_cost=0, per_hit=False, mook=True)
    assert best(sword, Spot(1, (), 1, False)) == (pytest.approx(2 * 4 / 6), "hit")


@pytest.mark.parametrize("tactic", ["focus", "ruthless", "cautious", "spread"])
def test_a_skirmish_tactic_beats_random_play_from_the_worse_seat(tactic):
    field = skirmish([fighter("A"), fighter("B")], [fighter("C"), fighter("D")], rules={"drama_points": 0})
    assert lab.simulate(field, 60, seed=1, tactics={"heroes": tactic, "foes": "random"}).wins["heroes"] > 0.8


@pytest.mark.parametrize("tactic", ["advance", "mass", "hold"])
def test_a_war_tactic_beats_random_play(tactic):
    estimate = lab.simulate(war(8, 8, objectives=[]), 40, seed=1, tactics={"East": tactic, "West": "random"})
    assert estimate.wins["East"] > 0.65


def odd_fight(dice):
    def arms():
        odd = {"name": "odd", "damage": f"{dice.randint(1, 3)}d6-2", "piercing": dice.randint(0, 2), "reload": True}
        return dice.sample(["dagger", "pistol", "axe", odd, {"name": "rifle", "broken": True}], dice.randint(0, 3))

    def anyone(name, hero=False):
        own = {"armour": dice.choice(["none", "light", "heavy"]), "weapons": arms()}
        own["conditions"] = dice.sample(["disarmed", "hidden", "blinded", "prone"], dice.randint(0, 2))
        own |= {"karma": dice.randint(0, 9)} if hero else {"secret": dice.choice(["nothing", "numbers", "everything"])}
        if hero or dice.random() < 0.5:
            return fighter(name, fighting=dice.randint(0, 7), wounds=dice.randint(0, 4), **own)
        return mooks(name, dice.randint(1, 20), **own)

    rules = {
        "pierce": dice.choice(["per_turn", "per_hit"]),
        "dares": dice.randint(0, 4),
        "success_on": dice.randint(1, 6),
    }
    heroes, foes = [anyone("H1", True), anyone("H2", True)], [anyone("F1"), anyone("F2")]
    return skirmish(heroes, foes, allies=[anyone("A")], rules=rules)


def odd_scene(dice):
    def trait(name):
        effects = dice.sample(["successes", "damage", "piercing", "dares"], 2)
        when = dice.choice(["always", "always", "wounded", "interrupting", "melee", "ranged"])
        uses = {"uses": 2} if dice.random() < 0.7 else {}
        return {"name": name, "when": when, **{each: dice.choice([-1, 1, 2]) for each in effects}, **uses}

    def clock(name):
        where = dice.choice([{}, {"at": dice.choice("PQR")}]) | dice.choice([{}, {"skill": "craft"}])
        about = {"size": dice.randint(1, 12), "vs": dice.randint(0, 3), "secret": dice.random() < 0.2}
        return {"name": name, "wins": dice.choice(["heroes", "foes"]), **where, **about}

    scene = odd_fight(dice)
    for each in *scene["heroes"], *scene["allies"], *scene["foes"]:
        own = {"name": "own", "damage": dice.choice(["3", "1d10", "2d4+1"]), "ranged": dice.random() < 0.5}
        each["weapons"].insert(dice.randint(0, 1), own | {"properties": [trait("Edge")]})
        each |= {"at": dice.choice("PQR"), "gear": [trait("Charm")], "talents": dice.choice([[], ["dual wield"]])}
    gifts = [{}, {"gives": "high ground"}, {"gives": "blinded"}, {"gives": "disarmed"}]
    del scene["rules"]["success_on"]
    scene["rules"]["check"] = dice.choice(["reconstruction", "pool", "2d6"])
    return scene | {
        "opening": dice.choice(["calm", "rounds"]),
        "places": [{"name": name, "effort": dice.randint(0, 3)} | dice.choice(gifts) for name in "PQR"],
        "clocks": [clock(name) for name in ["K", "L"][: dice.randint(0, 2)]],
    }


def odd_war(dice):
    fronts = ["A", "B", "C", "D"]
    sides = [
        side(name, *((name + force, dice.randint(1, 5), dice.choice([*fronts, None])) for force in "12"))
        for name in "XYZ"
    ]
    sides[0]["commander"] |= {"command": 12, "willpower": 2}
    sides[0]["forces"][0] |= {"sphere": 3, "transport": dice.choice([0, 4])}
    sides[1]["alliance"], sides[2]["alliance"] = "pact", dice.choice(["pact", None])
    terrain = {front: dice.choice(["land", "coast", "sea"]) for front in fronts} if dice.random() < 0.7 else {}
    for force in (force for each in sides for force in each["forces"]):
        ground = {"land": ["land"], "sea": ["sea"], "coast": ["land", "sea"]}[terrain.get(force["at"], "land")]
        force |= {"moves": dice.choice([*ground, *ground, "air"]), "supports": dice.random() < 0.2}
    pace = {"pace": dice.choice(["windows", "day"]), "consent": dice.choice(["asked", "routine"])}
    objectives = [
        {"name": kind, "kind": kind, "at": dice.choice(fronts), "holder": dice.choice([*"XYZ", None])}
        for kind in ("point", "node", "bridge")
    ]
    return war(
        fronts=fronts,
        terrain=terrain,
        sides=sides,
        objectives=objectives,
        roads=dice.choice([None, [["A", "B"], ["B", "C"]], [["A", "B"], ["B", "C"], ["C", "D"]]]),
        victory=dice.choice([[], [{"side": "Y", "hold": ["node", "bridge"]}], [{"side": "Z", "survive": 4}]]),
        rules={"fog": dice.random() < 0.5, "auto_resolve": True, "losses": dice.choice(["simultaneous", "sequential"])}
        | pace,
    )


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize(
    ("field", "tactics"),
    [(odd_fight, skirmish_tactics.TACTICS), (odd_scene, skirmish_tactics.TACTICS), (odd_war, war_tactics.TACTICS)],
)
def test_no_tactic_ever_makes_an_illegal_move(field, tactics, seed):
    scenario = field(Random(seed))
    for tactic in tactics:
        assert lab.simulate(scenario, 2, seed=seed, tactics=tactic).runs == 2


@pytest.mark.parametrize("seed", range(12))
def test_what_a_simulation_remembers_changes_no_choice(seed, monkeypatch):
    scene = odd_scene(Random(seed))
    remembering = lab.simulate(scene, 12, seed=1)
    monkeypatch.setattr(Sensible, "for_many_runs", lambda tactic: tactic)
    monkeypatch.setattr(trials, "_player", trials._player.__wrapped__)
    assert lab.simulate(scene, 12, seed=1) == remembering


def test_a_cautious_hero_near_death_defends_against_an_attack():
    field = skirmish([fighter("Arn", wounds=4, grace=4), fighter("Bea", grace=1, might=9)])
    checks = [each.facts for each in lab.replay(field, 1, seed=1, tactics="cautious") if each.kind == "skirmish.check"]
    assert (checks[0]["who"], checks[0]["purpose"]) == ("Arn", "defend")


def test_a_hero_does_not_interrupt_an_ally():
    field = skirmish([fighter("Arn", grace=4)], allies=[mooks("Watch", 1)])
    assert kinds(lab.replay(field, 1, seed=1))[:2] == ["declares_attack", "turn"]


def test_an_army_follows_the_roads_to_the_objective_that_wins():
    sides = [side("East", ("Marines", 3, "Camp")), side("West", ("Monks", 1, "Isle"))]
    roads, victory = [["Camp", "Ford"], ["Ford", "Hill"]], [{"side": "East", "hold": ["Spring"]}]
    estimate = lab.simulate(war(fronts=["Camp", "Ford", "Hill", "Isle"], sides=sides, roads=roads, victory=victory), 5)
    assert (estimate.wins["East"], estimate.lengths) == (1, {2: 1})
