"""How a game draws its own pages. Its templates are in its `templates` folder, under the prefix of its name."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from voevoda.core.messages import Event, Facts
from voevoda.core.offers import Option
from voevoda.core.seats import Seat

S = TypeVar("S")
V = TypeVar("V")
S_co = TypeVar("S_co", covariant=True)


class Seated(Protocol[S_co]):
    """A seat at a game, as the web layer hands it to a page. Templates know it as `at`."""

    @property
    def seat(self) -> Seat: ...

    @property
    def state(self) -> S_co:
        """The whole state, secrets included: show only what the seat may know."""

    def rehearse(self, command: str) -> S_co:
        """The state that this seat's command would lead to."""

    def witnessed(self, kinds: Collection[str], within: int) -> Iterator[list[Event]]:
        """What the seat saw of the last `within` standing commands that told one of these kinds, latest first."""

    def picture_size(self) -> int:
        """In bytes; 0 if the game has no picture."""


@dataclass(frozen=True, slots=True)
class Panel:
    """A dialog, drawn by `<game>/<name>_panel.html`. It has the query's `name`, `what`, `force` and `origin`."""

    for_players: bool = False
    of: str = ""
    """The field of the view that must hold the `name` asked for."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A form that is being filled in."""

    command: str
    by: str
    targets: Sequence[str] = ()
    weapon: int = 1
    offhand: bool = False


class Page(ABC, Generic[S, V]):
    panels: Mapping[str, Panel]
    functions: Sequence[Callable[..., object]] = ()
    """Templates call these by their names, which the games must not share."""

    def live(self, at: Seated[S], view: V) -> Mapping[str, object]:
        """What `<game>/live.html` needs besides the view."""
        return {}

    def panel(self, at: Seated[S], view: V, name: str) -> Mapping[str, object]:
        """What a panel's template needs besides the view."""
        return {}

    @abstractmethod
    def preview(self, at: Seated[S], draft: Draft) -> Facts | None:
        """The odds of a draft, with their `lines`. May refuse, as the command would."""

    @abstractmethod
    def winners(self, view: V) -> list[Option]:
        """Those in whose favour the GM may stop the game."""

    @abstractmethod
    def autopilots(self, view: V, seat: Seat) -> list[Option]:
        """Whom this seat may hand to a tactic now. The text goes ahead of `auto`."""
