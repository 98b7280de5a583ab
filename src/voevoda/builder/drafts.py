"""A saved draft. Every change is a step, saved at once, and any of the last hundred can be taken back."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from voevoda.core.errors import Illegal, StorageError
from voevoda.sheets.cards import Card
from voevoda.storage import drafts
from voevoda.storage.drafts import DraftRow, Step
from voevoda.storage.store import Store, decode

_STEPS_KEPT = 100
_TAPS_KEPT = 400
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

    def save(self, cards: Card, typing: str | None = None, tap: str = "") -> None:
        written = _CARDS.dump_json(cards).decode()
        with self.store.transaction():
            self._note(tap)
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

    def move(self, way: int, tap: str = "") -> None:
        name = self.read(way).name
        with self.store.transaction():
            self._note(tap)
            drafts.show_step(self.store, self.id, self.row.step + way, name)

    def has_had(self, tap: str) -> bool:
        """A page sends an edit again if the answer was lost."""
        return tap in self.row.taps.split()

    def _note(self, tap: str) -> None:
        if tap:
            drafts.note_taps(self.store, self.id, " ".join([*self.row.taps.split()[-_TAPS_KEPT:], tap]))

    def _step(self, way: int) -> Step | None:
        return drafts.step(self.store, self.id, self.row.step + way)
