"""What a war's page needs besides the view."""

from collections.abc import Mapping

from voevoda.core.messages import Event, Facts, Message, message
from voevoda.core.names import quote
from voevoda.core.offers import Offer, Option, named
from voevoda.core.seats import DISPLAY, Seat
from voevoda.games.page import Draft, Page, Panel, Seated
from voevoda.games.war import map, offers
from voevoda.games.war.fronts import fronts
from voevoda.games.war.rules.state import War
from voevoda.games.war.view import WarView

_REPORT_WITHIN = 300  # entries
_NOT_NEWS = ("war.window", "war.day", "war.ready", "war.all_ready", "war.left_over")
_IN_A_STRIKE = ("war.roll", "fog.reckoning", "war.critical", "war.losses", "war.no_losses")
_RULES = {"march": ("W11", "W12"), "battle": ("W13",), "extra": ("W16",), "strategy": ("W15",)}
_PANELS = {
    "front": Panel(for_players=True, of="fronts"),
    "force": Panel(for_players=True, of="forces"),
    "forces": Panel(for_players=True, of="sides"),
    "side": Panel(of="sides"),
    "objective": Panel(of="objectives"),
    "add": Panel(),
    "modifier": Panel(),
    "rules": Panel(),
}


def war_menu(at: Seated[War], *path: str) -> list[Offer]:
    return offers.menu(at.state, at.seat, path)


def by_target(found: list[Offer]) -> dict[str | None, list[Offer]]:
    groups: dict[str | None, list[Offer]] = {}
    for offer in found:
        groups.setdefault(offer["target"], []).append(offer)
    return groups


def paragraphs(events: list[Event]) -> list[tuple[Event, list[Event]]]:
    """Each event by itself, except that a strike keeps all that came of it."""
    found: list[tuple[Event, list[Event]]] = []
    for event in events:
        if event.kind in _IN_A_STRIKE and found:
            found[-1][1].append(event)
        else:
            found.append((event, [event]))
    return found


def _report(at: Seated[War]) -> list[list[Event]]:
    """The windows closed today, latest first; or yesterday's, while today has none."""
    report: list[list[Event]] = []
    for events in at.witnessed({"war.window", "war.day"}, _REPORT_WITHIN):
        if report and any(event.kind == "war.day" for event in events):
            break
        report.append([event for event in events if event.kind not in _NOT_NEWS])
    return [events for events in report if events]


def _headline(view: WarView, seat: Seat) -> Message:
    if seat.is_gm:
        return view["awaiting"]
    if any(offer["action"] == "ready" for offer in view["offers"]):
        return message("warpage.your_orders")
    # In fog a seat cannot tell which other sides have something to order.
    unsure = view["rules"]["fog"] and not all(side["ready"] for side in view["sides"].values())
    if unsure and view["awaiting"]["kind"] == "war.await_resolve":
        return message("warpage.orders_in_fog")
    return view["awaiting"]


def _by_side(view: WarView) -> dict[str, dict[str, list[Offer]]]:
    """The offers that concern each side, by action."""
    found: dict[str, dict[str, list[Offer]]] = {side: {} for side in view["sides"]}
    for offer in view["offers"]:
        if (side := offer["by"] or offer["subject"]) in found:
            found[side].setdefault(offer["action"], []).append(offer)
    return found


class WarPage(Page[War, WarView]):
    panels = _PANELS
    functions = (war_menu, by_target, paragraphs)

    def live(self, at: Seated[War], view: WarView) -> Mapping[str, object]:
        return {
            "headline": _headline(view, at.seat),
            "windows": list(_RULES),
            "rules": ("W19",) if view["outcome"] else _RULES[view["window"]],
            "commands": _by_side(view),
            "report": _report(at),
            "map": map.draw(view, wide=at.seat == DISPLAY),
            "fronts": list(fronts(view).values()),
            "away": {name: force for name, force in view["forces"].items() if force["reserve"] or force["lost"]},
            "picture": at.picture_size(),
        }

    def preview(self, at: Seated[War], draft: Draft) -> Facts | None:
        from voevoda.games.war.odds.previews import order_odds

        return order_odds(at.rehearse(draft.command), at.seat, draft.by)

    def winners(self, view: WarView) -> list[Option]:
        return named(view["sides"])

    def autopilots(self, view: WarView, seat: Seat) -> list[Option]:
        return [
            {"text": f"{quote(name)}:", "label": name} for name, side in view["sides"].items() if side.get("in_play")
        ]


PAGE = WarPage()
