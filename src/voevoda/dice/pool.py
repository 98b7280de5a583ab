"""W2: a pool of d10s against a difficulty."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from voevoda.core.limits import POOL
from voevoda.core.messages import Facts, Message
from voevoda.dice.sources import Call, Total, vet_total
from voevoda.dice.table import Table

Tens: TypeAlias = Literal["reroll", "reroll_safe", "double"]
EASIEST, HARDEST = 2, 10


@dataclass(frozen=True, slots=True)
class Pool:
    dice: int
    difficulty: int
    ones_cancel: bool = True
    tens: Tens | None = None
    """What a speciality does with tens. None when there is no speciality."""
    willpower: bool = False


@dataclass(slots=True)
class Roll:
    successes: int
    faces: list[int] | None
    """None when a total was entered."""
    botch: bool = False


def bounded(difficulty: int) -> int:
    return max(EASIEST, min(HARDEST, difficulty))


def roll_pool(table: Table, pool: Pool, who: str, why: str, about: Facts, working: Message | None = None) -> Roll:
    if pool.dice == 0:
        return score(pool, [])
    again = pool.tens in ("reroll", "reroll_safe")
    call = Call(who, why, pool.dice, 10, about, tens_again=again, working=working, total="successes")
    throw = table.roll(call)
    if isinstance(throw, Total):
        most = POOL if call.tens_again else pool.dice * (2 if pool.tens == "double" else 1)
        return Roll(vet_total(throw, 0, most, call) + pool.willpower, None)
    return score(pool, throw)


def score(pool: Pool, faces: list[int]) -> Roll:
    """Read the faces. Those past the pool's own number are the rerolls of tens."""
    hits = sum(face >= pool.difficulty for face in faces)
    ones = (faces[: pool.dice] if pool.tens == "reroll_safe" else faces).count(1)
    botch = ones > 0 and hits == 0 and not pool.willpower
    if pool.tens == "double":
        hits += faces.count(10)
    if pool.ones_cancel:
        hits = max(0, hits - ones)
    return Roll(hits + pool.willpower, faces, botch)
