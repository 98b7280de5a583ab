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
LIST = 5_000
VALUES = 200_000
EXPORT_BYTES = 500_000_000
EXPORT_VALUES = 5_000_000  # in one entry: well above what a command can change in the largest war
BACKUP_BYTES = 4_000_000_000
MESSAGE_BYTES = 1_000_000  # a player's request, or one message on a socket

PAGES = 1_000  # live pages on one server
PAGES_OF_A_SEAT = 30
RATE = 50  # requests and socket messages a second from one seat
BURST = 500
GM_SHARE = 20  # the GM's one link serves every table, so it counts as this many seats

Rating: TypeAlias = Annotated[int, Interval(ge=0, le=RATING)]
Shift: TypeAlias = Annotated[int, Interval(ge=-RATING, le=RATING)]
PHOTO_BYTES = 25_000_000
