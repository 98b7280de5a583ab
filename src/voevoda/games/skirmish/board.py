"""A skirmish in the terminal."""

from collections.abc import Iterator

from rich.console import Group
from rich.table import Table
from rich.text import Text

from voevoda.core.names import quote
from voevoda.core.offers import Offer
from voevoda.games.board import Board, add_row, grid, sign
from voevoda.games.skirmish.camps import camps
from voevoda.games.skirmish.shown import ClockView, FighterView, SkirmishView, TurnView
from voevoda.locale import say, term, text

_COLOURS = {"hero": "cyan", "ally": "green", "foe": "red"}


class SkirmishBoard(Board[SkirmishView]):
    details = frozenset({"skirmish.reckoning"})

    def draw(self, view: SkirmishView, lang: str) -> Group:
        return Group(_fighters(view, lang), *(_clock(name, each, lang) for name, each in view["clocks"].items()))

    def scene(self, view: SkirmishView) -> object:
        fighters = [(name, each["acted"], each["at"]) for name, each in view["fighters"].items()]
        return view["round"], view["outcome"], fighters, view["clocks"]

    def in_hand(self, view: SkirmishView, lang: str) -> Iterator[Text]:
        for turn in [view["turn"]] if view["turn"] else view["checks"].values():
            if turn["successes"] or turn["complications"]:
                yield Text("" if view["turn"] else f"{turn['actor']}: ") + _tokens(turn, lang)
        for each in view["barred"]:
            if each["action"] in ("hit", "resolve"):
                yield Text(say(each["why"], lang), "yellow")

    def verb(self, offer: Offer, lang: str) -> str:
        command = offer["command"].removeprefix(f"{quote(str(offer.get('actor')))}: ")
        verb = term("verb", command.partition(" ")[0], lang)
        return f"{verb} … {term('keyword', 'anyway', lang)}" if offer["action"] == "turn_early" else verb


def _clock(name: str, clock: ClockView, lang: str) -> Text:
    segments = (sign("●") * clock["filled"]).ljust(clock["size"], sign("○"))
    terms = text("stage.clock_terms", lang, **clock).strip(" ·")
    return Text.assemble((name, "bold"), " ", (segments, "yellow"), " ", (terms, "dim"))


def _tokens(turn: TurnView, lang: str) -> Text:
    tokens = Text()
    kinds = ("successes", turn["successes"], "●", "green"), ("complications", turn["complications"], "▲", "yellow")
    for kind, count, token, colour in kinds:
        if count:
            tokens.append(f"{sign(token) * min(count, 20)} {text(f'play.{kind}', lang, count=count)}  ", colour)
    return tokens


def _fighters(view: SkirmishView, lang: str) -> Table:
    title = text("stage.board_title", lang, **view)
    table = grid(lang, title, "", "fighter", "health", "skills", "limits", "arms", "notes")
    acting = {step["actor"] for step in (view["turn"], view["declaration"]) if step}
    for camp in camps(view):
        if camp.place:
            terms = text("stage.place_terms", lang, **camp.place).strip(" ·")
            add_row(table, "", Text(str(camp.label), "bold underline"), "", "", "", "", Text(terms, "dim"))
        for name in camp.fighters:
            one = view["fighters"][name]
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
    if one["covers"]:
        yield text("stage.covers", lang, **one)
    for trait in one["traits"]:
        if trait["broken"] or trait["in_use"]:
            yield text("stage.trait_now", lang, **trait)
        elif trait["uses"] is not None:
            yield text("stage.trait_left", lang, **trait)
    if one["secret"] != "nothing":
        yield text(f"play.secret_{one['secret']}", lang)


BOARD = SkirmishBoard()
