"""What the sheets and the rules make of a war's cards."""

from dataclasses import asdict, replace

from voevoda.core import limits
from voevoda.games.building import Derived, Examination, entry_root
from voevoda.games.war.rules import units
from voevoda.games.war.rules.commanders import Commander
from voevoda.games.war.rules.state import HouseRules, Objective, Side, War
from voevoda.games.war.sheets import (
    CommanderSheet,
    EffectSheet,
    ForceSheet,
    ModifierSheet,
    ObjectiveSheet,
    VictorySheet,
    read_terrain,
    vet_ground,
)
from voevoda.sheets import values
from voevoda.sheets.cards import Card
from voevoda.sheets.sheet import read_each, within

_SHEETS: dict[str, type[ObjectiveSheet | EffectSheet | VictorySheet]] = {
    "objectives": ObjectiveSheet,
    "effects": EffectSheet,
    "modifiers": ModifierSheet,
    "victory": VictorySheet,
}


def examine(exam: Examination) -> None:
    draft = exam.draft
    if draft.kind == entry_root("force"):
        _force(exam, draft, War("", fronts=[values.scalar(draft.fields.get("at", ""))]))
        return
    exam.read_switches(draft.held("rules")[0], HouseRules)
    names = War("", fronts=[front.name for front in draft.held("fronts")])
    names.sides = {side.name: Side(side.name, Commander()) for side in draft.held("sides")}
    names.objectives = {each.name: Objective(each.name, "point", "") for each in draft.held("objectives")}
    for card in draft.held("fronts"):
        with exam.reading(card):
            place = values.whole(0, 100)
            read_each(
                {"name": ""} | exam.said(card), {"name": values.name, "terrain": read_terrain, "x": place, "y": place}
            )
            names.terrain[card.name] = read_terrain(card.fields.get("terrain", "land"))
    for side in draft.held("sides"):
        with exam.reading(side), within("name"):
            values.name(side.name)
        _commander(exam, *side.held("commander"))
        for card in side.held("forces"):
            _force(exam, card, names)
    for card in draft.walk():
        if card.kind in _SHEETS:
            with exam.reading(card):
                sheet = _SHEETS[card.kind].read(exam.said(card))
                exam.usual[card.id] = sheet.normal_form()
                sheet.complete(names)


def _commander(exam: Examination, card: Card) -> None:
    with exam.reading(card):
        commander = CommanderSheet.read(exam.said(card)).complete()
        exam.usual[card.id] = facts = asdict(commander) | {"command": commander.command, "control": commander.control}
        uncapped = replace(commander, academics=limits.RATING).command
        facts = facts | {"cap": commander.command_cap, "cut": uncapped > commander.command}
        facts |= {"skill": uncapped - commander.intelligence}
        facts |= {"learning": commander.command_cap - commander.intelligence}
        given = commander.own_command is not None
        exam.derived[card.id] = [
            Derived.of("command", "given" if given else "command", "W3", **facts),
            *([] if given else [Derived.of("cap", "cap", "W3", **facts)]),
            Derived.of("control", "control" if commander.own_control is None else "given", "W3", **facts),
        ]


def _force(exam: Examination, card: Card, names: War) -> None:
    with exam.reading(card):
        sheet = ForceSheet.read(exam.said(card))
        force = sheet.complete("", names.fronts)
        if exam.draft is not card:
            vet_ground(names, force, sheet.at)
        facts = sheet.normal_form() | {"units": sheet.strength, "people": sheet.strength * force.size}
        facts |= {"speed": force.speed, "size": force.size}
        exam.sheets[card.id], exam.usual[card.id] = sheet, facts
        mundane, own = units.rank(force.dice, force.ability), force.own_size is not None
        facts = facts | {"rank": force.rank, "mundane": mundane, "power": force.rank - mundane}
        exam.derived[card.id] = [
            Derived.of("rank", "rank", "W5" if facts["power"] else "W4", **facts),
            Derived.of("size", "size", "W20" if own else "W4", left_over=force.left_over, own=own, **facts),
        ]
