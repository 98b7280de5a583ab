"""Random scenarios, and random commands to play them with. The same `random.Random` gives the same ones.

- `offered` is a step that the view offers, and must be accepted.
- `attempt` is a well-formed order or override, which the rules may refuse.
- `garbled` is what a slip of the finger makes of a command.
"""

import scenes

from voevoda import GM, Seat, VoevodaError
from voevoda.core.names import quote
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS

# No name is part of another, or of any word that the product says, so that finding one in a text is proof.
HEROES = ("Arnulf", "Беата", "Old Kirill")
FOES = ("Ghouls", "Кадавр", "Pale Riders", "Zorak")
NEWCOMERS = ("Wraith", "Упыри", "Late Guest")
SIDES = ("Unionists", "Совет", "Night Cult", "Rebels")
FRONTS = ("Harbour", "Долина", "High Pass", "Marsh")
FORCES = ("Marines", "Монахи", "Iron Guard", "Cyborgs", "Witches", "Militia", "Drones", "Ополчение")
OBJECTIVES = ("Spring", "Мельница", "Radar Mast", "Viaduct")
TAGS = (*STOCK_CONDITIONS, "soaked")
JUNK = (
    *"\"«»“[]{}#,:+-=/?\\'%\t\x00\ud800²٣",
    *("[]", "[=]", "[0]", "[7]", "[=999999]", "[=1/999999]", "[?]", "[1 1 1]", "{name: x}", "{a: &a [*a]}", "{: }"),
    *("0", "-1", "99", "1e9", "1" * 5000, "#1-999999999", "#3-1", "none", "with", "to", "from", "game", "anyway"),
    *('""', "{0}", "ё", "я" * 300),
)


def some(rng, **choices):
    """A random few of these keys, each with one of its values."""
    return {key: rng.choice(values) for key, values in choices.items() if rng.random() < 0.3}


def fighter(rng, name, role):
    sheet = {"name": name, "weapons": rng.sample(sorted(STOCK_WEAPONS), rng.randint(0, 2))}
    if role != "hero" and rng.random() < 0.6:
        sheet |= {"count": rng.randint(1, 5), "rank": rng.randint(1, 3), "toughness": rng.randint(1, 3)}
    else:
        sheet |= {"fighting": rng.randint(2, 4), "might": rng.randint(0, 2), "grace": rng.randint(1, 3)}
    sheet |= some(
        rng,
        armour=["light", "heavy"],
        talents=["dual wield", "extra damage 1"],
        conditions=TAGS,
        weapons=[[{"name": "pick", "damage": "1d6", "piercing": 1, "interrupt": 1}, "dagger"]],
    )
    return sheet | (some(rng, karma=[1, 2]) if role == "hero" else some(rng, secret=["numbers", "everything"]))


def skirmish(rng):
    return {
        "game": "skirmish",
        "rules": some(rng, pierce=["per_hit"], check_dice=[4, 5], dares=[1, 3], condition_cap=[1], drama_points=[0, 4]),
        "heroes": [fighter(rng, name, "hero") for name in HEROES[: rng.randint(1, 3)]],
        "allies": [fighter(rng, "Watchmen", "ally") for _ in range(rng.randint(0, 1))],
        "foes": [fighter(rng, name, "foe") for name in rng.sample(FOES, rng.randint(1, 3))],
    }


def scene(rng):
    return scenes.dressed(rng, skirmish(rng))


def war(rng):
    fronts, sides = list(FRONTS[: rng.randint(2, 4)]), SIDES[: rng.randint(2, 4)]

    terrain = {front: rng.choice(["land", "coast", "coast", "sea"]) for front in fronts} if rng.random() < 0.5 else {}

    def force(name, places):
        more = some(rng, sphere=[2, 4], transport=[1, 4], comms=[2], weapons=[1, 3], speed=[2], size=[1, 5])
        at = rng.choice(places)
        ways = {"land": ["land", "land", "air"], "coast": ["land", "sea"], "sea": ["sea", "air"]}[
            terrain.get(at, "land")
        ]
        more |= {"moves": rng.choice(ways)} | some(rng, supports=[True], noun=["beast, beasts"])
        return {"name": name, "units": rng.randint(1, 4), "dice": rng.randint(2, 7), "at": at, **more}

    def side(position, name):
        pools = {"command": rng.randint(4, 9), "control": rng.randint(0, 5), "willpower": 2}
        return {
            "name": name,
            "commander": pools | some(rng, specialities=["command", "control"]),
            "forces": [force(FORCES[position], fronts), force(FORCES[position + 4], [None, *fronts])],
            **(some(rng, alliance=["Pact"]) if position else {}),
        }

    def objective(name):
        effects = [{"dice": 1, "days": 2}, {"roll": "control", "difficulty": 1, "enemies": True}]
        kind = rng.choice(["point", "bridge", "node", "custom"])
        return {"name": name, "kind": kind, "at": rng.choice(fronts), **some(rng, holder=sides, effects=effects)}

    return {
        "game": "war",
        "rules": {"fog": rng.random() < 0.5, "pace": rng.choice(["windows", "day"])}
        | some(
            rng,
            losses=["sequential"],
            numbers=["attacker"],
            tens=["double", "reroll_safe"],
            ones_cancel=["never", "not_damage"],
            difficulty=[5, 6],
            unopposed_criticals=[True],
            auto_resolve=[True],
            consent=["routine"],
        ),
        "fronts": fronts,
        "terrain": terrain,
        "sides": [side(*each) for each in enumerate(sides)],
        "objectives": [objective(name) for name in OBJECTIVES[: rng.randint(1, 4)]],
        # Without a last day, armies that never meet would face each other for ever.
        "victory": [{"side": name, "survive": 6 + position} for position, name in enumerate(sides)],
        **some(rng, roads=[[fronts[n : n + 2] for n in range(len(fronts) - 1)]]),
    }


