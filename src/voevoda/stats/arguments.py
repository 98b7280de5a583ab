"""Reading a question's values as a scenario's are read, so that both have the same bounds, spellings and refusals."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NoReturn, TypeAlias, TypeVar

from voevoda.core.errors import Unreadable
from voevoda.core.messages import message
from voevoda.sheets import values
from voevoda.sheets.values import Problem

T = TypeVar("T")
Switches: TypeAlias = Mapping[str, object] | None
"""House rules, as under a scenario's `rules:`."""


class Form(dict[str, Any]):
    """A question's values as they were typed, in a page or on the command line. A dot in a name makes a group."""

    def __init__(self, typed: Mapping[str, object]) -> None:
        super().__init__({name: value for name, value in typed.items() if value is not None})

    def __missing__(self, name: str) -> NoReturn:
        raise Unreadable("forecast.fill_in")

    def tick(self, name: str) -> bool:
        return bool(read(name.rpartition(".")[2], values.flag, self.get(name, False)))

    def under(self, group: str) -> dict[str, object]:
        return {name.partition(".")[2]: value for name, value in self.items() if name.startswith(f"{group}.")}


@contextmanager
def reading(*path: str) -> Iterator[None]:
    """Name the value in which a problem lies."""
    try:
        yield
    except Problem as problem:
        fields = [step for step in (*path, *problem.path) if isinstance(step, str)]
        why = message(problem.kind, **problem.facts)
        raise Unreadable("odds.bad_value", field=fields[-1] if fields else None, problem=why) from None


def read(field: str, reader: Callable[[object], T], value: object) -> T:
    with reading(field):
        return reader(value)
