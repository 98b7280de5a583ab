import asyncio
import csv
import html
import operator
import os
import re
import subprocess
import sys
import time
from multiprocessing import active_children
from urllib.parse import unquote

import pytest

from voevoda import Illegal, Unreadable, lab, odds, say
from voevoda.app import workers
from voevoda.app.lab import rate, variables
from voevoda.games import scenarios
from voevoda.lab.positions import position
from voevoda.stats.answers import fine

BRAWL = {
    "game": "skirmish",
    "heroes": [{"name": "Arn", "fighting": 4, "might": 3, "grace": 3, "weapons": ["axe"]}],
    "foes": [{"name": "<Rats>", "count": 9, "rank": 2, "toughness": 3, "damage": "1d6"}],
}
SIZING = {"name": "<Rats>", "chance": 80, "runs": 60, "seed": 1}
VARYING = {"what": "Arn grace", "settings": "1..2", "runs": 20, "seed": 1}
ARMIES = {
    f"{side}.{name}": value
    for side in ("first", "second")
    for name, value in {
        "units": "8",
        "command": "7",
        "control": "6",
        "transport": "0",
        "comms": "0",
        "weapons": "0",
    }.items()
}


def connect(host, path, token=None):
    return host.client.websocket_connect(f"ws://127.0.0.1:8642/s/{token or host.gm}{path}")


def ask(host, path, form, token=None):
    """Every message that answers a question."""
    with connect(host, path, token) as socket:
        socket.send_json(form)
        heard = [socket.receive_json()]
        while not heard[-1].get("last"):
            heard.append(socket.receive_json())
    return heard


def hidden_fields(drawn):
    return {name: html.unescape(value) for name, value in re.findall(r'"hidden" name="(\w+)" value="(.*?)"', drawn)}


def test_estimates_stream_in_and_end_on_the_librarys_own(host):
    game, _ = host.new_game(BRAWL)
    heard = ask(host, f"/games/{game}/lab/simulate", {"runs": 200, "seed": 5, "tactics": ["spread", "ruthless"]})
    played = [int(re.search(r"Played: (\d+)", each["html"])[1]) for each in heard]
    assert (played[0] < 10, played[-1], played) == (True, 200, sorted(played))
    expected = lab.simulate(BRAWL, 200, seed=5, tactics={"heroes": "spread", "foes": "ruthless"})
    for share in expected.wins["heroes"], *expected.intervals["heroes"], expected.down["Arn"]:
        assert html.escape(say(fine(share))) in heard[-1]["html"]


def test_a_run_is_told_as_it_was_simulated_even_after_the_game_moves_on(host):
    game, _ = host.new_game(BRAWL)
    stories = re.search(
        r'action="(.*?)"', ask(host, f"/games/{game}/lab/simulate", {"runs": 9, "seed": 5})[-1]["html"]
    )[1]
    assert host.send(game, 'set "<Rats>" count 1').status_code == 200
    page = host.client.get(f"{stories}?run=7").text
    told = re.findall(r"<(?:p|h2)>(.*?)</", page.partition('class="story"')[2])
    assert list(map(html.unescape, told)) == [say(event) for event in lab.replay(BRAWL, 7, seed=5)]
    assert host.client.get(f"{stories}0?run=7").json()["kind"] == "forecast.forgotten"


def test_a_balance_is_applied_once_and_only_to_the_game_that_it_was_found_for(host):
    game, _ = host.new_game(BRAWL)
    drawn = ask(host, f"/games/{game}/lab/balance", SIZING)[-1]["html"]
    count, apply = lab.balance(BRAWL, "<Rats>", runs=60, seed=1).count, f"/s/{host.gm}/games/{game}/lab/apply"
    assert f"{count} × &lt;Rats&gt;" in drawn
    assert host.client.post(apply, json=hidden_fields(drawn)).json() == {"go": f"/s/{host.gm}/games/{game}"}
    assert host.client.app.state.open_games.room(game).game.state.fighters["<Rats>"].count == count != 9
    assert host.client.post(apply, json=hidden_fields(drawn)).json()["kind"] == "forecast.moved_on"


def test_a_sweeps_download_is_the_librarys_table(host):
    game, _ = host.new_game(BRAWL)
    drawn = ask(host, f"/games/{game}/lab/sweep", VARYING | {"other": "риски", "other_settings": "0, 2"})[-1]["html"]
    table = unquote(re.search(r'"data:text/csv;charset=utf-8,(.*?)"', drawn)[1])
    assert table == "\ufeff" + lab.sweep(BRAWL, {"Arn grace": [1, 2], "риски": [0, 2]}, runs=20, seed=1).csv()
    assert [row[:2] for row in csv.reader(table.splitlines())][1:] == [["1", "0"], ["1", "2"], ["2", "0"], ["2", "2"]]


