"""W10, W15: how a window comes to be closed. Nothing here rolls a die, so a commander's command never does."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY
from voevoda.dice.table import Table
from voevoda.games.war.rules import day, orders, requests, strategy
from voevoda.games.war.rules.state import REQUESTS, Side, War


def seal(war: War, table: Table) -> None:
    day.vet_not_over(war)
    war.sealed = True
    table.tell("war.sealed", EVERYONE, window=war.window)


def unseal(war: War, table: Table) -> None:
    """Every side must say that it is ready again, since it may have seen dice meanwhile."""
    if not war.sealed:
        raise Illegal("war.not_sealed")
    war.sealed = False
    for side in war.sides.values():
        side.ready = False
    table.tell("war.unsealed", EVERYONE, window=war.window)


def ready(war: War, table: Table, side: Side) -> None:
    side.ready = True
    table.tell("war.ready", EVERYONE, side=side.name)
    seal_if_all_ready(war, table)


def seal_if_all_ready(war: War, table: Table) -> None:
    """Whose requests wait for consent is a secret, so that delays only the carrying out."""
    if not war.rules.auto_resolve or war.outcome is not None or war.sealed:
        return
    if (sides := day.sides_in_play(war)) and all(war.sides[side].ready for side in sides):
        table.tell("war.all_ready", GM_ONLY)
        seal(war, table)


def held_up_by(war: War) -> list[str]:
    """The sides whose requests the window waits for. At a day's pace none do (W24), nor do an autopilot's."""
    if war.rules.pace == "day":
        return []
    return [side for side in requests.awaits_consent(war) if war.sides[side].autopilot is None]


def approve(war: War, table: Table, side: Side, approved: bool) -> None:
    if not war.takes_requests:
        raise Illegal("war.wrong_window", now=war.window, windows=orders.windows_for(war, "retreat"))
    asked = requests.made_by(side)
    side.approved = approved and war.rules.pace == "windows"
    for order in asked:
        order.approved = approved and war.rules.pace == "day"
    kind = "war.approved" if approved else "war.refused"
    table.tell(kind, (side.name,), side=side.name, orders=[orders.describe(order) for order in asked])
    if not approved:
        side.orders = [order for order in side.orders if order.kind not in REQUESTS]
    strategy.reconsider(war, table)
    seal_if_all_ready(war, table)


def leave_to_autopilot(war: War, table: Table, side: Side, tactic: str | None) -> None:
    side.autopilot = tactic
    table.tell("war.autopilot_on" if tactic else "war.autopilot_off", EVERYONE, side=side.name)
