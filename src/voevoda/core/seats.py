"""Who is looking, or acting."""

from dataclasses import dataclass
from typing import Literal

from voevoda.core.messages import Audience


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table. `Seat("Arn")` plays that hero, or commands the side of that name."""

    name: str = ""
    role: Literal["player", "gm", "display"] = "player"

    @property
    def is_gm(self) -> bool:
        return self.role == "gm"

    def speaks_for(self, name: str | None) -> bool:
        """Whether this seat may act for a hero or a side. None stands for the GM's own business."""
        return self.is_gm or (self.role == "player" and self.name == name)

    def witnesses(self, audience: Audience) -> bool:
        return audience is None or self.is_gm or (self.role == "player" and self.name in audience)


GM = Seat(role="gm")
DISPLAY = Seat(role="display")
