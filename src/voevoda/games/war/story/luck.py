"""A war's rolls, each with the chances that it had."""

from collections.abc import Iterator, Sequence

from voevoda.core.messages import Event
from voevoda.dice.pool import Pool
from voevoda.games.story import Throw
from voevoda.games.war.view import WarView


def throws(told: Sequence[Event], view: WarView, lang: str) -> Iterator[Throw]:
    from voevoda.games.war.odds import pools  # NumPy is slow to import

    for facts in (event.facts for event in told if event.kind == "war.roll" and event.facts["dice"]):
        pool = Pool(facts["dice"], facts["difficulty"], facts["ones_cancel"], facts["tens"], facts["willpower"])
        chances = tuple(pools.successes(pool).tolist())
        for measure in "all", "damage_pool" if facts["roll"] == "damage" else facts["roll"]:
            yield Throw((facts["side"],), measure, facts["successes"], chances)
