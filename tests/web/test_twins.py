"""Two wars that differ only in an enemy's secrets answer a commander's every request with the same bytes.

The requests are random: legal or not, previews, brackets, `auto`, take-backs. The twins may part only once the window
is sealed, and by then the commander can change nothing.
"""

import os
from random import Random

import playing
import pytest
from web.test_secrets import war_secrets

from voevoda import Seat
from voevoda.core.names import quote

BRACKETS = ("[?]", "[=0]", "[=8]", "[=16]", "[7 8 9]")


def requests(rng, view, side, enemy):
    """Each as a way to ask, a command, and the dice."""
    for _ in range(25):
        command, _ = playing.attempt(rng, view)
        own = ["clear", "cancel 1", "undo", "undo please", "status", "resolve", "seal", f"write {quote(enemy)} hi", ""]
        command = rng.choice([command] * 6 + own + ["auto", "auto", "auto random", "ready"])
        command = command.replace(f"{quote(enemy)}:", f"{quote(side)}:") if rng.random() < 0.8 else command
        if rng.random() < 0.3:
            command += " " + " ".join(rng.choices(BRACKETS, k=rng.choice([1, 2, 5, 20])))
        if rng.random() < 0.1:
            command = playing.garbled(rng, command).replace("\ud800", "")
        yield rng.choice(["api", "preview", "preview", "socket"]), command, rng.choice(["auto", "manual"])


class Twin:
    def __init__(self, host, scenario, windows, real, secrets):
        self.host, (self.id, tokens) = host, host.new_game(scenario)
        self.room = host.client.app.state.open_games.room(self.id)
        self.side, *others = self.room.game.players
        self.enemy, self.token = others[-1], tokens[self.side]
        for _ in range(windows):
            host.send(self.id, "resolve")
        for command in war_secrets(secrets, self.room.game.view(), self.enemy):
            if ": retreat" not in command:  # a request holds the window open for the Storyteller, which is no secret
                host.send(self.id, command)
        self.room.set_real_dice(Seat(self.side), real)
        self.room.set_real_dice(Seat(self.enemy), secrets.random() < 0.5)
        for other in others:
            host.send(self.id, "ready", tokens[other])

    def closings(self):
        return sum(event.kind == "war.sealed" for entry in self.room.game.log() for event in entry.events)

    def ask(self, way, command, dice):
        client, here = self.host.client, f"/s/{self.token}/games/{self.id}"
        if way == "api":
            got = self.host.send(self.id, command, self.token, dice=dice).text
        elif way == "preview":
            got = client.post(f"{here}/preview", json={"command": command, "by": self.side}).text
        else:
            with self.host.socket(self.token, self.id) as socket:
                got = socket.receive_text()
                socket.send_json({"tap": f"{len(command)}{dice}", "command": command, "typed": dice == "auto"})
                got += socket.receive_text()
        return (got + self.host.api(self.token, f"/games/{self.id}/log").text).replace(self.token, "TOKEN")


@pytest.mark.parametrize("seed", range(int(os.environ.get("VOEVODA_GAMES", "6"))))
def test_nothing_that_a_commander_can_ask_depends_on_the_enemys_secrets_until_the_window_is_sealed(new_host, seed):
    rng = Random(seed)
    scenario = playing.war(rng)
    scenario["rules"]["auto_resolve"] = seed % 3 > 0
    windows, real = rng.randrange(3), rng.random() < 0.5
    one, other = (Twin(new_host(), scenario, windows, real, Random(f"{seed}/{each}")) for each in range(2))
    closed = one.closings()
    assert one.room.game.view() != other.room.game.view() and closed == other.closings()
    for request in requests(rng, one.room.game.view(Seat(one.side)) | _all_forces(one), one.side, one.enemy):
        answers = one.ask(*request), other.ask(*request)
        assert one.closings() == other.closings(), request
        if one.closings() > closed:
            assert "[" not in request[1] and request[0] != "preview"
            break
        assert answers[0] == answers[1], request


def _all_forces(twin):
    """A commander may well guess the names of forces that they cannot see."""
    return {"forces": twin.room.game.view()["forces"]}
