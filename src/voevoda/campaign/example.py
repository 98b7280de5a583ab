"""The bundled campaign."""

from typing import Any

from voevoda.campaign import campaigns, chapters, missions, parties, shelf, sources
from voevoda.campaign.game import Game
from voevoda.campaign.store import Store
from voevoda.scenario import files
from voevoda.scenario.source import parse_yaml


def written(lang: str) -> Any:
    return parse_yaml((files.example("", lang).parent / "campaigns" / "ford.yaml").read_text(encoding="utf-8"))


def begin(store: Store, lang: str, name: str | None = None, seed: int | None = None) -> int:
    data = written(lang)
    with store.transaction():
        campaign = campaigns.create(store, name or shelf.free_name(store, data["name"]), data["about"])
        fights = [
            files.read_data({"game": "skirmish", "heroes": data["heroes"], "foes": each["foes"]})
            for each in data["missions"]
        ]
        parties.recruit(store, campaign, fights[0])
        war = Game(chapters.take_war(store, campaign, files.read_data(data["war"]), lang, seed))
        for each, fight in zip(data["missions"], fights, strict=True):
            missions.pin(war, missions.read(each, war.state, sources.encounter(fight)))
        parties.forget_former(store, campaign)
    return campaign
