"""S4, S18, S22: turns, rounds and the end of the fight."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import check, complications, conditions, risks
from voevoda.games.skirmish.rules.fight import Fight, Outcome, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen


def start(fight: Fight, table: Table) -> None:
    fight.drama = risks.drama_limit(fight)
    table.tell("skirmish.round", EVERYONE, round=fight.round)


def vet_no_turn(fight: Fight) -> None:
    if fight.turn is not None:
        # No name in the refusal: the actor may be hidden from whoever asks.
        raise Illegal("skirmish.turn_under_way")


def vet_between_turns(fight: Fight) -> None:
    vet_no_turn(fight)
    if fight.declaration is not None:
        raise Illegal("skirmish.declaration_waits")


def vet_may_act(fight: Fight, fighter: Fighter) -> None:
    fight.vet_not_over()
    if not fighter.standing:
        raise Illegal("skirmish.not_standing", who=fighter.name)
    if fighter.acted:
        raise Illegal("skirmish.has_acted", who=fighter.name)


def vet_hero_turn(fight: Fight, hero: Fighter, *, anyway: bool = False) -> None:
    if hero.role != "hero":
        raise Illegal("skirmish.must_declare", who=hero.name)
    vet_may_act(fight, hero)
    vet_between_turns(fight)
    if not anyway and any(fighter.role != "hero" for fighter in fight.yet_to_act()):
        raise Illegal("skirmish.gm_goes_first", who=hero.name)


def hero_turn(fight: Fight, table: Table, hero: Fighter, *, anyway: bool = False) -> None:
    vet_hero_turn(fight, hero, anyway=anyway)
    begin(fight, table, hero)


def begin(fight: Fight, table: Table, actor: Fighter) -> None:
    fight.turn = Turn(actor.name)
    actor.guard = 0
    actor.holds_for_round = None
    table.tell("skirmish.turn", seen(actor), who=actor.name)
    if actor.conditions:
        conditions.turn_begins(fight, table, actor)


def vet_own_choice(fight: Fight) -> Fighter:
    """S7: only a hero chooses during the turn. A GM fighter does what was declared."""
    check.vet_unused_turn(fight)
    if fight.actor.role != "hero":
        raise Illegal("skirmish.as_declared")
    return fight.actor


def hero_attack(
    fight: Fight, table: Table, targets: list[Fighter], slot: int = 0, offhand: bool = False, *, anyway: bool = False
) -> None:
    hero = vet_own_choice(fight)
    check.vet_targets(hero, targets, anyway=anyway)
    tell_attack(table, "skirmish.attacks", hero, targets)
    check.attack(fight, table, targets, slot, offhand)


def hero_defend(fight: Fight, table: Table) -> None:
    vet_own_choice(fight)
    check.defend(fight, table)


def tell_attack(table: Table, kind: str, attacker: Fighter, targets: list[Fighter]) -> None:
    audience = seen(attacker)
    for target in targets:
        if audience is EVERYONE:
            audience = seen(target)
    table.tell(kind, audience, who=attacker.name, targets=[target.name for target in targets])


def hold(fight: Fight, table: Table) -> None:
    hero = vet_own_choice(fight)
    hero.holds_for_round = fight.round + 1
    table.tell("skirmish.holds", seen(hero), who=hero.name)
    end(fight, table)


def end(fight: Fight, table: Table) -> None:
    turn = fight.this_turn()
    actor = fight.fighters[turn.actor]
    if turn.check is not None and turn.check.purpose == "defend":
        actor.guard = turn.successes
        table.tell("skirmish.guards", counted(actor), who=actor.name, guard=actor.guard)
    if actor.conditions:
        conditions.turn_ends(fight, table, actor)
    if turn.complications:
        complications.settle_unnamed(fight, table, actor, turn.complications)
    actor.acted = True
    fight.turn = None
    table.tell("skirmish.turn_ended", seen(actor), who=actor.name)
    if actor.role == "hero":
        risks.gain_drama(fight, table)
    move_on(fight, table, judge=True)


def move_on(fight: Fight, table: Table, *, judge: bool = False) -> None:
    """Between turns: let a fallen fighter's declaration lapse, and end the fight or the round if it is time.

    The rules look for a winner only as a turn ends (`judge`), or when no turn is left to take.
    """
    if fight.turn is not None or fight.stopped:
        return
    if fight.declaration is not None and not (declarer := fight.fighters[fight.declaration.actor]).standing:
        fight.declaration = None
        table.tell("skirmish.lapsed", seen(declarer), who=declarer.name)
    round_is_over = not fight.yet_to_act()
    if judge or round_is_over or fight.outcome is not None:
        _conclude(fight, table, _winner(fight))
    if round_is_over and fight.outcome is None:
        fight.round += 1
        for fighter in fight.fighters.values():
            fighter.acted = False
        table.tell("skirmish.round", EVERYONE, round=fight.round)


def stop(fight: Fight, table: Table, outcome: Outcome | None = None) -> None:
    fight.turn = None
    fight.stopped = True
    table.tell("skirmish.stopped_by_gm", EVERYONE)
    _conclude(fight, table, outcome or _winner(fight) or "draw")


def vet_go_on(fight: Fight) -> None:
    if fight.outcome is None:
        raise Illegal("game.not_over")
    if _winner(fight):
        raise Illegal("skirmish.nobody_to_fight")


def go_on(fight: Fight, table: Table) -> None:
    vet_go_on(fight)
    fight.stopped = False
    move_on(fight, table)


def _winner(fight: Fight) -> Outcome | None:
    foes = heroes = False
    for fighter in fight.fighters.values():
        if fighter.role == "foe":
            foes = foes or fighter.standing > 0
        else:
            heroes = heroes or fighter.standing > 0
    if foes:
        return None if heroes else "foes"
    return "heroes" if heroes else "draw"


def _conclude(fight: Fight, table: Table, outcome: Outcome | None) -> None:
    if outcome != fight.outcome:
        fight.outcome = outcome
        if outcome is None:
            table.tell("skirmish.goes_on", EVERYONE)
        else:
            fight.declaration = None
            table.tell("skirmish.outcome", EVERYONE, outcome=outcome)
