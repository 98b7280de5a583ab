"""A campaign as the GM, or a hero's player, may know it."""

from voevoda.campaign import campaigns, missions, party_store
from voevoda.core.messages import Facts
from voevoda.core.seats import GM, Seat
from voevoda.engine.game import Game
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.view import view
from voevoda.storage import saved_games, seats
from voevoda.storage.store import Store


def overview(store: Store, campaign: int, seat: Seat = GM) -> Facts:
    with store.transaction(writing=False):
        cover, party = campaigns.row_of(store, campaign), party_store.present(store, campaign)
        heroes = view(Fight("", fighters={name: each.hero for name, each in party.members.items()}), seat)["fighters"]
        known = [
            row for row in campaigns.games(store, campaign) if seats.seat_in_campaign(store, campaign, seat, row["id"])
        ]
        names = {row["id"]: row["name"] for row in known}
        for name, member in party.members.items():
            fight = names.get(member.fight) if party_store.fighting(store, member) else None
            heroes[name] |= {"full_karma": member.full_karma, "side": member.side, "fighting_in": fight}
        games: dict[str, list[Facts]] = {"war": [], "skirmish": []}
        for row in known:
            shown = {
                "id": row["id"],
                "name": row["name"],
                "outcome": row["outcome"],
                "summary": saved_games.summary(row["system"], row["progress"], row["outcome"]),
            }
            games[row["system"]].append(shown)
        war = campaigns.war(store, campaign)
        return {
            "name": cover["name"],
            "about": cover["about"],
            "party": heroes,
            "war": next(iter(games["war"]), None),
            "fights": games["skirmish"],
            "missions": missions.view(Game(war), campaign, seat) if war else [],
        }
