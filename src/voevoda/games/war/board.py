"""A war in the terminal."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.text import Text

from voevoda.core.messages import Facts
from voevoda.games.board import Board, add_row, grid
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.locale import say, text

_SIDE_COLOURS = ("cyan", "red", "green", "yellow", "magenta", "blue")


class WarBoard(Board[Facts]):
    details = frozenset({"war.roll", "war.critical", "war.losses", "war.no_losses"})
    verbs: ClassVar[Mapping[str, str]] = {"stand_down": "stand down"}

    def draw(self, view: Facts, lang: str) -> RenderableType:
        return Group(*_war(view, lang))

    def scene(self, view: Facts) -> object:
        return view["day"], view["window"], view["outcome"]


def _war(view: Facts, lang: str) -> Iterator[RenderableType]:
    colour = {name: _SIDE_COLOURS[place % len(_SIDE_COLOURS)] for place, name in enumerate(view["sides"])}
    fronts = grid(
        lang,
        text("play.war_title", lang, **view),
        "front",
        "forces",
        "objectives",
        *(["roads"] if view["roads"] else []),
    )
    for front in view["fronts"]:
        forces = [
            Text(_troop(name, force, front, view["window"], lang), colour[force["side"]])
            for name, force in view["forces"].items()
            if front in force["at"]
        ]
        objectives = [
            Text(text("play.objective", lang, name=name, **each), colour.get(each["holder"], ""))
            for name, each in view["objectives"].items()
            if each["at"] == front
        ]
        roads = (
            [", ".join(end for road in view["roads"] if front in road for end in road if end != front)]
            if view["roads"]
            else []
        )
        add_row(fronts, front, Text("\n").join(forces), Text("\n").join(objectives), *roads)
    yield fronts
    yield Text()
    for name, side in view["sides"].items():
        own = {force: each for force, each in view["forces"].items() if each["side"] == name}
        reserve = [f"{each['reserve']} × {force}" for force, each in own.items() if each["reserve"]]
        lost = sum(sum(each["lost"].values()) for each in own.values())
        yield Text(text("play.side", lang, name=name, reserve=reserve, lost=lost, **side), colour[name])
        for number, order in enumerate(side["orders"], 1):
            yield Text(f"  {number}. {say(order, lang)}")
    for victory in view["victory"]:
        yield Text(text("play.victory", lang, **victory), "dim")
    for number, modifier in enumerate(view["modifiers"], 1):
        yield Text(f"{number}. {text('war.modifier', lang, **modifier)}", "dim")


def _troop(name: str, force: Facts, front: str, window: str, lang: str) -> str:
    gear = "/".join(str(force[kind]) for kind in EQUIPMENT) if any(force[kind] for kind in EQUIPMENT) else ""
    marks = {mark: force[mark].get(front, 0) for mark in ("fought", "extra", "sabotaged", "veiled")}
    if window == "strategy":  # the day's fighting is over
        marks |= {"fought": 0, "extra": 0}
    return text("play.troop", lang, name=name, count=force["at"][front], gear=gear, **marks)


BOARD = WarBoard()
