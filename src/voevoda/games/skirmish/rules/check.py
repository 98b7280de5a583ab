"""S9, S10, S16, S17, S19: the check, which is our reconstruction, and the three things it is rolled for."""

from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.limits import POOL
from voevoda.core.messages import GM_ONLY, Audience, Part
from voevoda.dice.sources import Call, Total
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules.conditions import settings
from voevoda.games.skirmish.rules.fight import Check, Fight, Switch, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen

PURPOSES = {"attack": "skirmish.why_attack", "defend": "skirmish.why_defend", "skill": "skirmish.why_skill"}


def vet_unused_turn(fight: Fight) -> Turn:
    turn = fight.this_turn()
    if turn.check is not None:
        raise Illegal("skirmish.one_check")
    if turn.reloading:
        raise Illegal("skirmish.turn_spent_reloading")
    return turn


def vet_targets(attacker: Fighter, targets: list[Fighter], *, anyway: bool = False) -> None:
    for position, target in enumerate(targets):
        if not target.standing:
            raise Illegal("skirmish.not_standing", who=target.name)
        if target is attacker or (position and any(target is other for other in targets[:position])):
            raise Illegal("skirmish.target_twice", who=target.name)
        if not anyway and not attacker.opposes(target):
            raise Illegal("skirmish.own_side", who=attacker.name, target=target.name)


def slot_used(attacker: Fighter, asked: int) -> int:
    """A place past the last weapon asks for bare hands. An unusable weapon gives way to the one in hand."""
    return asked if attacker.can_use(asked) or asked >= len(attacker.weapons) else 0


def attack_check(fight: Fight, attacker: Fighter, targets: list[Fighter], slot: int, offhand: bool) -> Check:
    """The check that an attack would be, before its dice are rolled."""
    skill = attacker.weapon(slot).skill
    against = {target.name: target.defence for target in targets}
    check = Check("attack", skill, attacker.skill(skill), against, offhand and not attacker.dual_wield)
    _count_conditions(fight, check, attacker, targets)
    return check


def attack(fight: Fight, table: Table, targets: list[Fighter], slot: int = 0, offhand: bool = False) -> None:
    turn = vet_unused_turn(fight)
    attacker = fight.fighters[turn.actor]
    turn.slot = slot_used(attacker, slot)
    turn.targets = [target.name for target in targets]
    _roll(fight, table, turn, attack_check(fight, attacker, targets, turn.slot, offhand))


def defend(fight: Fight, table: Table) -> None:
    turn = vet_unused_turn(fight)
    defender = fight.fighters[turn.actor]
    best = max(fight.enemies(defender), key=lambda enemy: enemy.skill("fighting"), default=None)
    against = {best.name: best.skill("fighting")} if best else {"": 0}
    check = Check("defend", "fighting", defender.skill("fighting"), against)
    _count_conditions(fight, check, defender, [])
    _roll(fight, table, turn, check)


def check_skill(fight: Fight, table: Table, skill: str, against: int) -> None:
    turn = vet_unused_turn(fight)
    actor = fight.fighters[turn.actor]
    check = Check("skill", skill, actor.skill(skill), {"": against})
    _count_conditions(fight, check, actor, [])
    _roll(fight, table, turn, check)


def check_dice(fight: Fight, actor: Fighter) -> int:
    """S3: a group rolls one more die for each standing member after the first."""
    return fight.rules.check_dice + (actor.standing or 1) - 1


def modifiers(fight: Fight, actor: str, check: Check) -> list[Part]:
    """Step 3, against whichever target leaves the fewest successes (S10)."""
    if len(check.against) == 1:
        return _modifiers_against(fight, actor, check, next(iter(check.against)))
    return min((_modifiers_against(fight, actor, check, name) for name in check.against), key=sum_of)


def sum_of(parts: list[Part]) -> int:
    total = 0
    for _, value, _ in parts:
        total += value
    return total


