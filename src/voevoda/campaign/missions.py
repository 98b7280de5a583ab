"""W18: the missions pinned to a campaign's war, from the plan to the result."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from random import Random

from pydantic import TypeAdapter

from voevoda.campaign import campaign_games, campaigns, stakes
from voevoda.campaign.stakes import Stake
from voevoda.core import names
from voevoda.core.errors import Illegal, StorageError
from voevoda.core.messages import EVERYONE, GM_ONLY, Event, Facts, message
from voevoda.core.seats import GM, Seat
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.engine.game import Game
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.war.rules.state import War
from voevoda.sheets import values
from voevoda.storage import mission_results, seats
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store, decode


@dataclass(slots=True)
class Plan:
    """Its fields are the saved format: add to them only with a default."""

    name: str
    front: str
    side: str
    """The side that the heroes work for."""
    stake: Stake
    price: Stake | None = None
    about: str = ""
    hidden: bool = False
    """The players do not learn of it until it is played."""
    encounter: Fight | None = None


PLAN = TypeAdapter(Plan)


@dataclass(slots=True)
class Mission:
    id: int
    plan: Plan
    fight: int | None
    outcome: str | None
    """How its fight ended."""
    entry: int | None
    """The war's entry with the result, while that stands."""
    won: bool | None
    later: int
    """How many of the war's commands have followed the result."""
    unpinned: bool

    @property
    def stage(self) -> str:
        if self.won is not None:
            return "won" if self.won else "lost"
        return "open" if self.fight is None else "fighting" if self.outcome is None else "fought"


def read(data: Facts, war: War, encounter: Fight | None = None) -> Plan:
    """A plan from a form's or a file's fields."""
    side = values.known("side", data["side"], war.sides)
    return Plan(
        name=values.name(data["name"]),
        front=values.known("front", data["front"], war.fronts),
        side=side,
        stake=stakes.read(data["stake"], war, side),
        price=stakes.read(data["price"], war) if data.get("price") else None,
        about=values.words(data.get("about") or ""),
        hidden=values.flag(data.get("hidden") or False),
        encounter=encounter,
    )


def of(war: Game, *, unpinned: bool = False) -> list[Mission]:
    """The missions on a war's map, or with `unpinned` those taken off it too."""
    store = war.journal.store
    with store.transaction(writing=False):
        war.refresh()
        rows = store.rows(
            "SELECT missions.*, games.id AS game, outcome FROM missions"
            " LEFT JOIN games ON games.id = fight AND deleted IS NULL WHERE war = ? ORDER BY missions.id",
            war.journal.game,
        )
        done, found = war.history.done, []
        for row in rows:
            stands = row["entry"] in done
            entry, won = (row["entry"], bool(row["won"])) if stands else (None, None)
            later = len(done) - done.index(row["entry"]) - 1 if stands else 0
            plan = decode(row["plan"], PLAN.validate_json)
            found.append(
                Mission(row["id"], plan, row["game"], row["outcome"], entry, won, later, bool(row["unpinned"]))
            )
    return [mission for mission in found if unpinned or not mission.unpinned]


def get(war: Game, mission: int, *, unpinned: bool = False) -> Mission:
    if (found := next((each for each in of(war, unpinned=unpinned) if each.id == mission), None)) is None:
        raise StorageError("campaigns.mission_gone")
    return found


def find(war: Game, name: str, *, unpinned: bool = False) -> Mission:
    by_name = {each.plan.name: each for each in of(war, unpinned=True) if each.unpinned == unpinned}
    if (found := names.find(name, by_name)) is None:
        raise StorageError("campaigns.no_mission", name=name, hint=names.nearest(name, by_name))
    return by_name[found]


def pin(war: Game, plan: Plan, instead_of: int | None = None) -> int:
    store, written = war.journal.store, PLAN.dump_json(plan).decode()
    with store.transaction():
        if names.find(plan.name, (each.plan.name for each in of(war) if each.id != instead_of)):
            raise Illegal("game.name_taken", name=plan.name)
        if instead_of is None:
            sql = "INSERT INTO missions (war, plan) VALUES (?, ?) RETURNING id"
            return int(store.rows(sql, war.journal.game, written)[0]["id"])
        _vet_open(get(war, instead_of, unpinned=True))
        store.rows("UPDATE missions SET plan = ?, unpinned = 0 WHERE id = ?", written, instead_of)
        return instead_of


def unpin(war: Game, mission: int) -> None:
    """It only leaves the map, so that `pin_again` can bring it back."""
    with war.journal.store.transaction():
        _vet_open(get(war, mission, unpinned=True))
        war.journal.store.rows("UPDATE missions SET unpinned = 1 WHERE id = ?", mission)


def pin_again(war: Game, mission: int) -> None:
    with war.journal.store.transaction():
        pin(war, get(war, mission, unpinned=True).plan, mission)


