"""A saved draft. Every change is a step, saved at once, and any of the last hundred can be taken back."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from voevoda.core.errors import Illegal, StorageError
from voevoda.sheets.cards import Card
from voevoda.storage import drafts
from voevoda.storage.drafts import DraftRow, Step
from voevoda.storage.store import Store, decode

_STEPS_KEPT = 100
_CARDS = TypeAdapter(Card)


@dataclass(frozen=True, slots=True)
class Draft:
    store: Store
    id: int

    @classmethod
    def create(cls, store: Store, cards: Card, campaign: int | None = None, hero: str | None = None) -> "Draft":
        with store.transaction():
            (draft := cls(store, drafts.create(store, cards.kind, campaign, hero))).save(cards)
        return draft

    @property
    def row(self) -> DraftRow:
        if (row := drafts.get(self.store, self.id)) is None:
            raise StorageError("web.not_found")
        return row

    def read(self, way: int = 0) -> Card:
        with self.store.transaction(writing=False):
            step = self._step(way)
        if step is None:
            raise Illegal("game.nothing_to_undo" if way < 0 else "game.nothing_to_redo")
        return decode(step.cards, _CARDS.validate_json)

    def save(self, cards: Card, typing: str | None = None) -> None:
        written = _CARDS.dump_json(cards).decode()
        with self.store.transaction():
            if (last := self._step(0)) is None or last.cards != written:
                number = self.row.step + (not self.goes_on(typing))
                drafts.put_step(self.store, self.id, number, Step(typing, written), _STEPS_KEPT)
                drafts.show_step(self.store, self.id, number, cards.name)

    def goes_on(self, typing: str | None) -> bool:
        """Whether the last step was typed in this same field."""
        return typing is not None and (last := self._step(0)) is not None and last.typing == typing and not self.can(+1)

    def can(self, way: int) -> bool:
        """Whether there is a step back (-1) or forward (+1)."""
        return self._step(way) is not None

    def move(self, way: int) -> None:
        with self.store.transaction():
            drafts.show_step(self.store, self.id, self.row.step + way, self.read(way).name)

    def _step(self, way: int) -> Step | None:
        return drafts.step(self.store, self.id, self.row.step + way)
