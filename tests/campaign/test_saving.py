import json

import pytest

import voevoda
from voevoda import GM, Seat
from voevoda.engine import transfer
from voevoda.engine.game import Game
from voevoda.storage import patches, saved_games
from voevoda.storage.store import Store

OPENING = ["turn Arn anyway", "attack Marked", "karma", "hit Marked"]


def played(**options):
    game = voevoda.load("alley", **options)
    for line in OPENING:
        game.send(line)
    return game


def test_undo_and_redo_work_across_restarts_and_the_undone_roll_stays_in_the_log():
    game = played(save_as="Night", seed=1)
    end = game.view()
    game.close()
    voevoda.resume("night").send("undo 3")
    game = voevoda.resume("NIGHT")
    assert game.view()["turn"]["check"] is None
    assert [entry.command for entry in game.log() if entry.undone] == OPENING[1:]
    game.send("redo 3")
    assert game.view() == end
    assert not any(entry.undone for entry in game.log())


def test_a_new_command_after_an_undo_leaves_nothing_to_redo():
    game = played()
    game.send("undo")
    game.send("dare")
    with pytest.raises(voevoda.Illegal, match="nothing to redo"):
        game.send("redo")


def test_a_seed_repeats_a_game_even_through_a_restart_a_note_and_a_refusal():
    straight = played(seed=7)
    broken = voevoda.load("alley", seed=7, save_as="Night")
    for line in OPENING:
        broken.send("note a pause")
        with pytest.raises(voevoda.VoevodaError):
            broken.send("resolve")
        broken = voevoda.resume("Night")
        broken.send(line)
    assert broken.view() == straight.view()


def test_an_undone_roll_is_rolled_afresh():
    game = voevoda.load("horde", seed=3)
    group, hero = (next(n for n, f in game.view()["fighters"].items() if f["role"] == role) for role in ("foe", "hero"))
    game.send(f'declare "{group}" attack "{hero}"')
    rolls = set()
    for _ in range(3):
        game.send("resolve")
        rolls.add(tuple(game.view()["turn"]["check"]["faces"]))
        game.send("undo")
    assert len(rolls) == 3


def test_two_processes_on_one_game_see_each_others_moves():
    one, other = played(save_as="Night"), voevoda.resume("Night")
    other.send("end")
    assert one.view()["fighters"]["Arn"]["acted"]
    one.send("undo")
    assert other.view()["turn"]["actor"] == "Arn"


def test_a_command_that_cannot_be_written_has_not_happened(monkeypatch):
    game = played(save_as="Night")
    before = game.view()
    with monkeypatch.context() as patched:
        patched.setattr(game.journal, "keep", lambda *_: game.journal.store.rows("not SQL"))
        with pytest.raises(voevoda.StorageError):
            game.send("end")
    assert game.view() == voevoda.resume("Night").view() == before


def test_loading_runs_no_rule(monkeypatch):
    game = played(seed=1)
    exported = transfer.export(game.journal)
    monkeypatch.setattr("voevoda.games.skirmish.rules.damage.land", None)
    copy = Game(transfer.unpack(Store(None), json.loads(exported), "file"))
    assert (copy.view(), copy.log()) == (game.view(), game.log())


def test_importing_never_overwrites():
    game = played(save_as="Night")
    packed, home = transfer.pack(game.journal), Store.at_home()
    transfer.unpack(home, packed, "file")
    with pytest.raises(voevoda.StorageError):
        transfer.unpack(home, packed, "file", "night")
    assert sorted(row.name for row in saved_games.games(home)) == ["Night", "Night 2"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda packed: packed["entries"].pop(1),
        lambda packed: packed["entries"][1]["patch"].append({"path": ["turn", "actor"], "now": "Nobody"}),
        lambda packed: packed["entries"][1]["patch"].append({"path": ["rules", "check_dice"], "now": 10**9}),
        lambda packed: packed["entries"][2].update(kind="redo"),
        lambda packed: packed.update(entries=[]),
    ],
)
def test_a_damaged_export_is_refused_whole(spoil):
    packed, empty = json.loads(transfer.export(played().journal)), Store(None)
    spoil(packed)
    with pytest.raises(voevoda.StorageError) as refusal:
        transfer.unpack(empty, packed, "file")
    assert (refusal.value.kind, saved_games.games(empty)) == ("store.damaged_export", [])


def test_a_deleted_game_comes_back_beside_one_that_took_its_name():
    first = played(save_as="Night")
    view = first.view()
    saved_games.delete(first.journal)
    voevoda.load("boss", save_as="Night")
    assert saved_games.undelete(first.journal) == "Night 2"
    assert voevoda.resume("Night 2").view() == view


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ({"a": 1, "b": 2, "c": 3}, {"a": 1, "c": 3}),
        ({"x": {"a": 1, "b": 2}}, {"x": {"b": 2, "a": 1}}),
        ({"list": [1, 2]}, {"list": [1, 3, 4, 5]}),
        ({"turn": None}, {"turn": {"hits": []}}),
    ],
)
def test_a_patch_goes_both_ways_and_keeps_the_order_of_keys(was, now):
    patch = json.dumps(list(patches.difference(was, now)))
    forwards = patches.apply(json.loads(json.dumps(was)), json.loads(patch))
    assert json.dumps(forwards) == json.dumps(now)
    assert json.dumps(patches.apply(forwards, json.loads(patch), backwards=True)) == json.dumps(was)


def test_a_seat_sees_its_own_commands_and_nobody_elses():
    game = voevoda.load("alley")
    game.send("memo the ringleader is Arn's brother")
    game.send("note ready", Seat("arn"))
    assert [entry.command for entry in game.log(Seat("Bea"))] == [None, None]
    assert [entry.command for entry in game.log(Seat("Arn"))] == [None, "note ready"]
    assert len(game.log(GM)) == 3
    with pytest.raises(voevoda.Unreadable, match="Did you mean “Arn”"):
        game.view(Seat("Arm"))
