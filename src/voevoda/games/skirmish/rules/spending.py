"""S11: what successes buy, one at a time."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, message
from voevoda.dice.sources import Call
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import conditions, damage, places
from voevoda.games.skirmish.rules.attacks import Harm, harm_of, harm_with, pierce_cost, weapon_for
from voevoda.games.skirmish.rules.check import vet_unused_turn
from voevoda.games.skirmish.rules.fight import Fight, Hit, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen
from voevoda.games.skirmish.rules.weapons import Weapon

EFFECTS = {"knock": "prone", "push": "pushed", "disarm": "disarmed", "disorient": "disoriented", "maim": "maimed"}


def vet_cost(fight: Fight, cost: int = 1, who: str | None = None) -> Turn:
    turn = fight.checked_turn(who)
    if turn.successes < cost:
        raise Illegal("skirmish.too_few_successes", cost=cost, left=turn.successes)
    return turn


def vet_effect(fight: Fight, target: Fighter, cost: int = 1, ranged: bool | None = None) -> Turn:
    """`ranged` tells of the weapon that makes the effect, where that may not be the attack's own."""
    turn = vet_cost(fight, cost)
    if target.name not in turn.targets:
        raise Illegal("skirmish.not_a_target", who=target.name)
    if not target.standing:
        raise Illegal("skirmish.not_standing", who=target.name)
    if target.at is not None:
        actor = fight.fighters[turn.actor]
        places.vet_within_reach(actor, target, weapon_for(fight, actor, turn.slot).ranged if ranged is None else ranged)
    return turn


def vet_hit(fight: Fight, target: Fighter, slot: int | None = None) -> tuple[Turn, int, Weapon]:
    turn = fight.checked_turn()
    actor = fight.fighters[turn.actor]
    weapon = weapon_for(fight, actor, turn.slot if slot is None else slot)
    vet_effect(fight, target, 1, weapon.ranged)
    if slot is None:
        slot = turn.slot
    elif slot != turn.slot and not actor.dual_wield:
        raise Illegal("skirmish.needs_dual_wield", who=actor.name)
    if weapon.empty:
        raise Illegal("skirmish.weapon_empty", weapon=weapon.name)
    return turn, slot, weapon


def hit(fight: Fight, table: Table, target: Fighter, slot: int | None = None) -> None:
    turn, slot, weapon = vet_hit(fight, target, slot)
    actor = fight.fighters[turn.actor]
    harm = harm_with(fight, actor, weapon)
    rolled, faces = table.add_up(_call(table, actor, target, harm)) if harm.dice else (0, [])
    turn.successes -= 1
    if weapon.reload:
        weapon.empty = True
    if table.listens:
        _tell_hit(table, actor, target, harm, rolled, faces)
    damage.land(table, turn, target, slot, harm, max(0, rolled + harm.bonus))


def _tell_hit(table: Table, actor: Fighter, target: Fighter, harm: Harm, rolled: int, faces: list[int]) -> None:
    weapon = harm.weapon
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
        rolled=rolled if harm.dice else weapon.bonus,
        bonus=weapon.bonus if harm.dice else 0,
        talent=actor.extra_damage,
        traits=[("trait" if each.damage else "counted", each.damage, each.name) for each in harm.traits],
        dice=harm.dice,
        sides=harm.sides,
        damage=max(0, rolled + harm.bonus),
    )


def _call(table: Table, actor: Fighter, target: Fighter, harm: Harm) -> Call:
    call = Call(actor.name, "skirmish.why_damage", harm.dice, harm.sides)
    if table.may_ask:
        call.about = {"target": target.name if seen(target) is EVERYONE else None}
        if counted(actor) is EVERYONE:
            call.working = message("skirmish.working_damage", weapon=harm.weapon.name, bonus=harm.bonus)
    return call


def latest_hit(turn: Turn) -> Hit:
    if not turn.hits:
        raise Illegal("skirmish.no_hit_yet")
    return turn.hits[-1]


def vet_boost(fight: Fight) -> tuple[Turn, Hit]:
    latest = latest_hit(fight.checked_turn())
    return vet_effect(fight, fight.fighters[latest.target], 1, latest.ranged), latest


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
    turn = fight.checked_turn()
    actor = fight.fighters[turn.actor]
    member = damage.first_standing(turn, target)
    hits = [each for each in turn.hits if each.target == target.name and each.member == member]
    per_hit = fight.rules.pierce == "per_hit"
    stopped = [each for each in (hits[-1:] if per_hit else hits) if each.armour != "none"]
    if stopped:  # S27: a trait used since then helps only later hits
        piercing = weapon_for(fight, actor, stopped[-1].slot).piercing + stopped[-1].trait_piercing
    else:
        piercing = harm_of(fight, actor, turn.slot).piercing
    vet_effect(fight, target, 0, stopped[-1].ranged if stopped else None)
    cost = pierce_cost(target.armour, piercing)
    if stopped:
        # S11: a hit made before stripping still met heavy armour. Short of its price, only the later hits get through.
        dearest = max(pierce_cost(each.armour, piercing) for each in stopped)
        cheap = [each for each in stopped if pierce_cost(each.armour, piercing) <= cost]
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


def vet_reload(fight: Fight, slot: int | None = None, who: str | None = None) -> Weapon:
    if who is not None and fight.free:
        actor, first = fight.fighters[who], 0
    else:
        turn = fight.this_turn(who)
        actor, first = fight.fighters[turn.actor], turn.slot
        if turn.check is None:
            vet_unused_turn(fight)
        else:
            vet_cost(fight)
    for each in (first, *range(len(actor.weapons))) if slot is None else (slot,):
        if (weapon := weapon_for(fight, actor, each)).empty:
            return weapon
    raise Illegal("skirmish.nothing_to_reload", who=actor.name)


def reload(fight: Fight, table: Table, slot: int | None = None, who: str | None = None) -> None:
    """S13, S23: for a success; in place of a check, for the whole turn; or, outside rounds, for nothing."""
    weapon, turn = vet_reload(fight, slot, who), fight.turn
    weapon.empty = False
    if turn is None:
        kind = "scene.reloaded"
    elif turn.check is None:
        kind, turn.reloading = "skirmish.reloaded_all_turn", True
    else:
        kind = "skirmish.reloaded"
        turn.successes -= 1
    actor = fight.actor if who is None else fight.fighters[who]
    table.tell(kind, seen(actor), who=actor.name, weapon=weapon.name)


def improvise(fight: Fight, table: Table, words: str, cost: int = 1, who: str | None = None) -> None:
    turn = vet_cost(fight, cost, who)
    turn.successes -= cost
    table.tell("skirmish.improvised", seen(fight.fighters[turn.actor]), who=turn.actor, words=words, cost=cost)


def vet_strip(fight: Fight, target: Fighter, cost: int = 1) -> Turn:
    turn = vet_effect(fight, target, cost)
    if target.armour != "heavy":
        raise Illegal("skirmish.only_heavy_strips", who=target.name)
    return turn


def strip(fight: Fight, table: Table, target: Fighter, cost: int = 1) -> None:
    vet_strip(fight, target, cost).successes -= cost
    target.armour, target.stripped = "light", True
    table.tell("skirmish.stripped", seen(target), target=target.name, cost=cost)
