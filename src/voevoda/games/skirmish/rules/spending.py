"""S11: what successes buy, one at a time."""

from voevoda.core.errors import Illegal
from voevoda.dice.sources import Call
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import conditions, damage
from voevoda.games.skirmish.rules.attacks import harm_of
from voevoda.games.skirmish.rules.check import vet_unused_turn
from voevoda.games.skirmish.rules.fight import Fight, Hit, Request, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen
from voevoda.games.skirmish.rules.weapons import Weapon

EFFECTS = {"knock": "prone", "push": "pushed", "disarm": "disarmed", "disorient": "disoriented", "maim": "maimed"}


def vet_cost(fight: Fight, cost: int = 1) -> Turn:
    turn = fight.checked_turn()
    if turn.successes < cost:
        raise Illegal("skirmish.too_few_successes", cost=cost, left=turn.successes)
    return turn


def vet_effect(fight: Fight, target: Fighter, cost: int = 1) -> Turn:
    turn = vet_cost(fight, cost)
    if target.name not in turn.targets:
        raise Illegal("skirmish.not_a_target", who=target.name)
    if not target.standing:
        raise Illegal("skirmish.not_standing", who=target.name)
    return turn


def vet_hit(fight: Fight, target: Fighter, slot: int | None = None) -> tuple[Turn, int, Weapon]:
    turn = vet_effect(fight, target)
    actor = fight.fighters[turn.actor]
    if slot is None:
        slot = turn.slot
    elif slot != turn.slot and not actor.dual_wield:
        raise Illegal("skirmish.needs_dual_wield", who=actor.name)
    weapon = actor.weapon(slot)
    if weapon.empty:
        raise Illegal("skirmish.weapon_empty", weapon=weapon.name)
    return turn, slot, weapon


def hit(fight: Fight, table: Table, target: Fighter, slot: int | None = None) -> None:
    turn, slot, weapon = vet_hit(fight, target, slot)
    actor = fight.fighters[turn.actor]
    harm = harm_of(fight, actor, slot)
    rolled, faces = table.add_up(Call(actor.name, "skirmish.why_damage", harm.dice, harm.sides))
    dealt = max(0, rolled + harm.bonus)
    turn.successes -= 1
    if weapon.reload:
        weapon.empty = True
    audience = counted(actor, target if target.secret == "everything" else None)
    if audience is not None:
        table.tell("skirmish.struck", seen(actor, target), who=actor.name, target=target.name)
    table.tell(
        "skirmish.hit",
        audience,
        who=actor.name,
        target=target.name,
        weapon=weapon.name,
        faces=faces,
        rolled=rolled,
        bonus=weapon.bonus,
        talent=actor.extra_damage,
        damage=dealt,
    )
    damage.land(table, turn, target, slot, harm, dealt)


def latest_hit(turn: Turn) -> Hit:
    if not turn.hits:
        raise Illegal("skirmish.no_hit_yet")
    return turn.hits[-1]


def vet_boost(fight: Fight) -> tuple[Turn, Hit]:
    latest = latest_hit(fight.checked_turn())
    return vet_effect(fight, fight.fighters[latest.target]), latest


def boost(fight: Fight, table: Table) -> None:
    turn, latest = vet_boost(fight)
    turn.successes -= 1
    change_damage(fight, table, turn, "skirmish.boosted", latest.damage + 1)


def change_damage(fight: Fight, table: Table, turn: Turn, kind: str, to: int) -> None:
    latest = turn.hits[-1]
    latest.damage = to
    target = fight.fighters[latest.target]
    table.tell(kind, seen(target) if counted(fight.fighters[turn.actor]) is None else (), damage=to)
    damage.judge(table, turn, target)


