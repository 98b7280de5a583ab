"""Two games that differ only in another side's secrets give a seat identical bytes."""

import random
from urllib.parse import urlencode

import playing
import pytest

import voevoda
from voevoda.core.names import quote

PANELS = ("menu", "attack", "check", "words", "front", "force", "forces", "fighter")


def all_that_a_seat_can_get(host, game, token, names, probes):
    """Pages, dialogs, the API, the socket, and the answers to commands that go fishing."""
    here = f"/s/{token}/games/{game}"
    paths = [here, f"{here}/log"]
    paths += [f"{here}/panels/{panel}?{urlencode({'name': name})}" for panel in PANELS for name in names]
    got = [host.client.get(path).text for path in paths]
    got += [host.api(token, f"/games/{game}{path}").text for path in ("", "/log")]
    with host.socket(token, game) as socket:
        got.append(socket.receive_text())
    for probe, by in probes:
        got.append(host.client.post(f"{here}/preview", json={"command": probe, "by": by, "targets": names[-1:]}).text)
        got.append(host.send(game, probe, token).text)
    return [each.replace(token, "TOKEN") for each in got]


def war_secrets(rng, view, side):
    """Commands that only this side and the Storyteller may know of. The rules refuse some, which does no harm."""
    own = [quote(name) for name, force in view["forces"].items() if force["side"] == side]
    others = [quote(name) for name, force in view["forces"].items() if force["side"] != side]
    fronts, who = [quote(name) for name in view["fronts"]], quote(side)
    for _ in range(rng.randint(3, 12)):
        force, front = f"1 {rng.choice(own)}", rng.choice(fronts)
        yield rng.choice(
            [
                f"{who}: move {force} to {front}",
                f"{who}: intercept {front} with {force} willpower",
                f"{who}: attack {rng.choice(others)} with {force} at {front}",
                f"{who}: stand down at {front}",
                f"{who}: retreat {force} to {front}",
                f"{who}: clear",
                f"veil {force}",
                f"fate {force} {rng.choice(['killed', 'wounded'])}",
                f"set {who} willpower {rng.randint(0, 9)}",
                f"add force {who} Secret{rng.randint(1, 99)} units {rng.randint(1, 9)} dice 3",
                f"memo plan {rng.random()}",
            ]
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_commander_learns_nothing_of_the_enemys_orders_reserves_or_veils(new_host, seed):
    rng = random.Random(seed)
    scenario = playing.war(rng)
    scenario["rules"] = scenario.get("rules", {}) | {"fog": seed % 2 == 0, "auto_resolve": False}
    rehearsal = voevoda.load(scenario, seed=1)
    onlooker, enemy = rehearsal.players[0], rehearsal.players[-1]
    shared = ["resolve"] * (seed % 4)
    view = rehearsal.view()
    names = [*list(view["fronts"])[:2], next(iter(view["forces"])), "Secret7"]
    probes = [(f"{quote(onlooker)}: {order}", onlooker) for order in ("attack Secret with x at y", "auto", "clear")]
    seen, whole = [], []
    for variant in range(2):
        host = new_host()
        game, tokens = host.new_game(scenario)
        for command in shared:
            host.send(game, command)
        for command in war_secrets(random.Random(f"{seed}/{variant}"), view, enemy):
            host.send(game, command)
        whole.append(host.api(host.gm, f"/games/{game}").text)
        seen.append([all_that_a_seat_can_get(host, game, tokens[name], names, probes) for name in ("", onlooker)])
    assert whole[0] != whole[1]
    assert seen[0] == seen[1]


def test_in_fog_a_commander_learns_nothing_of_marches_out_of_sight(new_host):
    seen = []
    for march in "move 1 Militia to River", "move 3 Akashics to River", "intercept Chantry with Militia":
        host = new_host()
        game, tokens = host.new_game("valley")
        for command in "set game fog yes", f"Traditions: {march}", "resolve", "resolve":
            assert host.send(game, command).json()["ok"]
        probes = [("assault Bridge with Marines", "Technocracy"), ("intercept River with Tanks", "Technocracy")]
        seen.append(all_that_a_seat_can_get(host, game, tokens["Technocracy"], ["River", "Militia"], probes))
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("seed", range(3))
def test_a_player_learns_nothing_of_hidden_fighters_or_hidden_numbers(new_host, seed):
    seen = []
    for variant in range(2):
        rng, host = random.Random(f"{seed}/{variant}"), new_host()
        game, tokens = host.new_game("alley")
        lurker = rng.choice(["Lurker", "Lurcher", "Stalker"])
        for command in (
            f"add foe {lurker} count {rng.randint(1, 9)} rank {rng.randint(1, 5)} toughness 3 secret everything",
            f"condition {lurker} +{rng.choice(['prone', 'slimy'])}",
            "hide Ringleader numbers",
            *(f"set Ringleader {field} {rng.randint(1, 4)}" for field in ("fighting", "might", "wounds", "guard")),
            *[f"declare {lurker} attack {rng.choice(['Arn', 'Bea'])}", "foil"] * rng.randint(0, 1),
            "turn Arn anyway",
        ):
            assert host.send(game, command).json()["ok"], command
        probes = [(probe, "Arn") for probe in ("attack Lurker", "attack Lurk", "hit Stalker", "turn Lurcher")]
        names = ["Lurker", "Arn", "Ringleader"]
        seen.append([all_that_a_seat_can_get(host, game, tokens[name], names, probes) for name in ("", "Arn")])
    assert seen[0] == seen[1]


def test_an_enemys_order_sends_a_socket_nothing_at_all(host):
    game, tokens = host.new_game("valley")
    with host.socket(tokens["Technocracy"], game) as socket:
        socket.receive_json()
        host.send(game, "Traditions: move Militia to River")
        socket.send_json({"tap": "anything new?"})
        assert socket.receive_json() == {"tap": "anything new?"}
