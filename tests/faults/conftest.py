import pytest

import voevoda
from voevoda.cli.app import run


@pytest.fixture
def saved(home):
    """A data file that holds the game Alley, with one note."""
    game = voevoda.load("alley", seed=1, save_as="Alley")
    game.send("note first")
    game.close()
    return home / "voevoda.db"


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and gives its exit code and all that it printed."""

    def command(*arguments):
        return run(list(map(str, arguments))), "".join(capsys.readouterr())

    return command
