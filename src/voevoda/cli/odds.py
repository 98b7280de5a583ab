"""`voevoda odds`: exact chances, with no game needed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer

from voevoda.cli.app import Json, command, print_json, subcommands, words
from voevoda.core.errors import Unreadable

if TYPE_CHECKING:
    from voevoda.odds import Army, BattleOdds, ClashOdds

odds = subcommands("odds", __name__)

Numbers: TypeAlias = Annotated[tuple[int, int], typer.Option()]
Number: TypeAlias = Annotated[int, typer.Option()]
Pools: TypeAlias = Annotated[tuple[int, int], typer.Option("--command")]
Names: TypeAlias = tuple[str, str]
Rules: TypeAlias = Annotated[list[str] | None, typer.Option("--rule")]
PLAIN, NEITHER = ("0", "0"), ("no", "no")
BAR, MOST_ROWS, WORTH_A_ROW = 30, 16, 0.0005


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

    found = odds.pool(dice, difficulty, ones_cancel=not keep_ones, tens=tens, willpower=willpower)
    if as_json:
        return print_json(asdict(found))
    print(words("odds.pool", success=_percent(found.success), botch=_percent(found.botch), mean=_mean(found.mean)))
    return _chart("odds.head_successes", found.successes)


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

    armies = _armies(units, commands, control, transport, comms, weapons, specialities)
    found = odds.strike(*armies, opposed=not unopposed, willpower=_willed(willpower), rules=_switches(rules))
    if as_json:
        return print_json(asdict(found))
    kills = {"some": _percent(1 - found.kills[0]), "all": _percent(found.kills[-1]), "mean": _mean(found.mean)}
    print(words("odds.strike", **kills), words("odds.criticals", **_pair(_percent, found.criticals)), sep="\n")
    return _chart("odds.head_kills", found.kills)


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

    armies = _armies(units, commands, control, transport, comms, weapons, specialities)
    found = odds.clash(*armies, willpower=_willed(willpower), rules=_switches(rules))
    if as_json:
        return print_json(asdict(found))
    _outcome(found)
    print(words("odds.both_stand", chance=_percent(1 - sum(found.wins) - found.mutual)))
    print(words("odds.criticals", **_pair(_percent, found.criticals)))
    return _losses(found)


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

    armies = _armies(units, commands, control, transport, comms, weapons, specialities)
    found = odds.battle(*armies, rules=_switches(rules))
    if as_json:
        return print_json(asdict(found))
    _outcome(found)
    if found.days is None:
        print(words("odds.stalemate", chance=_percent(found.stalemate)))
    else:
        print(words("odds.days", days=_mean(found.days)))
    return _losses(found)


@command(odds)
def check(
    skill: Number, against: Number, conditions: int = 0, group: int = 1, rules: Rules = None, as_json: Json = False
) -> None:
    from voevoda import odds

    found = odds.check(skill, against, conditions=conditions, group=group, rules=_switches(rules))
    if as_json:
        return print_json(asdict(found))
    trouble = _percent(1 - found.complications[0])
    print(words("odds.check", success=_percent(found.success), mean=_mean(found.mean), complication=trouble))
    _chart("odds.head_successes", found.successes)
    return print("", words("odds.reconstruction"), sep="\n")


@command(odds)
def interrupt(grace: Numbers, held: Annotated[bool, typer.Option("--held")] = False, as_json: Json = False) -> None:
    from voevoda import odds

    chance = odds.interrupt(*grace, held=held)
    if as_json:
        return print_json({"success": chance})
    why = "held" if held else "faster" if chance == 1 else "tie" if chance else "slower"
    return print(words(f"odds.interrupt_{why}", chance=_percent(chance)))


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
    if as_json:
        return print_json(asdict(found))
    harm = {"some": _percent(found.success), "all": _percent(found.harm[-1]), "mean": _mean(found.mean)}
    print(words("odds.attack_key" if mooks is None else "odds.attack_mooks", **harm))
    print(words("odds.attack_reaches", chance=_percent(found.through_armour)))
    _chart("odds.head_wounds" if mooks is None else "odds.head_felled", found.harm)
    return print("", words("odds.assumes_spending"), words("odds.reconstruction"), sep="\n")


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
    from voevoda.odds.asking import read
    from voevoda.scenario.values import flag

    return read("willpower", flag, pair[0]), read("willpower", flag, pair[1])


def _switches(rules: list[str] | None) -> dict[str, str]:
    for rule in rules or ():
        if "=" not in rule:
            raise Unreadable("odds.rule_needs_value", rule=rule)
    return dict(rule.split("=", 1) for rule in rules or ())


def _percent(chance: float) -> str:
    from voevoda.odds.figures import percent

    return words("odds.figure", figure=percent(chance, 1))


def _mean(value: float) -> str:
    from voevoda.odds.figures import decimal

    return words("odds.figure", figure=decimal(value, 2))


def _pair(word: Callable[[float], str], pair: tuple[float, float]) -> dict[str, str]:
    return {"first": word(pair[0]), "second": word(pair[1])}


def _outcome(found: "BattleOdds | ClashOdds") -> None:
    print(words("odds.outcome", mutual=_percent(found.mutual), **_pair(_percent, found.wins)))


def _losses(found: "BattleOdds | ClashOdds") -> None:
    print(words("odds.mean_losses", **_pair(_mean, found.mean_losses)))
    _chart("odds.head_first_losses", found.losses[0])
    _chart("odds.head_second_losses", found.losses[1])


def _chart(heading: str, chances: Sequence[float]) -> None:
    heads = words(heading), words("odds.head_exactly"), words("odds.head_at_least")
    rows = [(*heads, "")]
    bands = list(_bands(chances))
    tallest = max(sum(chances[low : high + 1]) for low, high in bands)
    for low, high in bands:
        chance, label = sum(chances[low : high + 1]), f"{low}-{high}" if high > low else str(low)
        rows.append((label, _percent(chance), _percent(sum(chances[low:])), "#" * round(BAR * chance / tallest)))
    widths = [max(len(row[column]) for row in rows) for column in range(len(heads))]
    print()
    for *cells, bar in rows:
        print("  ".join([*map(str.rjust, cells, widths), bar]).rstrip())


def _bands(chances: Sequence[float]) -> Iterator[tuple[int, int]]:
    """The counts that are likely enough to show, joined into ranges when they are too many for a screen."""
    likely = [count for count, chance in enumerate(chances) if chance >= WORTH_A_ROW]
    step = (likely[-1] - likely[0]) // MOST_ROWS + 1
    for low in range(likely[0], likely[-1] + 1, step):
        yield low, min(low + step, len(chances)) - 1
