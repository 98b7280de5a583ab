"""The war, as the rest of Voevoda knows it."""

from pydantic import TypeAdapter

from voevoda.core.messages import Facts
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.games.system import System
from voevoda.games.war import verbs, view
from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import War


class WarSystem(System[War]):
    name = "war"
    shape = TypeAdapter(War)
    grammar = verbs.grammar

    def start(self, state: War, table: Table) -> None:
        day.start(state, table)

    def view(self, state: War, seat: Seat) -> Facts:
        return view.view(state, seat)

    def moment(self, shown: Facts) -> object:
        return view.moment(shown)

    def players(self, state: War) -> list[str]:
        return view.players(state)


SYSTEM = WarSystem()
