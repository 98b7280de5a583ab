"""A campaign: a party, a war and any number of fights. Each function takes the campaign's id."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from pydantic import TypeAdapter

from voevoda.campaign import opening, shelf, sources, transfer
from voevoda.campaign.game import Game
from voevoda.campaign.journal import Entry, Journal
from voevoda.campaign.party import RELIEFS, Member, Party, Relief, carried
from voevoda.campaign.sources import Source
from voevoda.campaign.store import Store, decode, now
from voevoda.campaign.systems import system
from voevoda.core import limits, names
from voevoda.core.errors import Illegal, StorageError
from voevoda.core.messages import Event
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.locale import term
from voevoda.scenario import values
from voevoda.scenario.skirmish import FighterSheet
from voevoda.skirmish.fight import Fight
from voevoda.skirmish.fighters import DOWN_AT, Fighter

PARTY = TypeAdapter(Party)


def listed(store: Store, *, deleted: bool = False) -> list[sqlite3.Row]:
    """The newest first."""
    return store.rows("SELECT id, name FROM campaigns WHERE (deleted IS NOT NULL) = ? ORDER BY id DESC", deleted)


def cover(store: Store, campaign: int) -> sqlite3.Row:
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
        return shelf.find(store, name)
    if (campaign := named(store, name)) is None:
        hint = names.nearest(name, (row["name"] for row in (*shelf.games(store), *listed(store))))
        raise StorageError("store.no_game", name=name, hint=hint)
    return campaign


def of_game(store: Store, game: int) -> int | None:
    row = store.row("SELECT id FROM chapters JOIN campaigns ON id = campaign WHERE game = ? AND deleted IS NULL", game)
    return None if row is None else int(row["id"])


def create(store: Store, name: str, about: str = "") -> int:
    name = values.name(name)
    with store.transaction():
        if shelf.is_taken(store, name):
            raise Illegal("game.name_taken", name=name)
        [row] = store.rows(
            "INSERT INTO campaigns (name, folded, about, party) VALUES (?, ?, ?, ?) RETURNING id",
            *(name, names.fold(name), values.words(about), PARTY.dump_json(Party()).decode()),
        )
    return int(row["id"])


def delete(store: Store, campaign: int) -> None:
    """Its games leave the list with it. They share its time of deletion, by which `undelete` knows them."""
    with store.transaction():
        cover(store, campaign)
        moment = now()
        for row in games(store, campaign):
            store.rows("UPDATE games SET deleted = ? WHERE id = ?", moment, row["id"])
        store.rows("UPDATE campaigns SET deleted = ? WHERE id = ?", moment, campaign)


def undelete(store: Store, campaign: int) -> str:
    """Returns the campaign's name, which is a new one if the old has been taken."""
    with store.transaction():
        row = store.row("SELECT name, deleted FROM campaigns WHERE id = ? AND deleted IS NOT NULL", campaign)
        if row is None:
            return str(cover(store, campaign)["name"])
        name = shelf.free_name(store, row["name"])
        sql = "UPDATE campaigns SET deleted = NULL, name = ?, folded = ? WHERE id = ?"
        store.rows(sql, name, names.fold(name), campaign)
        sql = "SELECT id FROM chapters JOIN games ON id = game WHERE campaign = ? AND deleted = ?"
        for (game,) in store.rows(sql, campaign, row["deleted"]):
            shelf.undelete(Journal(store, game))
        return name


# Its games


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


def take_war(store: Store, campaign: int, source: Source, lang: str = "en", seed: int | None = None) -> Journal:
    """A saved war joins as it stands, with its log and its links. One that another campaign has is copied."""
    with store.transaction():
        sources.vet(source, "war")
        if war(store, campaign) is not None:
            raise Illegal("campaigns.has_war")
        if not isinstance(source, Journal):
            journal = opening.begin(store, source, None, seed, lang)
        elif store.row("SELECT 1 FROM chapters WHERE game = ?", source.game):
            journal = transfer.unpack(store, transfer.pack(source), "")
        else:
            journal = source
        # A deleted war gives way for good, and the sides that were given in it mean nothing in the new one.
        store.rows(
            "DELETE FROM chapters WHERE campaign = ? AND game IN (SELECT id FROM games WHERE system = 'war')", campaign
        )
        with _changing(store, campaign, undoable=False) as band:
            for member in band.members.values():
                member.side = None
        admit(journal, campaign)
        return journal


