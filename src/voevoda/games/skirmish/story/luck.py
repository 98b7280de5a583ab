"""A fight's rolls, each with the chances that it had."""

from collections.abc import Iterator, Sequence

from voevoda.core.messages import Event
from voevoda.games.skirmish.rules import formula
from voevoda.games.skirmish.shown import SkirmishView
from voevoda.games.story import Throw
from voevoda.locale import text

_D6 = (0.0, *[1 / 6] * 6)


def throws(told: Sequence[Event], view: SkirmishView, lang: str) -> Iterator[Throw]:
    heroes = {name for name, fighter in view["fighters"].items() if fighter["role"] == "hero"}
    party, gm = text("chronicle.all_heroes", lang), text("chronicle.gm", lang)
    for event in told:
        facts = event.facts
        if not (event.kind.startswith("skirmish.") and (faces := facts.get("faces"))):
            continue
        who = (party, facts["who"]) if facts["who"] in heroes else (gm,)
        if event.kind == "skirmish.check":
            roll = formula.reconstruction(len(faces), facts["success_on"], facts["complication_on"]).roll(0, 0)
            for measure, counts in ("successes", roll.succeeds), ("complications", roll.complicates):
                chance = sum(map(counts, range(1, roll.sides + 1))) / roll.sides
                yield Throw(who, measure, sum(map(counts, faces)), (1 - chance, chance), len(faces))
        else:
            yield Throw(who, "damage" if event.kind == "skirmish.hit" else "ties", sum(faces), _D6, len(faces))
