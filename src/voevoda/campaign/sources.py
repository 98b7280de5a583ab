"""Where a campaign takes its heroes, its foes and its war from: a saved game, a scenario or an example."""

from typing import TypeAlias

from voevoda.campaign.party import without_heroes
from voevoda.core.errors import Illegal, ScenarioError
from voevoda.core.names import nearest
from voevoda.engine.game import Game
from voevoda.games import scenarios
from voevoda.games.registry import system
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.skirmish.sheets import SkirmishSheet
from voevoda.games.war.sheets import WarSheet
from voevoda.storage import saved_games
from voevoda.storage.journal import Journal
from voevoda.storage.store import Store

Source: TypeAlias = Journal | SkirmishSheet | WarSheet


def find(store: Store, name: str, lang: str) -> Source:
    """The saved game of this name, or else the file or the example."""
    if saved_games.is_taken(store, name):
        return saved_games.find(store, name)
    try:
        file = scenarios.locate(name, lang)
    except ScenarioError as error:
        hint = nearest(name, (row.name for row in saved_games.games(store))) or error.facts.get("hint")
        raise ScenarioError("campaigns.no_source", name=name, examples=scenarios.EXAMPLES, hint=hint) from None
    return scenarios.read_file(file)


def vet(source: Source, wanted: str) -> None:
    name, kind = source.row()[1:3] if isinstance(source, Journal) else (source.name, source.game)
    if kind != wanted:
        raise Illegal(f"campaigns.not_a_{wanted}", name=name)


def at_first(source: Source) -> Fight:
    """A skirmish before its first blow."""
    vet(source, "skirmish")
    fight = system("skirmish").load(source.entry(0).patch[0]["now"]) if isinstance(source, Journal) else source.set_up()
    assert isinstance(fight, Fight)
    return fight


def at_present(source: Source) -> Fight:
    vet(source, "skirmish")
    return Game(source).state if isinstance(source, Journal) else at_first(source)


def encounter(source: Source) -> Fight:
    """Its foes and allies, fresh, since those of a fight that has been played lie dead."""
    return without_heroes(at_first(source))
