import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from lab.fields import fighter, kinds, mooks, side, skirmish, war

import voevoda
from voevoda import Illegal, Unreadable, lab
from voevoda.lab import batches, processes
from voevoda.stats.estimates import interval, verdict


@pytest.fixture
def tiny_batches(monkeypatch):
    """However quick the machine, the runs are shared out."""
    monkeypatch.setattr(batches, "BATCH_SECONDS", 1e-5)


@pytest.mark.parametrize("field", [skirmish(), war(3, 3, rules={"fog": True})])
def test_a_seed_gives_the_same_estimate_on_any_workers(field, tiny_batches):
    alone = lab.simulate(field, 30, seed=7)
    with ThreadPoolExecutor(3) as threads, lab.all_cores(2) as pool:
        assert lab.simulate(field, 30, seed=7, executor=threads) == alone
        assert lab.simulate(field, 30, seed=7, executor=pool) == alone
    assert lab.simulate(field, 30, seed=8).losses != alone.losses


def test_the_loss_of_a_worker_is_a_refusal_in_words(tiny_batches):
    with lab.all_cores(1) as pool, pytest.raises(Illegal, match="broke off"):
        pool.submit(os._exit, 1)
        lab.simulate(skirmish(), 10_000, executor=pool)


def test_the_chance_agrees_with_one_worked_out_by_hand():
    # Each rolls one die and fells the other on a success. The ally goes first, so it wins 1/2 + 1/8 + … = 2/3.
    glass = {"count": 1, "rank": 2, "toughness": 1, "damage": "1d6"}
    rules = {"check_dice": 1, "complication_on": 0, "drama_points": 0}
    field = {"game": "skirmish", "rules": rules, "allies": [{"name": "A"} | glass], "foes": [{"name": "F"} | glass]}
    estimate = lab.simulate(field, 1500, seed=1)
    low, high = estimate.intervals["heroes"]
    assert low < 2 / 3 < high
    assert estimate.length == pytest.approx(4 / 3, abs=0.06)
    assert estimate.losses == {"heroes": estimate.wins["foes"], "foes": estimate.wins["heroes"]}


def test_wilsons_interval_and_the_verdicts():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert [verdict(wins, 0) for wins in (1, 0.9, 0.7, 0.4, 0.39)] == ["trivial", "easy", "fair", "hard", "deadly"]


def test_a_fight_that_cannot_end_is_a_stalemate():
    field = skirmish([fighter("Arn", toughness=50)], [fighter("Wall", toughness=50)])
    estimate = lab.simulate(field, 5, seed=1)
    assert (estimate.stalemates, estimate.verdicts["heroes"], estimate.length) == (1, "stalemate", 25)
    assert kinds(lab.replay(field, 1, seed=1))[-1] == "cut_off"


def test_armies_that_cannot_meet_are_a_stalemate_unless_one_need_only_last():
    assert lab.simulate(war(roads=[["Camp", "Ford"]]), 2).stalemates == 1
    lasting = lab.simulate(war(roads=[["Camp", "Ford"]], victory=[{"side": "West", "survive": 30}]), 2)
    assert (lasting.wins["West"], lasting.length) == (1, 30)


def test_allies_share_a_win_and_reserves_come_in():
    sides = [
        side("East", ("Marines", 30, "Camp"), alliance="pact"),
        side("North", ("Late", 30, None), alliance="pact"),
        side("West", ("Monks", 1, "Hill")),
    ]
    field = war(sides=sides, roads=[["Camp", "Ford"], ["Ford", "Hill"]])
    assert lab.simulate(field, 5, seed=1).wins == {"East": 1, "North": 1, "West": 0}
    assert "reinforces" in kinds(lab.replay(field, 1, seed=1))


def test_a_game_is_played_on_from_the_middle_of_a_turn_and_left_as_it_was():
    game = voevoda.load(skirmish(foes=[fighter("Ogre", fighting=9, wounds=4, armour="light")]))
    for command in "turn Arn anyway", "attack Ogre [=2]", "hit Ogre [6]":
        game.send(command)
    before = game.view()
    estimate = lab.simulate(game, 20, seed=1)
    assert (estimate.wins["heroes"], estimate.length, estimate.down) == (1, 1, {"Arn": 0, "Bea": 0})
    assert game.view() == before


def test_a_hidden_foe_shows_itself_and_can_be_beaten():
    assert lab.simulate(skirmish(foes=[mooks(count=1, secret="everything")]), 20, seed=1).wins["heroes"] == 1


def test_a_replay_is_the_run_that_was_counted():
    field = skirmish(foes=[mooks(count=9)])
    examples = lab.simulate(field, 60, seed=2).examples
    assert set(examples) == {"heroes", "foes"}
    for outcome, run in examples.items():
        assert lab.replay(field, run, seed=2)[-1].facts == {"outcome": outcome}


def test_estimates_stream_in_and_end_with_the_whole():
    estimates = list(lab.stream(skirmish(), 100, seed=1))
    assert estimates[0].runs == 1
    assert estimates[-1] == lab.simulate(skirmish(), 100, seed=1)


def test_closing_a_stream_stops_the_work(tiny_batches):
    class Counting(ThreadPoolExecutor):
        batches = 0

        def submit(self, *call):
            self.batches += 1
            return super().submit(*call)

    with Counting(1) as pool:
        estimates = lab.stream(skirmish(), 10_000_000, executor=pool)
        assert [next(estimates).runs for _ in range(3)] == [1, 2, 3]
        estimates.close()
    assert pool.batches == 2 * processes.cores() + 1


@pytest.mark.parametrize(
    ("field", "options", "words"),
    [
        (skirmish(), {"runs": 0}, "from 1 to 10000000"),
        (skirmish(), {"tactics": "mass"}, "focus"),
        (war(), {"tactics": {"Easts": "mass"}}, "East"),
        (skirmish(foes=[mooks(count=1000)]), {}, "too large"),
        (war(east=5000), {}, "too large"),
    ],
)
def test_a_bad_request_is_refused_before_any_work(field, options, words):
    with pytest.raises((Illegal, Unreadable), match=words):
        lab.stream(field, **options)


def test_a_finished_game_is_refused():
    game = voevoda.load(skirmish())
    game.send("stop")
    with pytest.raises(Illegal, match="окончена"):
        lab.simulate(game, lang="ru")
