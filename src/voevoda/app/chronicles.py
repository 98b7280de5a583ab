"""Gathering what one seat knows of a game or a campaign, for `chronicle` to write up."""

from dataclasses import replace

from voevoda.campaign import party_store, seating
from voevoda.campaign.overview import known_missions
from voevoda.chronicle.documents import Chapter, Subject
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Event, Facts
from voevoda.core.names import find
from voevoda.core.seats import GM, Seat
from voevoda.engine import past
from voevoda.engine.game import Game
from voevoda.engine.log import with_names
from voevoda.games.skirmish.system import SYSTEM as SKIRMISH
from voevoda.storage import campaigns, pictures
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


def of_named(store: Store, name: str, seat: Seat = GM, day: int | None = None) -> Subject:
    found = campaigns.game_or_campaign(store, name)
    return of_campaign(store, found, seat, day) if isinstance(found, int) else of_game(found, seat, day)


def of_game(journal: Journal, seat: Seat = GM, day: int | None = None) -> Subject:
    game = Game(journal)  # its own, since this may run beside the table's thread
    return Subject(game.name, seat, [_chapter(game, seat, day)], readers=game.players)


def of_campaign(store: Store, campaign: int, seat: Seat = GM, day: int | None = None) -> Subject:
    row, party = campaigns.row(store, campaign), party_store.present(store, campaign)
    if seat.role == "player":
        if (hero := find(seat.name, party.members)) is None:
            raise Unreadable("chronicle.no_such_hero", name=seat.name, heroes=list(party.members))
        seat = Seat(hero)
    subject = Subject(row.name, seat, readers=list(party.members), about=row.about)
    subject.party = Chapter("", SKIRMISH.story, [], SKIRMISH.view(party.alone(), seat))
    if war := campaigns.war(store, campaign):
        subject.missions = known_missions(Game(war), campaign, seat)
    former_names = {
        old: name for name, member in party.members.items() for old in member.formerly if old not in party.members
    }
    played_as = {mission["fight"]: mission["name"] for mission in subject.missions}
    for game, begun_on in campaigns.chapters(store, campaign):
        if there := seating.seat_in(store, campaign, seat, game.id):
            chapter = _chapter(Game(Journal(store, game.id)), there, day)
            if former_names and not chapter.days:
                chapter = _by_present_names(chapter, former_names)
            chapter.day, chapter.mission = begun_on, played_as.get(game.id)
            subject.chapters.append(chapter)
    return subject


def _chapter(game: Game, seat: Seat, day: int | None) -> Chapter:
    """With a `day` that is over, a war is shown as that day left it.

    Entries never change, so they are read outside any transaction, and no other table waits for a long log.
    """
    view, is_over = game.view(seat), game.outcome is not None
    seat = replace(seat, name=find(seat.name, game.players) or seat.name)
    log = list(game.witnessed(seat, game.journal.backwards(game.history.head)))
    told = [event for entry in reversed(log) if not entry.undone for event in entry.events]
    chapter = Chapter(view["name"], game.system.story, told, view, pictures.get(game.journal), is_over)
    if day in chapter.days and (state := _as_left_by(game, day)):
        chapter.view, chapter.as_of = game.system.view(game.system.load(state), seat), day
    return chapter


def _by_present_names(chapter: Chapter, former_names: dict[str, str]) -> Chapter:
    cast = chapter.story.cast(chapter.view)
    names = {old: new for old, new in former_names.items() if cast.get(old) == "hero" and new not in cast}
    return replace(
        chapter, told=[with_names(event, names) for event in chapter.told], view=_renamed(chapter.view, names)
    )


def _as_left_by(game: Game, day: int | None) -> Facts | None:
    """The command that closes a day opens the next, so this is the first state of the day after."""
    has_come = False
    for entry, state in past.states(game):
        if has_come and state["day"] != day:
            later = (each for each in game.record.standing("game.renamed") if each.number > entry.number)
            for facts in (event.facts for each in later for event in each.events if event.kind == "game.renamed"):
                state = _renamed(state, {facts["old"]: facts["new"]})
            return state
        has_come = state["day"] == day
    return None


def _renamed(data: Facts, names: dict[str, str]) -> Facts:
    return with_names(Event("", data), names).facts