def switch(fight: Fight, table: Table, bearer: Fighter, tag: str, value: int | None) -> None:
    """S20: count a condition in this turn's check as `value`, or with None not at all, and add the check up again."""
    turn = fight.checked_turn()
    check = turn.check
    assert check is not None
    if check.faces is None:
        raise Illegal("skirmish.totals_include_conditions")
    if bearer.name != turn.actor and bearer.name not in turn.targets:
        raise Illegal("skirmish.not_in_check", who=bearer.name)
    found = next((each for each in check.switches if (each.bearer, each.tag) == (bearer.name, tag)), None)
    if found is None:
        check.switches.append(found := Switch(bearer.name, tag, 0))
    found.on = value is not None
    found.value = found.value if value is None else value
    kind = "skirmish.switched_on" if found.on else "skirmish.switched_off"
    table.tell(kind, seen(fight.actor, bearer), who=bearer.name, tag=tag, value=found.value)

    turn.successes -= check.successes - sum(check.guards.values())
    for name, used in check.guards.items():
        if name in fight.fighters:
            fight.fighters[name].guard += used
    check.guards = {}
    _add_up(fight, turn, check, check.parts[0])
    table.tell("skirmish.recounted", seen(fight.actor), who=turn.actor, successes=check.successes)
    _settle(fight, table, turn, check)
    if turn.successes < 0:
        raise Illegal("skirmish.already_spent")


def may_see_parts(fight: Fight, actor: Fighter, check: Check) -> Audience:
    for name in check.against:
        # A fighter who has left the fight may have had secrets.
        if name and (name not in fight.fighters or fight.fighters[name].secret != "nothing"):
            return GM_ONLY
    return counted(actor)


def _count_conditions(fight: Fight, check: Check, actor: Fighter, targets: list[Fighter]) -> None:
    for tag in actor.conditions:
        if value := settings(fight, tag).own:
            check.switches.append(Switch(actor.name, tag, value))
    for target in targets:
        for tag in target.conditions:
            if value := settings(fight, tag).attacks:
                check.switches.append(Switch(target.name, tag, value))


def _modifiers_against(fight: Fight, actor: str, check: Check, name: str) -> list[Part]:
    opposing = "defence" if check.purpose == "attack" else "opposing"
    parts = [("skill", check.rating, check.skill), (opposing, -check.against[name], name)]
    if check.switches:
        conditions = [
            ("condition" if each.bearer == actor else "target_condition", each.value, each.tag)
            for each in check.switches
            if each.on and each.bearer in (actor, name)
        ]
        parts += conditions
        total, cap = sum_of(conditions), fight.rules.condition_cap
        if abs(total) > cap:
            parts.append(("cap", max(-cap, min(cap, total)) - total, ""))
    if check.offhand:
        parts.append(("offhand", -1, ""))
    return parts


def _roll(fight: Fight, table: Table, turn: Turn, check: Check) -> None:
    actor, rules = fight.fighters[turn.actor], fight.rules
    why = "skirmish.why_own_check" if rules.own_check else PURPOSES[check.purpose]
    throw = table.roll(Call(actor.name, why, check_dice(fight, actor), 6, by_hand=rules.own_check))
    if isinstance(throw, Total):
        if max(throw.value, throw.complications or 0) > POOL:
            raise Unreadable("dice.total_too_large", most=POOL)
        check.successes, turn.complications = throw.value, throw.complications or 0
    else:
        check.faces = throw
        successes = complications = 0
        for face in throw:
            successes += face >= rules.success_on
            complications += face <= rules.complication_on
        turn.complications = complications
        _add_up(fight, turn, check, ("dice", successes, ""))
    turn.check = check
    table.tell(
        "skirmish.check",
        seen(actor),
        who=actor.name,
        purpose=check.purpose,
        skill=check.skill,
        faces=check.faces,
        success_on=rules.success_on,
        complication_on=rules.complication_on,
        successes=check.successes,
        complications=turn.complications,
    )
    _settle(fight, table, turn, check)


def _add_up(fight: Fight, turn: Turn, check: Check, dice: Part) -> None:
    check.parts = [dice, *modifiers(fight, turn.actor, check)]
    check.successes = max(0, sum_of(check.parts))


def _settle(fight: Fight, table: Table, turn: Turn, check: Check) -> None:
    """Explain the sum, let the targets' guards cancel what they can (step 4), and hand over the rest."""
    actor = fight.fighters[turn.actor]
    if check.parts:
        table.tell("skirmish.reckoning", may_see_parts(fight, actor, check), parts=check.parts)
    left = check.successes
    for name in turn.targets:
        target = fight.fighters[name]
        if target.guard and left:
            check.guards[name] = cancelled = min(left, target.guard)
            target.guard -= cancelled
            left -= cancelled
            table.tell("skirmish.guarded", counted(target), who=name, cancelled=cancelled)
    turn.successes += left
