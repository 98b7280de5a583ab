import asyncio
import socket

import httpx2
import pytest
from starlette.websockets import WebSocketDisconnect

from voevoda import Seat
from voevoda.app import campaigns, transfers
from voevoda.campaign import party_store
from voevoda.storage import seats
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners, listen
from voevoda.web.networks import Network
from voevoda.web.server import Server


def test_a_seat_acts_only_for_itself(host):
    game, tokens = host.new_game("valley")
    own = tokens["Traditions"]
    assert host.send(game, "move Militia to River", own).json()["ok"]
    for command in "Technocracy: move Tanks to River", "resolve", "undo 2", "set Militia units 99", "Technocracy: auto":
        assert host.send(game, command, own).status_code == 409
    assert host.send(game, "note hello", tokens[""]).json()["ok"] is False
    assert "orders" not in host.api(own, f"/games/{game}?as=Technocracy").json()["state"]["sides"]["Technocracy"]


def test_a_link_opens_one_game_only(host):
    (game, tokens), (other, _) = host.new_game("alley"), host.new_game("alley")
    assert [each["id"] for each in host.api(tokens["Arn"], "/games").json()["games"]] == [game]
    assert host.api(tokens["Arn"], f"/games/{other}").status_code == 403
    assert host.api("guess", f"/games/{game}").status_code == 401
    assert host.client.get(f"/s/{tokens['Arn']}/").url.path == f"/s/{tokens['Arn']}/games/{game}"


def test_a_tap_sent_twice_acts_once_and_one_for_a_past_moment_not_at_all(host):
    game, _ = host.new_game("alley")
    host.send(game, "turn Arn anyway")
    moment = host.send(game, "attack Marked [=3]").json()["moment"]
    replies = [host.send(game, "push Marked", tap=tap, moment=moment).json() for tap in ("one", "one", "two")]
    assert [reply.get("kind") for reply in replies] == [None, None, "game.stale"]
    assert replies[1]["state"]["turn"]["successes"] == 2


def test_an_approval_does_not_cover_a_request_changed_since_it_was_shown(host):
    game, tokens = host.new_game("valley")
    host.send(game, "resolve")
    host.send(game, "reinforce 1 Pilgrims to Chantry", tokens["Traditions"])
    table = host.client.app.state.open_games.room(game).game
    shown = table.moment(table.view(), "Traditions")
    host.send(game, "reinforce 1 Pilgrims to Base", tokens["Traditions"])
    assert host.send(game, "approve Traditions", moment=shown).json()["kind"] == "game.stale"


def test_real_dice_are_asked_for_by_name(host):
    game, _ = host.new_game("alley")
    host.send(game, "turn Arn anyway")
    assert host.send(game, "attack Marked", dice="manual").json()["kind"] == "dice.needed"


@pytest.mark.parametrize(
    "headers",
    [{"host": "evil.example"}, {"origin": "http://evil.example"}, {"origin": "null"}, {"origin": "http://127.0.0.1:9"}],
)
def test_another_site_cannot_drive_the_table_even_with_the_link(host, headers):
    game, _ = host.new_game("alley")
    assert host.client.post(f"/s/{host.gm}/games/{game}/delete", headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), host.socket(host.gm, game, headers=dict(headers)):
        pass
    assert host.api(host.gm, f"/games/{game}").status_code == 200


def test_a_request_never_names_a_file_on_the_server(host, tmp_path):
    (file := tmp_path / "secret.yaml").write_text("game: war")
    assert host.api(host.gm, "/games", {"scenario": str(file)}).json()["kind"] == "play.which_scenario"


def test_a_picture_that_could_hold_a_script_is_refused(host):
    game, _ = host.new_game("valley")
    refused = host.client.post(f"/s/{host.gm}/games/{game}/picture", content=b"<svg onload='alert(1)'/>")
    assert refused.json()["kind"] == "store.not_a_picture"


def test_games_go_out_and_come_in_through_the_home_page(host):
    game, _ = host.new_game("alley")
    host.send(game, "turn Bea anyway")
    exported = host.client.get(f"/s/{host.gm}/games/{game}/export").content
    copy = host.client.post(f"/s/{host.gm}/import", content=exported).json()["go"].rpartition("/")[2]
    assert host.api(host.gm, f"/games/{copy}").json() == host.api(host.gm, f"/games/{game}").json()
    refusal = host.client.post(f"/s/{host.gm}/scenario?file=night.yaml", content=b"game: war\nfrnts: [A]\n").json()
    assert "night.yaml, line 2" in refusal["error"]


def test_other_devices_are_let_in_only_by_invite_and_shut_out_again(host, tmp_path):
    lan = "127.0.0.2"  # stands in for the Wi-Fi's address
    try:
        listen(lan, 0).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    game, tokens = host.new_game("alley")
    door = listen("127.0.0.1", 0)
    listeners = Listeners(door.getsockname()[1], folder=tmp_path, find_networks=lambda: [Network(lan, "Wi-Fi")])
    server = Server(create_app(host.store, listeners))

    def is_open():
        with socket.socket() as probe:
            return probe.connect_ex((lan, listeners.port)) == 0

    async def evening():
        hosting = asyncio.create_task(server.host(door, False, lambda: None))
        async with httpx2.AsyncClient(trust_env=False, timeout=30) as client:
            gm = f"{listeners.local_url}/s/{host.gm}"
            await client.get(f"{gm}/")
            assert not is_open()
            panel = (await client.post(f"{gm}/games/{game}/invite")).json()["panel"]
            link = f"http://{lan}:{listeners.port}/s/{tokens['Arn']}/"
            assert link in (await client.get(listeners.local_url + panel)).text
            assert "Arn" in (await client.get(link, follow_redirects=True)).text
            assert listeners.recently_invited
            await client.post(f"{gm}/withdraw")
            while is_open():
                await asyncio.sleep(0.05)
            assert not listeners.recently_invited
        server.should_exit = True
        await hosting

    asyncio.run(asyncio.wait_for(evening(), 60))


def test_a_campaign_comes_in_through_the_home_page_and_its_players_link_leads_to_it(host, new_host):
    campaign = campaigns.begin_example(host.store, "en")
    exported, clean = transfers.export_campaign(host.store, campaign), new_host()
    assert clean.client.post(f"/s/{clean.gm}/import", content=exported).json() == {"go": f"/s/{clean.gm}/campaigns/1"}
    hero = next(iter(party_store.present(host.store, campaign).members))
    token = seats.token(host.store, seat=Seat(hero), campaign=campaign)
    assert host.client.get(f"/s/{token}/").url.path == f"/s/{token}/campaigns/{campaign}"


def test_a_socket_speaks_the_language_of_its_page_whatever_the_browser_tells_it(host):
    game, _ = host.new_game("alley")
    address = f"ws://127.0.0.1:8642/s/{host.gm}/games/{game}/live?lang=ru"
    with host.client.websocket_connect(address, headers={"accept-language": "en-US"}) as socket:
        assert "Раунд" in socket.receive_json()["html"]
