"""A campaign's party as it is kept between fights, and the GM's changes to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from voevoda.campaign import sources
from voevoda.campaign.campaigns import PARTY, row_of, the_war
from voevoda.campaign.party import RELIEFS, Member, Party, Relief, carried
from voevoda.campaign.sources import Source
from voevoda.core import limits, names
from voevoda.core.errors import Illegal
from voevoda.games.registry import system
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter
from voevoda.games.skirmish.sheets import FighterSheet
from voevoda.sheets import values
from voevoda.storage.store import Store, decode


def present(store: Store, campaign: int) -> Party:
    """The party as it is now. A fight that was deleted before it ended leaves no mark on it."""
    with store.transaction(writing=False):
        return brought_up_to_date(store, _kept(store, campaign))


def _kept(store: Store, campaign: int) -> Party:
    return decode(row_of(store, campaign)["party"], PARTY.validate_json)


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
    member = _kept(store, campaign).members.get(hero)
    return None if member is None else fighting(store, member)


def recruit(store: Store, campaign: int, source: Source) -> list[str]:
    """Take in those of a skirmish's heroes whom the party lacks, as they are now. The first bring their house rules."""
    with changing(store, campaign) as band:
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
    with changing(store, campaign) as band:
        hero = sheet.complete("hero", band.armoury, band.conditions)
        member = Member(hero, hero.karma, hero.armour)
        if name := names.find(hero.name, band.members):
            old = vet_free(store, band.members[name])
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
    with changing(store, campaign) as band:
        member = member_of(band, name)
        if side is not None:
            member.side = values.known("side", side, the_war(store, campaign).state.sides) if side else None
        if wounds is not None or karma is not None:
            hero, member.fight = vet_free(store, member).hero, None
            hero.wounds = hero.wounds if wounds is None else values.whole(0, DOWN_AT)(wounds)
            hero.karma = hero.karma if karma is None else values.rating(karma)
            hero.finished = hero.finished and hero.wounds == DOWN_AT


def dismiss(store: Store, campaign: int, name: str) -> None:
    with changing(store, campaign) as band:
        del band.members[member_of(band, name).hero.name]


def rest(store: Store, campaign: int, reliefs: tuple[Relief, ...] = RELIEFS) -> None:
    with changing(store, campaign) as band:
        for member in band.members.values():
            vet_free(store, member).rest(reliefs)
            member.fight = None


def undo(store: Store, campaign: int) -> None:
    """Take back the last change to the party."""
    with store.transaction():
        if row_of(store, campaign)["former"] is None:
            raise Illegal("game.nothing_to_undo")
        store.rows("UPDATE campaigns SET party = former, former = NULL WHERE id = ?", campaign)


def forget_former(store: Store, campaign: int) -> None:
    """Put the last change to the party beyond undo, as the making of a new campaign should be."""
    store.rows("UPDATE campaigns SET former = NULL WHERE id = ?", campaign)


@contextmanager
def changing(store: Store, campaign: int, *, undoable: bool = True) -> Iterator[Party]:
    with store.transaction():
        kept = _kept(store, campaign)
        changed = present(store, campaign)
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


def member_of(among: Party, name: str) -> Member:
    return among.members[values.known("fighter", name, among.members)]


def vet_free(store: Store, member: Member) -> Member:
    if fight := fighting(store, member):
        raise Illegal("campaigns.still_fighting", who=member.hero.name, fight=fight["name"])
    return member
