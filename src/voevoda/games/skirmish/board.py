"""A skirmish in the terminal."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from rich.table import Table
from rich.text import Text

from voevoda.core.messages import Facts
from voevoda.core.offers import Offer
from voevoda.games.board import Board, add_row, grid, sign
from voevoda.locale import term, text

_COLOURS = {"hero": "cyan", "ally": "green", "foe": "red"}


class SkirmishBoard(Board[Facts]):
    details = frozenset({"skirmish.reckoning"})
    verbs: ClassVar[Mapping[str, str]] = {
        "declare_attack": "declare",
        "declare_defend": "declare",
        "declare_goal": "declare",
        "hit_with": "hit",
        "turn_early": "turn",
        "drama_success": "drama",
        "complicate_in_words": "complicate",
    }

    def draw(self, view: Facts, lang: str) -> Table:
        return _fighters(view, lang)

    def scene(self, view: Facts) -> object:
        return view["round"], view["outcome"], [(name, each["acted"]) for name, each in view["fighters"].items()]

    def in_hand(self, view: Facts, lang: str) -> Iterator[Text]:
        if (turn := view.get("turn")) and (turn["successes"] or turn["complications"]):
            tokens = Text()
            for field, token, colour in ("successes", "●", "green"), ("complications", "▲", "yellow"):
                if count := turn[field]:
                    tokens.append(
                        f"{sign(token) * min(count, 20)} {text(f'play.{field}', lang, count=count)}  ", colour
                    )
            yield tokens

    def verb(self, offer: Offer, lang: str) -> str:
        verb = super().verb(offer, lang)
        return f"{verb} … {term('keyword', 'anyway', lang)}" if offer["action"] == "turn_early" else verb


def _fighters(view: Facts, lang: str) -> Table:
    title = text("play.skirmish_title", lang, **view)
    table = grid(lang, title, "", "fighter", "health", "skills", "limits", "arms", "notes")
    acting = {(view[step] or {}).get("actor") for step in ("turn", "declaration")}
    for name, one in view["fighters"].items():
        mark = sign("▶") if name in acting else sign("✓") if one["acted"] else ""
        health = f"×{one['standing']}" if one["mook"] else sign("●") * one["wounds"] + sign("○") * (5 - one["wounds"])
        notes = [term("condition", tag, lang) for tag in one["conditions"]]
        notes += [
            text(f"play.{field}", lang, **one) for field in ("guard", "karma", "holding", "finished") if one[field]
        ]
        notes += [text(f"play.secret_{one['secret']}", lang)] if one["secret"] != "nothing" else []
        add_row(
            table,
            mark,
            Text(name, _COLOURS[one["role"]]),
            health,
            f"{one['fighting']}/{one['grace']}",
            f"{one['defence']}/{one['toughness']}" + text(f"play.armour_{one['armour']}", lang).rstrip(),
            ", ".join(text("play.weapon", lang, **weapon) for weapon in one["weapons"]),
            ", ".join(notes),
            style="" if one["standing"] else "dim strike",
        )
    return table


BOARD = SkirmishBoard()
