"""The lab's results, in words and tables."""

from functools import partial
from itertools import accumulate

from voevoda.cli.app import bar, lang, print_table, words
from voevoda.core.messages import Message, message
from voevoda.lab import Balance, Estimate, Sweep
from voevoda.lab.charts import side_name
from voevoda.lab.positions import lab_of
from voevoda.locale import say
from voevoda.stats.estimates import STALEMATE
from voevoda.stats.figures import percent


def print_estimate(estimate: Estimate, name: str) -> None:
    side_of, party = partial(side_name, estimate, lang=lang()), lab_of(estimate.game).party
    print(_say("title", name=name, game=estimate.game, runs=estimate.runs), end="\n\n")
    if party:
        print(_say("for_the_heroes", verdict=_say(f"verdict_{estimate.verdicts[party]}")), end="\n\n")
    headings = ["side", "wins", "interval", "losses", *([] if party else ["verdict"])]
    rows = [
        [side_of(side), *_chance(estimate, side), _say("tenths", value=estimate.losses[side]), _say(f"verdict_{word}")]
        for side, word in estimate.verdicts.items()
    ]
    print_table(list(map(_say, headings)), (row[: len(headings)] for row in rows))
    print()
    if estimate.draws or estimate.stalemates:
        print(_say("undecided", draws=_percent(estimate.draws), stalemates=_percent(estimate.stalemates)))
    so_far = zip(estimate.lengths, accumulate(estimate.lengths.values()), strict=True)
    most = next(length for length, share in so_far if share >= 0.9)
    print(_say(f"lasts_{estimate.game}", mean=estimate.length, most=most))
    if estimate.down:
        print(_say("down", heroes=[f"{hero} {_percent(share)}" for hero, share in estimate.down.items()]))
    _print_assumptions(estimate)
    print("", _say("read_one"), sep="\n")
    for outcome, run in estimate.examples.items():
        how = f"example_{outcome}" if outcome in ("draw", STALEMATE) else "example_won"
        print(_say("example", seed=estimate.seed, run=run, outcome=_say(how, side=side_of(outcome))))


def print_balance(found: Balance) -> None:
    estimate, side = found.estimate, found.side
    got, interval = _chance(estimate, side)
    answer = _say(
        "answer_take" if found.take else "answer",
        count=found.count,
        name=found.name,
        side=side_name(estimate, side, lang()),
        objective=found.take,
        days=found.days,
        got=got,
        interval=interval,
        wanted=_percent(found.chance),
    )
    print(answer, _say("apply"), "", f"  {found.command}", "", sep="\n")
    print_table(
        [*map(_say, ("count", "games", "wins", "interval")), ""],
        (
            [str(count), str(each.runs), *_chance(each, side), bar(each.wins[side])]
            for count, each in found.tried.items()
        ),
    )
    _print_assumptions(estimate)
    print(_say("seed", seed=estimate.seed))


def print_sweep(swept: Sweep) -> None:
    side, first = swept.side, swept.cells[0][1]
    stalls = any(each.stalemates for _, each in swept.cells)
    headings = ["wins", "interval", f"length_{first.game}", *["stalemates"] * stalls]
    rows = []
    for settings, each in swept.cells:
        numbers = [*_chance(each, side), _say("tenths", value=each.length), *[_percent(each.stalemates)] * stalls]
        rows.append([*settings, *numbers, bar(each.wins[side])])
    print(_say("chart_title", side=side_name(first, side, lang()), game=first.game, runs=first.runs), end="\n\n")
    print_table([*swept.varied, *map(_say, headings), ""], rows)
    _print_assumptions(first, swept.notes())
    print(_say("seed", seed=first.seed))


def _say(key: str, /, **facts: object) -> str:
    return words(f"lab.{key}", **facts)


def _percent(share: float) -> str:
    return say(percent(share, tenths=True), lang())


def _chance(estimate: Estimate, side: str) -> list[str]:
    return [_percent(estimate.wins[side]), "–".join(map(_percent, estimate.intervals[side]))]


def _print_assumptions(estimate: Estimate, notes: list[Message] | None = None) -> None:
    print("", _say("assumed"), sep="\n")
    for tactic in dict.fromkeys(estimate.tactics.values()):
        sides = [side_name(estimate, side, lang()) for side, own in estimate.tactics.items() if own == tactic]
        print(_say("tactic", sides=sides, tactic=tactic, about=message(f"tactics.about_{tactic}")))
    for note in notes or estimate.notes:
        print(say(note, lang()))
