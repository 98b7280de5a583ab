"""A campaign's party as it is kept between fights."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from pydantic import TypeAdapter

from voevoda.campaign.party import Member, Party, carried
from voevoda.core.errors import Illegal
from voevoda.core.seats import Seat
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.system import SYSTEM as SKIRMISH
from voevoda.storage import campaigns, drafts, seats
from voevoda.storage.journal import GameRow, History, Journal
from voevoda.storage.store import Store, decode

_PARTY = TypeAdapter(Party)
_FIGHTER = TypeAdapter(Fighter)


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
            heroes = {hero.name: hero for hero in decode(state, SKIRMISH.shape.validate_json).heroes}
            for name, member in party.members.items():
                if member.fight == game and (hero := heroes.get(name) or _departed(Journal(store, game), name)):
                    member.hero = carried(hero)
    return party


def _departed(fight: Journal, name: str) -> Fighter | None:
    """A hero as they were when taken out of the fight. The patch that took them out is all that remembers."""
    fight.catch_up(history := History())
    for number in filter(history.stands, campaigns.entries_telling(fight.store, fight.game, "skirmish.left")):
        for change in fight.entry(number).patch:
            if change["path"] == ["fighters"] and name in change["was"].keys() - change["now"].keys():
                return decode(change["was"][name], _FIGHTER.validate_python)
    return None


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
    """A hero who is changed here is no longer read from their last fight, and may not be in an unfinished one."""
    with store.transaction():
        was, before = kept(store, campaign), present(store, campaign)
        yield (party := deepcopy(before))
        if party == before:  # a second tap must not push the first out of undo's reach
            return
        for name, member in party.members.items():
            if (old := before.members.get(name)) is None:
                _forget_namesake(store, campaign, name)
            elif member.fight != old.fight:
                continue
            elif member.hero != old.hero:
                vet_free(store, old)
                member.fight = None
            else:  # kept as they went into their fight, in case that is deleted
                member.hero = was.members[name].hero
        campaigns.keep_party(store, campaign, dump(party), dump(was) if undoable else None)


def _forget_namesake(store: Store, campaign: int, name: str) -> None:
    """A newcomer gets neither the link nor the half-filled sheet of one who was dismissed."""
    seats.revoke(store, seat=Seat(name), campaign=campaign)
    if draft := drafts.of_heroes(store, campaign).get(name):
        drafts.erase(store, draft.id)
