"""S9, S10, S16, S28: rolling a check, for an attack, a defence or any skill."""

from dataclasses import replace

from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.limits import POOL
from voevoda.core.messages import EVERYONE, GM_ONLY, Audience, Facts, Message, message
from voevoda.dice.sources import Call, Total
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import attacks, places
from voevoda.games.skirmish.rules.attacks import Attempt
from voevoda.games.skirmish.rules.fight import Check, Fight, Storm, Switch, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen

PURPOSES = {"attack": "skirmish.why_attack", "defend": "skirmish.why_defend", "skill": "skirmish.why_skill"}


def vet_unused_turn(fight: Fight) -> Turn:
    turn = fight.this_turn()
    if turn.check is not None:
        raise Illegal("skirmish.one_check")
    if turn.reloading:
        raise Illegal("skirmish.turn_spent_reloading")
    return turn


def vet_targets(attacker: Fighter, targets: list[Fighter], slot: int = 0, *, anyway: bool = False) -> None:
    for position, target in enumerate(targets):
        if not target.standing:
            raise Illegal("skirmish.not_standing", who=target.name)
        if target is attacker or (position and any(target is other for other in targets[:position])):
            raise Illegal("skirmish.target_twice", who=target.name)
        if not anyway and not attacker.opposes(target):
            raise Illegal("skirmish.own_side", who=attacker.name, target=target.name)
    if attacker.at is not None:
        places.vet_together(attacker, targets, attacks.slot_used(attacker, slot))


def vet_cover(fight: Fight, defender: Fighter, covered: str | None) -> None:
    """S25: another fighter on the same side, or the place that the defender is in."""
    if covered in fight.places:
        if covered != defender.at:
            raise Illegal("scene.cover_own_place", who=defender.name, place=covered)
    elif covered is not None and (covered == defender.name or defender.opposes(fight.fighters[covered])):
        raise Illegal("scene.cover_a_friend")


def attack(
    fight: Fight, table: Table, targets: list[Fighter], slot: int = 0, offhand: bool = False, named: bool = False
) -> None:
    """`named` is whether the attack said which weapon, and so keeps to it whatever is jammed or shed (S26)."""
    turn = vet_unused_turn(fight)
    attacker = fight.fighters[turn.actor]
    approach = fight.places and places.approach(
        fight, attacker, targets[0], attacker.weapon(attacks.slot_used(attacker, slot)).ranged
    )
    if approach and not approach.storms:
        places.walk(fight, table, attacker, approach.place)
    described = attacks.describe_attack(fight, attacker, targets, slot, offhand)
    turn.slot = described.slot
    if named and not slot:
        turn.gripped = attacker.can_use(0)
        turn.slot = 0 if turn.gripped else len(attacker.weapons)
    turn.targets = [target.name for target in targets]
    roll(fight, table, turn, described.attempt)
    if described.approach:
        described.attempt.check.storm = places.storm(fight, table, turn, attacker, described.approach.place)


def defend(fight: Fight, table: Table, covered: str | None = None) -> None:
    turn = vet_unused_turn(fight)
    turn.covers = covered
    roll(fight, table, turn, attacks.describe_defence(fight, fight.actor))


def check_skill(fight: Fight, table: Table, skill: str, against: attacks.Opposition) -> None:
    roll(fight, table, vet_unused_turn(fight), attacks.describe_check(fight, fight.actor, skill, against))


def roll(fight: Fight, table: Table, turn: Turn, attempt: Attempt) -> None:
    actor, check, dice = fight.fighters[turn.actor], attempt.check, attempt.roll
    check.opposition = check.against[attempt.opponent]
    throw = table.roll(_call(fight, table, turn, attempt))
    if isinstance(throw, Total):
        if max(throw.value, throw.complications or 0) > POOL:
            raise Unreadable("dice.total_too_large", most=POOL)
        check.successes, turn.complications = throw.value, throw.complications or 0
    else:
        check.faces = throw
        turn.complications = _add_up(fight, attempt, explained=table.listens)
    turn.check = check
    if not table.listens:
        _settle(fight, table, turn, check)
        return
    own = fight.rules.check is not None
    table.tell(
        "skirmish.check",
        seen(actor),
        who=actor.name,
        purpose=check.purpose,
        skill=check.skill,
        faces=check.faces,
        sides=dice.sides,
        success_on=None if own else dice.success_on,
        complication_on=dice.complication_on,
        successes=check.successes,
        complications=turn.complications,
    )
    # A table's own roll may be made of the opposition, so it is told only to those who may see the working.
    _settle(fight, table, turn, check, dice.facts() if own else None)


def vet_switch(fight: Fight, bearer: str, tag: str, value: int | None, who: str | None = None) -> tuple[Check, Switch]:
    """The check as it would be, and the condition as it would count in it."""
    turn = fight.checked_turn(who)
    was = turn.check
    assert was is not None
    if was.faces is None:
        raise Illegal("skirmish.totals_include_conditions")
    if bearer != turn.actor and bearer not in turn.targets:
        raise Illegal("skirmish.not_in_check", who=bearer)
    switches = {(each.bearer, each.tag): each for each in was.switches}
    old = switches.get((bearer, tag), Switch(bearer, tag, 0))
    switches[bearer, tag] = now = replace(old, on=False) if value is None else replace(old, value=value, on=True)
    check = replace(was, switches=list(switches.values()), guards={})
    _add_up(fight, attacks.weigh(fight, fight.fighters[turn.actor], check))
    guards = {each.name: each.guard for each in _guarding(fight, turn)}
    standing = sum(guards.values()) + sum(n for name, n in was.guards.items() if name in fight.fighters)
    failed = _failed_storm(fight, turn)
    unspent = turn.successes + (failed.paid if failed else 0)
    if unspent + max(0, check.successes - standing) < was.successes - sum(was.guards.values()):
        raise Illegal("skirmish.already_spent")
    return check, now


