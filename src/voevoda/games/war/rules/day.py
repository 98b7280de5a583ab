"""W10, W24: the day, and its four windows for orders."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY
from voevoda.dice.table import Table
from voevoda.games.war.rules import assault, battle, extra, movement, nodes, postures, requests, routes, strategy
from voevoda.games.war.rules.casualties import take_stock
from voevoda.games.war.rules.state import REQUESTS, Order, War, Window
from voevoda.games.war.rules.strike import Phase
from voevoda.games.war.rules.units import Equipment, Force
from voevoda.games.war.rules.warnings import cautions, warnings


def start(war: War, table: Table) -> None:
    for force in war.forces.values():
        report_left_over(table, force)
    for warning in *warnings(war), *cautions(war.forces.values()):
        table.tell("war.warning", GM_ONLY, what=warning)
    nodes.draw_on_nodes(war, table)
    requests.note_homes(war)
    table.tell("war.day", EVERYONE, day=war.day)


def report_left_over(table: Table, force: Force) -> None:
    if force.left_over:
        left = {"people": force.left_over, "noun": list(force.noun)}
        table.tell("war.left_over", (force.side,), force=force.name, size=force.size, **left)


def sides_in_play(war: War) -> list[str]:
    """The sides that have something to order in this window."""
    if war.window in ("battle", "extra"):
        there = war.objectives_by_front() if war.window == "extra" else {}
        able = {
            side
            for front, present in war.deployment().items()
            for side, units in present.items()
            if battle.default_attack(war, side, present)
            or (front in there and any(unit.extra for unit in units) and extra.seizable(war, side, there[front]))
        }
        return [side for side in war.sides if side in able]
    asking = war.takes_requests
    return [
        side
        for side in war.sides
        if any(unit.standing or (asking and requests.may_reinforce(unit)) for unit in war.units(side))
    ]


def vet_not_over(war: War) -> None:
    if war.outcome is not None:
        raise Illegal("war.over")


def vet_not_sealed(war: War) -> None:
    if war.sealed:
        raise Illegal("war.is_sealed")


def resolve(war: War, table: Table) -> None:
    """Carry out the window's orders, and play on to the next one that opens."""
    vet_not_over(war)
    war.sealed = False
    if war.window == "march" and war.rules.pace == "day":
        _play_the_day(war, table)
    elif war.window == "strategy":
        _end_the_day(war, table)
    else:
        _play_window(war, table)
        table.tell("war.window", EVERYONE, window=war.window)
        if war.takes_requests:
            strategy.open_window(war, table)


def expire(war: War) -> None:
    """Modifiers and support whose days are up."""
    war.modifiers = [each for each in war.modifiers if each.days is None or war.day < each.since + each.days]
    for side in war.sides.values():
        for front, ends in list(side.support_ends.items()):
            for kind in [kind for kind, last in ends.items() if last < war.day]:
                setattr(side.support[front], kind, 0)
                del ends[kind]
            if not ends:
                del side.support_ends[front]
            if side.support[front] == Equipment():
                del side.support[front]


def _play_the_day(war: War, table: Table) -> None:
    asked = {side.name: requests.made_by(side) for side in war.sides.values()}
    for side in war.sides.values():
        side.orders = [order for order in side.orders if order.kind not in REQUESTS]
    while war.window != "strategy":
        _play_window(war, table)
    for side in war.sides.values():
        side.orders = asked[side.name]
    strategy.open_window(war, table)
    if war.outcome is None:
        _end_the_day(war, table)


def _play_window(war: War, table: Table) -> None:
    if war.window == "march":
        _march(war, table)
        _open_next(war, "battle", "extra")
        return
    postures.fill_in(war)
    phase = Phase(war, table, _spend_willpower(war))
    if war.window == "battle":
        battle.give_battle(phase)
        _open_next(war, "extra")
    else:
        extra.take_extra_actions(phase)
        _open_next(war)
    take_stock(war, table, phase.deployment)


def _march(war: War, table: Table) -> None:
    if any(side.home is None for side in war.sides.values()):  # the war was saved, or set up, without them
        requests.note_homes(war)
    willed, before = _spend_willpower(war), war.deployment()
    routes.set_out(war)
    lapsed = movement.move(war, table, willed)
    take_stock(war, table, before)
    if any(order.kind == "assault" for side in war.sides.values() for order in side.orders):
        phase = Phase(war, table, willed)
        assault.contest_objectives(phase, lapsed)
        take_stock(war, table, phase.deployment)


def _spend_willpower(war: War) -> list[tuple[str, Order]]:
    willed = [(side.name, order) for side in war.sides.values() for order in side.orders if order.willpower]
    for name, _ in willed:
        commander = war.sides[name].commander
        commander.willpower = max(0, commander.willpower - 1)
    return willed


def _clear_orders(war: War) -> None:
    for side in war.sides.values():
        side.orders, side.ready, side.approved = [], False, False


def _open_next(war: War, *windows: Window) -> None:
    """Open the first of these windows in which someone could act, or else the strategy window."""
    _clear_orders(war)
    for window in windows:
        war.window = window
        if sides_in_play(war):
            return
    war.window = "strategy"


def _end_the_day(war: War, table: Table) -> None:
    requests.carry_out(war, table)
    _clear_orders(war)
    war.day, war.window, war.ended = war.day + 1, "march", None
    for side in war.sides.values():
        side.critical = False
        for posture in side.postures.values():
            posture.willpower = False
    for unit in war.units():
        unit.fought = unit.extra = False
    expire(war)
    requests.note_homes(war)
    table.tell("war.day", EVERYONE, day=war.day)
