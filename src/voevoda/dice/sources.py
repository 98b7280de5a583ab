"""Where faces come from: a random source that is handed in, or real dice typed by the table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import floor
from typing import Literal, Protocol, TypeAlias

from voevoda.core.errors import DiceNeeded, Unreadable
from voevoda.core.messages import Facts, Message, message


@dataclass(slots=True)
class Call:
    """A call for dice: who rolls, why (a message's key), and how many of which kind."""

    who: str
    why: str
    count: int
    sides: int
    about: Facts | None = None
    tens_again: bool = False
    by_hand: bool = False
    """Only the table knows how to make this roll, so it is asked even where the program rolls the rest."""
    working: Message | None = None
    """What else counts in the roll, as far as the roller may know it."""
    total: Literal["sum", "successes", "check"] = "sum"
    """What a total stands for. A `check` is the final successes and complications, with every modifier counted."""

    def facts(self) -> Facts:
        why = message(self.why, **(self.about or {}))
        plain = ("who", "count", "sides", "tens_again", "by_hand", "working", "total")
        return {"why": why} | {name: getattr(self, name) for name in plain}


@dataclass(frozen=True, slots=True)
class Total:
    """A result entered in place of the faces."""

    value: int
    complications: int | None = None


LARGEST_USUAL_DIE = 20


class Faces(list[int]):
    """Typed faces, with a long number taken for several dice. For a larger die they are read as `whole` numbers."""

    whole: list[int]


Throw: TypeAlias = list[int] | Total


class Dice(Protocol):
    def roll(self, call: Call) -> Throw: ...


class RandomDice:
    """Fair dice, from a function such as `random.Random(seed).random`, whose sequence Python keeps stable."""

    def __init__(self, random: Callable[[], float]) -> None:
        self._random = random

    def roll(self, call: Call) -> list[int]:
        faces, due = [], call.count
        while due > 0:
            faces.append(face := floor(self._random() * call.sides) + 1)
            if face != 10 or not call.tens_again:
                due -= 1
        return faces


class TypedDice:
    """The brackets of one command, in order. None is a bracket that asks the program to roll."""

    def __init__(self, brackets: Iterable[Throw | None], program: Dice, *, manual: bool) -> None:
        self._brackets = list(brackets)
        self._used = 0
        self._program = program
        self._manual = manual

    def is_real(self, call: Call) -> bool:
        return self._manual

    def roll(self, call: Call) -> Throw:
        if self._used == len(self._brackets):
            if self.is_real(call) or call.by_hand:
                raise DiceNeeded("dice.needed", **call.facts())
            return self._program.roll(call)
        throw = self._brackets[self._used]
        self._used += 1
        if throw is None:
            return self._program.roll(call)
        if isinstance(throw, Faces) and call.sides > LARGEST_USUAL_DIE:
            throw = throw.whole
        if isinstance(throw, list):
            throw = [call.sides if face == 0 and call.sides in (10, 100) else face for face in throw]  # as printed
            _vet_faces(throw, call)
        return throw

    def finish(self) -> None:
        if self._used < len(self._brackets):
            raise Unreadable("dice.too_many_brackets", given=len(self._brackets), rolls=self._used)


def _vet_faces(faces: list[int], call: Call) -> None:
    for face in faces:
        if not 1 <= face <= call.sides:
            raise Unreadable("dice.no_such_face", face=face, sides=call.sides)
    due = call.count
    if call.tens_again:
        for position, face in enumerate(faces):
            if face == 10 and position < due:
                due += 1
    if len(faces) != due:
        kind = "dice.wrong_count" if due == call.count else "dice.wrong_count_with_tens"
        raise Unreadable(kind, given=len(faces), due=due, **call.facts())


def vet_total(total: Total, least: int, most: int, call: Call) -> int:
    """The value of a single total, if the dice called for could have given it."""
    if total.complications is not None:
        raise Unreadable("dice.one_total", **call.facts())
    if not least <= total.value <= most:
        raise Unreadable("dice.impossible_total", **call.facts() | {"total": total.value, "least": least, "most": most})
    return total.value
