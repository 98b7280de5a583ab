"""A fight as a story: a paragraph to a turn, without the table's bookkeeping."""

from collections.abc import Iterator, Sequence

from voevoda.core.document import Aside, Block, Heading, Paragraph
from voevoda.core.messages import Event
from voevoda.games.skirmish.shown import SkirmishView
from voevoda.games.story import Prose, Style
from voevoda.locale import say, text

_BOOKKEEPING = {
    *("game.undone", "game.redone", "tactics.plays"),
    *(f"skirmish.{kind}" for kind in ("passes", "always_passes", "asked_again", "defined", "concealed")),
    *(f"skirmish.{kind}" for kind in ("turn", "turn_ended", "drama_gained", "asks", "asks_strip", "denied")),
}
_ROLLS = {"skirmish.check", "skirmish.reckoning", "skirmish.recounted"}
_ARITHMETIC = {
    *_ROLLS,
    *(f"skirmish.{kind}" for kind in ("switched_on", "switched_off")),
    *(f"skirmish.{kind}" for kind in ("tie_won", "tie_lost", "dared", "steadied", "boosted", "weakened")),
}
_ALONE = {"game.note", "game.memo", "campaigns.briefing", "skirmish.outcome"}
_BREAKS = {
    *("campaigns.won", "campaigns.lost", "skirmish.turn_ended", "skirmish.interrupts"),
    *("skirmish.declares_attack", "skirmish.declares_defence", "skirmish.declares_goal"),
}


def days(told: Sequence[Event]) -> dict[int, list[Event]]:
    return {}


def cast(view: SkirmishView) -> dict[str, str]:
    return {name: fighter["role"] for name, fighter in view["fighters"].items()}


def opening(view: SkirmishView, lang: str) -> Iterator[Block]:
    roles: dict[str, list[str]] = {"hero": [], "ally": [], "foe": []}
    for name, fighter in view["fighters"].items():
        roles[fighter["role"]].append(name)
    yield Aside(text("chronicle.cast", lang, **roles))


def account(told: Sequence[Event], view: SkirmishView, style: Style) -> list[Block]:
    prose, lang = Prose(), style.lang
    for event, following in zip(told, [*told[1:], None], strict=True):
        kind = event.kind
        if kind in _BREAKS:
            prose.close()
        if kind in _BOOKKEEPING or (style.brief and kind in _ARITHMETIC):
            continue
        if kind == "skirmish.struck" and following and following.kind == "skirmish.hit":
            continue  # the same blow, told without its numbers for those who may not know them
        if kind == "skirmish.round":
            prose.apart(Heading(say(event, lang), style.level))
        elif kind in _ALONE:
            prose.apart(Paragraph(say(event, lang)))
        elif kind in _ROLLS:
            prose.aside(say(event, lang))
        elif style.brief and kind == "skirmish.hit":
            prose.sentence(text("chronicle.hit", lang, **event.facts))
        else:
            prose.sentence(say(event, lang))
    return prose.close()


def closing(view: SkirmishView, lang: str, picture: bytes | None) -> Iterator[Block]:
    if view["outcome"] is None:
        yield Aside(text("chronicle.unfinished", lang))
