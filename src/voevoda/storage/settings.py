"""What belongs to this computer, not to the games. It lies beside the data file, so no backup or export has it."""

from contextlib import suppress
from pathlib import Path

import msgspec

from voevoda.storage import files


class Settings(msgspec.Struct, omit_defaults=True):
    public_url: str = ""
    networks: dict[str, bool] = {}
    """The GM's choice for each adapter, by its name."""
    telegram_token: str = ""
    telegram_name: str = ""
    telegram_heard: float = 0
    """Roughly when Telegram last answered."""


class SettingsFile:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing outlives the process."""
        self._file = folder and folder / "settings.json"
        self.now = Settings()
        if self._file:
            with suppress(OSError, msgspec.DecodeError):  # all of it can be set again, so it never stops a game
                self.now = msgspec.json.decode(self._file.read_bytes(), type=Settings)

    def change(self, **values: object) -> None:
        changed = msgspec.structs.replace(self.now, **values)
        if self._file:
            with files.blaming(self._file):
                files.write(self._file, msgspec.json.encode(changed), 0o600)
        self.now = changed
