"""Giving a campaign its war, and sending its party into a fight."""

from collections.abc import Sequence

from voevoda.campaign import sources
from voevoda.campaign.campaigns import admit, war
from voevoda.campaign.party_store import changing, member_of, vet_free
from voevoda.campaign.sources import Source
from voevoda.core.errors import Illegal
from voevoda.core.messages import Event
from voevoda.engine import opening, transfer
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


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
        with changing(store, campaign, undoable=False) as band:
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
    with changing(store, campaign, undoable=False) as band:
        going = list(dict.fromkeys(member_of(band, name).hero.name for name in heroes))
        going = going or [name for name, member in band.members.items() if member.hero.standing]
        if not any(band.members[name].hero.standing for name in going):
            raise Illegal("campaigns.nobody_stands" if band.members else "campaigns.no_party")
        members = [vet_free(store, band.members[name]) for name in going]
        journal = opening.start(store, "skirmish", band.meet(encounter, going), None, seed, lang, prologue)
        backdrop = war(store, campaign)
        admit(journal, campaign, backdrop.row().progress if backdrop else 0)
        for member in members:
            member.fight = journal.game
    return journal
