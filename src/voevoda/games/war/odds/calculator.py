"""The calculator's questions about a war, from a form to the answer in words."""

from math import sqrt
from typing import get_args

from voevoda.core.messages import Message, message
from voevoda.dice.pool import Tens
from voevoda.games.calculator import Calculator, Question
from voevoda.games.war.odds import questions
from voevoda.games.war.odds.questions import MOST_IN_BATTLE, Army, BattleOdds, ClashOdds
from voevoda.games.war.rules.state import HouseRules
from voevoda.games.war.rules.units import EQUIPMENT
from voevoda.locale import meaning
from voevoda.stats.answers import Answer, chart, fine
from voevoda.stats.arguments import Form

_SPECIALITIES = {"none": (), "both": ("command", "control")}


def _pool(form: Form) -> Answer:
    ticks = {name: form.tick(name) for name in ("ones_cancel", "willpower")}
    found = questions.pool(form["dice"], form["difficulty"], tens=form.get("tens"), **ticks)
    line = message("odds.pool", success=fine(found.success), botch=fine(found.botch), mean=found.mean)
    return Answer(found, [line], {"odds.head_successes": chart(found.successes)})


def _strike(form: Form) -> Answer:
    opposed, rules = not form.tick("unopposed"), form.under("rules")
    found = questions.strike(*_armies(form), opposed=opposed, willpower=_willpower(form), rules=rules)
    kills = message("odds.strike", some=fine(1 - found.kills[0]), all=fine(found.kills[-1]), mean=found.mean)
    return Answer(found, [kills, _criticals(found.criticals)], {"odds.head_kills": chart(found.kills)})


def _clash(form: Form) -> Answer:
    found = questions.clash(*_armies(form), willpower=_willpower(form), rules=form.under("rules"))
    both_stand = message("odds.both_stand", chance=fine(1 - sum(found.wins) - found.mutual))
    return _fighting(found, both_stand, _criticals(found.criticals))


def _battle(form: Form) -> Answer:
    return of_battle(questions.battle(*_armies(form), rules=form.under("rules")))


def of_battle(found: BattleOdds) -> Answer:
    if found.days is None:
        kind = "odds.stalemate" if found.runs is None else "odds.cut_off"
        answer = _fighting(found, message(kind, chance=fine(found.stalemate)))
    else:
        answer = _fighting(found, message("odds.days", days=found.days))
    if found.runs is not None:
        margin = round(100 / sqrt(found.runs))  # two standard errors, at their widest
        answer.lines.insert(0, message("odds.simulated", most=MOST_IN_BATTLE, runs=found.runs, margin=margin))
    return answer


def _armies(form: Form) -> tuple[Army, Army]:
    def army(side: str) -> Army:
        numbers = {name: form[f"{side}.{name}"] for name in ("units", "command", "control", *EQUIPMENT)}
        named = form.get(f"{side}.specialities", "none")
        return Army(**numbers, specialities=_SPECIALITIES.get(meaning("value", named, _SPECIALITIES) or "", named))

    return army("first"), army("second")


def _willpower(form: Form) -> tuple[bool, bool]:
    return form.tick("first.willpower"), form.tick("second.willpower")


def _criticals(chances: tuple[float, float]) -> Message:
    return message("odds.criticals", first=fine(chances[0]), second=fine(chances[1]))


def _fighting(found: BattleOdds | ClashOdds, *more: Message) -> Answer:
    outcome = message("odds.outcome", first=fine(found.wins[0]), second=fine(found.wins[1]), mutual=fine(found.mutual))
    losses = message("odds.mean_losses", first=found.mean_losses[0], second=found.mean_losses[1])
    charts = {"odds.head_first_losses": chart(found.losses[0]), "odds.head_second_losses": chart(found.losses[1])}
    return Answer(found, [outcome, *more, losses], charts)


_OF_DICE = ("difficulty", "ones_cancel", "tens")
CALCULATOR = Calculator(
    {
        "pool": Question(_pool),
        "strike": Question(_strike, (*_OF_DICE, "unopposed_criticals")),
        "clash": Question(_clash, (*_OF_DICE, "numbers", "losses")),
        "battle": Question(_battle, (*_OF_DICE, "losses")),
    },
    HouseRules(),
    {"equipment": EQUIPMENT, "tens": get_args(Tens), "specialities": ("none", "command", "control", "both")},
)
