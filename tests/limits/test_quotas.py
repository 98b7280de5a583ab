"""In this process, with a clock that stands still until it is moved."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from voevoda import Seat
from voevoda.core import limits
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.storage import seats
from voevoda.storage.store import Store
from voevoda.web import quotas
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners


@pytest.fixture
def table(monkeypatch):
    store, clock = Store(None), SimpleNamespace(now=0.0)
    monkeypatch.setattr(quotas, "monotonic", lambda: clock.now)
    for limit, small in {"BURST": 10, "RATE": 2, "PAGES": 5, "PAGES_OF_A_SEAT": 2}.items():
        monkeypatch.setattr(limits, limit, small)
    sheet = scenarios.read_file(scenarios.example("valley", "en"))
    game = begin(store, sheet).game
    one, other = (f"/s/{seats.token(store, game, Seat(side.name))}/games/{game}" for side in sheet.sides[:2])
    with TestClient(create_app(store, Listeners(0)), base_url="http://127.0.0.1") as client:
        yield SimpleNamespace(
            http=client,
            page=lambda link: client.websocket_connect(f"ws://127.0.0.1{link}/live"),
            clock=clock,
            one=one,
            other=other,
            gm=f"/s/{seats.token(store)}/games/{game}",
        )


def test_a_seat_that_asks_too_fast_is_refused_alone_and_only_for_a_moment(table):
    replies = [table.http.get(f"{table.one}/log") for _ in range(11)]
    assert [reply.status_code for reply in replies] == [200] * 10 + [429]
    assert (replies[-1].json()["kind"], replies[-1].headers["retry-after"]) == ("limits.too_fast", "1")
    assert table.http.get(f"{table.other}/log").status_code == 200
    table.clock.now += 1
    assert [table.http.get(f"{table.one}/log").status_code for _ in range(3)] == [200, 200, 429]


def test_the_gm_has_a_share_for_many_tables_and_strangers_use_up_nobodys(table):
    assert {table.http.get("/s/guess/games/1").status_code for _ in range(30)} == {401}
    assert {table.http.get(f"{table.gm}/log").status_code for _ in range(30)} == {200}


def test_socket_messages_count_too_and_a_refused_tap_is_answered_by_name(table):
    with table.page(table.one) as page:
        page.receive_json()
        replies = []
        for number in range(10):
            page.send_json({"command": f"note {number}", "tap": f"tap-{number}"})
            replies.append(page.receive_json())
        assert ["error" in reply for reply in replies] == [False] * 9 + [True]
        assert replies[-1]["tap"] == "tap-9"
        table.clock.now += 1
        page.send_json({"command": "note " + "я" * limits.MESSAGE_BYTES, "tap": "long"})
        assert page.receive_json() == {"tap": "long", "error": "That is larger than 1 MB."}
    assert "Note" in table.http.get(f"{table.gm}/log").text


def test_live_pages_are_counted_for_the_seat_and_for_the_server(table):
    with ExitStack() as pages:

        def refusal(link):
            return pages.enter_context(table.page(link)).receive_json().get("closed")

        assert [refusal(table.one), refusal(table.one)] == [None, None]
        assert "too many pages" in refusal(table.one)
        assert [refusal(table.gm) for _ in range(3)] == [None] * 3
        assert "as many open pages as it can hold" in refusal(table.other)
    with table.page(table.one) as page:
        assert "html" in page.receive_json()


def test_only_the_gm_may_send_much_and_only_where_files_go(table):
    def status(link, path, size):
        return table.http.post(link + path, content=b"GIF8" + bytes(size)).status_code

    assert status(table.gm, "/picture", 7_000_000) == 200
    assert status(table.one, "/picture", 7_000_000) == 413
    assert status(table.gm, "/preview", limits.FILE_BYTES) == 413


def test_a_body_that_does_not_state_its_length_is_cut_off_too(table):
    pieces = (b" " * 100_000 for _ in range(11))
    reply = table.http.post(f"{table.one}/preview", content=pieces, headers={"content-type": "application/json"})
    assert (reply.status_code, reply.json()["error"]) == (413, "That is larger than 1 MB.")
