"""A draft as its page shows it."""

import hashlib
from collections.abc import Collection
from typing import Any

from voevoda.builder import chart, forms
from voevoda.builder.cards import Card
from voevoda.builder.forms import Field
from voevoda.builder.review import Review
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.war import map
from voevoda.locale import say, term

_OPENED_FOR_FAULTS = 5
_UNSAID = ("name", "count", "toughness", "defence", "x", "y")
"""A closed card shows these elsewhere."""


class Screen:
    def __init__(self, review: Review, lang: str, opened: Collection[str] | None) -> None:
        """With no word on which cards are open, it is those at fault."""
        self.review, self.lang = review, lang
        self.draft = draft = review.draft
        self.trails: dict[str, list[Card]] = {draft.id: []}
        """The way down to each card, which ends with that card."""
        for holder in draft.walk():
            self.trails |= {card.id: [*self.trails[holder.id], card] for card in holder.cards}
        if opened is None:
            opened = [card.id for id in list(review.faults)[:_OPENED_FOR_FAULTS] for card in self.trails[id]]
        self.opened = set(opened)
        self.troubled = {card.id for id in review.faults for card in self.trails[id]}

    def form(self, card: Card) -> tuple[Field, ...]:
        return forms.form(card, self.draft.kind)

    def label(self, card: Card, field: Field) -> str:
        return forms.label(card.kind, field.name, self.lang)

    def options(self, card: Card, field: Field) -> dict[str, str]:
        return forms.options(field, card, self.draft, self.lang)

    def typed(self, card: Card, field: Field) -> str:
        value = card.fields.get(field.name)
        return value if isinstance(value, str) else forms.written(field.name, value, self.lang)

    def usual(self, card: Card, field: Field) -> str:
        return forms.written(field.name, self.review.usual.get(card.id, {}).get(field.name), self.lang)

    def chosen(self, card: Card, field: Field) -> Any:
        value = card.fields.get(
            field.name, None if field.refers else self.review.usual.get(card.id, {}).get(field.name)
        )
        return str(value) if field.control == "choice" and value is not None else value

    def fault(self, card: Card, field: str | None = None) -> str:
        """What is wrong with this field of the card, or, with no field, with the card apart from its fields."""
        fault = self.review.faults.get(card.id)
        if fault is None or field != (
            fault.field if any(fault.field == each.name for each in self.form(card)) else None
        ):
            return ""
        return say(fault.why, self.lang)

    def summary(self, card: Card) -> str:
        """What a closed card says of itself."""
        parts = []
        for field in self.form(card):
            value = card.fields.get(field.name)
            if field.name in _UNSAID or value in (None, "", "0", False, []):
                continue
            if field.control in ("choice", "ticks"):
                options = self.options(card, field)
                words = ", ".join(
                    options.get(str(each), "—") for each in (value if isinstance(value, list) else [value])
                )
                parts.append(f"{self.label(card, field)}: {words.partition(' · ')[0] if value in range(5) else words}")
            else:
                parts.append(self.label(card, field) + ("" if value is True else f" {self.typed(card, field)}"))
        return " · ".join([*parts, *(weapon.name for weapon in card.held("weapons"))])

    def weapons(self) -> list[str]:
        """The table's own first."""
        own = [card.name for card in self.draft.held("weapons") if card.name]
        return list(dict.fromkeys([*own, *(term("weapon", name, self.lang) for name in STOCK_WEAPONS)]))

    def map(self) -> map.Map:
        return chart.draw(self.draft, self.review.usual)

    def joined(self, one: Card, other: Card) -> bool:
        return sorted((one.id, other.id)) in self.draft.fields.get("roads", ())

    def stamp(self) -> str:
        """It changes when the verdict may."""
        assert self.review.sheet is not None
        said = self.review.sheet.model_dump_json(exclude={"name", "about", "layout"})
        return hashlib.sha256(said.encode()).hexdigest()[:12]
