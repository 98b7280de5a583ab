"""S11, S26, S29: what a player asks for, and the GM allows or denies."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import Message, message
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import clocks, marks, spending
from voevoda.games.skirmish.rules.fight import Fight, Request, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, seen


def vet_request(fight: Fight, asker: Fighter, request: Request) -> Turn:
    if request.target:
        spending.vet_strip(fight, fight.fighters[request.target])
    elif request.mark:
        marks.vet_mark(fight, request.mark, asker.name)
    elif request.shed:
        marks.vet_shed(fight, asker, request.shed)
    elif request.clock:
        if request.clock not in fight.clocks:
            raise Illegal("scene.request_is_void")
        clocks.vet_advance(fight, asker, fight.clocks[request.clock], steps=request.steps)
    else:
        spending.vet_cost(fight, who=asker.name)
    return fight.this_turn(asker.name)


def worded(asker: str, request: Request) -> Message:
    if request.target:
        return message("skirmish.asks_strip", who=asker, target=request.target)
    if made := request.mark:
        effect = made.settings and message("scene.settings", **made.settings.facts())
        return message("scene.asks_mark", who=asker, target=made.bearer, tag=made.tag, price=made.price, effect=effect)
    if request.shed:
        return message("scene.asks_shed", who=asker, tag=request.shed)
    if request.clock:
        return message("scene.asks_advance", who=asker, clock=request.clock, steps=request.steps)
    return message("skirmish.asks", who=asker, words=request.words)


def ask(fight: Fight, table: Table, asker: Fighter, request: Request) -> None:
    turn = vet_request(fight, asker, request)
    if turn.request is not None:
        raise Illegal("scene.request_waits")
    turn.request = request
    said = worded(asker.name, request)
    table.tell(said["kind"], seen(asker), **said["facts"])


def allow(fight: Fight, table: Table, asker: Fighter, cost: int = 1) -> None:
    request = _take(fight, asker)
    if request.target:
        spending.strip(fight, table, fight.fighters[request.target], cost)
    elif request.mark:
        marks.mark(fight, table, request.mark, asker.name, cost)
    elif request.shed:
        marks.shed(fight, table, asker, request.shed, cost)
    elif request.clock:
        vet_request(fight, asker, request)
        clocks.advance(fight, table, asker, fight.clocks[request.clock], steps=request.steps)
    else:
        spending.improvise(fight, table, request.words, cost, asker.name)


def deny(fight: Fight, table: Table, asker: Fighter, *, withdrawn: bool = False) -> None:
    _take(fight, asker)
    table.tell("scene.withdrawn" if withdrawn else "skirmish.denied", seen(asker), who=asker.name)


def _take(fight: Fight, asker: Fighter) -> Request:
    turn = fight.this_turn(asker.name)
    request, turn.request = turn.request, None
    if request is None:
        raise Illegal("skirmish.nothing_asked")
    return request