def begin_fight(
    store: Store,
    campaign: int,
    encounter: Fight,
    heroes: Sequence[str] = (),
    *,
    prologue: Sequence[Event] = (),
    lang: str = "en",
    seed: int | None = None,
) -> Journal:
    """Send these heroes, or else all who stand, against an encounter."""
    with _changing(store, campaign, undoable=False) as band:
        going = list(dict.fromkeys(_member(band, name).hero.name for name in heroes))
        going = going or [name for name, member in band.members.items() if member.hero.standing]
        if not any(band.members[name].hero.standing for name in going):
            raise Illegal("campaigns.nobody_stands" if band.members else "campaigns.no_party")
        members = [_vet_free(store, band.members[name]) for name in going]
        rules, fight, table = system("skirmish"), band.meet(encounter, going), Table(RandomDice(Random().random))
        fight.name = fight.name or term("value", "skirmish", lang).capitalize()
        rules.start(fight, table)
        saved = rules.dump(fight)
        journal = shelf.create(store, shelf.free_name(store, fight.name), "skirmish", seed)
        journal.append(Entry(0, "start", "", [*prologue, *table.events], [{"path": [], "now": saved}]))
        journal.keep(saved, 0, 0)
        backdrop = war(store, campaign)
        admit(journal, campaign, backdrop.cover("progress")[0] if backdrop else 0)
        for member in members:
            member.fight = journal.game
    return journal


# Its party


def party(store: Store, campaign: int) -> Party:
    """The party as it is now. A fight that was deleted before it ended leaves no mark on it."""
    with store.transaction(writing=False):
        return brought_up_to_date(store, decode(cover(store, campaign)["party"], PARTY.validate_json))


def brought_up_to_date(store: Store, kept: Party) -> Party:
    sql = "SELECT state FROM games WHERE id = ? AND (deleted IS NULL OR outcome IS NOT NULL)"
    for game in {member.fight for member in kept.members.values()} - {None}:
        if row := store.row(sql, game):
            for hero in system("skirmish").load(decode(row["state"])).heroes:
                if (member := kept.members.get(hero.name)) and member.fight == game:
                    member.hero = carried(hero)
    return kept


def fighting(store: Store, member: Member) -> sqlite3.Row | None:
    """The unfinished fight that a hero is in."""
    return store.row(
        "SELECT games.id, name FROM games, json_each(state, '$.fighters')"
        " WHERE games.id = ? AND key = ? AND outcome IS NULL AND deleted IS NULL",
        *(member.fight, member.hero.name),
    )


def fight_of(store: Store, campaign: int, hero: str) -> sqlite3.Row | None:
    """The same, by the hero's name, and without reading the fights."""
    member = decode(cover(store, campaign)["party"], PARTY.validate_json).members.get(hero)
    return None if member is None else fighting(store, member)


def recruit(store: Store, campaign: int, source: Source) -> list[str]:
    """Take in those of a skirmish's heroes whom the party lacks, as they are now. The first bring their house rules."""
    with _changing(store, campaign) as band:
        fight, fresh = sources.at_present(source), sources.at_first(source).fighters
        new = [hero for hero in fight.heroes if not names.find(hero.name, band.members)]
        if not new:
            raise Illegal("campaigns.no_new_heroes")
        if not band.members:
            band.rules, band.conditions = fight.rules, fight.conditions
        band.conditions = fight.conditions | band.conditions
        band.armoury = fight.armoury | band.armoury
        for hero in new:
            whole = fresh.get(hero.name, hero)
            band.enrol(Member(carried(hero), whole.karma, whole.armour))
    return [hero.name for hero in new]


