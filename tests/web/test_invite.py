"""Which networks are offered and opened, and what the Invite dialog shows. Only loopback is ever listened on."""

import asyncio
import mimetypes
import re
import socket
from types import SimpleNamespace

import ifaddr
import pytest
import segno
from fastapi.testclient import TestClient

from voevoda import Unreadable
from voevoda.web import invitations, networks
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners, accept, listen, public_address
from voevoda.web.networks import Network


def present(monkeypatch, adapters):
    listed = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    return networks.present()


@pytest.mark.parametrize(
    "adapters",
    [
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6 AX201": "192.168.88.23"},
        {"Ethernet 2": "192.168.56.1", "Wi-Fi": "192.168.88.23"},
        {"docker0": "172.17.0.1", "br-4f2a": "172.18.0.1", "lo": "127.0.0.1", "wlan0": "172.20.10.2"},
        {"Hyper-V Virtual Ethernet Adapter": "172.29.16.1", "WireGuard Tunnel": "10.8.0.2", "Realtek": "10.0.0.7"},
        {"utun3": "10.7.0.4", "en5": "169.254.3.3", "en0": "192.168.1.5"},
    ],
)
def test_the_real_adapter_comes_first_and_is_the_only_one_opened_unasked(monkeypatch, adapters):
    found = present(monkeypatch, adapters)
    assert [each for each in found if Listeners(0).is_chosen(each)] == found[:1]
    assert found[0].adapter == list(adapters)[-1]


def test_friends_vpns_are_offered_and_the_choice_is_remembered(monkeypatch, tmp_path):
    vpns = {"Famatech Radmin VPN Ethernet Adapter": "26.4.5.6", "Ethernet 3": "25.1.2.3", "utun4": "100.101.1.2"}
    found = present(monkeypatch, vpns)
    assert [(each.kind, Listeners(0).is_chosen(each)) for each in found] == [("friends", False)] * 3
    Listeners(0, folder=tmp_path, find_networks=list).choose("Ethernet 3", True)
    assert [Listeners(0, folder=tmp_path).is_chosen(each) for each in found] == [False, True, False]


def test_after_a_change_of_wifi_the_dead_address_is_dropped():
    try:
        listen("127.0.0.2", 0).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    found = [Network("127.0.0.2", "Wi-Fi")]

    async def evening():
        (listeners := Listeners(0, find_networks=lambda: list(found))).invite()
        await asyncio.sleep(0)
        found[0] = Network("127.0.0.3", "Wi-Fi")
        listeners.refresh()
        await asyncio.sleep(0)
        return list(listeners.urls)

    assert asyncio.run(evening()) == ["http://127.0.0.3:0"]


def test_a_connection_reset_as_it_is_accepted_does_not_lock_the_others_out():
    async def evening():
        loop, listening, served = asyncio.get_running_loop(), listen("127.0.0.1", 0), asyncio.Event()
        faults, really_accept = [OSError(22, "The specified network name is no longer available")], loop.sock_accept

        async def accept_badly(sock):
            if faults:
                raise faults.pop()
            return await really_accept(sock)

        loop.sock_accept = accept_badly
        accepting = asyncio.create_task(accept(listening, lambda: served.set() or asyncio.Protocol()))
        with socket.create_connection(listening.getsockname()):
            await served.wait()
        return faults, accepting.done()

    assert asyncio.run(asyncio.wait_for(evening(), 30)) == ([], False)


def test_after_revoking_the_dialog_shows_that_seats_new_code_and_no_other(host):
    game, old = host.new_game("valley")
    reply = host.client.post(f"/s/{host.gm}/games/{game}/revoke", json={"name": "Traditions"})
    shown = set(re.findall(r"http://127.0.0.1:8642/s/([\w-]+)/", host.client.get(reply.json()["panel"]).text))
    new = {each["name"]: each["token"] for each in host.api(host.gm, f"/games/{game}/seats").json()["seats"]}
    assert shown == {new["Traditions"]} != {old["Traditions"]}


def test_the_dialog_shows_who_is_connected(host):
    game, tokens = host.new_game("alley")

    def connected():
        dialog = host.client.get(f"/s/{host.gm}/games/{game}/seats").text
        return re.findall(r'(\w+)\s*<span class="tag good">', dialog)

    assert connected() == []
    with host.socket(tokens["Bea"], game) as page:
        page.receive_json()
        assert connected() == ["Bea"]


def test_a_cyrillic_public_address_works_and_nobody_is_sent_to_the_wifi(host):
    game, _ = host.new_game("alley")
    site = "https://" + "стол.рф".encode("idna").decode()
    client = TestClient(create_app(host.store, Listeners(8642, "HTTPS://Стол.рф:443/")), base_url=site)
    dialog = client.get(f"/s/{host.gm}/games/{game}/seats", headers={"origin": site})
    assert (dialog.status_code, f"{site}/s/" in dialog.text, "Wi-Fi" in dialog.text) == (200, True, False)


@pytest.mark.parametrize("typed", ["table.example.org", "https://a/b", "https://a..b", "ftp://a"])
def test_a_bad_public_address_is_refused(typed):
    with pytest.raises(Unreadable):
        public_address(typed)


def test_a_code_has_its_quiet_zone():
    side = segno.make("link", error="m").symbol_size(border=0)[0] + 2 * 4
    assert f"viewBox%3D%270%200%20{side}%20{side}%27" in invitations.qr_code("link")


def test_scripts_are_served_as_scripts_whatever_the_registry_says(new_host):
    mimetypes.add_type("text/plain", ".js")
    assert new_host().client.get("/static/page.js").headers["content-type"].startswith("text/javascript")
