"""The jobs that the lab's pages give to a worker, which so never has to import the server."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from voevoda.core.errors import Unreadable
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.lab import replay
from voevoda.lab.trials import State
from voevoda.locale import say

if TYPE_CHECKING:
    from voevoda.odds.answers import Answer

_HEADINGS = ("skirmish.round", "skirmish.outcome", "war.day", "war.won", "lab.cut_off")


def story(state: State, run: int, seed: int, tactics: dict[str, str], lang: str) -> list[tuple[bool, str]]:
    """Each line of one run, and whether it is a heading."""
    events = replay(state, run, seed=seed, tactics=tactics)
    return [(event.kind in _HEADINGS, say(event, lang)) for event in events]


def calculate(question: str, form: Mapping[str, str]) -> dict[str, Any]:
    """The calculator's answer as plain data, so that the server need not load NumPy to read it."""
    answer = _answer(question, form)
    charts = {heading: [row._asdict() for row in rows] for heading, rows in answer.charts.items()}
    return {"lines": answer.lines, "charts": charts, "notes": answer.notes}


def _answer(question: str, form: Mapping[str, str]) -> "Answer":
    """The odds read each value as it was typed, and refuse what is wrong or missing."""
    from voevoda import odds
    from voevoda.odds import answers

    def typed(name: str) -> Any:
        if name not in form:
            raise Unreadable("forecast.fill_in")
        return form[name]

    def under(prefix: str) -> dict[str, Any]:
        return {name.removeprefix(prefix): value for name, value in form.items() if name.startswith(prefix)}

    def army(side: str) -> odds.Army:
        numbers = {name: typed(f"{side}.{name}") for name in ("units", "command", "control", *EQUIPMENT)}
        return odds.Army(**numbers, specialities=list(under(f"{side}.speciality.")))

    rules, willpower = under("rules."), ("first.willpower" in form, "second.willpower" in form)
    match question:
        case "pool":
            ticks = {name: name in form for name in ("ones_cancel", "willpower")}
            return answers.pool(odds.pool(typed("dice"), typed("difficulty"), tens=form.get("tens"), **ticks))
        case "strike":
            opposed = "unopposed" not in form
            return answers.strike(
                odds.strike(army("first"), army("second"), opposed=opposed, willpower=willpower, rules=rules)
            )
        case "clash":
            return answers.clash(odds.clash(army("first"), army("second"), willpower=willpower, rules=rules))
        case "battle":
            return answers.battle(odds.battle(army("first"), army("second"), rules=rules))
        case "check":
            helps = {name: typed(name) for name in ("conditions", "group")}
            return answers.check(odds.check(typed("skill"), typed("against"), rules=rules, **helps))
        case "interrupt":
            held = "held" in form
            return answers.interrupt(odds.interrupt(typed("grace"), typed("against"), held=held), held=held)
    weapon = {"name": typed("weapon")} | under("weapon.")
    attacker = {"fighting": typed("fighting"), "weapons": [weapon]} | under("attacker.")
    target = {name: typed(name) for name in ("defence", "toughness", "armour")} | under("target.")
    for fighter, rank in (attacker, "fighting"), (target, "defence"):
        if "count" in fighter:
            fighter["rank"] = fighter[rank]
    found = odds.attack(
        attacker, target, guard=typed("guard"), offhand="offhand" in form, extra=typed("extra"), rules=rules
    )
    return answers.attack(found, on_mooks="count" in target)
