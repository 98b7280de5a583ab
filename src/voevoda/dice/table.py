"""The rules' only window on the world."""

from voevoda.core.messages import Audience, Event
from voevoda.dice.sources import Call, Dice, Total, vet_total


class Table:
    """The GM and the players, as the rules see them: they roll the dice, and hear what happens."""

    def __init__(self, dice: Dice) -> None:
        self.roll = dice.roll
        self.events: list[Event] = []

    def tell(self, kind: str, audience: Audience, /, **facts: object) -> None:
        self.events.append(Event(kind, facts, audience))

    def add_up(self, call: Call) -> tuple[int, list[int]]:
        """Roll dice that are summed. The faces are empty when only their total was entered."""
        throw = self.roll(call)
        if isinstance(throw, Total):
            return vet_total(throw, call.count, call.count * call.sides, call), []
        return sum(throw), throw
