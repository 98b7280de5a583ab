"""Every refusal. Each carries a message's key and facts, so that any edge can word it in any language."""

from collections.abc import Callable
from typing import ParamSpec

from voevoda.core.messages import Facts

P = ParamSpec("P")


class VoevodaError(Exception):
    """Something was refused, and nothing has changed."""

    def __init__(self, kind: str, /, **facts: object) -> None:
        super().__init__(kind)
        self.kind = kind
        self.facts: Facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        # The facts must survive the trip back from a worker process.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class Unreadable(VoevodaError):
    """The words or the dice of a command make no sense."""


class Ambiguous(VoevodaError):
    """The command could mean more than one thing."""


class Illegal(VoevodaError):
    """The command is understood, but the rules do not allow it now, or not to this seat."""


class DiceNeeded(VoevodaError):
    """The table rolls real dice, and the command lacks a bracket. The facts say who rolls, how many and why."""


class ScenarioError(VoevodaError):
    """A scenario cannot be read."""


class StorageError(VoevodaError):
    """A saved game cannot be found, read or written."""


def allowed(vet: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    """Ask one of the rules' `vet_` functions without being refused."""
    try:
        vet(*args, **kwargs)
    except Illegal:
        return False
    return True
