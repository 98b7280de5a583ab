"""Campaigns, their party and their missions."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voevoda.cli.app import Json, Seed, command, lang, print_json, subcommands, words
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Facts
from voevoda.core.names import quote
from voevoda.locale import say

if TYPE_CHECKING:
    from voevoda.campaign.overview import MissionView
    from voevoda.campaign.sources import Source
    from voevoda.storage.journal import Journal
    from voevoda.storage.store import Store

campaign_group = subcommands("campaign", __name__)
mission_group = subcommands("mission", __name__)
Heroes = Annotated[list[str] | None, typer.Option("--hero")]
Optional = Annotated[str | None, typer.Argument()]


@command(name="campaigns")
def list_campaigns(deleted: Annotated[bool, typer.Option("--deleted")] = False, as_json: Json = False) -> None:
    from voevoda.app import campaigns
    from voevoda.storage.store import Store

    names = [row.name for row in campaigns.listed(Store.at_home(), deleted=deleted)]
    if as_json:
        print_json([{"name": name} for name in names])
    else:
        print("\n".join(names) or words("campaigns.none_deleted" if deleted else "campaigns.none"))


@command(campaign_group)
def new(campaign: str, party: str | None = None, war: str | None = None, seed: Seed = None) -> None:
    from voevoda.app import campaigns
    from voevoda.storage.store import Store

    store = Store.at_home()
    heroes, backdrop = (None if name is None else _source(store, name) for name in (party, war))
    _show(store, campaigns.create(store, campaign, heroes, backdrop, lang=lang(), seed=seed))


@command(campaign_group)
def example(campaign: Optional = None, seed: Seed = None) -> None:
    from voevoda.app import campaigns
    from voevoda.storage.store import Store

    store = Store.at_home()
    _show(store, campaigns.begin_example(store, lang(), campaign, seed))


@command(campaign_group)
def show(campaign: str, as_json: Json = False) -> None:
    from voevoda.campaign.overview import overview

    if as_json:
        print_json(overview(*_open(campaign)))
    else:
        _show(*_open(campaign))


@command(campaign_group)
def recruit(campaign: str, source: str) -> None:
    from voevoda.app import party

    store, number = _open(campaign)
    print(words("campaigns.recruited", heroes=party.recruit(store, number, _source(store, source))))


@command(campaign_group)
def wage(campaign: str, source: str, seed: Seed = None) -> None:
    from voevoda.app import campaigns

    store, number = _open(campaign)
    _to_play(campaigns.take_war(store, number, _source(store, source), lang(), seed))


@command(campaign_group)
def fight(campaign: str, source: str, heroes: Heroes = None, seed: Seed = None) -> None:
    from voevoda.app import campaigns
    from voevoda.campaign import sources

    store, number = _open(campaign)
    encounter = sources.encounter(_source(store, source))
    _to_play(campaigns.begin_fight(store, number, encounter, heroes or (), lang=lang(), seed=seed))


@command(campaign_group)
def scene(campaign: str, anew: Annotated[bool, typer.Option("--new")] = False) -> None:
    from voevoda.app import scenes

    _to_play((scenes.open_anew if anew else scenes.present)(*_open(campaign), lang=lang()))


@command(campaign_group)
def bring(campaign: str, source: str) -> None:
    from voevoda.app import scenes
    from voevoda.campaign import sources

    store, number = _open(campaign)
    _to_play(scenes.bring(store, number, sources.encounter(_source(store, source)), lang()))


@command(campaign_group)
def rest(campaign: str, only: Annotated[list[str] | None, typer.Option("--only")] = None) -> None:
    from voevoda.app import party
    from voevoda.app.party import RELIEFS

    if unknown := set(only or ()) - set(RELIEFS):
        raise Unreadable("value.not_one_of", value=min(unknown), among=list(RELIEFS), group="")
    store, number = _open(campaign)
    party.rest(store, number, tuple(each for each in RELIEFS if each in (only or RELIEFS)))
    _show_party(store, number)


@command(campaign_group)
def adjust(campaign: str, hero: str, wounds: str | None = None, karma: str | None = None) -> None:
    from voevoda.app import party

    store, number = _open(campaign)
    party.adjust(store, number, hero, wounds, karma)
    _show_party(store, number)


@command(campaign_group)
def assign(campaign: str, hero: str, side: Optional = None) -> None:
    from voevoda.app import party

    store, number = _open(campaign)
    party.adjust(store, number, hero, side=side or "")
    _show_party(store, number)


@command(campaign_group)
def dismiss(campaign: str, hero: str) -> None:
    from voevoda.app import party

    store, number = _open(campaign)
    party.dismiss(store, number, hero)
    _show_party(store, number)


@command(campaign_group)
def revert(campaign: str) -> None:
    from voevoda.app import party

    store, number = _open(campaign)
    party.revert(store, number)
    _show_party(store, number)


@command(mission_group)
def pin(
    campaign: str,
    mission: str,
    front: Annotated[str | None, typer.Option("--at")] = None,
    side: Annotated[str | None, typer.Option("--for")] = None,
    stake: str | None = None,
    price: str | None = None,
    foes: str | None = None,
    clock: str | None = None,
    about: str = "",
    hidden: Annotated[bool, typer.Option("--hidden")] = False,
) -> None:
    from voevoda.app import missions
    from voevoda.campaign import sources, stakes
    from voevoda.campaign.missions import find, parse_clock, read, war_of
    from voevoda.campaign.overview import known_missions

    store, number = _open(campaign)
    war = war_of(store, number)
    if front is None and side is None and stake is None:
        missions.pin_again(war, find(war, mission, unpinned=True).id)
    elif front is None or side is None or stake is None:
        raise Unreadable("campaigns.pin_needs")
    else:
        data: Facts = {"name": mission, "front": front, "side": side, "about": about, "hidden": hidden}
        data |= {"stake": stakes.parse(stake), "price": price and stakes.parse(price)}
        data["clock"] = clock and parse_clock(clock)
        encounter = None if foes is None else sources.encounter(_source(store, foes))
        missions.pin(war, read(data, war.state, encounter))
    pinned = find(war, mission).id
    _show_mission(next(each for each in known_missions(war, number) if each["id"] == pinned))


@command(mission_group)
def unpin(campaign: str, mission: str) -> None:
    from voevoda.app import missions
    from voevoda.campaign.missions import find, war_of

    war = war_of(*_open(campaign))
    missions.unpin(war, find(war, mission).id)
    print(words("campaigns.unpinned", campaign=quote(campaign), mission=quote(mission)))


@command(mission_group)
def begin(
    campaign: str,
    mission: str,
    heroes: Heroes = None,
    seed: Seed = None,
    in_scene: Annotated[bool, typer.Option("--in-scene")] = False,
) -> None:
    from voevoda.app import missions
    from voevoda.campaign.missions import find, war_of

    store, number = _open(campaign)
    found = find(war_of(store, number), mission)
    if not in_scene:
        _to_play(missions.play(store, number, found.id, heroes or (), seed=seed))
    elif heroes or seed is not None:
        raise Unreadable("campaigns.scene_has_all")
    else:
        _to_play(missions.bring(store, number, found.id, lang()))
    print(words("campaigns.then_confirm", campaign=quote(campaign), mission=quote(mission)))


@command(mission_group)
def confirm(
    campaign: str, mission: str, result: Annotated[Literal["won", "lost"] | None, typer.Argument()] = None
) -> None:
    from voevoda.app import missions
    from voevoda.campaign.missions import find, war_of

    war = war_of(*_open(campaign))
    found = find(war, mission)
    events = missions.confirm(war, found.id, None if result is None else result == "won")
    print("\n".join(say(event, lang()) for event in events) or words("campaigns.has_result", mission=found.plan.name))


@command(mission_group)
def retract(campaign: str, mission: str, later: int = 0) -> None:
    from voevoda.app import missions
    from voevoda.campaign.missions import find, war_of

    war = war_of(*_open(campaign))
    for event in missions.retract(war, find(war, mission).id, later):
        print(say(event, lang()))


def _open(name: str) -> tuple["Store", int]:
    from voevoda.app import campaigns
    from voevoda.storage.store import Store

    store = Store.at_home()
    return store, campaigns.find(store, name)


def _source(store: "Store", name: str) -> "Source":
    from voevoda.campaign import sources

    return sources.find(store, name, lang())


def _to_play(journal: "Journal") -> None:
    print(words("campaigns.to_play", quoted=quote(journal.row().name)))


def _show(store: "Store", campaign: int) -> None:
    from voevoda.campaign.overview import overview

    shown = overview(store, campaign)
    print("\n".join(filter(None, [shown["name"], shown["about"]])) + "\n")
    _show_party(store, campaign)
    for heading, games in ("scene", [shown["scene"]]), ("war", [shown["war"]]), ("fights", shown["fights"]):
        if lines := [f"  {game['name']} — {say(game['summary'], lang())}" for game in games if game]:
            print("\n" + words(f"campaigns.{heading}"), *lines, sep="\n")
    if shown["missions"]:
        print("\n" + words("campaigns.missions"))
    for mission in shown["missions"]:
        _show_mission(mission)


def _show_party(store: "Store", campaign: int) -> None:
    from voevoda.campaign.overview import overview

    party = overview(store, campaign)["party"]
    print(words("campaigns.party" if party else "campaigns.no_party"))
    for name, hero in party.items():
        weapons = [{"kind": "chronicle.weapon", "facts": weapon} for weapon in hero["weapons"]]
        print("  " + words("campaigns.hero_line", **hero | {"name": name, "weapons": weapons}))


def _show_mission(mission: "MissionView") -> None:
    print("  " + words("campaigns.mission_line", **mission))
    for effect in mission["effects"]:
        print("    " + say(effect, lang()))
