"""How fast the exact odds are, beside icepool in one process. Run as `python benchmarks/odds.py`.

Every timing is of processor time, and starts with every cache empty. The exit code is 1 when a target is missed.
"""

import runpy
import statistics
import sys
import time
from pathlib import Path

from voevoda import GM, Seat, odds
from voevoda.games import scenarios
from voevoda.games.skirmish.odds.previews import attack_odds
from voevoda.games.skirmish.rules.formula import PRESETS
from voevoda.games.war.odds.previews import order_odds
from voevoda.games.war.rules.state import Order
from voevoda.games.war.rules.units import muster

IN_ICEPOOL = runpy.run_path(str(Path(__file__).parent.parent / "tests" / "odds" / "in_icepool.py"))


def forget():
    for name, module in list(sys.modules.items()):
        if name.startswith("voevoda.") and ".odds." in name:
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


def timed(question, times):
    """The median time in milliseconds, and the answer."""
    taken = []
    for _ in range(times):
        forget()
        start = time.process_time()
        answer = question()
        taken.append(1000 * (time.process_time() - start))
    return statistics.median(taken), answer


def armies(units):
    return odds.Army(units, command=7, control=6), odds.Army(units, command=6, control=7)


def war_with(kind, units, losses):
    """Two sides of this many units each, with specialities, mixed equipment and some veils, and one order given."""

    def side(name, at):
        commander = {"command": 9, "control": 8, "specialities": ["command", "control"]}
        forces = [{"name": f"{name}{n}", "units": units // 2, "dice": 3, "at": at, "weapons": 2 * n} for n in (0, 1)]
        return {"name": name, "commander": commander, "forces": forces}

    sides = [side("Blue", "Far" if kind == "intercept" else "Field"), side("Red", "Field")]
    hill = {"name": "Hill", "kind": "point", "at": "Field", "holder": "Red" if kind == "defend" else "Blue"}
    sheet = {"game": "war", "fronts": ["Field", "Far"], "sides": sides, "objectives": [hill]}
    war = scenarios.read_data(sheet | {"rules": {"losses": losses}}).set_up()
    war.window = {"attack": "battle", "seize": "extra"}.get(kind, "march")
    for unit in war.units():
        unit.extra = kind == "seize"
    for unit in list(war.units("Red"))[:10]:
        unit.veiled_on = war.day
    order = Order(kind, "Field", muster(war.units("Red")), "Hill", "Blue", muster(war.forces["Blue1"].units.values()))
    war.sides["Red"].orders.append(order)
    return war


def slowest_order(units):
    wars = [
        war_with(kind, units, losses)
        for kind in ("attack", "seize", "assault", "defend", "intercept")
        for losses in ("simultaneous", "sequential")
    ]
    return max(timed(lambda war=war: order_odds(war, Seat("Red"), "Red"), 9)[0] for war in wars)


def slowest_attack(mooks, check):
    hero = {"name": "Arn", "fighting": 4, "might": 3, "grace": 2, "weapons": ["pistol"], "armour": "light"}
    horde = {"rank": 2, "toughness": 3, "damage": "1d6-1", "count": mooks}
    sheet = {"heroes": [hero], "allies": [horde | {"name": "Levy"}], "foes": [horde | {"name": "Horde"}]}
    fight = scenarios.read_data({"game": "skirmish", "rules": {"check": check}} | sheet).set_up()
    pairs = ("Arn", "Horde"), ("Horde", "Arn"), ("Horde", "Levy")
    return max(timed(lambda pair=pair: attack_odds(fight, GM, pair[0], pair[1:])["chance"], 9)[0] for pair in pairs)


def main():
    theirs, ends = timed(lambda: IN_ICEPOOL["battle"](*armies(8)), 1)
    ours, found = timed(lambda: odds.battle(*armies(8)), 21)
    gap = abs(found.wins[0] - float(1 - ends.marginals[0].probability(0)))
    print(f"8 v 8 to the finish: icepool {theirs:.0f} ms, Voevoda {ours:.1f} ms; they differ by {gap:.0e}")
    met = [gap < 1e-9, theirs / ours >= 300]
    print(f"  {theirs / ours:.0f} times faster (target: 300)")
    for what, taken, target in [
        ("100 v 100 to the finish", timed(lambda: odds.battle(*armies(100)), 5)[0], 1000),
        ("beside an order, 20 v 20", slowest_order(20), 20),
        ("beside an order, 300 v 300", slowest_order(300), 20),
        *(
            (f"beside an attack, groups of {mooks}, {check}", slowest_attack(mooks, check), 20)
            for mooks in (7, 300)
            for check in PRESETS
        ),
    ]:
        met.append(taken < target)
        print(f"{what}: {taken:.1f} ms (target: {target})")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
