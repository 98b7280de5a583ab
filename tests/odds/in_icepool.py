"""The war's dice in icepool's exact fractions, written from the rules text and sharing no code with Voevoda."""

from functools import cache

import icepool
from icepool import Die, d10


@cache
def pool(dice, difficulty, ones_cancel=True, tens=None, willpower=False):
    def worth(face, cancels):
        return (face >= difficulty) - (face == 1 and cancels)

    ten = Die([2 if tens == "double" else 1])
    if tens in ("reroll", "reroll_safe"):
        for _ in range(15):
            ten = 1 + Die([*(worth(face, ones_cancel and tens == "reroll") for face in range(1, 10)), ten])
    die = d10.map(lambda face: ten if face == 10 else worth(face, ones_cancel))
    return (dice @ die).clip(0, None) + willpower


def battle(first, second):
    """Under the default rules: (first's units, second's units) when a side is gone."""

    @cache
    def strike(by, on, strikers, targets, opposed):
        bonus = 0 if strikers <= targets else min(3, strikers // targets)

        def outcome(command, control):
            kills = pool(command - control + strikers, 7 - by.weapons) if command > control else Die([0])
            earned = command >= 4 and 2 * control <= command, control >= 4 and 2 * command <= control
            return kills.map(lambda count: (min(count, targets), *earned))

        control = pool(on.control, 7 - on.comms) if opposed else Die([0])
        return icepool.map(outcome, pool(by.command + bonus, 7 - by.transport), control).simplify()

    @cache
    def extra(firsts, seconds, first_may, second_may):
        if not firsts or not seconds:
            return Die([(firsts, seconds)])
        there = strike(first, second, firsts, seconds, second_may).marginals[0] if first_may else 0
        back = strike(second, first, seconds, firsts, first_may).marginals[0] if second_may else 0
        return icepool.map(lambda kills, losses: (firsts - losses, seconds - kills), there, back)

    def day(firsts, seconds):
        if not firsts or not seconds:
            return firsts, seconds
        main = icepool.map(
            lambda there, back: (firsts - back[0], seconds - there[0], there[1] or back[2], there[2] or back[1]),
            strike(first, second, firsts, seconds, True),
            strike(second, first, seconds, firsts, True),
            star=False,
        )
        return main.map(extra, star=True).simplify()

    return Die([(first.units, second.units)]).map(day, star=True, repeat="inf")
