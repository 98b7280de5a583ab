"""Carrying a game or a campaign to another computer, as one file."""

from dataclasses import dataclass
from pathlib import Path

from voevoda.app.games import Kind
from voevoda.campaign import campaign_export
from voevoda.core import limits
from voevoda.engine import export_file, transfer
from voevoda.sheets.source import read_bytes
from voevoda.storage import campaigns, files
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store


@dataclass(frozen=True, slots=True)
class Imported:
    kind: Kind
    id: int
    name: str


def export_campaign(store: Store, campaign: int) -> str:
    return export_file.write(campaign_export.pack(store, campaign))


def export_named(store: Store, name: str) -> str:
    found = campaigns.game_or_campaign(store, name)
    return export_campaign(store, found) if isinstance(found, int) else transfer.export(found)


def export_to(store: Store, kind: Kind, number: int, file: Path) -> None:
    files.write_new(file, transfer.export(Journal(store, number)) if kind == "game" else export_campaign(store, number))


def import_from(store: Store, path: Path, file: str, name: str | None = None) -> Imported:
    """`file` is what the user knows it as."""
    return import_file(store, read_bytes(path, limits.EXPORT_BYTES), file, name)


def import_file(store: Store, data: bytes, file: str, name: str | None = None) -> Imported:
    """Whichever of the two the file holds."""
    packed = export_file.read(data, file)
    if "campaign" in packed:
        campaign = campaign_export.unpack(store, packed, file, name)
        return Imported("campaign", campaign, campaigns.row(store, campaign).name)
    journal = transfer.unpack(store, packed, file, name)
    return Imported("game", journal.game, journal.row().name)
