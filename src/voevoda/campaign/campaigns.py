"""A campaign: a party, a war and any number of fights. Each function takes the campaign's id."""

import sqlite3

from pydantic import TypeAdapter

from voevoda.campaign.party import Party
from voevoda.core import names
from voevoda.core.errors import Illegal, StorageError
from voevoda.engine.game import Game
from voevoda.sheets import values
from voevoda.storage import saved_games
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store, now

PARTY = TypeAdapter(Party)


def listed(store: Store, *, deleted: bool = False) -> list[sqlite3.Row]:
    """The newest first."""
    return store.rows("SELECT id, name FROM campaigns WHERE (deleted IS NOT NULL) = ? ORDER BY id DESC", deleted)


def row_of(store: Store, campaign: int) -> sqlite3.Row:
    row = store.row("SELECT * FROM campaigns WHERE id = ? AND deleted IS NULL", campaign)
    if row is None:
        raise StorageError("campaigns.gone")
    return row


def named(store: Store, name: str, *, deleted: bool = False) -> int | None:
    sql = "SELECT id FROM campaigns WHERE folded = ? AND (deleted IS NOT NULL) = ? ORDER BY deleted DESC"
    row = store.row(sql, names.fold(name), deleted)
    return None if row is None else int(row["id"])


def find(store: Store, name: str) -> int:
    if (campaign := named(store, name)) is None:
        hint = names.nearest(name, (row["name"] for row in listed(store)))
        raise StorageError("campaigns.no_campaign", name=name, hint=hint)
    return campaign


def game_or_campaign(store: Store, name: str) -> Journal | int:
    if store.row("SELECT 1 FROM games WHERE folded = ? AND deleted IS NULL", names.fold(name)):
        return saved_games.find(store, name)
    if (campaign := named(store, name)) is None:
        hint = names.nearest(
            name, [row.name for row in saved_games.games(store)] + [row["name"] for row in listed(store)]
        )
        raise StorageError("store.no_game", name=name, hint=hint)
    return campaign


def of_game(store: Store, game: int) -> int | None:
    row = store.row("SELECT id FROM chapters JOIN campaigns ON id = campaign WHERE game = ? AND deleted IS NULL", game)
    return None if row is None else int(row["id"])


def create(store: Store, name: str, about: str = "") -> int:
    name = values.name(name)
    with store.transaction():
        if saved_games.is_taken(store, name):
            raise Illegal("game.name_taken", name=name)
        [row] = store.rows(
            "INSERT INTO campaigns (name, folded, about, party) VALUES (?, ?, ?, ?) RETURNING id",
            *(name, names.fold(name), values.words(about), PARTY.dump_json(Party()).decode()),
        )
    return int(row["id"])


def delete(store: Store, campaign: int) -> None:
    """Its games leave the list with it. They share its time of deletion, by which `undelete` knows them."""
    with store.transaction():
        row_of(store, campaign)
        moment = now()
        for row in games(store, campaign):
            store.rows("UPDATE games SET deleted = ? WHERE id = ?", moment, row["id"])
        store.rows("UPDATE campaigns SET deleted = ? WHERE id = ?", moment, campaign)


def undelete(store: Store, campaign: int) -> str:
    """Returns the campaign's name, which is a new one if the old has been taken."""
    with store.transaction():
        row = store.row("SELECT name, deleted FROM campaigns WHERE id = ? AND deleted IS NOT NULL", campaign)
        if row is None:
            return str(row_of(store, campaign)["name"])
        name = saved_games.free_name(store, row["name"])
        sql = "UPDATE campaigns SET deleted = NULL, name = ?, folded = ? WHERE id = ?"
        store.rows(sql, name, names.fold(name), campaign)
        sql = "SELECT id FROM chapters JOIN games ON id = game WHERE campaign = ? AND deleted = ?"
        for (game,) in store.rows(sql, campaign, row["deleted"]):
            saved_games.undelete(Journal(store, game))
        return name


def games(store: Store, campaign: int) -> list[sqlite3.Row]:
    """The war and the fights, oldest first."""
    return store.rows(
        "SELECT id, name, system, progress, outcome, day FROM chapters JOIN games ON id = game"
        " WHERE campaign = ? AND deleted IS NULL ORDER BY id",
        campaign,
    )


def war(store: Store, campaign: int) -> Journal | None:
    return next((Journal(store, row["id"]) for row in games(store, campaign) if row["system"] == "war"), None)


def admit(journal: Journal, campaign: int, day: int = 0) -> None:
    sql = "INSERT OR REPLACE INTO chapters (game, campaign, day) VALUES (?, ?, ?)"
    journal.store.rows(sql, journal.game, campaign, day)


def the_war(store: Store, campaign: int) -> Game:
    row_of(store, campaign)
    if (journal := war(store, campaign)) is None:
        raise Illegal("campaigns.no_war")
    return Game(journal)
