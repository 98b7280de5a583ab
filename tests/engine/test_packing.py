import voevoda
from voevoda.engine import transfer
from voevoda.storage import campaigns, packing
from voevoda.storage.store import Store


def test_a_game_that_is_kept_compressed_resumes_undoes_and_travels_like_any_other(monkeypatch):
    monkeypatch.setattr(packing, "_FROM", 10)
    game = voevoda.load("alley", save_as="large")
    before = game.view()
    game.send("turn Arn anyway")
    game.close()
    game = voevoda.resume("large")
    assert isinstance(game.journal.state_row().state, bytes)
    assert campaigns.has_hero(game.journal.store, game.journal.game, "Arn")
    copy = voevoda.Game(transfer.unpack(Store(None), transfer.pack(game.journal), "file"))
    game.close()
    assert copy.view()["turn"]["actor"] == "Arn"
    copy.send("undo")
    assert copy.view() == before
