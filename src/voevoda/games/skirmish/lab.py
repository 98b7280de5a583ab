"""The skirmish in the lab."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import get_args

from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.messages import Message, message
from voevoda.games.lab import Goal, Lab, Player, Settings, Subject, around, at_most, choices
from voevoda.games.skirmish import playout
from voevoda.games.skirmish.playout import SIDES
from voevoda.games.skirmish.rules import risks, turns
from voevoda.games.skirmish.rules.fight import Fight, HouseRules
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Armour, Fighter
from voevoda.games.skirmish.rules.formula import PRESETS
from voevoda.games.skirmish.tactics import DEFAULT, TACTICS
from voevoda.games.skirmish.wording import check_in_words
from voevoda.locale import term
from voevoda.sheets import values

# Beyond these a single fight takes seconds, and nobody would wait for a thousand.
MOST_FIGHTERS = 60
MOST_BODIES = 1_000


class SkirmishLab(Lab[Fight]):
    tactics = tuple(TACTICS)
    default_tactic = DEFAULT
    usual_runs = 2_000
    party = "heroes"

    def sides(self, state: Fight) -> list[str]:
        return list(SIDES)

    def side_named(self, state: Fight, typed: str) -> str:
        return values.choice("value", SIDES)(typed)

    def side_name(self, side: str, lang: str) -> str:
        return term("value", side, lang).capitalize()

    def vet(self, state: Fight) -> None:
        if state.calm and turns.winner(state):
            raise Illegal("lab.nobody_to_fight")
        at_most("fighters", sum(bool(fighter.standing) for fighter in state.fighters.values()), MOST_FIGHTERS)
        at_most("bodies", _bodies(state), MOST_BODIES)

    def notes(self, state: Fight) -> list[Message]:
        return [check_note(state.rules), *[message("lab.caveat_calm")] * state.calm]

    def player(self, tactics: Mapping[str, str], goal: Goal | None) -> Player[Fight]:
        heroes, foes = (TACTICS[tactics[side]].for_many_runs() for side in SIDES)
        return partial(playout.play_out, heroes=heroes, foes=foes)

    def sizable(self, state: Fight) -> dict[str, int]:
        foes_first = sorted(state.fighters.values(), key=lambda each: each.role != "foe")
        return {each.name: each.standing for each in foes_first if each.is_mook}

    def subject(self, state: Fight, name: str, side: str | None) -> Subject:
        group = state.fighters[values.known("fighter", name, state.fighters)]
        if not group.is_mook:
            mooks = [each.name for each in state.fighters.values() if each.is_mook]
            raise Illegal("lab.not_mooks" if mooks else "lab.no_mooks", name=group.name, mooks=mooks)
        whose = self.side_named(state, side) if side else "heroes"
        return Subject(group.name, "count", group.count, MOST_BODIES - _bodies(state), whose, whose == group.side)

    def goal(self, state: Fight, side: str, take: str | None, days: int | None) -> Goal:
        raise Unreadable("lab.take_is_for_wars")

    def variables(self, state: Fight) -> Iterator[tuple[str, str, Settings]]:
        for one in state.fighters.values():
            if one.standing:
                yield from ((one.name, field, settings) for field, settings in _variables(one).items())
        yield from ((place.name, "effort", around(place.effort)) for place in state.places.values())
        for clock in state.clocks.values():
            yield clock.name, "size", around(clock.size, least=max(1, clock.filled + 1))
            yield clock.name, "vs", around(clock.vs)

    def house_rules(self, state: Fight) -> dict[str, Settings]:
        rules = state.rules
        of_the_reconstruction: dict[str, Settings] = {
            "check_dice": around(rules.check_dice, least=1),
            "success_on": range(3, 6),
            "complication_on": range(3),
        }
        return {
            **choices(HouseRules),
            **(dict.fromkeys(of_the_reconstruction, ()) if rules.check else of_the_reconstruction),
            "condition_cap": around(rules.condition_cap),
            "dares": around(rules.dares),
            "drama_points": range(5),
            "own_check": (),
            "check": tuple(PRESETS),
        }

    def carry_over(self, before: Fight, after: Fight) -> None:
        """S21: a GM who had all the drama points allowed has all that a changed house rule allows."""
        if after.drama == before.drama:
            limit = risks.drama_limit(after)
            after.drama = limit if before.drama == risks.drama_limit(before) else min(limit, after.drama)


def check_note(rules: HouseRules) -> Message:
    """Which check the figures rest on."""
    if rules.check is None:
        return message("lab.caveat_skirmish")
    return message("lab.caveat_own_check", check=check_in_words(rules.check))


def _bodies(fight: Fight) -> int:
    return sum(fighter.standing for fighter in fight.fighters.values())


def _variables(one: Fighter) -> dict[str, Settings]:
    own: dict[str, Settings]
    if one.rank is None:
        own = {skill: around(one.skill(skill)) for skill in ("grace", "fighting", "might")}
        own["wounds"] = range(DOWN_AT)
    else:
        own = {"count": around(one.count, least=1), "rank": around(one.rank, least=1)}
    return own | {"toughness": around(one.toughness, 1), "defence": around(one.defence), "armour": get_args(Armour)}
