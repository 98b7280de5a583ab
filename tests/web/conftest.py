import pytest
from fastapi.testclient import TestClient

from voevoda.storage import seats
from voevoda.storage.store import Store
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners


class Host:
    """The application in this process, on a store of its own."""

    def __init__(self):
        self.store = Store(None)
        self.client = TestClient(create_app(self.store, Listeners(8642)), base_url="http://127.0.0.1:8642")
        self.gm = seats.token(self.store)

    def api(self, token, path, body=None):
        headers = {"authorization": f"Bearer {token}"}
        return self.client.request("POST" if body else "GET", f"/api{path}", json=body, headers=headers)

    def new_game(self, scenario):
        """The game's number, and the token of each seat by name."""
        game = self.api(self.gm, "/games", {"scenario": scenario, "seed": 1}).json()["id"]
        return game, {each["name"]: each["token"] for each in self.api(self.gm, f"/games/{game}/seats").json()["seats"]}

    def send(self, game, command, token=None, **more):
        return self.api(token or self.gm, f"/games/{game}/commands", {"command": command, **more})

    def socket(self, token, game, **options):
        return self.client.websocket_connect(f"ws://127.0.0.1:8642/s/{token}/games/{game}/live", **options)


@pytest.fixture
def new_host():
    return Host


@pytest.fixture
def host():
    return Host()
