"""The bundled campaign."""

from typing import Any

from voevoda.campaign import campaign_games, campaigns, missions, party_store, sources
from voevoda.engine.game import Game
from voevoda.games import scenarios
from voevoda.sheets.source import parse_yaml
from voevoda.storage import saved_games
from voevoda.storage.store import Store


def written(lang: str) -> Any:
    return parse_yaml((scenarios.example("", lang).parent / "campaigns" / "ford.yaml").read_text(encoding="utf-8"))


def begin(store: Store, lang: str, name: str | None = None, seed: int | None = None) -> int:
    data = written(lang)
    with store.transaction():
        campaign = campaigns.create(store, name or saved_games.free_name(store, data["name"]), data["about"])
        fights = [
            scenarios.read_data({"game": "skirmish", "heroes": data["heroes"], "foes": each["foes"]})
            for each in data["missions"]
        ]
        party_store.recruit(store, campaign, fights[0])
        war = Game(campaign_games.take_war(store, campaign, scenarios.read_data(data["war"]), lang, seed))
        for each, fight in zip(data["missions"], fights, strict=True):
            missions.pin(war, missions.read(each, war.state, sources.encounter(fight)))
        party_store.forget_former(store, campaign)
    return campaign
