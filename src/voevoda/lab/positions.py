"""Where a simulation starts: a copy of the caller's game, changed by the GM's own `set` commands if asked.

Reading scenarios and commands is slow to import and no worker process needs it, so it is imported on use.
"""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias

from voevoda.core.seats import GM
from voevoda.dice.sources import RandomDice
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import risks, turns
from voevoda.games.skirmish.rules.fight import Fight
from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import War
from voevoda.lab.trials import State

if TYPE_CHECKING:
    from voevoda.engine.game import Game
    from voevoda.games.scenarios import Scenario

Source: TypeAlias = "str | Path | Mapping[str, Any] | Game | Scenario | State"


def position(source: Source, lang: str) -> State:
    from voevoda.engine.game import Game
    from voevoda.games import scenarios

    if isinstance(source, str | Path):
        source = scenarios.read_file(scenarios.locate(source, lang))
    elif isinstance(source, Mapping):
        source = scenarios.read_data(dict(source), "scenario")
    elif isinstance(source, Game):
        return position(source.state, lang)
    if isinstance(source, Fight | War):
        return deepcopy(source)
    state: State = source.set_up()
    if isinstance(state, Fight):
        turns.start(state, _table())
    else:
        day.start(state, _table())
    return state


def changed(state: State, command: str) -> State:
    """A copy of the state after a `set` command."""
    from voevoda.games.registry import system
    from voevoda.notation.line import Line

    after = deepcopy(state)
    grammar = system("skirmish" if isinstance(state, Fight) else "war").grammar
    if move := grammar.read(Line(command), after, GM).move:
        move(_table())
    if isinstance(state, Fight) and isinstance(after, Fight) and after.drama == state.drama:
        # S21: a GM who had all the drama points allowed has all that a changed house rule allows.
        limit = risks.drama_limit(after)
        after.drama = limit if state.drama == risks.drama_limit(state) else min(limit, after.drama)
    return after


def _table() -> Table:
    return Table(RandomDice(Random(0).random))
