"""The rules' only window on the world."""

from voevoda.core.messages import Audience, Event
from voevoda.dice.sources import Call, Dice, RandomDice, Total, vet_total


class Table:
    """The GM and the players, as the rules see them: they roll the dice, and hear what happens."""

    listens = True
    """Whether what is told is heard, and so is worth putting together. Nobody listens to a simulation."""

    def __init__(self, dice: Dice) -> None:
        self.roll = dice.roll
        self.may_ask = not isinstance(dice, RandomDice)
        """Whether a call for dice could reach a person, and so is worth explaining."""
        self.events: list[Event] = []

    def tell(self, kind: str, audience: Audience, /, **facts: object) -> None:
        self.events.append(Event(kind, facts, audience))

    def add_up(self, call: Call) -> tuple[int, list[int]]:
        """Roll dice that are summed. The faces are empty when only their total was entered."""
        throw = self.roll(call)
        if isinstance(throw, Total):
            return vet_total(throw, call.count, call.count * call.sides, call), []
        return sum(throw), throw