@pytest.mark.parametrize(("example", "lang"), [("alley", "en"), ("horde", "ru"), ("valley", "ru")])
def test_all_that_the_form_offers_to_vary_can_be_varied(example, lang):
    state = position(example, lang)
    offered = [each for own in variables(state, lang).values() for each in own]
    for each in offered:
        vary = lab.sweeping.read_variations([f"{each.what}={each.settings}"])
        ends = {what: [settings[0], settings[-1]] for what, settings in vary.items()}
        assert len(lab.sweep(state, ends, runs=1, seed=1).cells) == 2
    assert len(offered) > 20


@pytest.mark.parametrize(
    ("question", "form", "words"),
    [
        ("simulate", {"runs": 10**7}, "runs"),
        ("simulate", {"runs": 5, "tactics": ["mass"]}, "focus"),
        ("balance", SIZING | {"chance": 100}, "less than 100%"),
        ("balance", SIZING | {"name": "Arn"}, "key character"),
        ("sweep", VARYING | {"settings": "1..9999"}, "200 combinations"),
        ("sweep", VARYING | {"settings": "1..20", "runs": 10_000}, "the most is 100000"),
        ("sweep", VARYING | {"settings": " , "}, "at least one setting"),
        ("sweep", VARYING | {"settings": "1, lots"}, "lots"),
    ],
)
def test_an_impossible_or_oversized_question_is_refused_before_any_game_is_played(host, question, form, words):
    game, _ = host.new_game(BRAWL)
    assert words in ask(host, f"/games/{game}/lab/{question}", form)[0]["error"]


def test_a_game_that_is_over_says_so(host):
    game, _ = host.new_game(BRAWL)
    host.send(game, "stop draw")
    assert "This game is over" in host.client.get(f"/s/{host.gm}/games/{game}/lab/simulate").text


@pytest.mark.parametrize("seat", ["Arn", ""])
def test_only_the_gm_may_ask(host, seat):
    game, tokens = host.new_game(BRAWL)
    here, base = f"/games/{game}/lab", f"/s/{tokens[seat]}"
    forms = {
        f"{here}/simulate": {"runs": 1},
        f"{here}/balance": SIZING,
        f"{here}/sweep": VARYING,
        "/odds/battle": ARMIES,
    }
    for path, form in forms.items():
        assert ask(host, path, form, tokens[seat]) == [{"error": say(Illegal("game.gm_only")), "last": True}]
    for path in *forms, f"{here}/runs/0?run=1":
        assert host.client.get(base + path).status_code == 403
    assert host.client.post(f"{base}{here}/apply", json={"command": "stop", "moment": "1"}).status_code == 403
    assert "/lab/" not in host.client.get(f"{base}/games/{game}/panels/menu").text


def test_the_calculator_gives_the_exact_odds_or_names_what_is_wrong(host):
    form = ARMIES | {"first.specialities": "command", "second.comms": "2", "rules.losses": "sequential"}
    first, second = odds.Army(8, 7, 6, specialities=["command"]), odds.Army(8, 7, 6, comms=2)
    wins = odds.battle(first, second, rules={"losses": "sequential"}).wins[0]
    assert f"The first side wins: {wins:.1%}" in ask(host, "/odds/battle", form)[0]["html"]
    assert "units: 0 is out of range" in ask(host, "/odds/clash", ARMIES | {"first.units": "0"})[0]["error"]
    assert ask(host, "/odds/pool", {})[0]["error"] == "Fill in the empty field."


def test_leaving_stops_the_work(host):
    game, _ = host.new_game(BRAWL)
    with connect(host, f"/games/{game}/lab/simulate") as socket:
        socket.send_json({"runs": 100_000})
        for _ in "from the server", "from the worker":
            socket.receive_json()
    assert eventually(lambda: not workers._shared.jobs)


def eventually(holds):
    return any(holds() or time.sleep(0.02) for _ in range(1000))


def test_a_worker_estimates_a_sheet_or_a_state_and_passes_a_refusal_on():
    for source in scenarios.read_data(BRAWL), position(BRAWL, "en"):
        assert asyncio.run(rate(source, 30, 60, "en")) == lab.simulate(BRAWL, 30, seed=1)
    with pytest.raises(Unreadable, match="runs_out_of_range"):
        asyncio.run(rate(BRAWL, 0, 1, "en"))


def test_a_worker_that_dies_is_a_message_and_the_next_job_is_done():
    with pytest.raises(Illegal, match=r"forecast\.worker_lost"):
        asyncio.run(workers.work(os._exit, 1))
    assert asyncio.run(workers.work(operator.add, 2, 3)) == 5


def test_an_idle_worker_is_dismissed(monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.1)
    worker = asyncio.run(workers.work(os.getpid))
    assert eventually(lambda: worker not in [each.pid for each in active_children()])


def test_a_busy_worker_dies_with_a_server_that_is_killed():
    script = (
        "import asyncio; from voevoda.app import workers\n"
        "asyncio.run(workers.work(exec, 'import time; print(1, flush=True); time.sleep(60)'))"
    )
    server = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE)
    assert server.stdout.readline().strip() == b"1"
    server.kill()
    assert server.communicate(timeout=30)[0] == b""  # the output ends only when the worker has let go of it too
