"""The board of a game, and the lines above the prompt that say what is awaited."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from voevoda.core.offers import Offer
from voevoda.engine.game import Game
from voevoda.locale import meaning, say, text


def is_status(line: str) -> bool:
    return meaning("verb", line, ("status",)) is not None


def board(game: Game) -> RenderableType:
    return game.system.board.draw(game.view(), game.lang)


def guidance(game: Game) -> Iterator[Text]:
    """What is awaited, what is in hand, and what can be done."""
    view, lang, drawn = game.view(), game.lang, game.system.board
    yield Text(say(view["awaiting"], lang), "bold")
    yield from drawn.in_hand(view, lang)
    hints: dict[str, list[str]] = {}
    for offer in view["offers"]:
        if offer["opens"] and offer["action"] not in game.system.grammar.verbs():  # a page's menu, with nothing to type
            continue
        hints.setdefault(drawn.verb(offer, lang), []).extend(_hints(offer, lang))
    choices = [verb + (f" ({'; '.join(said)})" if said else "") for verb, said in hints.items()]
    yield Text(" · ".join(choices) if choices else text("play.after_the_end", lang), "dim")


def _hints(offer: Offer, lang: str) -> list[str]:
    if offer["hint"] is None or offer["unfinished"]:
        return []
    hint = say(offer["hint"], lang)
    return [f"{offer['subject']}: {hint}" if offer["subject"] else hint]
