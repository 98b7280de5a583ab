from io import BytesIO

import pytest
from PIL import Image

from voevoda.app import campaigns, missions, transfers
from voevoda.storage import portraits
from voevoda.storage.campaigns import Owner
from voevoda.storage.store import Store


def photo():
    """As a phone held upright saves it: on its side, with its top on the left, and with where it was taken."""
    image = Image.new("RGB", (4000, 3000), "blue")
    image.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Camera"
    exif.get_ifd(0x8825)[2] = (55.0, 45.0, 0.0)
    image.save(saved := BytesIO(), "JPEG", exif=exif, comment="Secret Comment")
    return saved.getvalue()


PHOTO = photo()


def test_a_photo_is_turned_upright_scaled_down_and_stripped(host):
    game, tokens = host.new_game("alley")
    own = f"/s/{tokens['Arn']}/games/{game}/portrait?name=Arn"
    assert host.client.post(own, content=PHOTO).status_code == 200
    data = host.client.get(own.replace(tokens["Arn"], tokens["Bea"])).content
    image = Image.open(BytesIO(data)).convert("RGB")
    assert (image.size, dict(image.getexif()), b"Secret" in data) == ((320, 320), {}, False)
    assert image.getpixel((300, 10))[0] > 200 > image.getpixel((10, 310))[0]
    assert host.client.post(own.replace("portrait", "portrait/remove")).status_code == 200
    assert host.client.get(own).status_code == 404


@pytest.mark.parametrize("bad", [b"", b"<svg onload='x'/>", PHOTO[:5000]], ids=["empty", "svg", "cut"])
def test_what_is_no_picture_is_refused_in_words(host, bad):
    game, _ = host.new_game("alley")
    answer = host.client.post(f"/s/{host.gm}/games/{game}/portrait?name=Arn", content=bad)
    assert answer.json()["kind"] == "portraits.unreadable"


def test_a_hidden_foe_is_answered_for_as_one_who_does_not_exist(host):
    game, tokens = host.new_game("alley")
    host.send(game, "hide Ringleader")
    host.client.post(f"/s/{host.gm}/games/{game}/portrait?name=Ringleader", content=PHOTO)
    here = f"/s/{tokens['Arn']}/games/{game}"
    for ask in host.client.get, host.client.post:
        hidden, absent = (ask(f"{here}/portrait?name={name}") for name in ("Ringleader", "Nobody"))
        assert (hidden.status_code, hidden.text) == (absent.status_code, absent.text)
    assert "Ringleader" not in host.client.get(here).text + host.client.get(f"{here}/portraits").text
    host.send(game, "reveal Ringleader")
    assert host.client.get(f"{here}/portrait?name=Ringleader").headers["content-type"] == "image/webp"
    assert host.client.post(f"{here}/portrait?name=Bea", content=PHOTO).json()["kind"] == "portraits.not_yours"


def test_a_heros_portrait_lasts_the_campaign_and_travels_with_it(host):
    campaign = campaigns.begin_example(host.store, "en")
    fight = missions.play(host.store, campaign, 1).game
    for name in "Ada", "Sergeant":
        host.client.post(f"/s/{host.gm}/games/{fight}/portrait?name={name}", content=PHOTO)
    assert "portrait?name=Ada" in host.client.get(f"/s/{host.gm}/campaigns/{campaign}").text
    kept, clean = portraits.every(host.store, Owner(fight, campaign)), Store(None)
    transfers.import_file(clean, transfers.export_campaign(host.store, campaign).encode(), "file")
    assert (list(kept), portraits.every(clean, Owner(fight, campaign))) == (["Sergeant", "Ada"], kept)
    alone = transfers.import_file(clean, transfers.export_named(host.store, "Spike the guns").encode(), "file")
    assert portraits.every(clean, Owner(alone.id)) == kept
