"""The part of a game's page that is drawn again at every move."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any

from voevoda.campaign import pictures
from voevoda.campaign.game import LogEntry
from voevoda.core.messages import Event, Facts
from voevoda.core.seats import DISPLAY
from voevoda.war.choices import marches
from voevoda.war.intelligence import known
from voevoda.web import map
from voevoda.web.access import Place
from voevoda.web.render import expose

_RECENT = 10
_REPORT_WITHIN = 300  # entries
_IN_A_STRIKE = ("war.roll", "fog.reckoning", "war.critical", "war.losses", "war.no_losses")


def draw(at: Place) -> str:
    game, seat = at.game, at.seat
    with game.journal.store.transaction(writing=False):
        view = game.view(seat)
        log = game.witnessed(seat)
        recent = list(islice(log, _RECENT))
        offers: dict[str, list[Facts]] = defaultdict(list)
        for offer in view["offers"]:
            offers[offer["action"]].append(offer)
        shown: dict[str, Any] = {}
        if view["game"] == "war":
            report = _report(islice(chain(recent, log), _REPORT_WITHIN))
            drawn = map.draw(view, marches(known(game.state, seat)), wide=seat == DISPLAY)
            shown = {"report": report, "map": drawn, "picture": pictures.size(game.journal)}
        return at.html(
            f"{view['game']}/live.html",
            view=view,
            moment=game.moment(view),
            offers=offers,
            entries=recent,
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
def chances(at: Place, attacker: str, target: str) -> list[Facts]:
    from voevoda.odds.beside import attack_odds  # NumPy is slow to load, and the home page does without it

    odds = attack_odds(at.game.state, at.seat, attacker, [target])
    return odds["lines"] if odds else []


def _report(entries: Iterable[LogEntry]) -> list[LogEntry]:
    """The windows closed today, latest first; or yesterday's, while today has none."""
    report: list[LogEntry] = []
    for entry in entries:
        kinds = {event.kind for event in entry.events}
        if entry.undone or not kinds & {"war.window", "war.day"}:
            continue
        if "war.day" in kinds and report:
            break
        report.append(entry)
    return report
