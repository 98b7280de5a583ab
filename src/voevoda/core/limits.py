"""Bounds far above real play, so that a slip of the finger or a strange file cannot hang the table."""

from typing import Annotated, TypeAlias

from annotated_types import Interval

RATING = 99
FIGHTERS = 500
GROUP = 1_000
SIDES = 20
FRONTS = 500
UNITS = 50_000
POOL = 1_000
NAME = 80
TEXT = 2_000
COMMAND = 100_000
FILE_BYTES = 2_000_000
NESTING = 20
VALUES = 200_000
EXPORT_BYTES = 50_000_000

Rating: TypeAlias = Annotated[int, Interval(ge=0, le=RATING)]
Shift: TypeAlias = Annotated[int, Interval(ge=-RATING, le=RATING)]
