"""Campaigns, their party and their missions."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voevoda.cli.app import Json, Seed, command, lang, print_json, subcommands, words
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Facts
from voevoda.core.names import quote
from voevoda.locale import say

if TYPE_CHECKING:
    from voevoda.storage.journal import Journal
    from voevoda.storage.store import Store

campaign_group = subcommands("campaign", __name__)
mission_group = subcommands("mission", __name__)
Heroes = Annotated[list[str] | None, typer.Option("--hero")]
Optional = Annotated[str | None, typer.Argument()]


@command(name="campaigns")
def list_campaigns(deleted: Annotated[bool, typer.Option("--deleted")] = False, as_json: Json = False) -> None:
    from voevoda.campaign import campaigns
    from voevoda.storage.store import Store

    names = [row["name"] for row in campaigns.listed(Store.at_home(), deleted=deleted)]
    if as_json:
        print_json([{"name": name} for name in names])
    else:
        print("\n".join(names) or words("campaigns.none_deleted" if deleted else "campaigns.none"))


@command(campaign_group)
def new(campaign: str, party: str | None = None, war: str | None = None, seed: Seed = None) -> None:
    from voevoda.campaign import campaign_games, campaigns, party_store, sources
    from voevoda.storage.store import Store

    store = Store.at_home()
    with store.transaction():
        number = campaigns.create(store, campaign)
        if party is not None:
            party_store.recruit(store, number, sources.find(store, party, lang()))
        if war is not None:
            campaign_games.take_war(store, number, sources.find(store, war, lang()), lang(), seed)
    _show(store, number)


@command(campaign_group)
def example(campaign: Optional = None, seed: Seed = None) -> None:
    from voevoda.campaign import example
    from voevoda.storage.store import Store

    store = Store.at_home()
    _show(store, example.begin(store, lang(), campaign, seed))


@command(campaign_group)
def show(campaign: str, as_json: Json = False) -> None:
    from voevoda.campaign.overview import overview

    if as_json:
        print_json(overview(*_open(campaign)))
    else:
        _show(*_open(campaign))


@command(campaign_group)
def recruit(campaign: str, source: str) -> None:
    from voevoda.campaign import party_store, sources

    store, number = _open(campaign)
    print(words("campaigns.recruited", heroes=party_store.recruit(store, number, sources.find(store, source, lang()))))


@command(campaign_group)
def wage(campaign: str, source: str, seed: Seed = None) -> None:
    from voevoda.campaign import campaign_games, sources

    store, number = _open(campaign)
    _to_play(campaign_games.take_war(store, number, sources.find(store, source, lang()), lang(), seed))


@command(campaign_group)
def fight(campaign: str, source: str, heroes: Heroes = None, seed: Seed = None) -> None:
    from voevoda.campaign import campaign_games, sources

    store, number = _open(campaign)
    encounter = sources.encounter(sources.find(store, source, lang()))
    _to_play(campaign_games.begin_fight(store, number, encounter, heroes or (), lang=lang(), seed=seed))


@command(campaign_group)
def rest(campaign: str, only: Annotated[list[str] | None, typer.Option("--only")] = None) -> None:
    from voevoda.campaign import party_store
    from voevoda.campaign.party import RELIEFS

    if unknown := set(only or ()) - set(RELIEFS):
        raise Unreadable("value.not_one_of", value=min(unknown), among=list(RELIEFS), group="")
    store, number = _open(campaign)
    party_store.rest(store, number, tuple(each for each in RELIEFS if each in (only or RELIEFS)))
    _show_party(store, number)


@command(campaign_group)
def adjust(campaign: str, hero: str, wounds: str | None = None, karma: str | None = None) -> None:
    from voevoda.campaign import party_store

    store, number = _open(campaign)
    party_store.adjust(store, number, hero, wounds, karma)
    _show_party(store, number)


@command(campaign_group)
def assign(campaign: str, hero: str, side: Optional = None) -> None:
    from voevoda.campaign import party_store

    store, number = _open(campaign)
    party_store.adjust(store, number, hero, side=side or "")
    _show_party(store, number)


@command(campaign_group)
def dismiss(campaign: str, hero: str) -> None:
    from voevoda.campaign import party_store

    store, number = _open(campaign)
    party_store.dismiss(store, number, hero)
    _show_party(store, number)


@command(campaign_group)
def revert(campaign: str) -> None:
    from voevoda.campaign import party_store

    store, number = _open(campaign)
    party_store.undo(store, number)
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
    about: str = "",
    hidden: Annotated[bool, typer.Option("--hidden")] = False,
) -> None:
    from voevoda.campaign import campaigns, missions, sources, stakes

    store, number = _open(campaign)
    war = campaigns.the_war(store, number)
    if front is None and side is None and stake is None:
        missions.pin_again(war, missions.find(war, mission, unpinned=True).id)
    elif front is None or side is None or stake is None:
        raise Unreadable("campaigns.pin_needs")
    else:
        data = {"name": mission, "front": front, "side": side, "about": about, "hidden": hidden}
        data |= {"stake": stakes.parse(stake), "price": price and stakes.parse(price)}
        encounter = None if foes is None else sources.encounter(sources.find(store, foes, lang()))
        missions.pin(war, missions.read(data, war.state, encounter))
    pinned = missions.find(war, mission).id
    _show_mission(next(each for each in missions.view(war, number) if each["id"] == pinned))


@command(mission_group)
def unpin(campaign: str, mission: str) -> None:
    from voevoda.campaign import campaigns, missions

    war = campaigns.the_war(*_open(campaign))
    missions.unpin(war, missions.find(war, mission).id)
    print(words("campaigns.unpinned", campaign=quote(campaign), mission=quote(mission)))


@command(mission_group)
def begin(campaign: str, mission: str, heroes: Heroes = None, seed: Seed = None) -> None:
    from voevoda.campaign import campaigns, missions

    store, number = _open(campaign)
    found = missions.find(campaigns.the_war(store, number), mission)
    _to_play(missions.play(store, number, found.id, heroes or (), seed=seed))
    print(words("campaigns.then_confirm", campaign=quote(campaign), mission=quote(mission)))


@command(mission_group)
def confirm(
    campaign: str, mission: str, result: Annotated[Literal["won", "lost"] | None, typer.Argument()] = None
) -> None:
    from voevoda.campaign import campaigns, missions

    war = campaigns.the_war(*_open(campaign))
    found = missions.find(war, mission)
    events = missions.confirm(war, found.id, None if result is None else result == "won")
    print("\n".join(say(event, lang()) for event in events) or words("campaigns.has_result", mission=found.plan.name))


@command(mission_group)
def retract(campaign: str, mission: str, later: int = 0) -> None:
    from voevoda.campaign import campaigns, missions

    war = campaigns.the_war(*_open(campaign))
    for event in missions.take_back(war, missions.find(war, mission).id, later):
        print(say(event, lang()))


def _open(name: str) -> tuple["Store", int]:
    from voevoda.campaign import campaigns
    from voevoda.storage.store import Store

    store = Store.at_home()
    return store, campaigns.find(store, name)


def _to_play(journal: "Journal") -> None:
    print(words("campaigns.to_play", quoted=quote(journal.row().name)))


def _show(store: "Store", campaign: int) -> None:
    from voevoda.campaign.overview import overview

    shown = overview(store, campaign)
    print("\n".join(filter(None, [shown["name"], shown["about"]])) + "\n")
    _show_party(store, campaign)
    for heading, games in ("war", filter(None, [shown["war"]])), ("fights", shown["fights"]):
        if lines := [f"  {game['name']} — {say(game['summary'], lang())}" for game in games]:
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


def _show_mission(mission: Facts) -> None:
    print("  " + words("campaigns.mission_line", **mission))
    for effect in mission["effects"]:
        print("    " + say(effect, lang()))
