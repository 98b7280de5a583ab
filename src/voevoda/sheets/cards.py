"""The cards of a draft. They refer to each other by id, so that renaming a front or a side breaks nothing."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from voevoda.core.errors import Illegal
from voevoda.core.messages import Facts
from voevoda.core.names import fold
from voevoda.sheets import values

ID_PREFIX = "card-"


@dataclass(slots=True)
class Card:
    """Its fields are the saved format: add to them only with a default."""

    kind: str
    fields: Facts = field(default_factory=dict)
    cards: list["Card"] = field(default_factory=list)
    id: str = field(default_factory=lambda: ID_PREFIX + secrets.token_hex(6))

    @property
    def name(self) -> str:
        return values.scalar(self.fields.get("name", ""))

    def held(self, kind: str) -> list["Card"]:
        return [card for card in self.cards if card.kind == kind]

    def walk(self) -> Iterator["Card"]:
        yield self
        for card in self.cards:
            yield from card.walk()

    def find(self, id: str) -> "Card":
        for card in self.walk():
            if card.id == id:
                return card
        raise Illegal("builder.card_gone")

    def holder_of(self, card: "Card") -> "Card":
        for holder in self.walk():
            if any(each is card for each in holder.cards):
                return holder
        raise Illegal("builder.card_gone")

    def named(self, kind: str) -> dict[str, "Card"]:
        """The cards held, by folded name."""
        return {fold(card.name): card for card in self.held(kind)}
