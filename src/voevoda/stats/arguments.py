"""Reading a question's values as a scenario's are read, so that both have the same bounds, spellings and refusals."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from voevoda.core.errors import Unreadable
from voevoda.core.messages import message
from voevoda.sheets import values
from voevoda.sheets.sheet import read_each
from voevoda.sheets.values import Problem, Reader

T = TypeVar("T")
Switches: TypeAlias = Mapping[str, Any] | None
"""House rules, as under a scenario's `rules:`."""


@contextmanager
def reading(*path: str) -> Iterator[None]:
    """Name the value in which a problem lies."""
    try:
        yield
    except Problem as problem:
        fields = [step for step in (*path, *problem.path) if isinstance(step, str)]
        why = message(problem.kind, **problem.facts)
        raise Unreadable("odds.bad_value", field=fields[-1] if fields else None, problem=why) from None


def read(field: str, reader: Reader, value: Any) -> Any:
    with reading(field):
        return reader(value)


def house_rules(kind: type[T], switches: Switches) -> T:
    owner: type = kind
    readers = {field: values.reader(owner, field) for field in kind.__annotations__}
    with reading():
        return kind(**read_each(dict(switches or {}), readers))
