"""`voevoda odds`: exact chances, with no game needed."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from voevoda.cli.app import Json, command, print_json, subcommands, words
from voevoda.core.errors import Unreadable

if TYPE_CHECKING:
    from voevoda.odds import Army
    from voevoda.odds.answers import Answer, Row

odds = subcommands("odds", __name__)

Numbers: TypeAlias = Annotated[tuple[int, int], typer.Option()]
Number: TypeAlias = Annotated[int, typer.Option()]
Pools: TypeAlias = Annotated[tuple[int, int], typer.Option("--command")]
Names: TypeAlias = tuple[str, str]
Rules: TypeAlias = Annotated[list[str] | None, typer.Option("--rule")]
PLAIN, NEITHER = ("0", "0"), ("no", "no")
BAR = 30


@command(odds)
def pool(
    dice: int,
    difficulty: int = 7,
    tens: str | None = None,
    willpower: Annotated[bool, typer.Option("--willpower")] = False,
    keep_ones: Annotated[bool, typer.Option("--no-ones-cancel")] = False,
    as_json: Json = False,
) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    found = odds.pool(dice, difficulty, ones_cancel=not keep_ones, tens=tens, willpower=willpower)
    return print_json(asdict(found)) if as_json else _print(answers.pool(found))


@command(odds)
def strike(
    units: Numbers,
    commands: Pools,
    control: Numbers,
    transport: Names = PLAIN,
    comms: Names = PLAIN,
    weapons: Names = PLAIN,
    specialities: Names = ("none", "none"),
    willpower: Names = NEITHER,
    unopposed: Annotated[bool, typer.Option("--unopposed")] = False,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    armies = _armies(units, commands, control, transport, comms, weapons, specialities)
    found = odds.strike(*armies, opposed=not unopposed, willpower=_willed(willpower), rules=_switches(rules))
    return print_json(asdict(found)) if as_json else _print(answers.strike(found))


@command(odds)
def clash(
    units: Numbers,
    commands: Pools,
    control: Numbers,
    transport: Names = PLAIN,
    comms: Names = PLAIN,
    weapons: Names = PLAIN,
    specialities: Names = ("none", "none"),
    willpower: Names = NEITHER,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    armies = _armies(units, commands, control, transport, comms, weapons, specialities)
    found = odds.clash(*armies, willpower=_willed(willpower), rules=_switches(rules))
    return print_json(asdict(found)) if as_json else _print(answers.clash(found))


@command(odds)
def battle(
    units: Numbers,
    commands: Pools,
    control: Numbers,
    transport: Names = PLAIN,
    comms: Names = PLAIN,
    weapons: Names = PLAIN,
    specialities: Names = ("none", "none"),
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    armies = _armies(units, commands, control, transport, comms, weapons, specialities)
    found = odds.battle(*armies, rules=_switches(rules))
    return print_json(asdict(found)) if as_json else _print(answers.battle(found))


@command(odds)
def check(
    skill: Number, against: Number, conditions: int = 0, group: int = 1, rules: Rules = None, as_json: Json = False
) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    found = odds.check(skill, against, conditions=conditions, group=group, rules=_switches(rules))
    return print_json(asdict(found)) if as_json else _print(answers.check(found))


@command(odds)
def interrupt(grace: Numbers, held: Annotated[bool, typer.Option("--held")] = False, as_json: Json = False) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    chance = odds.interrupt(*grace, held=held)
    return print_json({"success": chance}) if as_json else _print(answers.interrupt(chance, held=held))


@command(odds)
def attack(
    fighting: Number,
    defence: Number,
    toughness: Number,
    weapon: str | None = None,
    damage: str | None = None,
    piercing: int | None = None,
    reload: Annotated[bool, typer.Option("--reload")] = False,
    offhand: Annotated[bool, typer.Option("--offhand")] = False,
    group: int | None = None,
    conditions: str = "",
    extra: int = 0,
    armour: str = "none",
    mooks: int | None = None,
    wounds: int = 0,
    guard: int = 0,
    target_conditions: str = "",
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    from voevoda import odds
    from voevoda.odds import answers

    if weapon is None and damage is None:
        raise Unreadable("odds.needs_weapon")
    if wounds and mooks is not None:
        raise Unreadable("value.not_both", one="--wounds", other="--mooks")
    held = {"name": weapon or "own weapon", "damage": damage, "piercing": piercing, "reload": reload or None}
    attacker = {"fighting": fighting, "weapons": [held], "conditions": conditions}
    target = {"defence": defence, "toughness": toughness, "armour": armour, "wounds": wounds}
    attacker |= {} if group is None else {"rank": fighting, "count": group}
    target |= {"conditions": target_conditions} | ({} if mooks is None else {"rank": defence, "count": mooks})
    found = odds.attack(attacker, target, guard=guard, offhand=offhand, extra=extra, rules=_switches(rules))
    return print_json(asdict(found)) if as_json else _print(answers.attack(found, on_mooks=mooks is not None))


def _armies(*pairs: tuple[Any, Any]) -> tuple["Army", "Army"]:
    from voevoda.locale import meaning
    from voevoda.odds import Army

    def army(side: int) -> Army:
        units, command, control, transport, comms, weapons, specialities = (pair[side] for pair in pairs)
        short = {"none": (), "both": ("command", "control")}
        specialities = short.get(meaning("value", specialities, short) or "", specialities)
        return Army(units, command, control, transport, comms, weapons, specialities)

    return army(0), army(1)


def _willed(pair: Names) -> tuple[bool, bool]:
    from voevoda.sheets.values import flag
    from voevoda.stats.arguments import read

    return read("willpower", flag, pair[0]), read("willpower", flag, pair[1])


def _switches(rules: list[str] | None) -> dict[str, str]:
    for rule in rules or ():
        if "=" not in rule:
            raise Unreadable("odds.rule_needs_value", rule=rule)
    return dict(rule.split("=", 1) for rule in rules or ())


def _print(answer: "Answer") -> None:
    print(*map(_said, answer.lines), sep="\n")
    for heading, rows in answer.charts.items():
        _chart(heading, rows)
    if answer.notes:
        print("", *map(_said, answer.notes), sep="\n")


def _said(line: dict[str, Any]) -> str:
    return words(line["kind"], **line["facts"])


def _chart(heading: str, chart: list["Row"]) -> None:
    heads = words(heading), words("odds.head_exactly"), words("odds.head_at_least")
    rows = [(*heads, "")]
    rows += [(row.counts, _said(row.exactly), _said(row.at_least), "#" * round(BAR * row.bar)) for row in chart]
    widths = [max(len(row[column]) for row in rows) for column in range(len(heads))]
    print()
    for *cells, bar in rows:
        print("  ".join([*map(str.rjust, cells, widths), bar]).rstrip())