def switch(fight: Fight, table: Table, bearer: Fighter, tag: str, value: int | None, who: str | None = None) -> None:
    """S20: count a condition in a check as `value`, or with None not at all, and add the check up again."""
    recounted, now = vet_switch(fight, bearer.name, tag, value, who)
    turn = fight.this_turn(who)
    actor, failed = fight.fighters[turn.actor], _failed_storm(fight, turn)
    check, turn.check = turn.check, recounted
    assert check is not None
    kind = "skirmish.switched_on" if now.on else "skirmish.switched_off"
    table.tell(kind, seen(actor, bearer), who=bearer.name, tag=tag, value=now.value)
    turn.successes -= check.successes - sum(check.guards.values()) - (failed.paid if failed else 0)
    for name, used in [*check.guards.items(), *([(failed.holder, failed.worn)] if failed else ())]:
        if name in fight.fighters:
            fight.fighters[name].guard += used
    table.tell("skirmish.recounted", seen(actor), who=turn.actor, successes=recounted.successes)
    _settle(fight, table, turn, recounted)
    if failed:
        recounted.storm = places.storm(fight, table, turn, actor, fight.places[failed.place])


def may_see_parts(fight: Fight, actor: Fighter, check: Check) -> Audience:
    for name in check.against:
        # A fighter who has left the fight may have had secrets.
        if name and (name not in fight.fighters or fight.fighters[name].secret != "nothing"):
            return GM_ONLY
    return counted(actor)


def _call(fight: Fight, table: Table, turn: Turn, attempt: Attempt) -> Call:
    check, by_hand = attempt.check, fight.rules.own_check
    why = "skirmish.why_own_check" if by_hand else PURPOSES[check.purpose]
    call = Call(turn.actor, why, attempt.roll.dice, attempt.roll.sides, by_hand=by_hand, total="check")
    if table.may_ask:
        named = [name for name in turn.targets if seen(fight.fighters[name]) is EVERYONE]
        call.about, call.working = {"targets": named, "skill": check.skill}, _working(fight, turn, attempt)
    return call


def _working(fight: Fight, turn: Turn, attempt: Attempt) -> Message:
    actor, check, dice = fight.fighters[turn.actor], attempt.check, attempt.roll
    if may_see_parts(fight, actor, check) is not EVERYONE:
        return message("skirmish.working_secret")
    added, modifiers = attacks.added(fight, attempt), attempt.modifiers
    if fight.rules.own_check:
        opposing = "defence" if check.purpose == "attack" else "opposing"
        numbers = [("skill", check.rating, check.skill), (opposing, -check.opposition, attempt.opponent)]
        return message("skirmish.working_own", parts=numbers + modifiers)
    keep = dice.keep if dice.keep < dice.dice else None
    if dice.bands:
        return message("skirmish.working_total", keep=keep, added=added, parts=modifiers)
    return message("skirmish.working", keep=keep, success_on=dice.success_on, parts=added + modifiers)


def _add_up(fight: Fight, attempt: Attempt, *, explained: bool = True) -> int:
    """Work out the check's successes from its faces. Returns its complications."""
    check, dice = attempt.check, attempt.roll
    assert check.faces is not None
    successes, complications = dice.read(check.faces)
    check.successes = max(0, successes + attempt.modifier)
    if not explained:
        return complications
    added = attacks.added(fight, attempt)
    if dice.bands:
        check.total = [("dice", sum(dice.kept(check.faces)), ""), *added]
        check.parts = [("band", successes, str(attacks.sum_of(check.total))), *attempt.modifiers]
    else:
        threshold = "" if fight.rules.check is None else f"{dice.success_on}+"
        check.parts = [("dice", successes - dice.add, threshold), *added, *attempt.modifiers]
    return complications


def _settle(fight: Fight, table: Table, turn: Turn, check: Check, dice: Facts | None = None) -> None:
    """Explain the sum, let guards cancel what they can (step 4), and hand over the rest."""
    if check.parts:
        audience = may_see_parts(fight, fight.fighters[turn.actor], check)
        table.tell("skirmish.reckoning", audience, parts=check.parts, total=check.total, roll=dice)
    left = check.successes
    for guard in _guarding(fight, turn) if left else ():
        if guard.guard and left:
            check.guards[guard.name] = cancelled = min(left, guard.guard)
            guard.guard -= cancelled
            left -= cancelled
            table.tell("skirmish.guarded", counted(guard), who=guard.name, cancelled=cancelled)
    turn.successes += left


def _guarding(fight: Fight, turn: Turn) -> list[Fighter]:
    return attacks.guarding(fight, [fight.fighters[name] for name in turn.targets])


def _failed_storm(fight: Fight, turn: Turn) -> Storm | None:
    storm = turn.check.storm if turn.check else None
    failed = storm and not storm.entered and storm.place in fight.places
    return storm if storm and failed and fight.fighters[turn.actor].at != storm.place else None
