"""What spares a live page from being drawn whole at every move."""

from collections.abc import Callable, Hashable


class FragmentCache:
    """One seat's page in one language, and the data that each of its parts was last drawn from."""

    def __init__(self) -> None:
        self.html = ""
        self.move: int | None = None
        """The room's count of moves when `html` was drawn."""
        self._before: dict[Hashable, tuple[object, str]] = {}
        self._parts: dict[Hashable, tuple[object, str]] = {}

    def begin(self) -> None:
        self._before, self._parts = self._parts, {}

    def part(self, name: Hashable, *data: object, caller: Callable[[], str]) -> str:
        """`{% call part("name", data…) %}` draws its body again only when the data differs. Name all that it reads."""
        drawn = self._before.get(name)
        if drawn is None or drawn[0] != data:
            drawn = data, caller()
        self._parts[name] = drawn
        return drawn[1]
