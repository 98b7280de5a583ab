"""S29: clocks. A full one gives its outcome in `turns`."""

from voevoda.core.errors import Illegal
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import marks, turns
from voevoda.games.skirmish.rules.fight import MOST_CLOCKS, Clock, Fight, Price
from voevoda.games.skirmish.rules.fighters import Fighter, seen


def vet_advance(fight: Fight, actor: Fighter, clock: Clock, price: Price = "success", steps: int = 1) -> None:
    if clock.filled >= clock.size:
        raise Illegal("scene.clock_is_full", clock=clock.name)
    if clock.filled + steps > clock.size:
        raise Illegal("scene.clock_overfull", clock=clock.name, filled=clock.filled + steps, size=clock.size)
    if price == "complication":
        if clock.wins == actor.side:
            raise Illegal("scene.own_sides_clock", clock=clock.name)
    else:
        check = fight.checked_turn(actor.name).check
        if clock.skill and check and (check.purpose, check.skill) != ("skill", clock.skill):
            raise Illegal("scene.clock_needs_skill", clock=clock.name, skill=clock.skill)
        if clock.at not in (None, actor.at):
            raise Illegal("scene.clock_is_elsewhere", clock=clock.name, place=clock.at)
    marks.vet_price(fight, price, actor.name, steps)


def needs_consent(fight: Fight, actor: Fighter, clock: Clock) -> bool:
    """Whether a player's success is too cheap to bring a win nearer unasked."""
    check = fight.checked_turn(actor.name).check
    assert check is not None
    return clock.wins is not None and (fight.turn is None or check.opposition < clock.vs)


def advance(fight: Fight, table: Table, actor: Fighter, clock: Clock, price: Price = "success", steps: int = 1) -> None:
    """Several `steps` are bought only with successes."""
    vet_advance(fight, actor, clock, price, steps)
    marks.pay(fight, price, actor.name, steps)
    clock.filled += steps
    who = actor.name if seen(actor) is None else None
    facts = {"clock": clock.name, "filled": clock.filled, "size": clock.size}
    table.tell("scene.advanced", clock.audience, who=who, price=price, steps=steps if steps > 1 else None, **facts)
    turns.move_on(fight, table)


def set_value(fight: Fight, table: Table, clock: Clock, field: str, value: object) -> None:
    was = getattr(clock, field)
    setattr(clock, field, value)
    if clock.filled > clock.size:
        raise Illegal("scene.clock_overfull", clock=clock.name, filled=clock.filled, size=clock.size)
    table.tell("game.override", clock.audience, name=clock.name, field=field, was=was, now=value)
    turns.move_on(fight, table)


def add(fight: Fight, table: Table, clock: Clock) -> None:
    fight.vet_new_name(clock.name)
    if len(fight.clocks) >= MOST_CLOCKS:
        raise Illegal("scene.too_many_clocks", most=MOST_CLOCKS)
    fight.clocks[clock.name] = clock
    _announce(table, clock)
    turns.move_on(fight, table)


def remove(fight: Fight, table: Table, clock: Clock) -> None:
    del fight.clocks[clock.name]
    table.tell("scene.clock_gone", clock.audience, clock=clock.name)


def conceal(table: Table, clock: Clock, secret: bool) -> None:
    clock.secret = secret
    _announce(table, clock)


def _announce(table: Table, clock: Clock) -> None:
    table.tell(
        "scene.new_clock", clock.audience, clock=clock.name, filled=clock.filled, size=clock.size, secret=clock.secret
    )
