"""What a seat may do in a war.

Every stack times every front is too much to list, so a view has the few offers of the moment, and those open menus:

    stacks SIDE                        the side's units that could take an order
    stack SIDE FORCE ORIGIN            each order that all of these could take, ready to send
    places SIDE KIND                   where an order of this kind could be given
    place SIDE KIND FRONT              those orders
    front FRONT SIDE (FORCE ORIGIN)    every order for a front, or only those that these units could take
    decrees …                          the Storyteller's own: see `decrees`

ORIGIN is empty for the reserve and those who fled.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import get_args

from voevoda.core.errors import allowed
from voevoda.core.messages import Message, message
from voevoda.core.names import quote
from voevoda.core.offers import Blank, Offer, blank, named, offer
from voevoda.core.seats import Seat
from voevoda.games.war import decrees
from voevoda.games.war.choices import Stack, stack_option, stacks
from voevoda.games.war.rules import battle, day, orders
from voevoda.games.war.rules.intelligence import known
from voevoda.games.war.rules.orders import OrderBook
from voevoda.games.war.rules.state import Objective, OrderKind, Side, War
from voevoda.games.war.rules.units import Unit

_FIGHTING = ("attack", "seize", "stand_down")


def offers(war: War, seat: Seat, in_play: list[str]) -> list[Offer]:
    """The offers of a view. `war` is as the seat knows it."""
    found = list(_storyteller(war)) if seat.is_gm else []
    for side in war.sides.values():
        if seat.speaks_for(side.name):
            found += Commands(war, side).at_once(side.name in in_play)
    if main := _main(war, seat, found):
        main["main"] = True
    return found


def menu(whole: War, seat: Seat, path: Sequence[str]) -> list[Offer]:
    """What an offer `opens`. A path that the war has left behind, or that is not this seat's, has nothing."""
    war = known(whole, seat)
    match path:
        case ["decrees", *rest]:
            return list(decrees.menu(war, rest)) if seat.is_gm else []
        case ["front", front, side, *rest]:
            rest = ["front", front, *rest]
        case [what, side, *rest]:
            rest = [what, *rest]
        case _:
            return []
    if side not in war.sides or not seat.speaks_for(side):
        return []
    return list(Commands(war, war.sides[side]).menu(rest))


def _storyteller(war: War) -> Iterator[Offer]:
    asking = day.awaits_consent(war)
    for side in asking:
        yield offer("approve", f"approve {quote(side)}", None, side, label=message("orders.approve", side=side))
    if war.outcome is None:
        yield offer("resolve", "resolve", label=message(f"orders.resolve_{war.window}"))
    for side in asking:
        yield offer("refuse", f"refuse {quote(side)}", None, side, label=message("orders.refuse", side=side))
    if war.outcome is None:
        yield decrees.door()


def _main(war: War, seat: Seat, found: list[Offer]) -> Offer | None:
    if seat.is_gm:
        wanted = ["approve", "resolve"]
    elif seat.name not in war.sides or war.sides[seat.name].ready:
        return None
    else:
        undecided = war.window == "march" and not war.sides[seat.name].orders
        wanted = ["order", "ready"] if undecided else ["ready"]
    return next((each for action in wanted for each in found if each["action"] == action), None)


