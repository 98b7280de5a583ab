"""What the sheets and the rules make of a draft: its faults, and the numbers that follow from what is typed.

Each card is read apart from the others, so that a slip in one does not blank the rest.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from voevoda.builder.cards import HOLDS, SINGLE, Card
from voevoda.builder.conversion import Reading
from voevoda.core import limits
from voevoda.core.errors import Illegal, ScenarioError
from voevoda.core.messages import Facts, message
from voevoda.games import scenarios
from voevoda.games.skirmish.rules import fight
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fighters import Role
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.sheets import ROLES, ConditionSheet, FighterSheet, WeaponSheet
from voevoda.games.war.rules import state, units
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.sheets import (
    CommanderSheet,
    EffectSheet,
    ForceSheet,
    ModifierSheet,
    ObjectiveSheet,
    VictorySheet,
)
from voevoda.locale.catalogue import template
from voevoda.sheets import values
from voevoda.sheets.sheet import read_each, within
from voevoda.sheets.values import Problem


@dataclass(frozen=True, slots=True)
class Fault:
    field: str
    """A field of the card, a kind of card that it holds, or nothing."""
    why: Facts


@dataclass(frozen=True, slots=True)
class Derived:
    what: Facts
    why: Facts
    rule: str


class Review:
    def __init__(self, draft: Card, armoury: dict[str, Weapon] | None = None) -> None:
        self.draft = draft
        self.faults: dict[str, Fault] = {}
        self.derived: dict[str, list[Derived]] = {}
        self.usual: dict[str, dict[str, Any]] = {}
        """What each card's fields come to, which is what a blank one means."""
        self.fighters: dict[str, FighterSheet] = {}
        self.sheet: scenarios.Scenario | None = None
        """The whole scenario, if nothing is at fault."""
        self._armoury = dict(armoury or {})
        self._said = (reading := Reading(draft)).sheet
        if draft.kind == "hero":
            self._fighter(draft, "hero")
            return
        if draft.kind == "war":
            self._war()
        else:
            self._skirmish()
        if not self.faults:
            try:
                self.sheet = scenarios.read_data(reading.scenario())
            except ScenarioError as error:
                self._blame(draft, error.facts["path"], error.facts["problem"])

    def _skirmish(self) -> None:
        self._rules(fight.HouseRules)
        for card in self.draft.held("weapons"):
            if weapon := self._weapon(card, {}):
                self._armoury[weapon.name] = weapon
        for card in self.draft.held("conditions"):
            with self._reading(card):
                self.usual[card.id] = asdict(ConditionSheet.read(self._said(card)).complete(STOCK_CONDITIONS))
        for kind, role in ROLES.items():
            for card in self.draft.held(kind):
                self._fighter(card, role)

    def _rules(self, kind: type) -> None:
        [card] = self.draft.held("rules")
        self.usual[card.id] = asdict(kind())
        with self._reading(card):
            read_each(self._said(card), {name: values.reader(kind, name) for name in self.usual[card.id]})

    def _weapon(self, card: Card, armoury: dict[str, Weapon]) -> Weapon | None:
        with self._reading(card):
            sheet = WeaponSheet.read(self._said(card))
            weapon = sheet.complete(armoury)
            self.usual[card.id] = sheet.normal_form()
            return weapon
        return None

    def _fighter(self, card: Card, role: Role) -> None:
        for weapon in card.held("weapons"):
            self._weapon(weapon, self._armoury)
        with self._reading(card):
            with within("extra_damage"):
                values.shift(str(card.fields.get("extra_damage", "")).strip() or 0)
            sheet = FighterSheet.read(self._said(card))
            fighter = sheet.complete(role, self._armoury, STOCK_CONDITIONS)
            self.fighters[card.id] = sheet
            numbers = {"toughness": fighter.toughness, "defence": fighter.defence}
            numbers |= {skill: fighter.skill(skill) for skill in ("fighting", "might", "grace")}
            self.usual[card.id] = sheet.normal_form() | numbers
            defence = "given" if fighter.own_defence is not None else "as_rank" if fighter.is_mook else "as_fighting"
            self.derived[card.id] = [
                _derived("toughness", "toughness" if fighter.own_toughness is None else "given", "S14", **numbers),
                _derived("defence", defence, "S2" if fighter.is_mook else "S1", **numbers),
            ]

    def _war(self) -> None:
        draft = self.draft
        self._rules(state.HouseRules)
        names = state.War("", fronts=[front.name for front in draft.held("fronts")])
        names.sides = {side.name: state.Side(side.name, Commander()) for side in draft.held("sides")}
        names.objectives = {each.name: state.Objective(each.name, "point", "") for each in draft.held("objectives")}
        for card in draft.held("fronts"):
            with self._reading(card):
                place = values.whole(0, 100)
                read_each({"name": ""} | self._said(card), {"name": values.name, "x": place, "y": place})
        for side in draft.held("sides"):
            with self._reading(side), within("name"):
                values.name(side.name)
            self._commander(*side.held("commander"))
            for card in side.held("forces"):
                self._force(card, names)
        sheets: dict[str, type[ObjectiveSheet | EffectSheet | VictorySheet]]
        sheets = {"objectives": ObjectiveSheet, "effects": EffectSheet}
        sheets |= {"modifiers": ModifierSheet, "victory": VictorySheet}
        for card in draft.walk():
            if card.kind in sheets:
                with self._reading(card):
                    sheet = sheets[card.kind].read(self._said(card))
                    self.usual[card.id] = sheet.normal_form()
                    sheet.complete(names)

    def _commander(self, card: Card) -> None:
        with self._reading(card):
            commander = CommanderSheet.read(self._said(card)).complete()
            numbers = {"command": commander.command, "control": commander.control}
            self.usual[card.id] = facts = asdict(commander) | numbers
            uncapped = replace(commander, academics=limits.RATING).command
            facts = facts | {"cap": commander.command_cap, "cut": uncapped > commander.command}
            facts |= {"skill": uncapped - commander.intelligence}
            facts |= {"learning": commander.command_cap - commander.intelligence}
            given = commander.own_command is not None
            self.derived[card.id] = [
                _derived("command", "given" if given else "command", "W3", **facts),
                *([] if given else [_derived("cap", "cap", "W3", **facts)]),
                _derived("control", "control" if commander.own_control is None else "given", "W3", **facts),
            ]

    def _force(self, card: Card, names: state.War) -> None:
        with self._reading(card):
            sheet = ForceSheet.read(self._said(card))
            force = sheet.complete("", names.fronts)
            numbers = {"units": sheet.strength, "people": sheet.strength * force.size}
            self.usual[card.id] = facts = sheet.normal_form() | numbers
            mundane = units.rank(force.dice, force.ability)
            facts = facts | {"rank": force.rank, "mundane": mundane, "power": force.rank - mundane, "size": force.size}
            self.derived[card.id] = [
                _derived("rank", "rank", "W5" if facts["power"] else "W4", **facts),
                _derived("size", "size", "W4", left_over=force.left_over, **facts),
            ]

    @contextmanager
    def _reading(self, card: Card) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._blame(card, list(problem.path), message(problem.kind, **problem.facts))

    def _blame(self, card: Card, path: list[Any], why: Facts) -> None:
        """Follow a sheet's path down to the card and the field that it means."""
        while path and path[0] in HOLDS.get(card.kind, ()) and (path[0] in SINGLE or len(path) > 1):
            key, *path = path
            card = card.held(key)[0 if key in SINGLE else path.pop(0)]
        kind, facts = why["kind"].rpartition(".")[2], why["facts"]
        meant = {"name_taken": "name", "unknown_weapon": "damage"}.get(kind, "")
        field = str(path[0]) if path else facts.get("field") or facts.get("one") or meant
        # The usual words for some faults speak of a file's keys and brackets.
        for key in f"builder.fault_{kind}_{field}", f"builder.fault_{kind}":
            if template(key, "en"):
                why = message(key, **facts)
                break
        self.faults.setdefault(card.id, Fault(field, why))


def _derived(what: str, why: str, rule: str, /, **facts: Any) -> Derived:
    return Derived(message(f"builder.is_{what}", **facts), message(f"builder.why_{why}", **facts), rule)


def finished(draft: Card) -> scenarios.Scenario:
    if draft.kind == "hero" or (sheet := Review(draft).sheet) is None:
        raise Illegal("builder.mend_first")
    return sheet
