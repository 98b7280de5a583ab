"""S9, S10, S16: rolling a check, for an attack, a defence or any skill."""

from dataclasses import replace

from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.limits import POOL
from voevoda.core.messages import GM_ONLY, Audience, Part
from voevoda.dice.sources import Call, Total
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import attacks
from voevoda.games.skirmish.rules.attacks import Attempt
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


def attack(fight: Fight, table: Table, targets: list[Fighter], slot: int = 0, offhand: bool = False) -> None:
    turn = vet_unused_turn(fight)
    described = attacks.describe_attack(fight, fight.fighters[turn.actor], targets, slot, offhand)
    turn.slot = described.slot
    turn.targets = [target.name for target in targets]
    _roll(fight, table, turn, described.attempt)


def defend(fight: Fight, table: Table) -> None:
    _roll(fight, table, vet_unused_turn(fight), attacks.describe_defence(fight, fight.actor))


def check_skill(fight: Fight, table: Table, skill: str, against: int) -> None:
    _roll(fight, table, vet_unused_turn(fight), attacks.describe_check(fight, fight.actor, skill, against))


def vet_switch(fight: Fight, bearer: str, tag: str, value: int | None) -> tuple[Turn, Check, Switch]:
    """The check as it would be, and the condition as it would count in it."""
    turn = fight.checked_turn()
    assert turn.check is not None
    if turn.check.faces is None:
        raise Illegal("skirmish.totals_include_conditions")
    if bearer != turn.actor and bearer not in turn.targets:
        raise Illegal("skirmish.not_in_check", who=bearer)
    switches = {(each.bearer, each.tag): each for each in turn.check.switches}
    was = switches.get((bearer, tag), Switch(bearer, tag, 0))
    switches[bearer, tag] = now = replace(was, on=False) if value is None else replace(was, value=value, on=True)
    check = replace(turn.check, switches=list(switches.values()), guards={})
    _add_up(attacks.weigh(fight, fight.actor, check), check.parts[0])
    cancelled = sum(turn.check.guards.values())
    guards = sum(turn.check.guards.get(name, 0) + fight.fighters[name].guard for name in turn.targets)
    if turn.successes + max(0, check.successes - guards) < turn.check.successes - cancelled:
        raise Illegal("skirmish.already_spent")
    return turn, check, now


def switch(fight: Fight, table: Table, bearer: Fighter, tag: str, value: int | None) -> None:
    """S20: count a condition in this turn's check as `value`, or with None not at all, and add the check up again."""
    turn, recounted, now = vet_switch(fight, bearer.name, tag, value)
    check, turn.check = turn.check, recounted
    assert check is not None
    kind = "skirmish.switched_on" if now.on else "skirmish.switched_off"
    table.tell(kind, seen(fight.actor, bearer), who=bearer.name, tag=tag, value=now.value)
    turn.successes -= check.successes - sum(check.guards.values())
    for name, used in check.guards.items():
        if name in fight.fighters:
            fight.fighters[name].guard += used
    table.tell("skirmish.recounted", seen(fight.actor), who=turn.actor, successes=recounted.successes)
    _settle(fight, table, turn, recounted)


def may_see_parts(fight: Fight, actor: Fighter, check: Check) -> Audience:
    for name in check.against:
        # A fighter who has left the fight may have had secrets.
        if name and (name not in fight.fighters or fight.fighters[name].secret != "nothing"):
            return GM_ONLY
    return counted(actor)


def _roll(fight: Fight, table: Table, turn: Turn, attempt: Attempt) -> None:
    actor, rules, check, roll = fight.fighters[turn.actor], fight.rules, attempt.check, attempt.roll
    why = "skirmish.why_own_check" if rules.own_check else PURPOSES[check.purpose]
    throw = table.roll(Call(actor.name, why, roll.dice, roll.sides, by_hand=rules.own_check))
    if isinstance(throw, Total):
        if max(throw.value, throw.complications or 0) > POOL:
            raise Unreadable("dice.total_too_large", most=POOL)
        check.successes, turn.complications = throw.value, throw.complications or 0
    else:
        check.faces = throw
        successes, turn.complications = roll.read(throw)
        _add_up(attempt, ("dice", successes - roll.add, ""))
    turn.check = check
    table.tell(
        "skirmish.check",
        seen(actor),
        who=actor.name,
        purpose=check.purpose,
        skill=check.skill,
        faces=check.faces,
        success_on=roll.success_on,
        complication_on=roll.complication_on,
        successes=check.successes,
        complications=turn.complications,
    )
    _settle(fight, table, turn, check)


def _add_up(attempt: Attempt, dice: Part) -> None:
    check = attempt.check
    check.parts = [dice, *attacks.working(attempt)]
    check.successes = max(0, attacks.sum_of(check.parts))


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
