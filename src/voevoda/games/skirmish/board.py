"""A skirmish in the terminal."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from rich.table import Table
from rich.text import Text

from voevoda.core.offers import Offer
from voevoda.games.board import Board, add_row, grid, sign
from voevoda.games.skirmish.shown import FighterView, SkirmishView, TurnView
from voevoda.locale import term, text

_COLOURS = {"hero": "cyan", "ally": "green", "foe": "red"}


class SkirmishBoard(Board[SkirmishView]):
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

    def draw(self, view: SkirmishView, lang: str) -> Table:
        return _fighters(view, lang)

    def scene(self, view: SkirmishView) -> object:
        return view["round"], view["outcome"], [(name, each["acted"]) for name, each in view["fighters"].items()]

    def in_hand(self, view: SkirmishView, lang: str) -> Iterator[Text]:
        if (turn := view["turn"]) and (turn["successes"] or turn["complications"]):
            yield _tokens(turn, lang)

    def verb(self, offer: Offer, lang: str) -> str:
        verb = super().verb(offer, lang)
        return f"{verb} … {term('keyword', 'anyway', lang)}" if offer["action"] == "turn_early" else verb


def _tokens(turn: TurnView, lang: str) -> Text:
    tokens = Text()
    kinds = ("successes", turn["successes"], "●", "green"), ("complications", turn["complications"], "▲", "yellow")
    for kind, count, token, colour in kinds:
        if count:
            tokens.append(f"{sign(token) * min(count, 20)} {text(f'play.{kind}', lang, count=count)}  ", colour)
    return tokens


def _fighters(view: SkirmishView, lang: str) -> Table:
    title = text("play.skirmish_title", lang, **view)
    table = grid(lang, title, "", "fighter", "health", "skills", "limits", "arms", "notes")
    acting = {step["actor"] for step in (view["turn"], view["declaration"]) if step}
    for name, one in view["fighters"].items():
        add_row(
            table,
            sign("▶") if name in acting else sign("✓") if one["acted"] else "",
            Text(name, _COLOURS[one["role"]]),
            _health(one),
            f"{one['fighting']}/{one['grace']}",
            f"{one['defence']}/{one['toughness']}" + text(f"play.armour_{one['armour']}", lang).rstrip(),
            ", ".join(text("play.weapon", lang, **weapon) for weapon in one["weapons"]),
            ", ".join(_notes(one, lang)),
            style="" if one["standing"] else "dim strike",
        )
    return table


def _health(one: FighterView) -> str:
    if one["mook"]:
        return f"×{one['standing']}"
    return (sign("●") * one["wounds"]).ljust(one["max_wounds"], sign("○"))


def _notes(one: FighterView, lang: str) -> Iterator[str]:
    yield from (term("condition", tag, lang) for tag in one["conditions"])
    for field in "guard", "karma", "holding", "finished":
        if one.get(field):
            yield text(f"play.{field}", lang, **one)
    if one["secret"] != "nothing":
        yield text(f"play.secret_{one['secret']}", lang)


BOARD = SkirmishBoard()