def vet_pierce(fight: Fight, target: Fighter) -> tuple[int, list[Hit]]:
    """S15: what piercing costs now, and the hits that it would let through."""
    turn = vet_effect(fight, target, 0)
    actor = fight.fighters[turn.actor]
    member = damage.first_standing(turn, target)
    hits = [each for each in turn.hits if each.target == target.name and each.member == member]
    per_hit = fight.rules.pierce == "per_hit"
    stopped = [each for each in (hits[-1:] if per_hit else hits) if each.armour != "none"]
    harm = harm_of(fight, actor, stopped[-1].slot if stopped else turn.slot)
    cost = harm.pierce_cost(target.armour)
    if stopped:
        # S11: a hit made before stripping still met heavy armour. Short of its price, only the later hits get through.
        dearest = max(harm.pierce_cost(each.armour) for each in stopped)
        cheap = [each for each in stopped if harm.pierce_cost(each.armour) <= cost]
        if cost and cheap and turn.successes < dearest:
            stopped = cheap
        else:
            cost = dearest
    else:
        if not cost:
            raise Illegal("skirmish.nothing_to_pierce", who=target.name)
        if per_hit and not hits:
            raise Illegal("skirmish.pierce_after_hit", who=target.name)
        if per_hit or (target.name, member) in turn.pierced:
            raise Illegal("skirmish.already_pierced", who=target.name)
    vet_cost(fight, cost)
    return cost, stopped


def pierce(fight: Fight, table: Table, target: Fighter) -> None:
    cost, stopped = vet_pierce(fight, target)
    turn = fight.this_turn()
    turn.successes -= cost
    if fight.rules.pierce == "per_turn":
        turn.pierced.append((target.name, damage.first_standing(turn, target)))
    for each in stopped:
        each.armour = "none"
    table.tell("skirmish.pierced", seen(fight.actor, target), target=target.name, cost=cost)
    damage.judge(table, turn, target)


def inflict(fight: Fight, table: Table, effect: str, target: Fighter) -> None:
    """Knock, push, disarm, disorient or maim."""
    vet_effect(fight, target).successes -= 1
    conditions.gain(fight, table, target, EFFECTS[effect])


def vet_reload(fight: Fight, slot: int | None = None) -> Weapon:
    turn = fight.this_turn()
    if turn.check is None:
        vet_unused_turn(fight)
    else:
        vet_cost(fight)
    actor = fight.fighters[turn.actor]
    for each in (turn.slot, *range(len(actor.weapons))) if slot is None else (slot,):
        if actor.weapon(each).empty:
            return actor.weapon(each)
    raise Illegal("skirmish.nothing_to_reload", who=actor.name)


def reload(fight: Fight, table: Table, slot: int | None = None) -> None:
    """S13: for a success, or, in place of a check, for the whole turn."""
    weapon = vet_reload(fight, slot)
    turn = fight.this_turn()
    weapon.empty = False
    if turn.check is None:
        turn.reloading = True
    else:
        turn.successes -= 1
    kind = "skirmish.reloaded_all_turn" if turn.reloading else "skirmish.reloaded"
    table.tell(kind, seen(fight.actor), who=turn.actor, weapon=weapon.name)


def improvise(fight: Fight, table: Table, words: str, cost: int = 1) -> None:
    turn = vet_cost(fight, cost)
    turn.successes -= cost
    table.tell("skirmish.improvised", seen(fight.actor), who=turn.actor, words=words, cost=cost)


def vet_strip(fight: Fight, target: Fighter, cost: int = 1) -> Turn:
    turn = vet_effect(fight, target, cost)
    if target.armour != "heavy":
        raise Illegal("skirmish.only_heavy_strips", who=target.name)
    return turn


def strip(fight: Fight, table: Table, target: Fighter, cost: int = 1) -> None:
    vet_strip(fight, target, cost).successes -= cost
    target.armour = "light"
    table.tell("skirmish.stripped", seen(target), target=target.name, cost=cost)


def vet_request(fight: Fight, request: Request) -> Turn:
    return vet_strip(fight, fight.fighters[request.target]) if request.target else vet_cost(fight)


def ask(fight: Fight, table: Table, request: Request) -> None:
    """A player's improvised effect, or stripping, waits for the GM."""
    turn = vet_request(fight, request)
    turn.request = request
    if request.target:
        table.tell("skirmish.asks_strip", seen(fight.actor), who=turn.actor, target=request.target)
    else:
        table.tell("skirmish.asks", seen(fight.actor), who=turn.actor, words=request.words)


def answer(fight: Fight, table: Table, cost: int | None) -> None:
    """Allow what was asked for at this cost, or with None deny it."""
    turn = fight.this_turn()
    request, turn.request = turn.request, None
    if request is None:
        raise Illegal("skirmish.nothing_asked")
    if cost is None:
        table.tell("skirmish.denied", seen(fight.actor), who=turn.actor)
    elif request.target:
        strip(fight, table, fight.fighters[request.target], cost)
    else:
        improvise(fight, table, request.words, cost)
