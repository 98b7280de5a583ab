"""The part of a game's page that is drawn again at every move."""

from collections import defaultdict
from collections.abc import Hashable
from itertools import islice
from weakref import WeakValueDictionary

from markupsafe import Markup

from voevoda.core.messages import Event, Facts
from voevoda.engine.game import LogEntry
from voevoda.web.access import GameContext
from voevoda.web.fragment_cache import FragmentCache
from voevoda.web.render import expose, piece

_RECENT = 10
_canvases: WeakValueDictionary[Hashable, FragmentCache] = WeakValueDictionary()
"""Phones that hold the same link share one."""


def canvas_for(at: GameContext) -> FragmentCache:
    return _canvases.setdefault((at.room, at.url(), at.seat, at.visitor.lang), FragmentCache())


def draw(at: GameContext, canvas: FragmentCache | None = None) -> str:
    canvas = canvas or FragmentCache()
    if canvas.move != (move := at.room.moves):
        canvas.begin()
        canvas.html, canvas.move = _draw(at, canvas), move
    return canvas.html


def _draw(at: GameContext, canvas: FragmentCache) -> str:
    game, seat = at.game, at.seat
    with game.journal.store.transaction(writing=False):
        view = game.view(seat)
        recent = list(islice(game.witnessed(seat, map(at.room.tail.entry, range(game.history.head, -1, -1))), _RECENT))
        offers: dict[str, list[Facts]] = defaultdict(list)
        for offer in view["offers"]:
            offers[offer["action"]].append(offer)
        return at.html(
            f"{view['game']}/live.html",
            view=view,
            moment=game.moment(view),
            offers=offers,
            entries=recent,
            log=Markup(
                "".join(_entry(canvas, entry, sorted(game.system.headings), at.visitor.lang) for entry in recent)
            ),
            part=canvas.part,
            calls=at.room.calls(seat),
            **game.system.page.live(at, view),
        )


@expose
def plain(events: list[Event]) -> list[Facts]:
    return [{"kind": event.kind, "facts": event.facts} for event in events]


def _entry(canvas: FragmentCache, entry: LogEntry, headings: list[str], lang: str) -> str:
    def drawn() -> str:
        return piece("entry.html", lang, events=plain(entry.events), undone=entry.undone, headings=headings)

    return canvas.part(id(entry.events[0]), entry, caller=drawn)
