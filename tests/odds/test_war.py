import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from odds import in_icepool
from odds.tables import lost, mean_of, replays, side, units, war_of

from voevoda import Unreadable, odds
from voevoda.games.war.odds import sampling
from voevoda.games.war.odds.calculator import of_battle
from voevoda.games.war.rules import day
from voevoda.games.war.rules.strike import Phase
from voevoda.odds import Army

REFERENCE = [json.loads(line) for line in Path(__file__).with_name("battles.jsonl").read_text("utf-8").splitlines()]
RED = Army(5, 7, 4, transport=1, specialities=["command"])
BLUE = Army(3, 6, 6, comms=1, weapons=2, specialities=["control"])
HOUSES = [
    {},
    {"losses": "sequential", "tens": "double"},
    {"difficulty": 8, "ones_cancel": "not_damage", "numbers": "attacker", "tens": "reroll_safe"},
    {"ones_cancel": "never", "unopposed_criticals": True, "losses": "sequential"},
]


def war_between(first, second, **rules):
    def sheet(name, army):
        force = asdict(army)
        commander = {key: force.pop(key) for key in ("command", "control", "specialities")}
        return side(name, force | {"name": f"{name}s"}, **commander)

    return war_of(sheet("Red", first), sheet("Blue", second), **rules)


def troops(war, table):
    phase = Phase(war, table, [])
    return phase, *(phase.troop(name, "Field", units(war, f"{name}s")) for name in ("Red", "Blue"))


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: "{} v {}".format(*row["units"]))
def test_a_battle_matches_the_reference(row):
    keys = "units", "command", "control", "transport", "comms", "weapons"
    found = odds.battle(*(Army(*(row[key][n] for key in keys)) for n in (0, 1)))
    assert [*found.wins, found.mutual, found.days] == pytest.approx(
        [*row["wins"], row["mutual"], row["days"]], abs=1e-9
    )


def test_a_battles_losses_agree_with_icepool():
    first, second = Army(4, 5, 6, comms=1), Army(2, 7, 4, transport=2, weapons=1)
    found, ends = odds.battle(first, second), in_icepool.battle(first, second)
    for n, army in enumerate((first, second)):
        expected = [ends.marginals[n].probability(army.units - count) for count in range(army.units + 1)]
        assert found.losses[n] == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("rules", HOUSES)
def test_a_battle_agrees_with_the_engine(rules):
    wars = []
    for war, table in replays(war_between(RED, BLUE, **rules), 800):
        while war.outcome is None:
            day.resolve(war, table)
        wars.append(war)
    found = odds.battle(RED, BLUE, rules=rules)
    assert found.wins[0] == mean_of(war.outcome == "Red" for war in wars)
    assert found.mutual == mean_of(war.outcome == "draw" for war in wars)
    assert found.days == mean_of(war.day for war in wars)
    assert found.mean_losses == tuple(mean_of(lost(war, name) for war in wars) for name in ("Red", "Blue"))


@pytest.mark.parametrize("rules", HOUSES)
def test_a_clash_agrees_with_the_engine(rules):
    first, second, wars = replace(RED, units=2), replace(BLUE, units=4), []
    for war, table in replays(war_between(first, second, **rules), 1500):
        phase, red, blue = troops(war, table)
        phase.clash("Field", red, blue)
        wars.append(war)
    found = odds.clash(first, second, rules=rules)
    assert found.mean_losses == tuple(mean_of(lost(war, name) for war in wars) for name in ("Red", "Blue"))
    assert found.criticals == tuple(mean_of(war.sides[name].critical for war in wars) for name in ("Red", "Blue"))
    assert found.wins[1] == mean_of(lost(war, "Red") == 2 and lost(war, "Blue") < 4 for war in wars)


@pytest.mark.parametrize("rules", HOUSES)
def test_an_unopposed_strike_agrees_with_the_engine(rules):
    wars = []
    for war, table in replays(war_between(RED, BLUE, **rules), 1000):
        phase, red, blue = troops(war, table)
        phase.war.window = "battle"  # where Blue, having named nobody, gets no Control
        phase.strike("Field", red, blue)
        wars.append(war)
    found = odds.strike(RED, BLUE, opposed=False, rules=rules)
    assert found.mean == mean_of(lost(war, "Blue") for war in wars)
    assert found.criticals == (mean_of(war.sides["Red"].critical for war in wars), 0)


def test_willpower_goes_to_each_sides_first_roll_of_a_clash():
    # With no dice at all, the first side's point is its whole Command, and the second's is its whole Control.
    army = Army(1, 0, 0)
    assert odds.clash(army, army, willpower=(True, False)).mean_losses == (0, pytest.approx(0.56))
    assert odds.clash(army, army, willpower=(True, True)).mean_losses == (0, 0)


@pytest.mark.parametrize("army", [Army(3, 0, 5), Army(3, 1, 99, comms=4)])
def test_a_battle_that_cannot_end_is_a_stalemate(army):
    found = odds.battle(army, army)
    assert (found.wins, found.stalemate, found.days) == ((0, 0), pytest.approx(1), None)


@pytest.mark.parametrize("rules", HOUSES[:2])
def test_a_battle_too_large_to_solve_is_simulated_and_says_so(rules, monkeypatch):
    exact = odds.battle(RED, BLUE, rules=rules)
    monkeypatch.setattr("voevoda.games.war.odds.questions.MOST_IN_BATTLE", 4)
    found = odds.battle(RED, BLUE, rules=rules)
    assert (exact.runs, found.runs) == (None, 1000)
    assert found.wins == pytest.approx(exact.wins, abs=0.05)
    assert [found.days, *found.mean_losses] == pytest.approx([exact.days, *exact.mean_losses], abs=0.2)
    assert of_battle(found).lines[0]["kind"] == "odds.simulated"


def test_a_large_battle_that_cannot_end_is_cut_off_within_its_bound(monkeypatch):
    monkeypatch.setattr(sampling, "MOST_WORK", 20_000)
    found = odds.battle(Army(201, 0, 5), Army(201, 0, 5))
    assert (found.stalemate, found.days, found.runs) == (1, None, 2)


def test_equipment_and_house_rules_may_be_named_in_either_language():
    named = odds.battle(replace(RED, transport="танки"), replace(BLUE, weapons="artillery"), rules={"сложность": 6})
    assert named == odds.battle(replace(RED, transport=2), BLUE, rules={"difficulty": 6})


@pytest.mark.parametrize(
    ("army", "error", "words"),
    [
        (Army(0, 5, 5), Unreadable, "units: 0 is out of range"),
        (Army(5, -1, 5), Unreadable, "command: -1 is out of range"),
        (Army(5, 5, 5, transport="tonks"), Unreadable, "tanks"),
        (Army(1001, 5, 5), Unreadable, "1001 is out of range"),
    ],
)
def test_an_impossible_or_oversized_battle_is_refused_in_words(army, error, words):
    with pytest.raises(error, match=words):
        odds.battle(army, BLUE)
