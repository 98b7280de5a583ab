"""The builder's drafts, and the steps of each."""

from typing import NamedTuple

from voevoda.storage.store import Store, now


class DraftRow(NamedTuple):
    id: int
    kind: str
    name: str
    step: int
    edited: str
    deleted: str | None
    campaign: int | None
    hero: str | None
    basis: str | None
    former: str | None
    taps: str
    entry: str | None


class Step(NamedTuple):
    typing: str | None
    cards: str


_SELECT = f"SELECT {', '.join(DraftRow._fields)} FROM drafts"


def get(store: Store, id: int) -> DraftRow | None:
    return next(iter(_where(store, "id = ? AND deleted IS NULL", id)), None)


def scenarios(store: Store) -> list[DraftRow]:
    """The latest first, deleted ones too."""
    return _where(store, "hero IS NULL AND entry IS NULL ORDER BY edited DESC")


def of_heroes(store: Store, campaign: int) -> dict[str, DraftRow]:
    """By the hero's name, which is empty for one who is not yet in the party."""
    return {row.hero or "": row for row in _where(store, "campaign = ? AND deleted IS NULL", campaign)}


def of_entry(store: Store, entry: str) -> DraftRow | None:
    return next(iter(_where(store, "entry = ?", entry)), None)


def tie_to_entry(store: Store, id: int, entry: str, basis: str) -> None:
    store.rows("UPDATE drafts SET entry = ?, basis = ? WHERE id = ?", entry, basis, id)


def create(store: Store, kind: str, campaign: int | None, hero: str | None) -> int:
    sql = "INSERT INTO drafts (kind, name, step, edited, campaign, hero) VALUES (?, '', 0, '', ?, ?) RETURNING id"
    return int(store.rows(sql, kind, campaign, hero)[0]["id"])


def show_step(store: Store, id: int, number: int, name: str) -> None:
    store.rows("UPDATE drafts SET step = ?, name = ?, edited = ? WHERE id = ?", number, name, now(), id)


def remember_hero(store: Store, id: int, basis: str | None, former: str | None) -> None:
    store.rows("UPDATE drafts SET basis = ?, former = ? WHERE id = ?", basis, former, id)


def note_taps(store: Store, id: int, taps: str) -> None:
    store.rows("UPDATE drafts SET taps = ? WHERE id = ?", taps, id)


def mark_deleted(store: Store, id: int, deleted: bool) -> None:
    store.rows("UPDATE drafts SET deleted = ? WHERE id = ?", now() if deleted else None, id)


def erase(store: Store, id: int) -> None:
    store.rows("DELETE FROM drafts WHERE id = ?", id)


def step(store: Store, id: int, number: int) -> Step | None:
    row = store.row("SELECT typing, cards FROM draft_steps WHERE draft = ? AND number = ?", id, number)
    return None if row is None else Step(*row)


def put_step(store: Store, id: int, number: int, new: Step, kept: int) -> None:
    """It takes the place of any later steps, and only `kept` earlier ones stay."""
    store.rows("DELETE FROM draft_steps WHERE draft = ? AND (number >= ? OR number < ?)", id, number, number - kept)
    store.rows("INSERT INTO draft_steps (draft, number, typing, cards) VALUES (?, ?, ?, ?)", id, number, *new)


def _where(store: Store, condition: str, *values: object) -> list[DraftRow]:
    return [DraftRow(*row) for row in store.rows(f"{_SELECT} WHERE {condition}", *values)]