def play(store: Store, campaign: int, mission: int, heroes: Sequence[str] = (), *, seed: int | None = None) -> Journal:
    """The mission's fight, which begins now unless it already has."""
    with store.transaction():
        found = get(campaigns.the_war(store, campaign), mission)
        if found.fight is not None:
            return Journal(store, found.fight)
        plan = _vet_open(found).plan
        if plan.encounter is None:
            raise Illegal("campaigns.no_foes", mission=plan.name)
        briefing = Event("campaigns.briefing", {"mission": plan.name, "front": plan.front, "about": plan.about})
        encounter = replace(plan.encounter, name=plan.name)
        fight = campaign_games.begin_fight(store, campaign, encounter, heroes, prologue=[briefing], seed=seed)
        store.rows("UPDATE missions SET fight = ? WHERE id = ?", fight.game, mission)
        return fight


def foresee(war: Game, plan: Plan, won: bool) -> list[Event]:
    """What confirming this result now would do."""
    table = Table(RandomDice(Random().random))
    _land(deepcopy(war.state), table, plan, won)
    return table.events[1:]


def confirm(war: Game, mission: int, won: bool | None = None) -> list[Event]:
    """Land the result on the war, once. Without `won`, the mission's fight says how it went."""
    store = war.journal.store
    with store.transaction():
        found = get(war, mission)
        if found.won is not None and won in (None, found.won):
            return []
        _vet_open(found)
        if won is None and found.outcome not in ("heroes", "foes"):
            raise Illegal("campaigns.say_how", mission=found.plan.name)
        success = found.outcome == "heroes" if won is None else won
        entry = war.enact(lambda state, table: _land(state, table, found.plan, success))
        sql = "UPDATE missions SET entry = ?, won = ?, fight = ? WHERE id = ?"
        store.rows(sql, entry.number, success, found.fight, mission)
        mission_results.follow(war.journal, entry)
        return entry.events


def take_back(war: Game, mission: int, later: int = 0) -> list[Event]:
    """This is the war's own undo, so the commands that followed the result go too. `later` must count them."""
    with war.journal.store.transaction():
        found = get(war, mission)
        if found.won is None:
            raise Illegal("campaigns.no_result", mission=found.plan.name)
        if found.later > later:
            raise Illegal("campaigns.war_moved_on", later=found.later)
        return war.send(f"undo {found.later + 1}")


def view(war: Game, campaign: int, seat: Seat = GM) -> list[Facts]:
    """The missions as the GM, or a hero's player, may know them. Built by allow-list."""
    store = war.journal.store
    commands = seats.seat_in_campaign(store, campaign, seat, war.journal.game)
    if commands is None or seat.role == "display":
        return []
    shown = []
    for mission in of(war):
        plan = mission.plan
        takes_part = mission.fight and seats.seat_in_campaign(store, campaign, seat, mission.fight) == seat
        opposes = commands.name not in ("", plan.side)
        if not (seat.is_gm or takes_part) and (opposes or (plan.hidden and mission.stage == "open")):
            continue
        effects = [] if mission.entry is None else war.journal.entry(mission.entry).events[1:]
        each: Facts = {
            "id": mission.id,
            "name": plan.name,
            "about": plan.about,
            "front": plan.front,
            "side": plan.side,
            "kind": plan.stake.kind,
            "stage": mission.stage,
            "fight": mission.fight,
            "outcome": mission.outcome,
            "effects": [message(one.kind, **one.facts) for one in effects if commands.witnesses(one.audience)],
        }
        if seat.is_gm:
            fighters = plan.encounter.fighters.values() if plan.encounter else ()
            each |= {
                "stake": plan.stake.described(),
                "price": plan.price and plan.price.described(),
                "hidden": plan.hidden,
                "foes": {foe.name: foe.count for foe in fighters if foe.role == "foe"},
                "later": mission.later,
            }
        shown.append(each)
    return shown


def _vet_open(mission: Mission) -> Mission:
    if mission.won is not None:
        raise Illegal("campaigns.has_result", mission=mission.plan.name)
    return mission


def _land(war: War, table: Table, plan: Plan, won: bool) -> None:
    table.tell("campaigns.won" if won else "campaigns.lost", (plan.side,), mission=plan.name, front=plan.front)
    if stake := plan.stake if won else plan.price:
        try:
            stake.land(war, table, plan.name)
        except Illegal as why:  # the heroes did what they did, even if the war has left nothing to gain by it
            table.tell("campaigns.in_vain", GM_ONLY, why=message(why.kind, **why.facts))
    # Other sides hear of a mission only when all that it did is in plain sight. Even its name could betray a veil.
    headline, *effects = table.events
    if effects and not war.rules.fog and all(each.audience is EVERYONE for each in effects):
        headline.audience = EVERYONE
