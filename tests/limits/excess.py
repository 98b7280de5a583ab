"""Input past each limit, and the words that must refuse it. `benchmarks/growth.py` times the same refusals."""

import json
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from voevoda.core import limits
from voevoda.rosters import grid
from voevoda.storage import pictures

GIGABYTE = 2**30
HERO = {"name": "Arn", "fighting": 3, "might": 2, "grace": 2}


class Excess(NamedTuple):
    what: str
    path: str
    body: bytes
    refusal: str


def skirmish(foes, count=1):
    mooks = [{"name": f"Foe {number}", "count": count, "rank": 1, "toughness": 1} for number in range(foes)]
    return {"game": "skirmish", "heroes": [HERO], "foes": mooks}


def war(units=2, fronts=1, sides=2, dice=5):
    """The units are shared evenly among the sides and the fronts."""
    places = [f"Front {number}" for number in range(fronts)]

    def side(name):
        each = max(1, units // sides // fronts)
        forces = [{"name": f"{name} at {front}", "units": each, "dice": dice, "at": front} for front in places]
        return {"name": name, "commander": {"command": 8, "control": 4}, "forces": forces}

    return {"game": "war", "fronts": places, "sides": [side(f"Side {number}") for number in range(sides)]}


def zipped(parts):
    with ZipFile(written := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return written.getvalue()


def excesses(token, fight, a_war):
    seat = f"/s/{token}"

    def scenario(what, text, refusal):
        return Excess(what, f"{seat}/scenario?file=a.yaml", text.encode(), refusal)

    def data(what, sheet, refusal):
        return Excess(what, "/api/games", json.dumps({"scenario": sheet}).encode(), refusal)

    def command(what, line, refusal, game=fight):
        return Excess(what, f"/api/games/{game}/commands", json.dumps({"command": line}).encode(), refusal)

    def roster(what, body, refusal):
        return Excess(what, f"{seat}/library/import?save=1&role=foe&file=a", body, refusal)

    def export(what, body, refusal):
        return Excess(what, f"{seat}/import?file=a.json", body, refusal)

    laughs = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
    merges = "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} {{<<: [{f'*a{n - 1}, ' * 9}]}}\n" for n in range(1, 12))
    bomb = {"_rels/.rels": bytes(2 * grid.UNPACKED_BYTES)}
    heading = b"name,count,rank,toughness\n"
    yield scenario("a scenario's size", "#" * (limits.FILE_BYTES + 1), "2 MB")
    yield scenario("nesting in brackets", "game: " + "[" * 100_000, "20")
    yield scenario("nesting in lists", "- " * 100_000 + "x", "20")
    yield scenario("aliases", laughs, "values")
    yield scenario("merged aliases", merges, "values")
    yield scenario("an alias inside itself", "a: &a [*a]", "20")
    yield scenario("values in a scenario", "a: [" + "1," * 900_000 + "]", "values")
    yield data("fighters", skirmish(limits.FIGHTERS), "500")
    yield data("empty fighters", skirmish(1) | {"foes": [[]] * limits.LIST}, "foes › 1")
    yield data("a list", skirmish(1) | {"foes": [[]] * 450_000}, "5000")
    yield data("a group", skirmish(1, limits.GROUP + 1), "1000")
    yield data("units", war(limits.UNITS + 2), "50000")
    yield data("fronts", war(fronts=limits.FRONTS + 1), "500")
    yield data("sides", war(sides=limits.SIDES + 1), "20")
    yield data("a unit's dice", war(dice=limits.POOL + 1), "out of range")
    yield data("a name", skirmish(1) | {"name": "x" * (limits.NAME + 1)}, "80")
    yield Excess("nesting in JSON", "/api/games", b'{"scenario":' + b"[" * 500_000, "could not be read")
    yield command("a note", "note " + "x" * (limits.TEXT + 1), "2000")
    yield command("a command", "note " + "x" * limits.COMMAND, "100000")
    yield command("nesting in a command", "add foe " + "{a: " * 20_000 + "}" * 19_000, "20")
    yield command("typed dice", "resolve [" + "1 " * 40_000 + "]", "dice")
    yield command("a range of units", "destroy Side 0 at Front 0#1-999999999", "out of range", a_war)
    yield roster("a roster's size", b"x" * (grid.FILE_BYTES + 1), "10 MB")
    yield roster("a roster's rows", heading + b"a,1,1,1\n" * 1_200_000, "20000")
    yield roster("a roster's columns", b"name" + b",x" * 4_000_000, "200")
    yield roster("an unpacked workbook", zipped(bomb), "50 MB")
    yield Excess("a picture", f"{seat}/games/{a_war}/picture", bytes(pictures.MOST_BYTES + 1), "8 MB")
    yield export("an export's size", bytes(limits.EXPORT_BYTES + 1), "500 MB")
    yield export("nesting in an export", b"[" * 1_000_000, "not a game")
    yield export("empty entries", b'{"voevoda": 1, "entries": [' + b"{}," * 1_500_000 + b"{}]}", "damaged")
    yield export("values in an export", b'{"voevoda": 1, "party": [' + b"{}," * 16_000_000 + b"{}]}", "values")


def laid_before(server):
    fight = server.new_game(skirmish(1))
    server.send(fight, "declare Foe 0 attack Arn")
    return excesses(server.token, fight, server.new_game(war()))


def refusal(server, excess):
    return server.http.post(excess.path, content=excess.body, headers={"content-type": "application/json"})
