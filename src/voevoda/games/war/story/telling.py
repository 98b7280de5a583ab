"""A war as a story: a paragraph to a strike, without the table's bookkeeping."""

from collections.abc import Iterator, Sequence

from voevoda.core.document import Aside, Block, Map, Paragraph
from voevoda.core.messages import Event, Facts
from voevoda.games.story import Prose, Style
from voevoda.locale import say, text

_BOOKKEEPING = {
    *("game.undone", "game.redone", "tactics.commands"),
    *(f"war.{kind}" for kind in ("ready", "all_ready", "placed", "window", "left_over", "day")),
}
_ORDERS = {"war.ordered", "war.cancelled", "war.cleared", "war.approved", "war.refused"}
_ROLLS = {"war.roll", "fog.reckoning"}
_ALONE = {"game.note", "game.memo", "war.won", "war.draw"}
_BREAKS = {
    *("war.strike", "war.unopposed_strike", "war.assault", "war.seizure", "war.intercepted", "war.window"),
    *("campaigns.won", "campaigns.lost"),
}


def days(told: Sequence[Event]) -> dict[int, list[Event]]:
    found: dict[int, list[Event]] = {}
    day = 1
    for event in told:
        if event.kind == "war.day":
            day = event.facts["day"]
        elif event.kind == "game.setting" and event.facts["field"] == "day":
            day = event.facts["now"]
        found.setdefault(day, []).append(event)
    return found


def cast(view: Facts) -> dict[str, str]:
    return dict.fromkeys(view["sides"], "side")


def opening(view: Facts, lang: str) -> list[Block]:
    return []


def account(told: Sequence[Event], view: Facts, style: Style) -> list[Block]:
    prose, lang = Prose(), style.lang
    for event in told:
        kind = event.kind
        if kind in _BREAKS:
            prose.close()
        if kind in _BOOKKEEPING or (style.brief and kind in _ROLLS | _ORDERS):
            continue
        if kind in _ORDERS:
            prose.apart(Aside(say(event, lang).strip()))
        elif kind in _ALONE:
            prose.apart(Paragraph(say(event, lang)))
        elif kind in _ROLLS:
            prose.aside(say(event, lang))
        else:
            prose.sentence(say(event, lang))
    return prose.close()


def closing(view: Facts, lang: str, picture: bytes | None) -> Iterator[Block]:
    standing = [f"{name} — {side['standing']}" for name, side in view["sides"].items()]
    yield Paragraph(text("chronicle.standing", lang, sides=standing))
    yield Map(view, picture)
