"""What a spreadsheet holds, once it is read."""

from dataclasses import dataclass, field
from functools import cache

from voevoda.core.messages import Facts, Message
from voevoda.games import registry
from voevoda.games.entries import Family, Item
from voevoda.sheets.sheet import Sheet


@cache
def kinds() -> dict[str, Family]:
    """Each kind of entry that any game has, with its family."""
    return {
        kind: family for game in registry.NAMES for family in registry.system(game).families for kind in family.kinds
    }


@cache
def families() -> list[Family]:
    """Those that others carry come first."""
    return sorted(dict.fromkeys(kinds().values()), key=lambda family: not family.carried)


@dataclass(slots=True)
class Roster:
    items: list[Item]
    notes: list[Message] = field(default_factory=list)
    """All that was left out or taken for granted. Whoever shows the roster shows these too."""

    @property
    def sheets(self) -> list[Sheet]:
        return [item.sheet for item in self.items]

    @property
    def kind(self) -> str:
        found = {item.kind for item in self.items}
        return found.pop() if len(found) == 1 else "mixed"

    def normal_form(self) -> Facts:
        """It comes from the rows alone: the names of the file and of its tabs make no difference."""
        form: dict[str, list[Facts]] = {family.name: [] for family in families()}
        for item in self.items:
            form[kinds()[item.kind].name].append(item.sheet.normal_form() | ({"role": item.role} if item.role else {}))
        return {family: sheets for family, sheets in form.items() if sheets}
