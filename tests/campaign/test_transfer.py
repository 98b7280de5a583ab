import json

import pytest

from voevoda import StorageError
from voevoda.app import campaigns, missions, party, transfers
from voevoda.campaign import missions as plans
from voevoda.campaign import party_store, sources
from voevoda.campaign.missions import war_of
from voevoda.engine import transfer
from voevoda.engine.game import Game
from voevoda.engine.opening import begin
from voevoda.storage import campaigns as campaign_rows
from voevoda.storage import pictures, saved_games
from voevoda.storage.store import Store


@pytest.fixture
def played(ford):
    ford.play("set Ada wounds 2", "stop heroes")
    missions.confirm(ford.war, ford.guns.id)
    for command in "undo", "redo", "Traditions: assault Crossing with Wardens", "resolve":
        ford.war.send(command)
    pictures.put(ford.war.journal, b"GIF89a")
    missions.unpin(ford.war, ford.pin({"kind": "objective", "objective": "Crossing"}))
    ford.play("set Lev wounds 1", mission="The healing spring")
    party.adjust(ford.store, ford.id, "Ada", side="Traditions")
    return ford


def bring(store, text):
    return transfers.import_file(store, text.encode(), "file.json")


def test_a_campaign_is_equal_in_every_part_on_a_clean_machine(played):
    exported, clean = transfers.export_campaign(played.store, played.id), Store(None)
    begin(clean, sources.find(clean, "alley", "en"))  # so that no id is what it was
    imported = bring(clean, exported)
    assert (imported.kind, imported.name) == ("campaign", "Guns at the ford")
    assert transfers.export_campaign(clean, imported.id) == exported
    for row, _ in campaign_rows.chapters(played.store, played.id):
        here, there = (Game(saved_games.find(store, row.name)) for store in (played.store, clean))
        assert (there.view(), there.log()) == (here.view(), here.log())
    assert [each.hero.wounds for each in party_store.present(clean, imported.id).members.values()] == [2, 1]
    war = war_of(clean, imported.id)
    assert war.send("resolve") == played.war.send("resolve")
    missions.retract(war, plans.of(war)[0].id, 3)
    assert Game(saved_games.find(clean, "Spike the guns")).log()[-2].undone


def test_importing_beside_the_original_overwrites_nothing(played):
    copy = bring(played.store, transfers.export_campaign(played.store, played.id))
    war_of(played.store, copy.id).send("undo 3")
    assert (copy.name, played.guns.stage) == ("Guns at the ford 2", "won")


def test_a_deleted_fight_stays_behind_but_its_wounds_do_not(ford):
    saved_games.delete(ford.play("set Ada wounds 2", "stop heroes").journal)
    clean = Store(None)
    campaign = bring(clean, transfers.export_campaign(ford.store, ford.id)).id
    assert (party_store.present(clean, campaign).members["Ada"].hero.wounds, len(saved_games.games(clean))) == (2, 1)


def test_the_same_entry_point_takes_one_game(played):
    imported = bring(Store(None), transfer.export(played.war.journal))
    assert (imported.kind, imported.name) == ("game", "The ford")


@pytest.mark.parametrize(
    "damage",
    [
        lambda packed: packed["games"][2]["entries"].pop(0),
        lambda packed: packed["games"].pop(0),
        lambda packed: packed["missions"][0].update(entry=0),
        lambda packed: packed["missions"][0].update(entry=999),
        lambda packed: packed["missions"][0].update(fight=0),
        lambda packed: packed["missions"][0]["plan"].update(side="Nobody"),
        lambda packed: packed["party"]["members"]["Ada"]["hero"].update(wounds=99),
        lambda packed: packed["party"]["members"]["Ada"]["hero"].update(name="Eve"),
        lambda packed: packed.update(campaign=""),
    ],
)
def test_a_damaged_file_imports_nothing(played, damage):
    packed, clean = json.loads(transfers.export_campaign(played.store, played.id)), Store(None)
    damage(packed)
    with pytest.raises(StorageError) as refusal:
        bring(clean, json.dumps(packed))
    assert (refusal.value.kind, saved_games.games(clean), campaigns.listed(clean)) == ("store.damaged_export", [], [])
