"""The part of a game's page that is drawn again at every move."""

from collections import defaultdict
from itertools import islice
from typing import Any

from markupsafe import Markup

from voevoda.core.messages import Event, Facts
from voevoda.core.seats import DISPLAY
from voevoda.engine.game import LogEntry
from voevoda.games.war.choices import marches
from voevoda.games.war.map import draw as draw_map
from voevoda.games.war.rules.intelligence import known
from voevoda.storage import pictures
from voevoda.web.access import GameContext
from voevoda.web.fragment_cache import FragmentCache
from voevoda.web.render import expose, piece

_RECENT = 10
_REPORT_WITHIN = 300  # entries
_NOT_NEWS = ("war.window", "war.day", "war.ready", "war.all_ready", "war.left_over")
_IN_A_STRIKE = ("war.roll", "fog.reckoning", "war.critical", "war.losses", "war.no_losses")


def canvas_for(at: GameContext) -> FragmentCache:
    return at.room.canvases.setdefault((at.url(), at.seat, at.visitor.lang), FragmentCache())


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
        shown: dict[str, Any] = {}
        if view["game"] == "war":
            ordering = any(side.get("orders") for side in view["sides"].values())
            drawn = draw_map(view, marches(known(game.state, seat)) if ordering else None, wide=seat == DISPLAY)
            shown = {"report": _report(at), "map": drawn, "picture": pictures.size(game.journal)}
        return at.html(
            f"{view['game']}/live.html",
            view=view,
            moment=game.moment(view),
            offers=offers,
            entries=recent,
            log=Markup("".join(_entry(canvas, entry, at.visitor.lang) for entry in recent)),
            part=canvas.part,
            calls=at.room.calls(seat),
            **shown,
        )


@expose
def plain(events: list[Event]) -> list[Facts]:
    return [{"kind": event.kind, "facts": event.facts} for event in events]


@expose
def paragraphs(events: list[Event]) -> list[tuple[Event, list[Event]]]:
    """Each event by itself, except that a strike keeps all that came of it."""
    found: list[tuple[Event, list[Event]]] = []
    for event in events:
        if event.kind in _IN_A_STRIKE and found:
            found[-1][1].append(event)
        else:
            found.append((event, [event]))
    return found


@expose
def next_step(view: Facts, offers: dict[str, list[Facts]]) -> Facts | None:
    """The offer to draw largest in a skirmish: the one that the table most likely wants."""
    turn = view["turn"]
    if turn is None:
        order = ["interrupt"] if offers["pass"] else ["resolve", "foil", "declare_attack", "turn", "interrupt"]
    elif turn["request"]:
        order = ["allow", "deny"]
    elif not turn["check"]:
        order = ["attack", "end"]
    else:
        paying = [each for each in offers["pierce"] if each["hint"]]
        paying += [each for each in offers["boost"] if each["hint"] and each["hint"]["facts"].get("short") == 1]
        if paying:
            return paying[0]
        order = ["hit", "reload", "end"]
    return next((offers[action][0] for action in order if offers[action]), None)


@expose
def chances(at: GameContext, attacker: str, target: str) -> list[Facts]:
    from voevoda.odds.previews import attack_odds  # NumPy is slow to load, and the home page does without it

    odds = attack_odds(at.game.state, at.seat, attacker, [target])
    return odds["lines"] if odds else []


def _entry(canvas: FragmentCache, entry: LogEntry, lang: str) -> str:
    def drawn() -> str:
        return piece("entry.html", lang, events=plain(entry.events), undone=entry.undone)

    return canvas.part(id(entry.events[0]), entry, caller=drawn)


def _report(at: GameContext) -> list[list[Event]]:
    """The windows closed today, latest first; or yesterday's, while today has none."""
    report: list[list[Event]] = []
    tail, latest = at.room.tail, at.game.history.done[: -_REPORT_WITHIN - 1 : -1]
    closing = (tail.entry(number) for number in latest if tail.kinds(number) & {"war.window", "war.day"})
    for entry in at.game.witnessed(at.seat, closing):
        if report and any(event.kind == "war.day" for event in entry.events):
            break
        report.append([event for event in entry.events if event.kind not in _NOT_NEWS])
    return [events for events in report if events]
