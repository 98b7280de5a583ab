"""Small games for the lab's tests."""


def fighter(name, **own):
    return {"name": name, "fighting": 3, "might": 2, "grace": 2, "weapons": ["long sword"]} | own


def mooks(name="Marked", count=5, **own):
    return {"name": name, "count": count, "rank": 2, "toughness": 3, "damage": "1d6-1"} | own


def skirmish(heroes=None, foes=None, **more):
    heroes = heroes or [fighter("Arn"), fighter("Bea", grace=4)]
    return {"game": "skirmish", "heroes": heroes, "foes": foes or [mooks()]} | more


def side(name, *forces, **more):
    listed = [{"name": force, "units": units, "dice": 5, "at": at} for force, units, at in forces]
    return {"name": name, "commander": {"command": 6, "control": 6}, "forces": listed} | more


def war(east=6, west=6, **more):
    return {
        "game": "war",
        "fronts": ["Camp", "Ford", "Hill"],
        "sides": [side("East", ("Marines", east, "Camp")), side("West", ("Monks", west, "Hill"))],
        "objectives": [{"name": "Spring", "kind": "node", "at": "Hill", "holder": "West"}],
    } | more


def kinds(events):
    return [event.kind.partition(".")[2] for event in events]
