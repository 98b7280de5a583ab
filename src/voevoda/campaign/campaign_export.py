"""A whole campaign as plain data, for `transfer`. In it, a game is known by its place in `games`."""

from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import Interval
from pydantic import FailFast, TypeAdapter

from voevoda.campaign import campaigns, missions, party_store
from voevoda.campaign.party import Party
from voevoda.engine import transfer
from voevoda.engine.game import Game
from voevoda.sheets import values
from voevoda.storage import saved_games
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store, decode

Number = Annotated[int, Interval(ge=0, lt=2**31)]


@dataclass
class Pinned:
    plan: missions.Plan
    fight: Number | None
    entry: Number | None
    won: bool
    unpinned: bool


@dataclass
class Bundle:
    campaign: str
    about: str
    party: Party
    former: Party | None
    missions: Annotated[list[Pinned], FailFast()]
    days: Annotated[list[Number], FailFast()]
    """The day of the war on which each of the games began."""
    games: list[Any]


_BUNDLE = TypeAdapter(Bundle)


def pack(store: Store, campaign: int) -> dict[str, Any]:
    """Deleted games stay behind, but what they did to the heroes does not."""
    with store.transaction(writing=False):
        cover, games = campaigns.row_of(store, campaign), campaigns.games(store, campaign)
        place = {row["id"]: position for position, row in enumerate(games)}

        def party(kept: str) -> Party:
            packed = decode(kept, campaigns.PARTY.validate_json)
            present = party_store.brought_up_to_date(store, decode(kept, campaigns.PARTY.validate_json))
            for name, member in packed.members.items():
                member.fight = place.get(member.fight)
                member.hero = present.members[name].hero if member.fight is None else member.hero
            return packed

        war = campaigns.war(store, campaign)
        pinned = [
            Pinned(decode(plan, missions.PLAN.validate_json), place.get(fight), entry, bool(won), bool(unpinned))
            for plan, fight, entry, won, unpinned in store.rows(
                "SELECT plan, fight, entry, won, unpinned FROM missions WHERE war = ? ORDER BY id", war and war.game
            )
        ]
        former = party(cover["former"]) if cover["former"] else None
        days = [row["day"] for row in games]
        bundle = Bundle(cover["name"], cover["about"], party(cover["party"]), former, pinned, days, [])
        packed_games = [transfer.pack(Journal(store, row["id"])) for row in games]
    return {**_BUNDLE.dump_python(bundle, mode="json"), "games": packed_games}


def unpack(store: Store, packed: Any, file: str, name: str | None = None) -> int:
    """All or nothing, and it never overwrites."""
    with store.transaction():
        with transfer.vetting(file):
            bundle = _BUNDLE.validate_python(packed)
            own_name, about = values.name(bundle.campaign), values.words(bundle.about)
        campaign = campaigns.create(store, saved_games.free_name(store, own_name) if name is None else name, about)
        journals = [transfer.unpack(store, game, file) for game in bundle.games]
        with transfer.vetting(file):
            _join(store, campaign, bundle, journals)
    return campaign


def _join(store: Store, campaign: int, bundle: Bundle, journals: list[Journal]) -> None:
    wars = [Game(journal) for journal in journals if journal.row().system == "war"]
    fights = {place: each.game for place, each in enumerate(journals) if each.row().system == "skirmish"}
    if len(wars) > 1:
        raise ValueError("a campaign has one war")
    for journal, day in zip(journals, bundle.days, strict=True):
        campaigns.admit(journal, campaign, day)
    for column, party in ("party", bundle.party), ("former", bundle.former):
        if party is None:
            continue
        for name, member in party.members.items():
            if (member.hero.name, member.hero.role) != (values.name(name), "hero"):
                raise ValueError("not a hero")
            member.fight = None if member.fight is None else fights[member.fight]
            member.side = member.side if wars and member.side in wars[0].state.sides else None
        written = campaigns.PARTY.dump_json(party).decode()
        store.rows(f"UPDATE campaigns SET {column} = ? WHERE id = ?", written, campaign)
    for each in bundle.missions:
        war = wars[0]
        if each.plan.side not in war.state.sides:
            raise ValueError("no such side")
        if each.entry is not None and not _is_result(war, each.entry):
            raise ValueError("not a result")
        store.rows(
            "INSERT INTO missions (war, fight, entry, won, unpinned, plan) VALUES (?, ?, ?, ?, ?, ?)",
            *(war.journal.game, None if each.fight is None else fights[each.fight], each.entry, each.won),
            *(each.unpinned, missions.PLAN.dump_json(each.plan).decode()),
        )
    if wars:
        missions.view(wars[0], campaign)  # better refused now than when the table is waiting


def _is_result(war: Game, entry: int) -> bool:
    return entry <= war.history.head and war.journal.entry(entry).events[0].kind.startswith("campaigns.")