def set_hero(store: Store, campaign: int, sheet: FighterSheet) -> Fighter:
    """Add a hero, or give a new sheet to the one of that name, who keeps their wounds, spent karma, link and side."""
    with _changing(store, campaign) as band:
        hero = sheet.complete("hero", band.armoury, band.conditions)
        member = Member(hero, hero.karma, hero.armour)
        if name := names.find(hero.name, band.members):
            old = _vet_free(store, band.members[name])
            hero.name, hero.wounds, hero.finished = name, old.hero.wounds, old.hero.finished
            hero.karma = max(0, min(limits.RATING, hero.karma + old.hero.karma - old.full_karma))
            hero.conditions = old.hero.conditions | hero.conditions
            member.side = old.side
        band.enrol(member)
    return hero


def adjust(
    store: Store, campaign: int, name: str, wounds: object = None, karma: object = None, side: str | None = None
) -> None:
    """The GM's word on a hero. What is None stays. The player commands `side` in the war; with "", only watches."""
    with _changing(store, campaign) as band:
        member = _member(band, name)
        if side is not None:
            member.side = values.known("side", side, the_war(store, campaign).state.sides) if side else None
        if wounds is not None or karma is not None:
            hero, member.fight = _vet_free(store, member).hero, None
            hero.wounds = hero.wounds if wounds is None else values.whole(0, DOWN_AT)(wounds)
            hero.karma = hero.karma if karma is None else values.rating(karma)
            hero.finished = hero.finished and hero.wounds == DOWN_AT


def dismiss(store: Store, campaign: int, name: str) -> None:
    with _changing(store, campaign) as band:
        del band.members[_member(band, name).hero.name]


def rest(store: Store, campaign: int, reliefs: tuple[Relief, ...] = RELIEFS) -> None:
    with _changing(store, campaign) as band:
        for member in band.members.values():
            _vet_free(store, member).rest(reliefs)
            member.fight = None


def undo(store: Store, campaign: int) -> None:
    """Take back the last change to the party."""
    with store.transaction():
        if cover(store, campaign)["former"] is None:
            raise Illegal("game.nothing_to_undo")
        store.rows("UPDATE campaigns SET party = former, former = NULL WHERE id = ?", campaign)


def forget_former(store: Store, campaign: int) -> None:
    """Put the last change to the party beyond undo, as the making of a new campaign should be."""
    store.rows("UPDATE campaigns SET former = NULL WHERE id = ?", campaign)


def the_war(store: Store, campaign: int) -> Game:
    cover(store, campaign)
    if (journal := war(store, campaign)) is None:
        raise Illegal("campaigns.no_war")
    return Game(journal)


@contextmanager
def _changing(store: Store, campaign: int, *, undoable: bool = True) -> Iterator[Party]:
    with store.transaction():
        kept = decode(cover(store, campaign)["party"], PARTY.validate_json)
        changed = party(store, campaign)
        before = PARTY.dump_json(changed)
        yield changed
        if PARTY.dump_json(changed) == before:  # a second tap must not push the first out of undo's reach
            return
        for name, member in changed.members.items():
            # A hero who stays with a fight is kept as they went into it, in case that fight is deleted.
            if member.fight and name in kept.members and member.fight == kept.members[name].fight:
                member.hero = kept.members[name].hero
        sql = f"UPDATE campaigns SET former = {'party' if undoable else 'NULL'}, party = ? WHERE id = ?"
        store.rows(sql, PARTY.dump_json(changed).decode(), campaign)


def _member(among: Party, name: str) -> Member:
    return among.members[values.known("fighter", name, among.members)]


def _vet_free(store: Store, member: Member) -> Member:
    if fight := fighting(store, member):
        raise Illegal("campaigns.still_fighting", who=member.hero.name, fight=fight["name"])
    return member
