"""Drafts in the data file. Every change is a step, saved at once, and any of the last hundred can be taken back."""

import sqlite3
from dataclasses import dataclass

from pydantic import TypeAdapter

from voevoda.builder.cards import Card
from voevoda.core.errors import Illegal, StorageError
from voevoda.storage.store import Store, decode, now

_STEPS_KEPT = 100
_CARDS = TypeAdapter(Card)


def listed(store: Store) -> list[sqlite3.Row]:
    """Scenarios, the latest first, deleted ones too."""
    return store.rows("SELECT id, kind, name, edited, deleted FROM drafts WHERE kind != 'hero' ORDER BY edited DESC")


@dataclass(frozen=True, slots=True)
class Draft:
    store: Store
    id: int

    @classmethod
    def create(cls, store: Store, cards: Card, campaign: int | None = None, hero: str | None = None) -> "Draft":
        with store.transaction():
            [(number,)] = store.rows(
                "INSERT INTO drafts (kind, name, step, edited, campaign, hero)"
                " VALUES (?, '', 0, '', ?, ?) RETURNING id",
                *(cards.kind, campaign, hero),
            )
            (draft := cls(store, number)).save(cards)
        return draft

    @property
    def row(self) -> sqlite3.Row:
        if (row := self.store.row("SELECT * FROM drafts WHERE id = ? AND deleted IS NULL", self.id)) is None:
            raise StorageError("web.not_found")
        return row

    def read(self) -> Card:
        with self.store.transaction(writing=False):
            step = self._step(0)
        assert step is not None
        return decode(step["cards"], _CARDS.validate_json)

    def save(self, cards: Card, typing: str | None = None) -> None:
        store, written = self.store, _CARDS.dump_json(cards).decode()
        with store.transaction():
            last = self._step(0)
            if last is not None and last["cards"] == written:
                return
            goes_on = typing is not None and last is not None and last["typing"] == typing and not self.can(+1)
            number = self.row["step"] + (not goes_on)
            sql = "DELETE FROM draft_steps WHERE draft = ? AND (number >= ? OR number < ?)"
            store.rows(sql, self.id, number, number - _STEPS_KEPT)
            store.rows("INSERT INTO draft_steps VALUES (?, ?, ?, ?)", self.id, number, typing, written)
            self.note(step=number, name=cards.name, edited=now())

    def can(self, way: int) -> bool:
        """Whether there is a step back (-1) or forward (+1)."""
        return self._step(way) is not None

    def move(self, way: int) -> None:
        with self.store.transaction():
            if not self.can(way):
                raise Illegal("game.nothing_to_undo" if way < 0 else "game.nothing_to_redo")
            self.note(step=self.row["step"] + way)
            self.note(name=self.read().name, edited=now())

    def delete(self) -> None:
        if self.row["kind"] == "hero":
            raise StorageError("web.not_found")
        self.note(deleted=now())

    def undelete(self) -> None:
        self.note(deleted=None)

    def note(self, **columns: object) -> None:
        sql = f"UPDATE drafts SET {', '.join(f'{column} = ?' for column in columns)} WHERE id = ?"
        self.store.rows(sql, *columns.values(), self.id)

    def _step(self, way: int) -> sqlite3.Row | None:
        sql = "SELECT * FROM draft_steps WHERE draft = ? AND number = ?"
        return self.store.row(sql, self.id, self.row["step"] + way)
