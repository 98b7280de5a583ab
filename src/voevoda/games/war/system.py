"""The war, as the rest of Voevoda knows it."""

from pydantic import TypeAdapter

from voevoda.core.messages import Facts
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.games.page import Page
from voevoda.games.system import System
from voevoda.games.war import verbs, view
from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import War


class WarSystem(System[War, Facts]):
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

    def outcome(self, state: War) -> str | None:
        return state.outcome

    def orders(self, shown: Facts, player: str) -> object:
        return shown["sides"][player].get("orders") if player in shown["sides"] else None

    @property
    def page(self) -> Page[War, Facts]:
        from voevoda.games.war.page import PAGE

        return PAGE


SYSTEM = WarSystem()
