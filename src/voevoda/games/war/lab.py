"""The war in the lab."""

from collections.abc import Iterator, Mapping
from functools import partial

from voevoda.core.errors import Illegal, Unreadable, allowed
from voevoda.core.messages import Message, message
from voevoda.games.lab import MOST_DAYS, Goal, Lab, Player, Settings, Subject, around, at_most, choices
from voevoda.games.war import playout
from voevoda.games.war.rules.objectives import vet_can_be_won
from voevoda.games.war.rules.state import HouseRules, War
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.games.war.tactics import DEFAULT, TACTICS
from voevoda.sheets import values

# Beyond these a single war takes seconds, and nobody would wait for a thousand.
MOST_UNITS = 2_000
MOST_FRONTS = 60


class WarLab(Lab[War]):
    tactics = tuple(TACTICS)
    default_tactic = DEFAULT
    usual_runs = 500

    def sides(self, state: War) -> list[str]:
        return list(state.sides)

    def side_named(self, state: War, typed: str) -> str:
        return values.known("side", typed, state.sides)

    def vet(self, state: War) -> None:
        at_most("units", len(list(state.units())), MOST_UNITS)
        at_most("fronts", len(state.fronts), MOST_FRONTS)

    def notes(self, state: War) -> list[Message]:
        return [message("lab.caveat_war")]

    def player(self, tactics: Mapping[str, str], goal: Goal | None) -> Player[War]:
        return partial(playout.play_out, tactics=tactics, goal=goal)

    def sizable(self, state: War) -> dict[str, int]:
        return {name: sum(not unit.lost for unit in force.units.values()) for name, force in state.forces.items()}

    def subject(self, state: War, name: str, side: str | None) -> Subject:
        force = state.forces[values.known("force", name, state.forces)]
        whose = self.side_named(state, side) if side else force.side
        size, room = self.sizable(state)[force.name], MOST_UNITS - len(list(state.units()))
        return Subject(force.name, "units", size, room, whose, not state.hostile(whose, force.side))

    def takable(self, state: War) -> dict[str, str | None]:
        return {
            name: objective.holder
            for name, objective in state.objectives.items()
            if any(allowed(vet_can_be_won, state, side, objective) for side in state.sides)
        }

    def goal(self, state: War, side: str, take: str | None, days: int | None) -> Goal:
        if take is None or days is None or not 1 <= days <= MOST_DAYS:
            raise Unreadable("lab.take_needs_days", most=MOST_DAYS)
        objective = state.objectives[values.known("objective", take, state.objectives)]
        if not allowed(vet_can_be_won, state, side, objective):
            raise Illegal("lab.nothing_to_take", objective=objective.name, side=side)
        if not any(state.hostile(side, other) for other in state.sides):
            raise Illegal("lab.no_enemy", side=side)
        return Goal(side, objective.name, days)

    def variables(self, state: War) -> Iterator[tuple[str, str, Settings]]:
        for force, size in self.sizable(state).items():
            yield from ((force, kind, range(5)) for kind in EQUIPMENT)
            yield force, "units", around(size, least=1)
        for side in state.sides:
            yield from ((side, pool, range(4, 10)) for pool in ("command", "control"))

    def house_rules(self, state: War) -> dict[str, Settings]:
        return {**choices(HouseRules), "difficulty": range(5, 10), "auto_resolve": (), "consent": ()}
