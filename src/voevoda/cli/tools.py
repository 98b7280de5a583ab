"""Small questions that need no game: a roll, and a unit's size."""

from random import Random
from typing import Annotated

import typer

from voevoda.cli.app import Json, Seed, command, print_json, words
from voevoda.core import limits
from voevoda.core.errors import Unreadable

Dots = Annotated[int, typer.Option(min=0, max=limits.RATING)]


@command()
def roll(
    pool: Annotated[int, typer.Argument(min=0, max=limits.POOL)],
    difficulty: int = 7,
    faces: str | None = None,
    tens: str | None = None,
    willpower: Annotated[bool, typer.Option("--willpower")] = False,
    seed: Seed = None,
    as_json: Json = False,
) -> None:
    from voevoda.dice.pool import Pool, Tens, bounded, roll_pool
    from voevoda.dice.sources import RandomDice, TypedDice
    from voevoda.dice.table import Table
    from voevoda.sheets import values

    typed = None if faces is None else [values.whole(1, 10)(face) for face in faces.replace(",", " ").split()]
    if pool == 0 and typed:
        raise Unreadable("tools.no_dice")
    rule: Tens | None = None if tens is None else values.reader(Pool, "tens")(tens)
    dice = Pool(pool, bounded(difficulty), tens=rule, willpower=willpower)
    table = Table(TypedDice([typed], RandomDice(Random(seed).random), manual=False))
    rolled = roll_pool(table, dice, words("tools.you"), "tools.why", {"difficulty": dice.difficulty})
    facts = {"successes": rolled.successes, "botch": rolled.botch, "faces": rolled.faces, "difficulty": dice.difficulty}
    if as_json:
        print_json(facts)
    else:
        print(words("tools.rolled", pool=pool, willpower=willpower, **facts))


@command()
def unit(
    dice: Dots, ability: Dots = 0, sphere: Dots = 0, path: Dots = 0, talisman: Dots = 0, as_json: Json = False
) -> None:
    from voevoda.games.war.rules import units

    rank = units.rank(dice, ability, sphere, path, talisman)
    if as_json:
        print_json({"rank": rank, "size": units.size(rank)})
    else:
        mundane = units.rank(dice, ability)
        print(words("tools.unit", rank=rank, size=units.size(rank), mundane=mundane, power=rank - mundane))
