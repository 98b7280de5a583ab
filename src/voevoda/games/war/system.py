"""The war, as the rest of Voevoda knows it."""

from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from voevoda.core.messages import Facts
from voevoda.core.seats import Seat
from voevoda.dice.table import Table
from voevoda.games.page import Page
from voevoda.games.system import Scenario, System
from voevoda.games.war import verbs, view
from voevoda.games.war.rules import day
from voevoda.games.war.rules.state import War
from voevoda.games.war.sheets import WarSheet

if TYPE_CHECKING:
    from voevoda.games.board import Board


class WarSystem(System[War, Facts]):
    name = "war"
    shape = TypeAdapter(War)
    grammar = verbs.grammar
    headings = frozenset({"war.day", "war.window", "war.won", "war.draw"})

    def read_scenario(self, data: Facts) -> Scenario:
        return WarSheet.read(data)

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

    @property
    def board(self) -> "Board[Facts]":
        from voevoda.games.war.board import BOARD

        return BOARD


SYSTEM = WarSystem()
