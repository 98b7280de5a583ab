"""Small questions that need no game: a roll, and a unit's size."""

from typing import Annotated

import typer

from voevoda.cli.app import Json, Seed, command, print_json, words
from voevoda.core import limits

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
    from voevoda.app import tools

    dice, rolled = tools.roll(words("tools.you"), pool, difficulty, faces, tens, willpower, seed)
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
