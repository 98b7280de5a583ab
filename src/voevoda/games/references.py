"""Checking that every name in a state is the name of something there. A state's shape is checked as it is loaded."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from voevoda.core import limits
from voevoda.core.errors import Unreadable
from voevoda.core.names import nearest


class Reference(NamedTuple):
    path: tuple[str | int, ...]
    what: str
    """The kind of thing that it should name."""
    name: str | None
    among: Collection[str]


def vet_references(references: Iterable[Reference]) -> None:
    for path, what, name, among in references:
        if name is not None and name not in among:
            place = " › ".join(str(step + 1) if isinstance(step, int) else step[: limits.NAME] for step in path)
            name = name[: limits.NAME]
            raise Unreadable("war.no_such_reference", place=place, what=what, name=name, hint=nearest(name, among))
