"""A campaign's party as it is kept between fights."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import TypeAdapter

from voevoda.campaign.party import Member, Party, carried
from voevoda.core.errors import Illegal
from voevoda.games.skirmish.system import SYSTEM as SKIRMISH
from voevoda.storage import campaigns
from voevoda.storage.journal import GameRow
from voevoda.storage.store import Store, decode

_PARTY = TypeAdapter(Party)


def dump(party: Party) -> str:
    return _PARTY.dump_json(party).decode()


def load(written: str) -> Party:
    return decode(written, _PARTY.validate_json)


def kept(store: Store, campaign: int) -> Party:
    """The party as it last went into its fights."""
    return load(campaigns.row(store, campaign).party)


def present(store: Store, campaign: int) -> Party:
    """The party as it is now. A fight that was deleted before it ended leaves no mark on it."""
    with store.transaction(writing=False):
        return brought_up_to_date(store, kept(store, campaign))


def brought_up_to_date(store: Store, party: Party) -> Party:
    for game in {member.fight for member in party.members.values() if member.fight is not None}:
        if state := campaigns.lasting_state(store, game):
            for hero in decode(state, SKIRMISH.shape.validate_json).heroes:
                if (member := party.members.get(hero.name)) and member.fight == game:
                    member.hero = carried(hero)
    return party


def fighting(store: Store, member: Member) -> GameRow | None:
    """The unfinished fight that a hero is in."""
    if member.fight is None or not campaigns.has_hero(store, member.fight, member.hero.name):
        return None
    return campaigns.unfinished(store, member.fight)


def vet_free(store: Store, member: Member) -> Member:
    if fight := fighting(store, member):
        raise Illegal("campaigns.still_fighting", who=member.hero.name, fight=fight.name)
    return member


@contextmanager
def changing(store: Store, campaign: int, *, undoable: bool = True) -> Iterator[Party]:
    with store.transaction():
        was, party = kept(store, campaign), present(store, campaign)
        before = dump(party)
        yield party
        if dump(party) == before:  # a second tap must not push the first out of undo's reach
            return
        for name, member in party.members.items():
            # A hero who stays with a fight is kept as they went into it, in case that fight is deleted.
            if member.fight and name in was.members and member.fight == was.members[name].fight:
                member.hero = was.members[name].hero
        campaigns.keep_party(store, campaign, dump(party), dump(was) if undoable else None)
