"""S26: marks, and what pays for them."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import message
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import complications, conditions, risks, spending
from voevoda.games.skirmish.rules.fight import MOST_CONDITIONS, Fight, Mark, Price, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, seen


def vet_price(fight: Fight, price: Price, payer: str | None, cost: int = 1) -> None:
    if price == "success":
        spending.vet_cost(fight, cost, payer)
    elif price == "complication":
        complications.vet_complication(fight, who=payer)
    elif price == "drama":
        risks.vet_drama(fight)


def pay(fight: Fight, price: Price, payer: str | None, cost: int = 1) -> None:
    vet_price(fight, price, payer, cost)
    if price == "success":
        fight.this_turn(payer).successes -= cost
    elif price == "complication":
        fight.this_turn(payer).complications -= 1
    elif price == "drama":
        fight.drama -= 1


def vet_mark(fight: Fight, made: Mark, payer: str | None) -> None:
    if made.bearer not in fight.fighters:
        raise Illegal("scene.request_is_void")
    if made.settings is not None and made.tag in conditions.STOCK_CONDITIONS:
        raise Illegal("scene.mark_is_stock", tag=made.tag)
    if made.tag not in fight.conditions and len(fight.conditions) >= MOST_CONDITIONS:
        raise Illegal("scene.too_many_conditions", most=MOST_CONDITIONS)
    vet_price(fight, made.price, payer)


def mark(fight: Fight, table: Table, made: Mark, by: str | None, cost: int = 1) -> None:
    """`by` is whose success or complication pays, or whose special trait it is."""
    vet_mark(fight, made, by)
    pay(fight, made.price, by, cost)
    bearer, maker = fight.fighters[made.bearer], fight.fighters.get(by or "")
    conditions.settle(fight, made.tag, settings := made.settings or conditions.settings(fight, made.tag))
    shown = maker.name if maker and seen(maker) is None else None
    effect = message("scene.settings", **settings.facts())
    table.tell("scene.marked", seen(bearer), who=bearer.name, tag=made.tag, price=made.price, by=shown, effect=effect)
    conditions.bear(fight, table, bearer, made.tag)


def vet_shed(fight: Fight, bearer: Fighter, tag: str, cost: int = 1) -> Turn:
    turn = spending.vet_cost(fight, cost, bearer.name)
    if tag not in bearer.conditions:
        raise Illegal("skirmish.lacks_condition", who=bearer.name, tag=tag)
    return turn


def shed(fight: Fight, table: Table, bearer: Fighter, tag: str, cost: int = 1) -> None:
    vet_shed(fight, bearer, tag, cost).successes -= cost
    table.tell("scene.shed", seen(bearer), who=bearer.name, tag=tag, cost=cost)
    conditions.drop(bearer, tag)
