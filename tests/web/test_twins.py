"""Two games that differ only in another seat's secrets answer a player's every request with the same bytes.

The requests are random: legal or not, previews, brackets, `auto`, take-backs. Two wars may part only once the window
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


def ask(host, game, token, name, way, command, dice):
    """Every byte of the answer, and of the log after it."""
    if way == "api":
        got = host.send(game, command, token, dice=dice).text
    elif way == "preview":
        draft = {"command": command, "by": name, "targets": command.split()[-1:]}
        got = host.client.post(f"/s/{token}/games/{game}/preview", json=draft).text
    else:
        with host.socket(token, game) as socket:
            got = socket.receive_text()
            socket.send_json({"tap": f"{len(command)}{dice}", "command": command, "typed": dice == "auto"})
            got += socket.receive_text()
    return (got + host.api(token, f"/games/{game}/log").text).replace(token, "TOKEN")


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
        return ask(self.host, self.id, self.token, self.side, way, command, dice)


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


def skirmish_secrets(rng, heroes):
    lurker = rng.choice(["Lurker", "Stalker"])
    yield f"add foe {lurker} count {rng.randint(1, 9)} rank {rng.randint(1, 5)} toughness 3 secret everything"
    yield f"set {lurker} acted yes"  # whom the round waits for is no secret
    for _ in range(rng.randint(1, 4)):
        yield rng.choice(
            [
                f"condition {lurker} +{rng.choice(['prone', 'slimy'])}",
                f"memo plan {rng.random()}",
                *(f"write {quote(other)} plot {rng.random()}" for other in heroes[1:]),
            ]
        )


@pytest.mark.parametrize("seed", range(int(os.environ.get("VOEVODA_GAMES", "3"))))
def test_nothing_that_a_hero_can_ask_depends_on_a_hidden_foe_or_on_others_letters(new_host, seed):
    rng, twins = Random(seed), []
    scenario = playing.skirmish(rng)
    for each in range(2):
        host = new_host()
        game, tokens = host.new_game(scenario)
        room = host.client.app.state.open_games.room(game)
        hero = room.game.players[0]
        room.set_real_dice(Seat(hero), seed % 2 == 0)
        for command in f"turn {quote(hero)} anyway", *skirmish_secrets(Random(f"{seed}/{each}"), room.game.players):
            host.send(game, command)
        twins.append((host, game, tokens[hero], hero))
    for _ in range(20):
        view = room.game.view(Seat(hero))
        if view["turn"] is None:
            break
        offered = [offer["command"] for offer in view["offers"] if offer["action"] not in ("end", "hold")]
        prying = ["attack Lurker", "hit Stalkers", "write Lurker hi", "undo", "undo please", "[?]", "[4 5 6]"]
        command = rng.choice([playing.attempt(rng, view)[0], rng.choice(prying), rng.choice(offered or prying)])
        request = rng.choice(["api", "preview", "socket"]), command, rng.choice(["auto", "manual"])
        assert ask(*twins[0], *request) == ask(*twins[1], *request), request
