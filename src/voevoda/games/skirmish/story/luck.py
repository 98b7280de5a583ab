"""A fight's rolls, each with the chances that it had."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from voevoda.core.errors import Illegal
from voevoda.core.messages import Event, Facts
from voevoda.games.skirmish.rules.formula import Roll, reconstruction
from voevoda.games.skirmish.shown import SkirmishView
from voevoda.games.story import Throw
from voevoda.locale import text

_SUMMED = {"skirmish.hit": "damage", "skirmish.tie_won": "ties", "skirmish.tie_lost": "ties"}


def throws(told: Sequence[Event], view: SkirmishView, lang: str) -> Iterator[Throw]:
    heroes = {name for name, fighter in view["fighters"].items() if fighter["role"] == "hero"}
    heroes |= {each.facts["who"] for each in told if each.kind == "skirmish.joined" and each.facts["role"] == "hero"}
    party, gm = text("chronicle.all_heroes", lang), text("chronicle.gm", lang)
    for event, following in zip(told, [*told[1:], Event("")], strict=False):
        facts = event.facts
        if not (faces := facts.get("faces")):
            continue
        who = (party, facts["who"]) if facts["who"] in heroes else (gm,)
        if event.kind in _SUMMED:
            sides = facts.get("sides", 6)
            yield Throw(who, _SUMMED[event.kind], sum(faces), (0.0, *[1 / sides] * sides), len(faces))
        elif event.kind == "skirmish.check" and (roll := _roll(facts, following)):
            with suppress(Illegal):  # too many dice for exact odds
                yield from _of_check(who, roll, faces)


def _roll(check: Facts, reckoning: Event) -> Roll | None:
    """A table's own roll is told with the working, so a seat that may not see that cannot judge it."""
    if check["success_on"] is not None:
        return reconstruction(len(check["faces"]), check["success_on"], check["complication_on"]).roll(0, 0)
    return Roll.of(told) if reckoning.kind == "skirmish.reckoning" and (told := reckoning.facts["roll"]) else None


def _of_check(who: tuple[str, ...], roll: Roll, faces: list[int]) -> list[Throw]:
    from voevoda.games.skirmish.odds import checks  # NumPy is slow to import

    roll = roll if roll.bands else replace(roll, add=0)  # what is added to successes is no luck
    successes, complications = roll.read(faces)
    return [
        Throw(who, "successes", successes, tuple(checks.successes(roll).tolist())),
        Throw(who, "complications", complications, tuple(checks.complications(roll).tolist())),
    ]
