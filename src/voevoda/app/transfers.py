"""Carrying a game or a campaign to another computer, as one file."""

from dataclasses import dataclass
from typing import Literal

from voevoda.campaign import campaign_export
from voevoda.engine import transfer
from voevoda.storage import campaigns
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


@dataclass(frozen=True, slots=True)
class Imported:
    kind: Literal["game", "campaign"]
    id: int
    name: str


def export_game(store: Store, game: int) -> str:
    return transfer.export(Journal(store, game))


def export_campaign(store: Store, campaign: int) -> str:
    return transfer.written(campaign_export.pack(store, campaign))


def export_named(store: Store, name: str) -> str:
    found = campaigns.game_or_campaign(store, name)
    return export_campaign(store, found) if isinstance(found, int) else transfer.export(found)


def import_file(store: Store, data: bytes, file: str, name: str | None = None) -> Imported:
    """Whichever of the two the file holds."""
    packed = transfer.parse(data, file)
    if "campaign" in packed:
        campaign = campaign_export.unpack(store, packed, file, name)
        return Imported("campaign", campaign, campaigns.row(store, campaign).name)
    journal = transfer.unpack(store, packed, file, name)
    return Imported("game", journal.game, journal.row().name)
