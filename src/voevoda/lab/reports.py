"""Results in words and plain-text tables."""

from functools import partial
from itertools import accumulate

from voevoda.core.messages import message
from voevoda.lab.balancing import Balance
from voevoda.lab.charts import side_name
from voevoda.lab.sweeping import Sweep
from voevoda.locale import text
from voevoda.stats.estimates import STALEMATE, Estimate

BAR = 20


def percent(share: float, lang: str) -> str:
    """A chance that is not quite 0 or 1 is never rounded to it."""
    rounded = min(max(100 * share, 0.1), 99.9) if 0 < share < 1 else 100 * share
    return text("lab.percent", lang, value=_decimal(rounded, lang))


def of_estimate(estimate: Estimate, name: str, lang: str) -> str:
    say, side_of = partial(_say, lang), partial(side_name, estimate, lang=lang)
    rows = [[say(heading) for heading in ("side", "wins", "interval", "losses", "verdict")]]
    for side, verdict in estimate.verdicts.items():
        losses = _decimal(estimate.losses[side], lang)
        rows.append([side_of(side), *_chance(estimate, side, lang), losses, say(f"verdict_{verdict}")])
    lines = [say("title", name=name, runs=estimate.runs, seed=estimate.seed), ""]
    if estimate.game == "skirmish":
        lines += [say("for_the_heroes", verdict=say(f"verdict_{estimate.verdicts['heroes']}")), ""]
        rows = [row[:-1] for row in rows]
    lines += [*_table(rows), ""]
    if estimate.draws or estimate.stalemates:
        lines.append(
            say("undecided", draws=percent(estimate.draws, lang), stalemates=percent(estimate.stalemates, lang))
        )
    so_far = zip(estimate.lengths, accumulate(estimate.lengths.values()), strict=True)
    most = next(length for length, share in so_far if share >= 0.9)
    lines.append(say(f"lasts_{estimate.game}", mean=_decimal(estimate.length, lang), most=most))
    if estimate.down:
        lines.append(say("down", heroes=[f"{hero} {percent(share, lang)}" for hero, share in estimate.down.items()]))
    lines += ["", *_assumptions(estimate, lang), "", say("read_one")]
    for outcome, run in estimate.examples.items():
        how = f"example_{outcome}" if outcome in ("draw", STALEMATE) else "example_won"
        lines.append(say("example", seed=estimate.seed, run=run, outcome=say(how, side=side_of(outcome))))
    return "\n".join(lines)


def of_balance(found: Balance, lang: str, ink: str) -> str:
    say, estimate = partial(_say, lang), found.estimate
    got, interval = _chance(estimate, found.side, lang)
    answer = say(
        "answer_take" if found.take else "answer",
        count=found.count,
        name=found.name,
        side=side_name(estimate, found.side, lang),
        objective=found.take,
        days=found.days,
        got=got,
        interval=interval,
        wanted=percent(found.chance, lang),
    )
    rows = [[*(say(heading) for heading in ("count", "games", "wins", "interval")), ""]]
    for count, each in found.tried.items():
        rows.append([str(count), str(each.runs), *_chance(each, found.side, lang), _bar(each, found.side, ink)])
    lines = [answer, say("apply"), "", f"  {found.command}", "", *_table(rows), "", *_assumptions(estimate, lang)]
    return "\n".join([*lines, say("seed", seed=estimate.seed)])


def of_sweep(swept: Sweep, lang: str, ink: str) -> str:
    say, side, first = partial(_say, lang), swept.side, swept.cells[0][1]
    stalls = any(each.stalemates for _, each in swept.cells)
    headings = ["wins", "interval", f"length_{first.game}", *["stalemates"] * stalls]
    rows = [[*swept.varied, *map(say, headings), ""]]
    for settings, each in swept.cells:
        numbers = [*_chance(each, side, lang), _decimal(each.length, lang), *[percent(each.stalemates, lang)] * stalls]
        rows.append([*settings, *numbers, _bar(each, side, ink)])
    title = say("chart_title", side=side_name(first, side, lang), runs=first.runs)
    return "\n".join([title, "", *_table(rows), "", *_assumptions(first, lang), say("seed", seed=first.seed)])


def _say(lang: str, key: str, /, **facts: object) -> str:
    return text(f"lab.{key}", lang, **facts)


def _decimal(number: float, lang: str) -> str:
    return f"{number:.1f}".replace(".", text("lab.decimal_mark", lang))


def _chance(estimate: Estimate, side: str, lang: str) -> list[str]:
    return [percent(estimate.wins[side], lang), "–".join(percent(end, lang) for end in estimate.intervals[side])]


def _bar(estimate: Estimate, side: str, ink: str) -> str:
    return (ink * round(BAR * estimate.wins[side])).ljust(BAR, "·")


def _assumptions(estimate: Estimate, lang: str) -> list[str]:
    lines = [_say(lang, "assumed")]
    for tactic in dict.fromkeys(estimate.tactics.values()):
        sides = [side_name(estimate, side, lang) for side, own in estimate.tactics.items() if own == tactic]
        lines.append(_say(lang, "tactic", sides=sides, tactic=tactic, about=message(f"tactics.about_{tactic}")))
    return [*lines, _say(lang, f"caveat_{estimate.game}")]


def _table(rows: list[list[str]]) -> list[str]:
    """The first column is set left, and the numbers right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]).rstrip() for row in rows]
