"""A campaign as the GM, or a hero's player, may know it. Built by allow-list."""

from typing import NotRequired, TypedDict

from voevoda.campaign import missions, party_store, seating
from voevoda.campaign.missions import RESULTS, Mission
from voevoda.core.messages import Facts, Message, facts_of, message
from voevoda.core.seats import GM, Seat
from voevoda.engine.game import Game
from voevoda.games.skirmish.view import view
from voevoda.games.war.rules.state import War
from voevoda.storage import campaigns, saved_games
from voevoda.storage import missions as mission_rows
from voevoda.storage.journal import GameRow
from voevoda.storage.store import Store


class GameView(TypedDict):
    id: int
    name: str
    outcome: str | None
    summary: Message


class MissionView(TypedDict):
    id: int
    name: str
    about: str
    front: str
    side: str
    kind: str
    stage: str
    settled: bool
    fight: int | None
    outcome: str | None
    effects: list[Message]
    # Only the GM has the rest.
    stake: NotRequired[Message]
    price: NotRequired[Message | None]
    hidden: NotRequired[bool]
    foes: NotRequired[dict[str, int]]
    goals: NotRequired[list[Message]]
    """The clocks that would decide it."""
    playable: NotRequired[bool]
    later: NotRequired[int]


class Overview(TypedDict):
    name: str
    about: str
    party: dict[str, Facts]
    """Each hero as a fight shows them, with `full_karma`, `side` and `fighting_in`."""
    war: GameView | None
    scene: GameView | None
    fights: list[GameView]
    """Earlier evenings' scenes too."""
    missions: list[MissionView]
    unpinned: dict[int, str]
    """The names of the missions that are off the map, for the GM."""
    can_revert: bool


class Backdrop(TypedDict):
    """What the page of one of its games shows of a campaign."""

    name: str
    war: int | None
    missions: list[MissionView]
    """All that the seat knows of."""
    played_here: MissionView | None
    """The one that this game is playing, or has last played."""
    is_scene: bool
    called_to: GameView | None
    """Another game, in which the seat's hero is needed."""
    left_behind: bool
    """This was the hero's scene, and the story has gone on there: the page should follow."""
    absent: list[str]
    """For the GM at the open scene: heroes who are out of it, and in no other fight."""
    guests: list[str]
    """For the same: its heroes who are not of the party."""


def overview(store: Store, campaign: int, seat: Seat = GM, war: Game[War] | None = None) -> Overview:
    """A server passes the `war` that it has open, since a large one is slow to read."""
    row, party = campaigns.row(store, campaign), party_store.present(store, campaign)
    games = (chapter.game for chapter in campaigns.chapters(store, campaign))
    known = [game for game in games if seating.seat_in(store, campaign, seat, game.id)]
    heroes, shown = {}, view(party.alone(), seat)["fighters"]
    for name, member in party.members.items():
        fight = party_store.fighting(store, party, member)
        fighting_in = fight.name if fight and fight in known else None
        heroes[name] = {
            **shown[name],
            "full_karma": member.full_karma,
            "side": member.side,
            "fighting_in": fighting_in,
        }
    if war is None and (journal := campaigns.war(store, campaign)):
        war = Game(journal)
    at_war = war.journal.game if war else None
    every = missions.of(war, unpinned=True) if war and seat.is_gm else []
    return {
        "name": row.name,
        "about": row.about,
        "party": heroes,
        "war": next((_game(game) for game in known if game.id == at_war), None),
        "scene": next((_game(game) for game in known if game.id == party.scene), None),
        "fights": [_game(game) for game in known if game.id not in (at_war, party.scene)],
        "missions": known_missions(war, campaign, seat) if war else [],
        "unpinned": {each.id: each.plan.name for each in every if each.unpinned},
        "can_revert": seat.is_gm and row.former is not None,
    }