def offered(rng, view):
    """A finished offer. Those that bring the end nearer are the likelier."""
    eager = {"hit": 12, "pierce": 12, "attack": 10, "declare_attack": 6, "resolve": 6, "seize": 12, "approve": 12}
    offers = [offer for offer in view["offers"] if not offer["unfinished"] and offer["action"] not in ("calm", "rest")]
    return rng.choices(offers, [eager.get(offer["action"], 1) for offer in offers])[0]


def attempt(rng, view):
    """A command that the view does not spell out, and the hero or side whose it is, if any."""
    if (view.get("places") or view.get("clocks")) and rng.random() < 0.5:
        return scenes.attempt(rng, view)
    return (_skirmish_attempt if view["game"] == "skirmish" else _war_attempt)(rng, view)


def garbled(rng, command):
    words = command.split(" ")
    for _ in range(rng.randint(1, 2)):
        place = rng.randrange(len(words))
        word, junk = words[place], rng.choice(JUNK)
        slips = [[junk], [word, junk], [word + junk], [junk + word], [word[:-1]], [word, word], [rng.choice(words)]]
        words[place : place + 1] = rng.choice(slips)
    return " ".join(words[: rng.randint(1, len(words) + 4)])


def over(view):
    """It has an outcome, or is calm with nobody to fight."""
    sides = {each["role"] == "foe" for each in view.get("fighters", {}).values() if each["standing"]}
    return view["outcome"] is not None or (view.get("calm", False) and len(sides) < 2)


def commands(rng, game, *, meddling=0.3, junk=0.1):
    """Until the game ends: a command, who sends it, and whether it must be accepted. The caller sends it."""
    while not over(view := game.view()):
        if must := rng.random() > meddling:
            offer = offered(rng, view)
            command, by = offer["command"], offer["by"]
        else:
            command, by = attempt(rng, view)
        seat = Seat(by) if by and rng.random() < 0.5 else GM
        if seat is not GM and must:  # the GM's view offers a hero things that its player cannot see
            must = any(each["command"] == command for each in game.view(seat)["offers"])
        if rng.random() < junk:
            command, must = garbled(rng, command), False
        yield command, seat, must


def play(rng, game, most=10_000, **how):
    """Play at random, to the end or for `most` commands. Returns those that were accepted."""
    accepted = []
    for command, seat, must in commands(rng, game, **how):
        try:
            game.send(command, seat)
        except VoevodaError:
            if must:
                raise
        else:
            accepted.append(command)
        if len(accepted) == most:
            break
    return accepted


def _skirmish_attempt(rng, view):
    names = list(view["fighters"])
    one, other, new = quote(rng.choice(names)), quote(rng.choice(names)), quote(rng.choice(NEWCOMERS))
    tag, n = quote(rng.choice(TAGS)), rng.randint(1, 3)
    heroes = [name for name in names if view["fighters"][name]["role"] == "hero"]
    if heroes and rng.random() < 0.4:
        hero = view["turn"]["actor"] if view["turn"] and view["turn"]["actor"] in heroes else rng.choice(heroes)
        own = [
            *(f"attack {one}, {other}", f"attack {one} with {n} offhand", f"hit {one}", f"pierce {one}"),
            *(f"check athletics vs {n}", "improvise swings from a rope", "complicate slips", f"strip {one}"),
            *("interrupt", "pass", f"pass {quote(hero)} always", f"pass {quote(hero)} never", "turn", "reload"),
            *(f"wield {quote(hero)} {n}", "note what a night", "status", "help hit"),
        ]
        return rng.choice(own), hero
    field = rng.choice(["wounds", "count", "rank", "karma", "guard", "toughness", "defence", "fighting", "successes"])
    overrides = [
        *[f"set {one} {field} {n}"] * 4,
        *(f"set {one} wounds 5", f"set {one} acted no", f"set {one} armour light", f"set {one} damage 2d6"),
        *(f"set {one} weapons axe, pistol", f"set {one} role {rng.choice(['hero', 'ally', 'foe'])}"),
        *(f"set game pierce {rng.choice(['per_hit', 'per_turn'])}", f"set game drama {n}"),
        *(f"condition {one} +{tag}", f"condition {one} -{tag}", f"define {tag} own {n} ends end of turn"),
        *(f"switch {tag} off", f"switch {one} {tag} on", f"switch {tag} -1"),
        *(f"split 1 from {one} as {new}", f"merge {new} into {one}", f"merge {one} into {new}"),
        *(f"revive {one}", f"finish {one}", f"remove {one}", f"mend {one}", f"wield {one} {n}"),
        *(f"hide {one}", f"hide {one} numbers", f"reveal {one}"),
        *(f"add foe {new} count 2 rank 1 toughness 1", f"add hero {new} fighting 3 might 1 grace 2"),
        *(f"declare {one} attack {other}, {quote(names[0])} with {n}", f"declare {one} goal howls"),
        *(f"declare {one} attack {other} anyway", f"interrupt {one} anyway", "resolve with 2"),
        *("drama special grows a claw", "allow cost 2", "memo a secret", "continue", "undo", "undo 3", "redo"),
    ]
    return rng.choice(overrides), None


