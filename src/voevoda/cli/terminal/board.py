"""The board of a game, and the lines above the prompt that say what is awaited."""

import sys
from collections.abc import Iterator
from typing import Any

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from voevoda.cli.app import lang, words
from voevoda.core.messages import Facts
from voevoda.core.names import quote
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.locale import meaning, say, term

_COLOURS = {"hero": "cyan", "ally": "green", "foe": "red"}
_SIDE_COLOURS = ("cyan", "red", "green", "yellow", "magenta", "blue")
_PLAIN_SIGNS = {"●": "*", "○": ".", "▲": "!", "▶": ">", "✓": "+"}
_VERBS = {
    "declare_attack": "declare",
    "declare_defend": "declare",
    "declare_goal": "declare",
    "hit_with": "hit",
    "turn_early": "turn",
    "drama_success": "drama",
    "complicate_in_words": "complicate",
    "stand_down": "stand down",
}


def is_status(line: str) -> bool:
    return meaning("verb", line, ("status",)) is not None


def sign(wanted: str) -> str:
    """Old consoles have no circles or ticks."""
    return wanted if wanted.encode(sys.stdout.encoding, "ignore") else _PLAIN_SIGNS[wanted]


def board(view: Facts) -> RenderableType:
    return _skirmish(view) if view["game"] == "skirmish" else Group(*_war(view))


def guidance(view: Facts) -> Iterator[Text]:
    """What is awaited, the tokens in hand, and what can be done."""
    yield Text(say(view["awaiting"], lang()), "bold")
    if (turn := view.get("turn")) and (turn["successes"] or turn["complications"]):
        tokens = Text()
        for field, token, colour in ("successes", "●", "green"), ("complications", "▲", "yellow"):
            if count := turn[field]:
                tokens.append(f"{sign(token) * min(count, 20)} {words(f'play.{field}', count=count)}  ", colour)
        yield tokens
    hints: dict[str, list[str]] = {}
    for offer in view["offers"]:
        hints.setdefault(_verb(offer), []).extend([_hint(offer)] if offer["hint"] else [])
    choices = [verb + (f" ({'; '.join(said)})" if said else "") for verb, said in hints.items()]
    yield Text(" · ".join(choices) if choices else words("play.after_the_end"), "dim")


def _verb(offer: Facts) -> str:
    action = offer["action"]
    verb = term("verb", _VERBS.get(action) or action, lang())
    if action == "turn_early":
        return f"{verb} … {term('keyword', 'anyway', lang())}"
    return words("play.order", verb=verb) if offer["command"].startswith(f"{quote(offer['by'] or '')}:") else verb


def _hint(offer: Facts) -> str:
    hint = say(offer["hint"], lang())
    return f"{offer['subject']}: {hint}" if offer["subject"] else hint


def _table(title: str, *columns: str) -> Table:
    table = Table(
        title=Text(title, "bold") if title else None, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False
    )
    table.pad_edge, table.collapse_padding = False, True
    for column in columns:
        table.add_column(words(f"play.column_{column}") if column else "", overflow="fold")
    return table


def _row(table: Table, *cells: Any, style: str = "") -> None:
    table.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in cells), style=style)


def _skirmish(view: Facts) -> Table:
    title = words("play.skirmish_title", **view)
    table = _table(title, "", "fighter", "health", "skills", "limits", "arms", "notes")
    acting = {(view[step] or {}).get("actor") for step in ("turn", "declaration")}
    for name, one in view["fighters"].items():
        mark = sign("▶") if name in acting else sign("✓") if one["acted"] else ""
        health = f"×{one['standing']}" if one["mook"] else sign("●") * one["wounds"] + sign("○") * (5 - one["wounds"])
        notes = [term("condition", tag, lang()) for tag in one["conditions"]]
        notes += [words(f"play.{field}", **one) for field in ("guard", "karma", "holding", "finished") if one[field]]
        notes += [words(f"play.secret_{one['secret']}")] if one["secret"] != "nothing" else []
        _row(
            table,
            mark,
            Text(name, _COLOURS[one["role"]]),
            health,
            f"{one['fighting']}/{one['grace']}",
            f"{one['defence']}/{one['toughness']}" + words(f"play.armour_{one['armour']}").rstrip(),
            ", ".join(words("play.weapon", **weapon) for weapon in one["weapons"]),
            ", ".join(notes),
            style="" if one["standing"] else "dim strike",
        )
    return table


def _war(view: Facts) -> Iterator[RenderableType]:
    colour = {name: _SIDE_COLOURS[place % len(_SIDE_COLOURS)] for place, name in enumerate(view["sides"])}
    fronts = _table(
        words("play.war_title", **view), "front", "forces", "objectives", *(["roads"] if view["roads"] else [])
    )
    for front in view["fronts"]:
        forces = [
            Text(_troop(name, force, front, view["window"]), colour[force["side"]])
            for name, force in view["forces"].items()
            if front in force["at"]
        ]
        objectives = [
            Text(words("play.objective", name=name, **each), colour.get(each["holder"], ""))
            for name, each in view["objectives"].items()
            if each["at"] == front
        ]
        roads = (
            [", ".join(end for road in view["roads"] if front in road for end in road if end != front)]
            if view["roads"]
            else []
        )
        _row(fronts, front, Text("\n").join(forces), Text("\n").join(objectives), *roads)
    yield fronts
    yield Text()
    for name, side in view["sides"].items():
        own = {force: each for force, each in view["forces"].items() if each["side"] == name}
        reserve = [f"{each['reserve']} × {force}" for force, each in own.items() if each["reserve"]]
        lost = sum(sum(each["lost"].values()) for each in own.values())
        yield Text(words("play.side", name=name, reserve=reserve, lost=lost, **side), colour[name])
        for number, order in enumerate(side["orders"], 1):
            yield Text(f"  {number}. {say(order, lang())}")
    for victory in view["victory"]:
        yield Text(words("play.victory", **victory), "dim")
    for number, modifier in enumerate(view["modifiers"], 1):
        yield Text(f"{number}. {words('war.modifier', **modifier)}", "dim")


def _troop(name: str, force: Facts, front: str, window: str) -> str:
    gear = "/".join(str(force[kind]) for kind in EQUIPMENT) if any(force[kind] for kind in EQUIPMENT) else ""
    marks = {mark: force[mark].get(front, 0) for mark in ("fought", "extra", "sabotaged", "veiled")}
    if window == "strategy":  # the day's fighting is over
        marks |= {"fought": 0, "extra": 0}
    return words("play.troop", name=name, count=force["at"][front], gear=gear, **marks)
