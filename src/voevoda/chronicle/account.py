"""What happened, as a story: a paragraph to a turn or a strike, without the table's bookkeeping."""

from collections.abc import Iterator
from dataclasses import dataclass

from voevoda.core.document import Aside, Block, Heading, Paragraph
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Event
from voevoda.core.seats import Seat
from voevoda.engine.game import Game
from voevoda.locale import say, text

_BOOKKEEPING = {
    *("game.undone", "game.redone", "tactics.plays", "tactics.commands"),
    *(f"skirmish.{kind}" for kind in ("passes", "always_passes", "asked_again", "defined", "concealed")),
    *(f"skirmish.{kind}" for kind in ("turn", "turn_ended", "drama_gained", "asks", "asks_strip", "denied")),
    *(f"war.{kind}" for kind in ("ready", "all_ready", "placed", "window", "left_over")),
}
_ORDERS = {"war.ordered", "war.cancelled", "war.cleared", "war.approved", "war.refused"}
_ROLLS = {"war.roll", "fog.reckoning", "skirmish.check", "skirmish.reckoning", "skirmish.recounted"}
_ARITHMETIC = {
    *_ROLLS,
    *(f"skirmish.{kind}" for kind in ("switched_on", "switched_off")),
    *(f"skirmish.{kind}" for kind in ("tie_won", "tie_lost", "dared", "steadied", "boosted", "weakened")),
}
_RESULTS = ("campaigns.won", "campaigns.lost")
_ALONE = {"game.note", "game.memo", "campaigns.briefing", "skirmish.outcome", "war.won", "war.draw"}
_OPENERS = {
    *("war.strike", "war.unopposed_strike", "war.assault", "war.seizure", "war.intercepted", *_RESULTS),
    *("skirmish.declares_attack", "skirmish.declares_defence", "skirmish.declares_goal", "skirmish.interrupts"),
}
_CLOSERS = {"skirmish.turn_ended", "war.window"}


def events(game: Game, seat: Seat) -> list[Event]:
    """All that the seat witnessed and that still stands."""
    return [event for entry in game.log(seat) if not entry.undone for event in entry.events]


def by_day(told: list[Event]) -> dict[int, list[Event]]:
    days: dict[int, list[Event]] = {}
    day = 1
    for event in told:
        if event.kind == "war.day":
            day = event.facts["day"]
        elif event.kind == "game.setting" and event.facts["field"] == "day":
            day = event.facts["now"]
        days.setdefault(day, []).append(event)
    return days


def of_day(told: list[Event], day: int) -> list[Event]:
    if day not in (days := by_day(told)):
        raise Unreadable("chronicle.no_such_day", day=day, last=max(days))
    return days[day]


@dataclass(frozen=True)
class Teller:
    lang: str
    brief: bool = False
    """Leave out the dice and the orders."""

    def fight(self, told: list[Event], level: int = 2) -> Iterator[Block]:
        sentences: list[Paragraph | Aside] = []
        for event, following in zip(told, [*told[1:], None], strict=True):
            if event.kind == "skirmish.struck" and following and following.kind == "skirmish.hit":
                continue  # the same blow, told without its numbers for those who may not know them
            if event.kind == "skirmish.round":
                yield from _paragraph(sentences)
                yield Heading(say(event, self.lang), level)
            else:
                yield from self._tell(event, sentences)
        yield from _paragraph(sentences)

    def day(self, number: int, told: list[Event], fights: dict[str, list[Block]] | None = None) -> Iterator[Block]:
        """`fights` holds the accounts of missions, by name. Each is taken out and told just before its result."""
        yield Heading(text("war.day", self.lang, day=number))
        sentences: list[Paragraph | Aside] = []
        for event in told:
            if fights and event.kind in _RESULTS and event.facts["mission"] in fights:
                yield from _paragraph(sentences)
                echo = Paragraph(say(event, self.lang))
                yield from (block for block in fights.pop(event.facts["mission"]) if block != echo)
                yield Heading(text("chronicle.at_the_war", self.lang), 3)
            if event.kind != "war.day":
                yield from self._tell(event, sentences)
        yield from _paragraph(sentences)

    def _tell(self, event: Event, sentences: list[Paragraph | Aside]) -> Iterator[Block]:
        """Add to the paragraph in hand, and give it up when it is done."""
        kind = event.kind
        if kind in _OPENERS or kind in _ALONE or kind in _CLOSERS or (kind in _ORDERS and not self.brief):
            yield from _paragraph(sentences)
        if kind in _BOOKKEEPING or (self.brief and (kind in _ARITHMETIC or kind in _ORDERS)):
            return
        words = text("chronicle.hit", self.lang, **event.facts) if self.brief and kind == "skirmish.hit" else ""
        words = (words or say(event, self.lang)).strip()
        if kind in _ORDERS:
            yield Aside(words)
        elif kind in _ROLLS:
            sentences.append(Aside(words))
        elif kind in _ALONE:
            yield Paragraph(words)
        else:
            sentences.append(Paragraph(words if words.endswith((".", "!", "?", "…")) else words + "."))


def _paragraph(sentences: list[Paragraph | Aside]) -> Iterator[Block]:
    """The story, and under it the rolls behind it."""
    if story := [each.text for each in sentences if isinstance(each, Paragraph)]:
        yield Paragraph(" ".join(story))
    yield from (each for each in sentences if isinstance(each, Aside))
    sentences.clear()
