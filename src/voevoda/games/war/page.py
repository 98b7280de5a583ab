"""What a war's page needs besides the view."""

from collections.abc import Mapping
from itertools import groupby

from voevoda.core.messages import Event, Facts
from voevoda.core.names import quote
from voevoda.core.offers import Option, named
from voevoda.core.seats import DISPLAY, Seat
from voevoda.games.page import Draft, Page, Panel, Seated
from voevoda.games.war.choices import Choice, Stack, choices, marches, stacks
from voevoda.games.war.map import draw as draw_map
from voevoda.games.war.rules.day import can_fight
from voevoda.games.war.rules.intelligence import known
from voevoda.games.war.rules.state import War
from voevoda.games.war.sheets import EQUIPMENT_LEVELS

_REPORT_WITHIN = 300  # entries
_NOT_NEWS = ("war.window", "war.day", "war.ready", "war.all_ready", "war.left_over")
_IN_A_STRIKE = ("war.roll", "fog.reckoning", "war.critical", "war.losses", "war.no_losses")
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


def paragraphs(events: list[Event]) -> list[tuple[Event, list[Event]]]:
    """Each event by itself, except that a strike keeps all that came of it."""
    found: list[tuple[Event, list[Event]]] = []
    for event in events:
        if event.kind in _IN_A_STRIKE and found:
            found[-1][1].append(event)
        else:
            found.append((event, [event]))
    return found


def order_choices(at: Seated[War], side: str, front: str, force: str, origin: str) -> list[Choice]:
    """What a side could order for a front; with a force, only what its units at `origin` could take."""
    war = known(at.state, at.seat)
    found = choices(war, war.sides[side], front) if at.seat.speaks_for(side) else []
    return [choice for choice in found if not force or _takes(choice, force, origin)]


def _takes(choice: Choice, force: str, origin: str) -> bool:
    # Those who fled lie where they fell, yet they are listed with the reserves.
    return any(
        stack.force == force and (not origin if choice.kind == "reinforce" else stack.at == origin)
        for stack in choice.units
    )


def stacks_of(at: Seated[War], force: str) -> list[Stack]:
    """For the Storyteller: this shows what is secret."""
    return stacks(at.state, at.state.forces[force].units.values())


def spans(numbers: list[int]) -> str:
    """`1-3,7-7`, from which forms.js takes as many as were asked for."""
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ",".join(f"{run[0]}-{run[-1]}" for run in runs)


def destinations(at: Seated[War], side: str, force: str, origin: str) -> list[str]:
    """The fronts for which these units could be given an order."""
    war = known(at.state, at.seat)
    return [
        front
        for front in (war.fronts if at.seat.speaks_for(side) else ())
        if any(_takes(choice, force, origin) for choice in choices(war, war.sides[side], front))
    ]


def fighting_fronts(at: Seated[War], side: str) -> list[str]:
    war = known(at.state, at.seat)
    return [
        front for front, present in war.deployment().items() if side in present and can_fight(war, side, front, present)
    ]


def _report(at: Seated[War]) -> list[list[Event]]:
    """The windows closed today, latest first; or yesterday's, while today has none."""
    report: list[list[Event]] = []
    for events in at.witnessed({"war.window", "war.day"}, _REPORT_WITHIN):
        if report and any(event.kind == "war.day" for event in events):
            break
        report.append([event for event in events if event.kind not in _NOT_NEWS])
    return [events for events in report if events]


class WarPage(Page[War, Facts]):
    panels = _PANELS
    functions = (paragraphs, order_choices, stacks_of, spans, destinations, fighting_fronts)

    def live(self, at: Seated[War], view: Facts) -> Mapping[str, object]:
        ordering = any(side.get("orders") for side in view["sides"].values())
        drawn = draw_map(view, marches(known(at.state, at.seat)) if ordering else None, wide=at.seat == DISPLAY)
        return {"report": _report(at), "map": drawn, "picture": at.picture_size()}

    def panel(self, at: Seated[War], view: Facts, name: str) -> Mapping[str, object]:
        return {"equipment": EQUIPMENT_LEVELS}

    def preview(self, at: Seated[War], draft: Draft) -> Facts | None:
        from voevoda.games.war.odds.previews import order_odds

        return order_odds(at.rehearse(draft.command), at.seat, draft.by)

    def winners(self, view: Facts) -> list[Option]:
        return named(view["sides"])

    def autopilots(self, view: Facts, seat: Seat) -> list[Option]:
        return [
            {"text": f"{quote(name)}:", "label": name} for name, side in view["sides"].items() if side.get("in_play")
        ]


PAGE = WarPage()
