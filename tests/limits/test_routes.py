"""Every route, as every kind of seat and with every kind of nonsense. A new route needs a line in `who_may.txt`."""

import json
import os
import re
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args
from urllib.parse import quote

import pytest
from limits.routes import fields, routes
from limits.test_fuzzing import ODDITIES
from starlette.testclient import TestClient

from voevoda import DISPLAY, Illegal, Seat
from voevoda.app import campaigns, missions, workers
from voevoda.app.open_games import OpenGames
from voevoda.campaign import missions as plans
from voevoda.campaign.missions import war_of
from voevoda.core import limits
from voevoda.engine.opening import begin
from voevoda.games import scenarios
from voevoda.locale import text
from voevoda.storage import campaigns as campaign_rows
from voevoda.storage import pictures, seats
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners

ROUTES = {name.replace("/s/{token}", ""): route for name, route in routes().items()}
LINES = Path(__file__).with_name("who_may.txt").read_text(encoding="utf-8").splitlines()
WHO_MAY = {f"{method} {path}": set(who) for method, path, *who in map(str.split, LINES) if method != "#"}
NOT_YOURS = {text(kind, "en"): 403 for kind in ("game.gm_only", "web.not_your_game")} | {text("web.no_seat", "en"): 401}
QUESTION = {"runs": "1", "name": "Sentries", "chance": "50", "what": "pierce"}
WORDS = ("Ada", "Ford", "Traditions", "Battery", "alley", "valley", "1", "2", "hero", "foes", "undo", "attack", "same")


class Hosted:
    """A campaign with a war, a fight and a hero's draft, and a link for every kind of seat."""

    def __init__(self):
        store = self.store = Store(None)
        campaign, other = campaigns.begin_example(store, "en", seed=1), campaigns.begin_example(store, "en", seed=1)
        self.war = campaign_rows.war(store, campaign).game
        mission = plans.of(war_of(store, campaign))[0].id
        game = missions.play(store, campaign, mission, seed=1).game
        pictures.put(Journal(store, game), b"GIF89a")
        elsewhere = begin(store, scenarios.read_file(scenarios.example("alley", "en"))).game
        self.seats = [
            ("gm", seats.token(store)),
            ("player", seats.token(store, game, Seat("Ada"))),
            ("display", seats.token(store, game, DISPLAY)),
            ("hero", seats.token(store, seat=Seat("Ada"), campaign=campaign)),
            ("outsider", seats.token(store, elsewhere, Seat("Arn"))),
            ("outsider", seats.token(store, seat=Seat("Ada"), campaign=other)),
            ("revoked", seats.token(store, game, Seat("Lev"))),
            ("none", "-"),
        ]
        seats.revoke(store, game, Seat("Lev"))
        # With a public address and no others, Invite opens nothing.
        self.app = create_app(store, Listeners(0, "http://127.0.0.1", find_networks=list))
        self.http = TestClient(self.app, base_url="http://127.0.0.1", follow_redirects=False)
        draft = self.http.get(f"/s/{self.seats[0][1]}/campaigns/{campaign}/sheet?name=Ada").headers["location"]
        self.values = {"game": game, "campaign": campaign, "mission": mission, "draft": draft.rpartition("/")[2]}
        self.values |= {"panel": "menu", "number": "S1", "name": "alley", "form": "csv"}
        self._saved = Store(None)
        store._db.backup(self._saved._db)

    def reset(self):
        self._saved._db.backup(self.store._db)
        self.app.state.open_games = OpenGames(self.store)

    def path(self, route, token, /, **values):
        choices = {each.name: get_args(each.field_info.annotation) for each in route.dependant.path_params}
        usual = self.values | {name: each[0] for name, each in choices.items() if each and isinstance(each[0], str)}
        return re.sub(r"{(\w+)}", lambda name: str((usual | values | {"token": token}).get(name[1], 1)), route.path)

    def status(self, name, token):
        method, path = name.split()[0], self.path(ROUTES[name], token)
        if method != "SOCKET":
            body = {} if method == "POST" else None
            return self.http.request(method, path, json=body, headers={"authorization": f"Bearer {token}"}).status_code
        with self.http.websocket_connect(f"ws://127.0.0.1{path}") as socket:
            socket.send_json(QUESTION)
            reply = socket.receive_json()
        return NOT_YOURS.get(reply.get("closed") or reply.get("error"), 200)


@pytest.fixture
def hosted(monkeypatch, made=cache(Hosted)):  # noqa: B008
    async def busy(*_, **__):
        raise Illegal("forecast.busy")

    monkeypatch.setattr(workers, "work", busy)
    monkeypatch.setattr(workers, "warm_up", lambda: None)
    monkeypatch.setattr(limits, "BURST", 10**9)
    made().reset()
    return made()


def test_the_table_names_every_route_and_no_other():
    assert sorted(WHO_MAY) == sorted(ROUTES)


@pytest.mark.parametrize("name", sorted(WHO_MAY))
def test_a_route_admits_only_those_who_may(hosted, name):
    for who, token in hosted.seats:
        changes, status = hosted.store._db.total_changes, hosted.status(name, token)
        if who in WHO_MAY[name]:
            assert status not in (401, 403) and status < 500, who
            hosted.reset()
        else:
            assert status == (401 if who in ("revoked", "none") else 403), who
            assert hosted.store._db.total_changes == changes


def test_the_gms_panels_are_refused_to_players_even_in_the_gms_name(hosted):
    for _, token in hosted.seats[1:4]:
        for panel in "fighter", "add", "turn", "rules":
            path = f"/s/{token}/games/{hosted.values['game']}/panels/{panel}?name=Ada&as="
            assert hosted.http.get(path).status_code == 403


@pytest.mark.parametrize("name", sorted(name for name in ROUTES if not name.startswith("SOCKET")))
def test_nonsense_sent_to_a_route_is_never_a_server_error(hosted, name):
    rng, route, token = Random(name), ROUTES[name], hosted.seats[0][1]

    def odd():
        return rng.choice(WORDS if rng.random() < 0.5 else ODDITIES)

    def spelt():
        return quote(str(odd()).encode("utf-8", "surrogatepass"), safe="")

    for _ in range(6 * int(os.environ.get("FUZZ", 1))):
        values = {each: spelt() for each in route.param_convertors if rng.random() < 0.15}
        if "game" not in values and rng.random() < 0.5:
            values["game"] = hosted.war
        query = [f"{each}={spelt()}" for each in [*fields(route.dependant.query_params), "as"] if rng.random() < 0.5]
        body = json.dumps({each: odd() for each in fields(route.dependant.body_params) if rng.random() < 0.8})
        url = f"{hosted.path(route, token, **values)}?{'&'.join(query)}"
        headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        try:
            assert hosted.http.request(name.split()[0], url, content=body, headers=headers).status_code < 500
        except Exception as error:
            error.add_note(f"{url:.300} {body:.300}")
            raise
