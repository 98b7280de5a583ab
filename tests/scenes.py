"""Random places, traits, clocks and checks for a skirmish, and the commands that go with them. See `playing`."""

from voevoda.core.names import quote

PLACES = ("Courtyard", "Чердак", "Old Belfry")
CLOCKS = ("Pursuit", "Обряд")
CHECKS = (
    "pool",
    "2d6",
    {"dice": "skill + 1", "sides": 10, "keep": 3, "success_on": "opposition + 3", "complication_on": 2, "add": 1},
    {
        "dice": 1,
        "sides": 20,
        "add": "skill + group - opposition",
        "every": 3,
        "bands": [{"complications": 1}, {"from": 8, "successes": 2}],
    },
)
TRAITS = (
    {"name": "Buckler", "defence": 1},
    {"name": "Ярость", "when": "wounded", "damage": 1, "dares": 1},
    {"name": "Second Wind", "successes": 2, "uses": 2},
    {"name": "Whetstone", "when": "melee", "piercing": 1, "damage": 1, "uses": 1},
    {"name": "Reflexes", "interrupt": 1},
    {"name": "Candles", "uses": 3},
)
WEAPONS = (
    {"name": "sling", "damage": "1d8", "ranged": True},
    {"name": "spike", "damage": 4, "properties": [{"name": "Barbs", "successes": 1, "uses": 1}]},
)


def dressed(rng, scenario):
    """A plain skirmish, made a scene."""
    places = list(PLACES[: rng.randint(1, 3)])
    for fighter in scenario["heroes"] + scenario["allies"] + scenario["foes"]:
        fighter["at"] = rng.choice(places)
        fighter["gear"] = rng.sample(TRAITS, rng.randint(0, 2))
        fighter["weapons"] += rng.sample(WEAPONS, rng.randint(0, 1))
    if rng.random() < 0.5:
        scenario["rules"].pop("check_dice", None)
        scenario["rules"]["check"] = rng.choice(CHECKS)
    return scenario | {
        "opening": rng.choice(["calm", "rounds"]),
        "places": [
            {"name": name, "effort": rng.randint(0, 2), "gives": rng.choice([None, "hidden"])} for name in places
        ],
        "clocks": [
            {"name": CLOCKS[0], "size": 6, "skill": "athletics", "vs": 1, "at": rng.choice(places), "wins": "heroes"},
            {"name": CLOCKS[1], "size": 8, "wins": rng.choice([None, "foes"]), "secret": rng.random() < 0.5},
        ],
    }


def attempt(rng, view):
    """A command of the scene, and the hero whose it is, if any."""
    names = list(view["fighters"])
    name = view["turn"]["actor"] if view["turn"] and rng.random() < 0.8 else rng.choice(names)
    one, other, n = quote(name), quote(rng.choice(names)), rng.randint(1, 3)
    place, clock = quote(rng.choice(PLACES)), quote(rng.choice(CLOCKS))
    trait = quote(rng.choice([each["name"] for each in view["fighters"][name]["traits"]] or ["Barbs"]))
    settings = rng.choice(["", "jams", "own -1 ends end of turn", "attacks 1 jams ends start of turn"])
    own = [
        *(f"check athletics vs {n}", f"check might vs {other} grace saying hah", "karma", "dare", "steady", "say hush"),
        *(f"move to {place}", f"defend for {place}", f"defend for {other}", f"advance {clock}", "shed tangled"),
        *(f"mark {other} tangled {settings} for {price}" for price in ("success", "complication")),
        *(f"use {trait}", f"break {one} {trait} for complication", "withdraw", "strike", "quick steady", "roll 2d8"),
        "jot a debt",
    ]
    if rng.random() < 0.55:
        return f"{one}: {rng.choice(own)}", name if view["fighters"][name]["role"] == "hero" else None
    overrides = [
        *(f"mark {other} tangled {settings}", f"mark {other} tangled for drama", f"set {other} at {place}"),
        *(f"break {one} {trait}", f"mend {one} {trait}", f"remove {one} {trait}", f"set {one} uses {trait} {n}"),
        *(
            f"declare {one} defend for {place}",
            f"declare {one} defend for {other}",
            f"{one}: advance {clock} for complication",
        ),
        *(
            f"set {clock} filled {n}",
            f"hide {clock}",
            f"reveal {clock}",
            f"remove {clock}",
            f"add clock {clock} size 4",
        ),
        *(f"remove {place}", f"add place {place} effort 1 gives prone", f"set {place} effort {n}"),
        *(f"rename {place} to {quote(rng.choice(PLACES))}", f"rename {one} to Nemo", "rename Nemo to Quidam publicly"),
        *("calm they parley", "rest", "end round", "ask all perception vs 2", "allow", "deny", "set game check pool"),
        *(f"add gear {one} Buckler defence 1", f"drama special by {one} vs {other} spits", "roll 1d100 secretly"),
    ]
    return rng.choice(overrides), None
