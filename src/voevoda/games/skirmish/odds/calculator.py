"""The calculator's questions about a skirmish, from a form to the answer in words."""

from typing import get_args

from voevoda.core.messages import message
from voevoda.games.calculator import Calculator, Question
from voevoda.games.skirmish.odds import questions
from voevoda.games.skirmish.rules.fight import HouseRules
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Armour
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS
from voevoda.stats.answers import Answer, chart, fine
from voevoda.stats.arguments import Form


def _check(form: Form) -> Answer:
    found = questions.check(
        form["skill"], form["against"], conditions=form["conditions"], group=form["group"], rules=form.under("rules")
    )
    trouble = fine(1 - found.complications[0])
    line = message("odds.check", success=fine(found.success), mean=found.mean, complication=trouble)
    return Answer(found, [line], {"odds.head_successes": chart(found.successes)}, [message("odds.reconstruction")])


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
    offhand, rules = form.tick("offhand"), form.under("rules")
    found = questions.attack(attacker, target, guard=form["guard"], offhand=offhand, extra=form["extra"], rules=rules)

    on_mooks = "count" in target
    kind, heading = ("odds.attack_mooks", "odds.head_felled") if on_mooks else ("odds.attack_key", "odds.head_wounds")
    lines = [
        message(kind, some=fine(found.success), all=fine(found.harm[-1]), mean=found.mean),
        message("odds.attack_reaches", chance=fine(found.through_armour)),
    ]
    notes = [message("odds.assumes_spending"), message("odds.reconstruction")]
    return Answer(found, lines, {heading: chart(found.harm)}, notes)


CALCULATOR = Calculator(
    {
        "check": Question(_check, ("check_dice", "success_on", "complication_on", "condition_cap")),
        "interrupt": Question(_interrupt),
        "attack": Question(_attack, ("check_dice", "success_on", "pierce")),
    },
    HouseRules(),
    {"weapons": list(STOCK_WEAPONS), "armours": get_args(Armour), "most_wounds": DOWN_AT - 1},
)