def backdrop(store: Store, campaign: int, war: Game[War] | None, seat: Seat, game: Game) -> Backdrop:
    """The games are passed in because every move draws this, and the server has them open."""
    known, number = known_missions(war, campaign, seat) if war else [], game.journal.game
    party = party_store.kept(store, campaign)
    called_to = None
    if member := party.members.get(seat.name):
        called_to = party_store.fighting(store, party, member)
        if called_to is None and member.fight == party.scene and _was_a_scene(game):
            called_to = party_store.scene_of(store, party)
    begun = {row.id: row.begun or 0 for row in mission_rows.of_war(war.journal)} if war else {}
    here = [each for each in known if each["fight"] == number]
    heroes = game.players if seat.is_gm and number == party.scene else list(party.members)
    return {
        "name": campaigns.row(store, campaign).name,
        "war": war.journal.game if war else None,
        "missions": known,
        "played_here": max(here, key=lambda each: (not each["settled"], begun[each["id"]]), default=None),
        "is_scene": number == party.scene,
        "called_to": _game(called_to) if called_to and called_to.id != number else None,
        "left_behind": called_to is not None and _was_a_scene(game),
        "absent": [
            name
            for name, each in party.members.items()
            if name not in heroes and not each.hero.finished and not party_store.fighting(store, party, each)
        ],
        "guests": [name for name in heroes if name not in party.members],
    }


def known_missions(war: Game[War], campaign: int, seat: Seat = GM) -> list[MissionView]:
    store = war.journal.store
    commands = seating.seat_in(store, campaign, seat, war.journal.game)
    if commands is None or seat.role == "display":
        return []
    shown = []
    for mission in missions.of(war):
        there = seating.seat_in(store, campaign, seat, mission.fight) if mission.fight else None
        takes_part = there is not None and there.role == "player"
        opposes = commands.name not in ("", mission.plan.side)
        if seat.is_gm or takes_part or not (opposes or (mission.plan.hidden and mission.stage == "open")):
            shown.append(_mission(war, mission, commands))
    return shown


def _mission(war: Game[War], mission: Mission, commands: Seat) -> MissionView:
    plan = mission.plan
    result = [] if mission.entry is None else [war.record.entry(mission.entry)]
    effects = [event for entry in result for event in entry.events[1:]]
    seen = [event for entry in war.witnessed(commands, result) for event in entry.events if event.kind not in RESULTS]
    shown: MissionView = {
        "id": mission.id,
        "name": plan.name,
        "about": plan.about,
        "front": plan.front,
        "side": plan.side,
        "kind": plan.stake.kind,
        "stage": mission.stage,
        "settled": mission.won is not None,
        "fight": mission.fight,
        "outcome": mission.outcome,
        "effects": [message(one.kind, **one.facts) for one in seen],
    }
    worked = all(one.kind != "campaigns.in_vain" for one in effects)
    if mission.won and worked and not shown["effects"] and not commands.name and plan.stake.kind != "veil":
        # Heroes whose players only watch the war know what they did, too. A veil is its own side's secret (W18).
        shown["effects"] = [message("campaigns.gained", stake=plan.stake.described())]
    if commands.is_gm:
        fighters = plan.encounter.fighters.values() if plan.encounter else ()
        shown["stake"] = plan.stake.described()
        shown["price"] = plan.price.described() if plan.price else None
        shown["hidden"] = plan.hidden
        shown["foes"] = {foe.name: foe.count for foe in fighters if foe.role == "foe"}
        clocks = plan.encounter.clocks.values() if plan.encounter else ()
        shown["goals"] = [message("campaigns.goal", **facts_of(clock)) for clock in clocks if clock.wins]
        shown["playable"] = plan.encounter is not None
        shown["later"] = mission.later
    return shown


def _was_a_scene(game: Game) -> bool:
    return "campaigns.scene_opens" in game.record.kinds(0)


def _game(game: GameRow) -> GameView:
    summary = saved_games.summary(game.system, game.progress, game.outcome)
    return {"id": game.id, "name": game.name, "outcome": game.outcome, "summary": summary}
