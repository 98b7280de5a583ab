"""The missions pinned to a war. A plan is kept as JSON that `campaign` writes and reads."""

from typing import NamedTuple

from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


class MissionRow(NamedTuple):
    id: int
    plan: str
    fight: int | None
    """None too while its fight is deleted."""
    outcome: str | None
    """Of its fight."""
    entry: int | None
    """The war's entry with the result, which counts while that entry stands."""
    won: bool
    unpinned: bool
    begun: int | None
    """If it is played in the open scene, the entry that brought it in."""


def of_war(war: Journal) -> list[MissionRow]:
    sql = (
        "SELECT missions.id, plan, games.id, outcome, entry, won, unpinned, begun FROM missions"
        " LEFT JOIN games ON games.id = fight AND deleted IS NULL WHERE war = ? ORDER BY missions.id"
    )
    return [MissionRow(*row) for row in war.store.rows(sql, war.game)]


def sides_served(store: Store, fight: int) -> set[str]:
    """Those whose missions this game plays."""
    return {side for (side,) in store.rows("SELECT json_extract(plan, '$.side') FROM missions WHERE fight = ?", fight)}


def add(war: Journal, plan: str) -> int:
    return int(war.store.rows("INSERT INTO missions (war, plan) VALUES (?, ?) RETURNING id", war.game, plan)[0]["id"])


def set_plan(store: Store, mission: int, plan: str) -> None:
    store.rows("UPDATE missions SET plan = ? WHERE id = ?", plan, mission)


def set_unpinned(store: Store, mission: int, unpinned: bool) -> None:
    store.rows("UPDATE missions SET unpinned = ? WHERE id = ?", unpinned, mission)


def set_fight(store: Store, mission: int, fight: int | None, begun: int | None = None) -> None:
    store.rows("UPDATE missions SET fight = ?, begun = ? WHERE id = ?", fight, begun, mission)


def set_result(store: Store, mission: int, entry: int | None, won: bool) -> None:
    store.rows("UPDATE missions SET entry = ?, won = ? WHERE id = ?", entry, won, mission)
