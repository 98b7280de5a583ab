"""Where a campaign takes its heroes, its foes and its war from: a saved game, a scenario or an example."""

from typing import TypeAlias

from voevoda.campaign import shelf
from voevoda.campaign.game import Game
from voevoda.campaign.journal import Journal
from voevoda.campaign.party import without_heroes
from voevoda.campaign.store import Store
from voevoda.campaign.systems import system
from voevoda.core.errors import Illegal, ScenarioError
from voevoda.core.names import nearest
from voevoda.scenario import files
from voevoda.scenario.skirmish import SkirmishSheet
from voevoda.scenario.war import WarSheet
from voevoda.skirmish.fight import Fight

Source: TypeAlias = Journal | SkirmishSheet | WarSheet


def find(store: Store, name: str, lang: str) -> Source:
    """The saved game of this name, or else the file or the example."""
    if shelf.is_taken(store, name):
        return shelf.find(store, name)
    try:
        file = files.locate(name, lang)
    except ScenarioError as error:
        hint = nearest(name, (row["name"] for row in shelf.games(store))) or error.facts.get("hint")
        raise ScenarioError("campaigns.no_source", name=name, examples=files.EXAMPLES, hint=hint) from None
    return files.read_file(file)


def vet(source: Source, wanted: str) -> None:
    name, kind = source.cover("name, system") if isinstance(source, Journal) else (source.name, source.game)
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
