"""Each tactic against random legal play, on an even field: python benchmarks/tactics.py [RUNS]

Both sides are alike, and each tactic plays half of its games from either seat. In the example `strait` the
default tactic takes each of the three seats in turn, against two random sides.
"""

import sys

from voevoda import lab
from voevoda.games.skirmish import tactics as skirmish
from voevoda.games.war import tactics as war


def band(prefix):
    return [
        {"name": f"{prefix}1", "fighting": 4, "might": 3, "grace": 2, "weapons": ["long sword"], "armour": "light"},
        {"name": f"{prefix}2", "fighting": 3, "might": 2, "grace": 4, "weapons": ["short sword"]},
        {"name": f"{prefix}3", "fighting": 3, "might": 3, "grace": 3, "weapons": ["two-handed weapon"]},
        {"name": f"{prefix}4", "fighting": 2, "might": 2, "grace": 3, "weapons": ["pistol"]},
    ]


def army(name):
    forces = [{"name": f"{name} {kind}", "units": 6, "dice": 5, "at": f"{name} camp"} for kind in ("horse", "foot")]
    return {"name": name, "commander": {"command": 6, "control": 6}, "forces": forces}


FIGHT = {"game": "skirmish", "rules": {"drama_points": 0}, "heroes": band("H"), "foes": band("F")}
WAR = {
    "game": "war",
    "fronts": ["East camp", "Ford", "Hill", "West camp"],
    "sides": [army("East"), army("West")],
    "objectives": [
        {"name": "East keep", "at": "East camp", "holder": "East"},
        {"name": "West keep", "at": "West camp", "holder": "West"},
        {"name": "Mill", "at": "Ford"},
        {"name": "Tower", "at": "Hill", "reward": "control"},
    ],
}
ROADS = [["East camp", "Ford"], ["East camp", "Hill"], ["West camp", "Ford"], ["West camp", "Hill"]]
FIELDS = [
    ("skirmish", FIGHT, ("heroes", "foes"), skirmish.TACTICS),
    ("war", WAR, ("East", "West"), war.TACTICS),
    ("war, roads and fog", WAR | {"roads": ROADS, "rules": {"fog": True}}, ("East", "West"), war.TACTICS),
]


def main(runs):
    with lab.all_cores() as pool:
        for title, field, sides, tactics in FIELDS:
            for tactic in [each for each in tactics if each != "random"]:
                wins = stalemates = 0
                for own, other in sides, sides[::-1]:
                    seats = {own: tactic, other: "random"}
                    estimate = lab.simulate(field, runs // 2, seed=1, tactics=seats, executor=pool)
                    wins += estimate.wins[own] / 2
                    stalemates += estimate.stalemates / 2
                print(f"{title:20} {tactic:10} wins {wins:6.1%}   stalemates {stalemates:5.1%}")
        sides = "Technocracy", "Traditions", "Nephandi"
        for own in sides:
            seats = {side: "random" for side in sides if side != own}
            wins = lab.simulate("strait", runs // 2, seed=1, tactics=seats, executor=pool).wins[own]
            print(f"{'strait':20} {own:12} wins {wins:6.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000)
