"""The fields of views and events that the manual documents. Other programs read them, so none may go."""

from pathlib import Path

import pytest

import voevoda
from voevoda.engine.wire import told, told_entry

BOTH = {"game": str, "name": str, "rules": dict, "awaiting": {"kind": str, "facts": dict}, "outcome": str | None}
OFFERS = {"offers": [{"command": str, "unfinished": bool}]}
FIGHTER = dict.fromkeys(("standing", "wounds", "toughness", "defence", "karma", "guard"), int)
FIGHTER |= {"role": str, "armour": str, "acted": bool, "conditions": [str], "weapons": list}
SKIRMISH = {
    "round": int,
    "drama": int,
    "declaration": {"actor": str, "goal": str, "targets": [str]},
    "turn": {"actor": str, "successes": int, "complications": int, "check": dict | None, "hits": list},
    "fighters": {"*": FIGHTER},
}
SIDE = dict.fromkeys(("standing", "command", "control", "willpower"), int) | {"ready": bool, "orders": list}
FORCE = dict.fromkeys(("rank", "size", "standing", "people", "reserve"), int)
WAR = {
    "day": int,
    "window": str,
    "fronts": dict,
    "roads": list | None,
    "modifiers": list,
    "victory": list,
    "sides": {"*": SIDE},
    "forces": {"*": FORCE | {"side": str, "at": {"*": int}, "lost": {"*": int}}},
    "objectives": {"*": {"kind": str, "at": str, "holder": str | None, "destroyed": bool, "bonus": bool}},
}
EVENT = {"kind": str, "facts": dict, "text": str}
MAY_BE_NULL = ("declaration", "turn")


def vet(value, shape, place="state"):
    if isinstance(shape, list):
        for each in value:
            vet(each, shape[0], f"{place}[]")
    elif not isinstance(shape, dict):
        assert isinstance(value, shape), place
    elif "*" in shape:
        for name, each in value.items():
            vet(each, shape["*"], f"{place}.{name}")
    else:
        for field, inner in shape.items():
            assert field in value, f"{place}.{field}"
            if value[field] is not None or field not in MAY_BE_NULL:
                vet(value[field], inner, f"{place}.{field}")


def names(shape):
    if isinstance(shape, dict):
        for field, inner in shape.items():
            yield from {field, *names(inner)} - {"*"}


@pytest.mark.parametrize(
    ("example", "shape", "commands"),
    [
        ("alley", SKIRMISH, ["declare Marked attack Arn", "interrupt Bea", "attack Marked [6 6 6]", "hit"]),
        ("valley", WAR, ["Traditions: auto", "Technocracy: auto", "resolve", "Traditions: auto", "resolve"]),
    ],
)
def test_a_game_in_play_has_every_documented_field(example, shape, commands):
    game = voevoda.load(example, seed=1)
    for command in commands:
        vet([told(event, "en") for event in game.send(command)], [EVENT], command)
        vet(game.view(), BOTH | OFFERS | shape)
    vet([told_entry(entry, "en") for entry in game.log()], [{"command": str | None, "undone": bool, "events": [EVENT]}])


def test_the_manual_s_own_event():
    [event] = voevoda.load("alley").send("turn Arn anyway")
    assert (event.kind, event.facts["who"], event.audience) == ("skirmish.turn", "Arn", None)


def test_the_manual_still_names_every_field():
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in names(BOTH | OFFERS | SKIRMISH | WAR) if f"`{name}" not in manual] == []