class Commands:
    """One side's offers. Whether an order is legal is asked of its order book, for one unit of each stack."""

    def __init__(self, war: War, side: Side) -> None:
        self.war, self.side, self.name = war, side, side.name
        self.book = OrderBook(war, side)
        self.kinds: list[OrderKind] = [kind for kind in get_args(OrderKind) if allowed(orders.vet_window, war, kind)]
        self.marching = [kind for kind in self.kinds if kind not in _FIGHTING]

    def at_once(self, in_play: bool) -> Iterator[Offer]:
        name, side = self.name, self.side
        if kinds := [kind for kind in self.marching if any(self._places(kind))]:
            yield self._offer("order", "", message("orders.order"), opens=["stacks", name])
        for kind in kinds:
            yield self._offer(kind, kind, message(f"orders.kind_{kind}"), opens=["places", name, kind])
        for front in self.war.fronts if "attack" in self.kinds else ():
            if any(self._attacks(front)):
                label = message("orders.fight_at", front=front)
                yield self._offer("attack", "attack", label, front, opens=["front", front, name])
        for objective in self.war.objectives.values() if "seize" in self.kinds else ():
            yield from self._seize(objective)
        if in_play and self.war.outcome is None and not side.ready:
            yield self._offer("ready", "ready", message("orders.ready" if side.orders else "orders.ready_idle"))
            yield self._offer("auto", "auto", message("orders.auto"))
        if side.orders:
            yield self._offer("clear", "clear", message("orders.clear"))
        for number, order in enumerate(side.orders, 1):
            yield self._offer("cancel", f"cancel {number}", message("orders.cancel", order=orders.describe(order)))

    def menu(self, path: Sequence[str]) -> Iterator[Offer]:
        name, fronts = self.name, self.war.fronts
        match path:
            case ["stacks"]:
                yield from self._stacks()
            case ["stack", force, origin]:
                yield from self._for_stack(force, origin)
            case ["places", kind] if kind in self.marching:
                for front in self._places(kind):
                    yield self._offer(kind, kind, self._place_label(kind, front), front, ["place", name, kind, front])
            case ["place", kind, front] if kind in self.marching and front in fronts:
                yield from self._marches(kind, front)
            case ["front", front] if front in fronts:
                yield from self._at_front(front)
            case ["front", front, force, origin] if front in fronts:
                yield from self._at_front(front, (force, origin))

    @cached_property
    def _idle(self) -> dict[tuple[str, str], list[Unit]]:
        """The units that have no order, by force and origin."""
        idle: dict[tuple[str, str], list[Unit]] = {}
        for unit in self.war.units(self.name):
            if unit not in self.book.busy and (not unit.lost or unit.fate == "fled"):
                idle.setdefault((unit.force, "" if unit.lost else unit.at or ""), []).append(unit)
        return idle

    @cached_property
    def _objectives(self) -> dict[str, list[Objective]]:
        fronts: dict[str, list[Objective]] = {}
        for objective in self.war.objectives.values():
            fronts.setdefault(objective.at, []).append(objective)
        return fronts

    @cached_property
    def _present(self) -> dict[str, dict[str, list[Unit]]]:
        return self.war.deployment()

    def _prizes(self, kind: OrderKind, front: str) -> list[str | None]:
        """What an order of this kind could name on a front; a lone None if it names nothing."""
        if kind not in ("assault", "defend"):
            return [None]
        here = self._objectives.get(front, ())
        return [each.name for each in here if allowed(orders.vet_contest, self.war, self.side, kind, each)]

    def _places(self, kind: OrderKind) -> Iterator[str]:
        open_to = orders.destinations(self.war, kind, (units[0] for units in self._idle.values()), self.book.ways)
        return (front for front in self.war.fronts if front in open_to and self._prizes(kind, front))

    def _place_label(self, kind: OrderKind, front: str) -> Message:
        return message("orders.place", front=front, objectives=list(filter(None, self._prizes(kind, front))))

    def _stacks(self) -> Iterator[Offer]:
        for (force, origin), units in self._idle.items():
            if any((kind == "reinforce") != bool(origin) for kind in self.marching):
                label = message("orders.units", force=force, front=origin, count=len(units))
                yield self._offer("order", "", label, origin or None, ["stack", self.name, force, origin])

    def _for_stack(self, force: str, origin: str) -> Iterator[Offer]:
        if not (units := self._idle.get((force, origin))):
            return
        whom = f"{quote(force)} from {quote(origin)}" if origin else quote(force)
        for front in self.war.fronts:
            for kind in self.marching:
                for objective in self._prizes(kind, front) if self.book.is_free(kind, units[0], front) else ():
                    if objective or kind == "intercept":
                        words = f"{kind} {quote(objective or front)} with {whom}"
                    else:
                        words = f"{kind} {whom} to {quote(front)}"
                    yield self._offer(kind, words, _label(kind, front, objective), front, subject=objective)

    def _at_front(self, front: str, tapped: tuple[str, str] | None = None) -> Iterator[Offer]:
        for kind in sorted(self.marching, key=lambda kind: kind not in ("assault", "defend")):
            yield from self._marches(kind, front, tapped)
        if "attack" in self.kinds and (tapped is None or tapped[1] == front):
            for enemy, targets in self._attacks(front):
                yield self._attack(front, enemy, targets)
            for objective in self._objectives.get(front, ()):
                yield from self._seize(objective)
            if allowed(self.book.vet_stand_down, front) and any(self._attacks(front)):
                yield self._offer("stand_down", f"stand down at {quote(front)}", _label("stand_down", front), front)

    def _marches(self, kind: OrderKind, front: str, tapped: tuple[str, str] | None = None) -> Iterator[Offer]:
        able = {key: units for key, units in self._idle.items() if self.book.is_free(kind, units[0], front)}
        if not able or (tapped and tapped not in able):
            return
        choice = stacks(self.war, (unit for units in able.values() for unit in units))
        first = set(able[tapped] if tapped else next(iter(able.values())))
        default = [each for each in choice if self.war.forces[each.force].units[each.numbers[0]] in first]
        for objective in self._prizes(kind, front):
            if objective or kind == "intercept":
                words, blanks = f"{kind} {quote(objective or front)}", [_units("units", choice, default, "with")]
            else:
                words, blanks = kind, [_units("units", choice, default), _front(front, "to")]
            if kind not in ("retreat", "reinforce"):
                blanks += self._willpower()
            yield self._offer(kind, words, _label(kind, front, objective), front, subject=objective, blanks=blanks)

    def _strikers(self, front: str) -> list[Unit]:
        return [unit for unit in self._present[front].get(self.name, ()) if self.book.is_free("attack", unit, front)]

    def _attacks(self, front: str) -> Iterator[tuple[str, list[Unit]]]:
        for enemy, units in self._present[front].items() if self._strikers(front) else ():
            targets = [unit for unit in units if battle.may_be_named(self.war, unit)]
            if targets and allowed(self.book.vet_attack, enemy, front):
                yield enemy, targets

    def _attack(self, front: str, enemy: str, targets: list[Unit]) -> Offer:
        theirs, ours = stacks(self.war, targets), stacks(self.war, self._strikers(front))
        blanks = [_units("targets", theirs, theirs), _units("units", ours, ours, "with"), _front(front, "at")]
        label = message("orders.do_attack", enemy=enemy)
        return self._offer("attack", "attack", label, front, subject=enemy, blanks=blanks + self._willpower())

    def _seize(self, objective: Objective) -> Iterator[Offer]:
        if allowed(self.book.vet_seize, objective):
            label = _label("seize", objective.at, objective.name)
            yield self._offer(
                "seize", f"seize {quote(objective.name)}", label, objective.name, blanks=self._willpower()
            )

    def _willpower(self) -> list[Blank]:
        if not self.book.has_willpower():
            return []
        label = message("orders.willpower", left=self.side.commander.willpower)
        return [blank("willpower", "flag", label, [{"text": "willpower", "label": label}])]

    def _offer(
        self,
        action: str,
        words: str,
        label: Message,
        target: str | None = None,
        opens: Sequence[str] = (),
        *,
        subject: str | None = None,
        blanks: Sequence[Blank] = (),
    ) -> Offer:
        command = f"{quote(self.name)}: {words}".strip()
        return offer(action, command, self.name, subject or self.name, target, label=label, blanks=blanks, opens=opens)


def _label(kind: OrderKind, front: str, objective: str | None = None) -> Message:
    return message(f"orders.do_{kind}", front=front, objective=objective)


def _units(name: str, among: list[Stack], default: Iterable[Stack], before: str = "") -> Blank:
    chosen = ", ".join(stack_option(stack)["text"] for stack in default)
    return blank(
        name, "several", message(f"orders.which_{name}"), map(stack_option, among), before=before, default=chosen
    )


def _front(front: str, before: str) -> Blank:
    return blank("front", "one", message("orders.which_front"), named([front]), before=before)
