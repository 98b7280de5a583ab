"""The four documents, of one game or of a whole campaign."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from voevoda.campaign import campaigns, missions, party_store
from voevoda.chronicle import account, reference, sheet
from voevoda.chronicle.account import Teller
from voevoda.core.document import Aside, Block, Document, Heading, Map, NewPage, Paragraph
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Event, Facts
from voevoda.core.names import find
from voevoda.core.seats import GM, Seat
from voevoda.engine.game import Game
from voevoda.games.skirmish import view as skirmish
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.locale import say, text
from voevoda.storage import pictures, seats
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store

Kind: TypeAlias = Literal["account", "sheet", "rules", "luck"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass
class Chapter:
    """One game as one seat knows it."""

    told: list[Event]
    view: Facts
    day: int = 0
    """For a campaign's fight, the day of the war on which it began."""
    mission: str | None = None
    picture: bytes | None = None
    """Behind a war's map, where every seat sees it."""

    @classmethod
    def of(cls, game: Game, seat: Seat) -> "Chapter":
        with game.journal.store.transaction(writing=False):
            return cls(account.events(game, seat), game.view(seat), picture=pictures.get(game.journal))


@dataclass
class Subject:
    """All that a document may be made from."""

    name: str
    seat: Seat
    war: Chapter | None = None
    fights: list[Chapter] = field(default_factory=list)
    about: str = ""
    party: Facts | None = None
    """A campaign's heroes, as the view of a fight that holds only them."""
    missions: list[Facts] = field(default_factory=list)

    @property
    def days(self) -> list[int]:
        return list(account.by_day(self.war.told)) if self.war else []


def of_game(game: Game, seat: Seat = GM) -> Subject:
    chapter = Chapter.of(game, seat)
    return Subject(game.name, seat, chapter) if game.system.name == "war" else Subject(game.name, seat, None, [chapter])


def of_campaign(store: Store, campaign: int, seat: Seat = GM) -> Subject:
    with store.transaction(writing=False):
        cover, party = campaigns.row_of(store, campaign), party_store.present(store, campaign)
        if seat.role == "player":
            if (hero := find(seat.name, party.members)) is None:
                raise Unreadable("chronicle.no_such_hero", name=seat.name, heroes=list(party.members))
            seat = Seat(hero)
        subject = Subject(cover["name"], seat, about=cover["about"])
        heroes = {name: member.hero for name, member in party.members.items()}
        subject.party = skirmish.view(Fight("", party.rules, heroes, party.conditions), seat)
        if war := campaigns.war(store, campaign):
            subject.missions = missions.view(Game(war), campaign, seat)
        played_as = {mission["fight"]: mission["name"] for mission in subject.missions}
        for row in campaigns.games(store, campaign):
            if (there := seats.seat_in_campaign(store, campaign, seat, row["id"])) is None:
                continue
            chapter = Chapter.of(Game(Journal(store, row["id"])), there)
            chapter.day, chapter.mission = row["day"], played_as.get(row["id"])
            if row["system"] == "war":
                subject.war = chapter
            else:
                subject.fights.append(chapter)
    return subject


def write(subject: Subject, kind: Kind, lang: str, *, day: int | None = None, brief: bool = False) -> Document:
    """`day` narrows an account or a luck report to one day of the war."""
    if day is not None:
        if subject.war is None or kind not in ("account", "luck"):
            raise Unreadable("chronicle.no_days")
        account.of_day(subject.war.told, day)
    blocks: list[Block] = (
        [] if kind == "rules" else [Aside(text(f"chronicle.for_{subject.seat.role}", lang, name=subject.seat.name))]
    )
    if kind == "account":
        blocks += _account(subject, Teller(lang, brief), day)
    elif kind == "luck":
        blocks += _luck(subject, lang, day)
    else:
        blocks += _sheet(subject, lang) if kind == "sheet" else _rules(subject, lang)
    return Document(text(f"chronicle.title_{kind}", lang, name=subject.name, day=day), lang, blocks)


