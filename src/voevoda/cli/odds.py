"""`voevoda odds`: exact chances, with no game needed."""

from collections.abc import Mapping
from dataclasses import asdict, is_dataclass
from typing import Annotated, TypeAlias

import typer

from voevoda.cli.app import Json, bar, command, lang, print_json, print_table, subcommands, words
from voevoda.core.errors import Unreadable
from voevoda.locale import say

odds = subcommands("odds", __name__)

Numbers: TypeAlias = Annotated[tuple[int, int], typer.Option()]
Number: TypeAlias = Annotated[int, typer.Option()]
Pools: TypeAlias = Annotated[tuple[int, int], typer.Option("--command")]
Names: TypeAlias = tuple[str, str]
Rules: TypeAlias = Annotated[list[str] | None, typer.Option("--rule")]
PLAIN, NEITHER = ("0", "0"), ("no", "no")
OF_A_SIDE = ("units", "command", "control", "transport", "comms", "weapons", "specialities", "willpower")


@command(odds)
def pool(
    dice: int,
    difficulty: int = 7,
    tens: str | None = None,
    willpower: Annotated[bool, typer.Option("--willpower")] = False,
    keep_ones: Annotated[bool, typer.Option("--no-ones-cancel")] = False,
    as_json: Json = False,
) -> None:
    form = {"dice": dice, "difficulty": difficulty, "tens": tens, "willpower": willpower, "ones_cancel": not keep_ones}
    _ask("pool", form, None, as_json)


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
    sides = _sides(units, commands, control, transport, comms, weapons, specialities, willpower)
    _ask("strike", sides | {"unopposed": unopposed}, rules, as_json)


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
    _ask("clash", _sides(units, commands, control, transport, comms, weapons, specialities, willpower), rules, as_json)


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
    _ask("battle", _sides(units, commands, control, transport, comms, weapons, specialities, NEITHER), rules, as_json)


@command(odds)
def check(
    skill: Number,
    against: Number,
    conditions: int = 0,
    group: int = 1,
    check: str | None = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    _ask(
        "check",
        {"skill": skill, "against": against, "conditions": conditions, "group": group, "check": check},
        rules,
        as_json,
    )


@command(odds)
def interrupt(grace: Numbers, held: Annotated[bool, typer.Option("--held")] = False, as_json: Json = False) -> None:
    _ask("interrupt", {"grace": grace[0], "against": grace[1], "held": held}, None, as_json)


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
    check: str | None = None,
    rules: Rules = None,
    as_json: Json = False,
) -> None:
    if weapon is None and damage is None:
        raise Unreadable("odds.needs_weapon")
    if wounds and mooks is not None:
        raise Unreadable("value.not_both", one="--wounds", other="--mooks")
    form = {
        "fighting": fighting,
        "weapon": weapon or "own weapon",
        "weapon.damage": damage,
        "weapon.piercing": piercing,
        "weapon.reload": reload or None,
        "offhand": offhand,
        "extra": extra,
        "attacker.count": group,
        "attacker.conditions": conditions,
        "defence": defence,
        "toughness": toughness,
        "armour": armour,
        "guard": guard,
        "target.count": mooks,
        "target.wounds": wounds,
        "target.conditions": target_conditions,
        "check": check,
    }
    _ask("attack", form, rules, as_json)


def _sides(*pairs: tuple[object, object]) -> dict[str, object]:
    return {
        f"{side}.{name}": value
        for name, pair in zip(OF_A_SIDE, pairs, strict=True)
        for side, value in zip(("first", "second"), pair, strict=True)
    }


def _ask(question: str, form: Mapping[str, object], rules: list[str] | None, as_json: bool) -> None:
    from voevoda.app import odds

    switches = {}
    for rule in rules or ():
        name, equals, switches[f"rules.{name}"] = rule.partition("=")
        if not equals:
            raise Unreadable("odds.rule_needs_value", rule=rule)
    answer = odds.ask(question, {**form, **switches})
    if as_json:
        found = answer.found
        print_json(asdict(found) if is_dataclass(found) and not isinstance(found, type) else {"success": found})
        return
    for line in answer.lines:
        print(say(line, lang()))
    for heading, rows in answer.charts.items():
        print()
        print_table(
            [words(heading), words("odds.head_exactly"), words("odds.head_at_least"), ""],
            ([row.counts, say(row.exactly, lang()), say(row.at_least, lang()), bar(row.bar, 30)] for row in rows),
        )
    if answer.notes:
        print("", *(say(note, lang()) for note in answer.notes), sep="\n")
