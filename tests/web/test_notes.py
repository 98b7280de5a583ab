from voevoda.app import campaigns, missions, notes, transfers
from voevoda.storage.store import Store


def test_a_campaigns_notes_are_on_the_gms_pages_alone_and_travel_with_it(host):
    campaign = campaigns.begin_example(host.store, "en")
    fight, ada = missions.play(host.store, campaign, 1).game, campaigns.tokens(host.store, campaign)["Ada"]
    host.client.post(f"/s/{host.gm}/games/{fight}/notes", json={"text": "The <b>butler</b>\ndid it"})
    for page in f"games/{fight}", f"campaigns/{campaign}":
        assert "The &lt;b&gt;butler&lt;/b&gt;\ndid it" in host.client.get(f"/s/{host.gm}/{page}").text
        assert "butler" not in host.client.get(f"/s/{ada}/{page}").text
    assert "butler" not in host.client.get(f"/s/{host.gm}/games/{fight}?as=Ada").text
    clean = Store(None)
    transfers.import_file(clean, transfers.export_campaign(host.store, campaign).encode(), "file")
    assert notes.read(clean, notes.Owner(None, campaign)) == "The <b>butler</b>\ndid it"


def test_notes_that_are_too_long_are_refused_and_the_old_ones_stay(host):
    game, _ = host.new_game("alley")
    url = f"/s/{host.gm}/games/{game}/notes"
    host.client.post(url, json={"text": "Rain"})
    assert host.client.post(url, json={"text": "я" * 20_001}).json()["kind"] == "campaigns.notes_too_long"
    assert "Rain</textarea>" in host.client.get(url).text