def _account(subject: Subject, teller: Teller, only: int | None) -> Iterator[Block]:
    lang = teller.lang
    if subject.party is None and subject.war is None:
        [fight] = subject.fights
        yield from _fight(fight, teller, 2)
        return
    if subject.about and only is None:
        yield Paragraph(subject.about)
    days = account.by_day(subject.war.told) if subject.war else {}
    for fight in subject.fights:
        if fight.day not in days and only is None:
            yield Heading(fight.view["name"])
            yield from _fight(fight, teller, 3)
    for day, told in days.items():
        if only in (None, day):
            fights = [fight for fight in subject.fights if fight.day == day]
            accounts = {
                fight.mission or f"\n{place}": [Heading(fight.view["name"], 3), *_fight(fight, teller, 4)]
                for place, fight in enumerate(fights)
            }
            yield from teller.day(day, told, accounts)
            for untold in accounts.values():
                yield from untold
    if subject.war:
        yield Heading(text("chronicle.now", lang))
        standing = [f"{name} — {side['standing']}" for name, side in subject.war.view["sides"].items()]
        yield Paragraph(text("chronicle.war_stands", lang, **subject.war.view))
        yield Paragraph(text("chronicle.standing", lang, sides=standing))
        yield Map(subject.war.view, subject.war.picture)


def _fight(fight: Chapter, teller: Teller, level: int) -> Iterator[Block]:
    roles: dict[str, list[str]] = {"hero": [], "ally": [], "foe": []}
    for name, fighter in fight.view["fighters"].items():
        roles[fighter["role"]].append(name)
    yield Aside(text("chronicle.cast", teller.lang, **roles))
    yield from teller.fight(fight.told, level)
    if fight.view["outcome"] is None:
        yield Aside(text("chronicle.unfinished", teller.lang))


def _luck(subject: Subject, lang: str, day: int | None) -> Iterator[Block]:
    from voevoda.chronicle import luck  # NumPy is slow to import

    if subject.war:
        told = subject.war.told if day is None else account.of_day(subject.war.told, day)
        yield from [Heading(text("chronicle.the_war", lang))] if subject.party else []
        yield from luck.report([(told, subject.war.view)], lang)
    fights = [(fight.told, fight.view) for fight in subject.fights if day in (None, fight.day)]
    if fights or not subject.war:
        yield from [Heading(text("chronicle.the_fights", lang))] if subject.party else []
        yield from luck.report(fights, lang)


def _sheet(subject: Subject, lang: str) -> Iterator[Block]:
    if subject.party and subject.party["fighters"]:
        yield Heading(text("campaigns.party", lang))
        yield sheet.fighters(subject.party["fighters"], lang)
    if to_do := [mission for mission in subject.missions if mission["stage"] not in ("won", "lost")]:
        yield Heading(text("campaigns.missions", lang))
        for mission in to_do:
            stake = (
                say(mission["stake"], lang) if "stake" in mission else text(f"campaigns.kind_{mission['kind']}", lang)
            )
            yield Paragraph(text("chronicle.mission", lang, **mission | {"stake": stake}))
    fights = [fight for fight in subject.fights if subject.party is None or fight.view["outcome"] is None]
    for chapter in filter(None, [*fights, subject.war]):
        yield Heading(chapter.view["name"] if subject.party else text("chronicle.now", lang))
        yield from sheet.sheet(chapter.view, lang, chapter.picture)


def _rules(subject: Subject, lang: str) -> Iterator[Block]:
    fight = subject.fights[-1].view if subject.fights else subject.party
    for place, view in enumerate(filter(None, [fight, subject.war.view if subject.war else None])):
        yield from [NewPage()] if place else []
        yield Heading(text(f"chronicle.rules_of_{view['game']}", lang))
        yield from reference.reference(view, lang, 3)
