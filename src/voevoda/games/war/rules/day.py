"""W10: the day, and its four windows for orders."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY
from voevoda.dice.table import Table
from voevoda.games.war.rules import assault, battle, extra, movement, objectives, strategy
from voevoda.games.war.rules.state import Order, Side, War, Window
from voevoda.games.war.rules.strike import Phase
from voevoda.games.war.rules.units import Force, Unit


def start(war: War, table: Table) -> None:
    for force in war.forces.values():
        report_left_over(table, force)
    objectives.draw_on_nodes(war, table)
    table.tell("war.day", EVERYONE, day=war.day)


def report_left_over(table: Table, force: Force) -> None:
    if force.left_over:
        table.tell("war.left_over", (force.side,), force=force.name, people=force.left_over, size=force.size)


def can_fight(war: War, side: str, front: str, present: dict[str, list[Unit]]) -> bool:
    """Whether a side could act on a front in the battle or the extra window."""
    if battle.default_attack(war, side, present):
        return True
    has_extra = war.window == "extra" and any(unit.extra for unit in present[side])
    return has_extra and bool(extra.seizable(war, side, front))


def sides_in_play(war: War) -> list[str]:
    """The sides that have something to order in this window."""
    deployment = war.deployment()
    if war.window in ("battle", "extra"):
        able = {side for front, here in deployment.items() for side in here if can_fight(war, side, front, here)}
    else:
        able = {side for present in deployment.values() for side in present}
    if war.window == "strategy":
        able |= {war.forces[unit.force].side for unit in war.units() if strategy.may_reinforce(unit)}
    return [side for side in war.sides if side in able]


def vet_not_over(war: War) -> None:
    if war.outcome is not None:
        raise Illegal("war.over")


def resolve(war: War, table: Table) -> None:
    """Close the window, and play on to the next one that opens."""
    vet_not_over(war)
    willed = _spend_willpower(war)
    if war.window == "march":
        lapsed = movement.move(war, table, willed)
        assault.contest_objectives(Phase(war, table, willed), lapsed)
        _open_next(war, table, "battle", "extra")
    elif war.window == "battle":
        battle.give_battle(Phase(war, table, willed))
        _open_next(war, table, "extra")
    elif war.window == "extra":
        extra.take_extra_actions(Phase(war, table, willed))
        _open_next(war, table)
    else:
        strategy.close_window(war, table)
        _new_day(war, table)


def ready(war: War, table: Table, side: Side, *, by_gm: bool = True) -> None:
    side.ready = True
    table.tell("war.ready", EVERYONE, side=side.name)
    # Real dice wait for the Storyteller: a call for them would show a commander the enemy's orders in time to answer.
    if by_gm or not table.real_dice:
        resolve_if_all_ready(war, table)


def approve(war: War, table: Table, side: Side, approved: bool) -> None:
    if war.window != "strategy":
        raise Illegal("war.wrong_window", now=war.window, windows=["strategy"])
    side.approved = approved
    table.tell("war.approved" if approved else "war.refused", (side.name,), side=side.name)
    if not approved:
        side.orders = []
    strategy.reconsider(war, table)
    resolve_if_all_ready(war, table)


def awaits_consent(war: War) -> list[str]:
    if war.window != "strategy":
        return []
    return [side.name for side in war.sides.values() if side.orders and not side.approved]


def resolve_if_all_ready(war: War, table: Table) -> None:
    if not war.rules.auto_resolve or war.outcome is not None or awaits_consent(war):
        return
    if (sides := sides_in_play(war)) and all(war.sides[side].ready for side in sides):
        table.tell("war.all_ready", GM_ONLY)
        resolve(war, table)


def _spend_willpower(war: War) -> list[tuple[str, Order]]:
    willed = [(side.name, order) for side in war.sides.values() for order in side.orders if order.willpower]
    for name, _ in willed:
        commander = war.sides[name].commander
        commander.willpower = max(0, commander.willpower - 1)
    return willed


def _clear_orders(war: War) -> None:
    for side in war.sides.values():
        side.orders, side.ready, side.approved = [], False, False


def _open_next(war: War, table: Table, *windows: Window) -> None:
    """Open the first of these windows in which someone could act, or else the strategy window."""
    _clear_orders(war)
    for window in windows:
        war.window = window
        if sides_in_play(war):
            table.tell("war.window", EVERYONE, window=window)
            return
    war.window = "strategy"
    table.tell("war.window", EVERYONE, window=war.window)
    strategy.open_window(war, table)


def _new_day(war: War, table: Table) -> None:
    _clear_orders(war)
    war.day, war.window, war.ended = war.day + 1, "march", None
    for side in war.sides.values():
        side.critical = False
    for unit in war.units():
        unit.fought = unit.extra = False
    war.modifiers = [each for each in war.modifiers if each.days is None or war.day < each.since + each.days]
    table.tell("war.day", EVERYONE, day=war.day)
