"""Small questions that need no game."""

from random import Random

from voevoda.core.errors import Unreadable
from voevoda.dice.pool import Pool, Roll, Tens, bounded, roll_pool
from voevoda.dice.sources import RandomDice, TypedDice
from voevoda.dice.table import Table
from voevoda.sheets import values


def roll(
    who: str, dice: int, difficulty: int, faces: str | None, tens: str | None, willpower: bool, seed: int | None
) -> tuple[Pool, Roll]:
    """Roll a pool of d10s, or read the `faces` that were rolled."""
    typed = None if faces is None else [values.whole(0, 10)(face) for face in faces.replace(",", " ").split()]
    if dice == 0 and typed:
        raise Unreadable("tools.no_dice")
    rule: Tens | None = None if tens is None else values.reader(Pool, "tens")(tens)
    pool = Pool(dice, bounded(difficulty), tens=rule, willpower=willpower)
    table = Table(TypedDice([typed], RandomDice(Random(seed).random), manual=False))
    return pool, roll_pool(table, pool, who, "tools.why", {"difficulty": pool.difficulty})
