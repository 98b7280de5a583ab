"""The calculator's questions about a skirmish, from a form to the answer in words."""

from typing import get_args

from voevoda.core.messages import Message, message
from voevoda.games.calculator import Calculator, Question
from voevoda.games.skirmish.odds import questions
from voevoda.games.skirmish.rules.fight import RECONSTRUCTION_SWITCHES, HouseRules
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Armour
from voevoda.games.skirmish.rules.formula import PRESETS
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.games.skirmish.wording import check_in_words
from voevoda.sheets.source import parse_yaml
from voevoda.stats.answers import Answer, chart, fine
from voevoda.stats.arguments import Form, reading


def _check(form: Form) -> Answer:
    rules = _rules(form)
    found = questions.check(
        form["skill"], form["against"], conditions=form["conditions"], group=form["group"], rules=rules
    )
    trouble = fine(1 - found.complications[0])
    line = message("odds.check", success=fine(found.success), mean=found.mean, complication=trouble)
    return Answer(found, [line], {"odds.head_successes": chart(found.successes)}, [_basis(rules)])


def _interrupt(form: Form) -> Answer:
    held = form.tick("held")
    chance = questions.interrupt(form["grace"], form["against"], held=held)
    why = "held" if held else "faster" if chance == 1 else "tie" if chance else "slower"
    return Answer(chance, [message(f"odds.interrupt_{why}", chance=fine(chance))])


def _attack(form: Form) -> Answer:
    weapon = {"name": form["weapon"]} | form.under("weapon")
    attacker = {"fighting": form["fighting"], "weapons": [weapon]} | form.under("attacker")
    target = {name: form[name] for name in ("defence", "toughness", "armour")} | form.under("target")
    for fighter, rank in (attacker, "fighting"), (target, "defence"):
        if "count" in fighter:
            fighter["rank"] = fighter[rank]
    offhand, rules = form.tick("offhand"), _rules(form)
    found = questions.attack(attacker, target, guard=form["guard"], offhand=offhand, extra=form["extra"], rules=rules)

    on_mooks = "count" in target
    kind, heading = ("odds.attack_mooks", "odds.head_felled") if on_mooks else ("odds.attack_key", "odds.head_wounds")
    lines = [
        message(kind, some=fine(found.success), all=fine(found.harm[-1]), mean=found.mean),
        message("odds.attack_reaches", chance=fine(found.through_armour)),
    ]
    notes = [message("odds.assumes_spending"), _basis(rules)]
    return Answer(found, lines, {heading: chart(found.harm)}, notes)


def _rules(form: Form) -> dict[str, object]:
    """The check is a preset's name, or is written in full, in braces."""
    rules = form.under("rules")
    if (written := form.get("check_in_full") or form.get("check")) is not None:
        rules["check"] = written
    for name, value in rules.items():
        if isinstance(value, str) and value.lstrip().startswith("{"):
            with reading("check"):
                rules[name] = parse_yaml(value)
    if "check" in rules:  # a page sends the reconstruction's switches whichever check is chosen
        usual = {name: str(getattr(HouseRules(), name)) for name in RECONSTRUCTION_SWITCHES}
        rules = {name: value for name, value in rules.items() if name not in usual or value != usual[name]}
        if rules["check"] == "reconstruction":
            del rules["check"]
    return rules


def _basis(rules: dict[str, object]) -> Message:
    own = questions.house_rules(rules).check
    return message("odds.reconstruction") if own is None else message("odds.by_check", check=check_in_words(own))


CALCULATOR = Calculator(
    {
        "check": Question(_check, ("check_dice", "success_on", "complication_on", "condition_cap")),
        "interrupt": Question(_interrupt),
        "attack": Question(_attack, ("check_dice", "success_on", "pierce")),
    },
    HouseRules(),
    {"checks": list(PRESETS), "weapons": list(STOCK_WEAPONS), "armours": get_args(Armour), "most_wounds": DOWN_AT - 1},
)
