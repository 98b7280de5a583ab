"""What the verb `auto` shares between the games."""

from collections.abc import Collection
from random import Random

from voevoda.notation.line import Line


def read_tactic(line: Line, tactics: Collection[str], default: str) -> str:
    named = line.maybe(*tactics, group="tactic")
    return named or (default if line.at_end else line.term(*tactics, group="tactic"))


def rng_for(known: object) -> Random:
    """A tactic's own chance, fixed by the position: a command sent again with real dice must choose as before."""
    return Random(repr(known))