def _war_attempt(rng, view):
    def units(forces):
        name = quote(rng.choice(forces))
        return rng.choice([name, name, name, f"1 {name}", f"{name}#{rng.randint(1, 3)}"])

    forces, side = view["forces"], rng.choice(list(view["sides"]))
    ours = [name for name in forces if forces[name]["side"] == side]
    own, anyone, n = units(ours), units(list(forces)), rng.randint(1, 3)
    front, there = (quote(rng.choice(list(view["fronts"]))) for _ in range(2))
    objective, will = quote(rng.choice(list(view["objectives"]))), rng.choice(["", "", " willpower"])
    if rng.random() < 0.7:
        here = rng.choice([at for name in ours for at in forces[name]["at"]] or list(view["fronts"]))
        theirs = units([name for name in forces if name not in ours and here in forces[name]["at"]] or list(forces))
        fighting = [*[f"attack {theirs} with {own} at {quote(here)}{will}"] * 4, f"stand down at {quote(here)}"]
        asking = [f"retreat {own} to {front}{rng.choice(['', ' if outnumbered'])}", f"reinforce {own} to {front}"]
        whom = quote(rng.choice([*forces, *view["sides"]]))
        posture = rng.choice(["attack", f"attack {whom}", "seize", f"seize {objective}", "stand down"])
        orders = {
            "march": [
                *(f"route {own} to {front}", f"route {own} to {there}", f"halt {own}", *asking),
                *[f"assault {objective} with {own}{will}"] * 3,
                *(f"move {own} to {front}", f"intercept {front} with {own}{will}", f"defend {objective} with {own}"),
            ],
            "battle": fighting,
            "extra": [*fighting, f"seize {objective}{will}"],
            "strategy": asking,
        }[view["window"]]
        lasting = [f"posture at {quote(here)} {posture}{will}"] * 3 + ["clear"]
        prying = [f"move {anyone} to {front}", f"attack {anyone} with {own} at {front}", "cancel 1"]
        return f"{quote(side)}: {rng.choice(orders * 3 + prying + lasting)}", side
    side, force, new = quote(side), quote(rng.choice(list(forces))), quote(rng.choice(NEWCOMERS))
    overrides = [
        *(f"{verb} {anyone}" for verb in ("sabotage", "restore", "veil", "veil", "heal", "heal", "destroy")),
        *(f"fate {anyone} {fate}" for fate in ("killed", "wounded", "fled")),
        *(f"reassign {own} to {units(ours)}", f"deploy {anyone} to {front}", f"deploy {anyone} to reserve"),
        *(f"award {objective} to {side}", f"revoke {objective}", f"approve {side}", f"refuse {side}"),
        *(f"support {side} at {front} weapons {n}", f"modify {side} once command dice {n} reason luck"),
        *(f"modify {side} enemies difficulty -1 at {front} days {n}", f"lift {n}"),
        *(f"add force {side} {new} people 450 dice 3", f"add force {side} {new} units 2 dice 6 sphere 3 at {front}"),
        *(f"add objective Beacon at {front} kind node", "add front Tundra", f"place {front} 10 90"),
        *(f"add road {front} to {there}", f"cut road {front} to {there}"),
        *(f"set {force} units {n - 1}", f"set {force} sphere {n}", f"set {force} at {front}"),
        *(f"set {side} command {n}", f"set {side} alliance {rng.choice(['Pact', 'none'])}"),
        *(f"set {objective} holder {side}", f"set {objective} at {front}", f"set {objective} bonus yes"),
        *(f"support {side} at {front} comms {n} days {n}", f"set {front} terrain {rng.choice(['sea', 'coast'])}"),
        *(f"set {force} moves air", f"set {force} size {n}", f"set {force} supports yes", "seal", "unseal", "unseal"),
        *(f"set game pace {rng.choice(['day', 'windows'])}", "set game consent routine", f"remove {new}"),
        *("remove Beacon", "remove Tundra", "rename Tundra to Taiga", "rename Beacon to Torch"),
        *(f"set {objective} kind bridge", "set game losses sequential", "continue", "undo", "undo 3", "redo"),
    ]
    return rng.choice(overrides), None
