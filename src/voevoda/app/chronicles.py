"""Gathering what one seat knows of a game or a campaign, for `chronicle` to write up."""

from voevoda.campaign import party_store, seating
from voevoda.campaign.overview import known_missions
from voevoda.chronicle.documents import Chapter, Subject
from voevoda.core.errors import Unreadable
from voevoda.core.names import find
from voevoda.core.seats import GM, Seat
from voevoda.engine.game import Game
from voevoda.games.skirmish.system import SYSTEM as SKIRMISH
from voevoda.storage import campaigns, pictures
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


def of_named(store: Store, name: str, seat: Seat = GM) -> Subject:
    found = campaigns.game_or_campaign(store, name)
    return of_campaign(store, found, seat) if isinstance(found, int) else of_game(found, seat)


def of_game(journal: Journal, seat: Seat = GM) -> Subject:
    game = Game(journal)  # its own, since this may run beside the table's thread
    return Subject(game.name, seat, [_chapter(game, seat)], readers=game.players)


def of_campaign(store: Store, campaign: int, seat: Seat = GM) -> Subject:
    with store.transaction(writing=False):
        row, party = campaigns.row(store, campaign), party_store.present(store, campaign)
        if seat.role == "player":
            if (hero := find(seat.name, party.members)) is None:
                raise Unreadable("chronicle.no_such_hero", name=seat.name, heroes=list(party.members))
            seat = Seat(hero)
        subject = Subject(row.name, seat, readers=list(party.members), about=row.about)
        subject.party = Chapter("", SKIRMISH.story, [], SKIRMISH.view(party.alone(), seat))
        if war := campaigns.war(store, campaign):
            subject.missions = known_missions(Game(war), campaign, seat)
        played_as = {mission["fight"]: mission["name"] for mission in subject.missions}
        for game, day in campaigns.chapters(store, campaign):
            if there := seating.seat_in(store, campaign, seat, game.id):
                chapter = _chapter(Game(Journal(store, game.id)), there)
                chapter.day, chapter.mission = day, played_as.get(game.id)
                subject.chapters.append(chapter)
    return subject


def _chapter(game: Game, seat: Seat) -> Chapter:
    with game.journal.store.transaction(writing=False):
        told = [event for entry in game.log(seat) if not entry.undone for event in entry.events]
        view = game.view(seat)
        return Chapter(
            view["name"], game.system.story, told, view, pictures.get(game.journal), game.outcome is not None
        )
