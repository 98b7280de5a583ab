"""W3: commanders and their two pools."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from voevoda.core.limits import Rating

Speciality: TypeAlias = Literal["command", "control"]


@dataclass(slots=True)
class Commander:
    intelligence: Rating = 0
    manipulation: Rating = 0
    leadership: Rating = 0
    strategy: Rating = 0
    academics: Rating = 0
    adviser_academics: Rating = 0
    own_command: Rating | None = None
    own_control: Rating | None = None
    specialities: list[Speciality] = field(default_factory=list)
    willpower: Rating = 0

    @property
    def command_cap(self) -> int:
        return self.intelligence + max(self.academics, self.adviser_academics)

    @property
    def command(self) -> int:
        if self.own_command is not None:
            return self.own_command
        return min(self.intelligence + max(self.leadership, self.strategy), self.command_cap)

    @property
    def control(self) -> int:
        return self.manipulation + self.leadership if self.own_control is None else self.own_control
