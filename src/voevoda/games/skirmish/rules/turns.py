"""S4, S18, S22, S23, S29: turns, rounds and the end of the fight."""

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE, GM_ONLY, Audience
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import check, complications, conditions, risks
from voevoda.games.skirmish.rules.fight import Fight, Outcome, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted, seen


def start(fight: Fight, table: Table) -> None:
    fight.drama = risks.drama_limit(fight)
    if fight.calm:
        table.tell("scene.opens_calm", EVERYONE)
    else:
        table.tell("skirmish.round", EVERYONE, round=fight.round)
    _sound_clocks(fight, table)


def begin_rounds(fight: Fight, table: Table) -> None:
    """S23: with the first declaration or hero's turn of a calm scene."""
    if fight.round == 0:
        fight.round, fight.ending = 1, ""
        fight.close_checks()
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
    if fight.round == 0 and not fight.enemies(fighter):
        raise Illegal("scene.no_enemy", who=fighter.name)


def vet_enemy_in_sight(fight: Fight, hero: Fighter) -> None:
    """A player must not learn of a hidden enemy by trying to begin rounds."""
    if fight.calm and not any(seen(enemy) is EVERYONE for enemy in fight.enemies(hero)):
        fight.vet_not_over()
        raise Illegal("scene.no_enemy", who=hero.name)


def vet_hero_turn(fight: Fight, hero: Fighter, *, anyway: bool = False) -> None:
    if hero.role != "hero":
        raise Illegal("skirmish.must_declare", who=hero.name)
    vet_may_act(fight, hero)
    vet_between_turns(fight)
    if not anyway and fight.round and any(fighter.role != "hero" for fighter in fight.yet_to_act()):
        raise Illegal("skirmish.gm_goes_first", who=hero.name)


def hero_turn(fight: Fight, table: Table, hero: Fighter, *, anyway: bool = False) -> None:
    vet_hero_turn(fight, hero, anyway=anyway)
    begin_rounds(fight, table)
    begin(fight, table, hero)


def begin(fight: Fight, table: Table, actor: Fighter) -> Turn:
    fight.turn = turn = Turn(actor.name)
    actor.guard = 0
    actor.covers = actor.holds_for_round = fight.last = None
    table.tell("skirmish.turn", seen(actor), who=actor.name)
    if actor.conditions:
        conditions.turn_begins(fight, table, actor)
    return turn


def vet_own_choice(fight: Fight) -> Fighter:
    """S7: only a hero chooses during the turn. A GM fighter does what was declared."""
    check.vet_unused_turn(fight)
    if fight.actor.role != "hero":
        raise Illegal("skirmish.as_declared")
    return fight.actor


def hero_attack(
    fight: Fight,
    table: Table,
    targets: list[Fighter],
    slot: int = 0,
    offhand: bool = False,
    named: bool = False,
    *,
    anyway: bool = False,
) -> None:
    hero = vet_own_choice(fight)
    check.vet_targets(hero, targets, slot, anyway=anyway)
    tell_attack(table, "skirmish.attacks", hero, targets)
    check.attack(fight, table, targets, slot, offhand, named)


def hero_defend(fight: Fight, table: Table, covered: str | None = None) -> None:
    check.vet_cover(fight, vet_own_choice(fight), covered)
    check.defend(fight, table, covered)


def tell_attack(table: Table, kind: str, attacker: Fighter, targets: list[Fighter]) -> None:
    if not table.listens:
        return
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
    _close(fight, table, fight.this_turn())
    move_on(fight, table, judge=True)


def vet_end_round(fight: Fight) -> None:
    fight.vet_not_over()
    if fight.calm:
        raise Illegal("scene.no_rounds")
    vet_between_turns(fight)


def end_round(fight: Fight, table: Table) -> None:
    """Those who have not acted lose the round's turn."""
    vet_end_round(fight)
    for fighter in fight.yet_to_act():
        fighter.acted = True
    table.tell("scene.round_cut_short", EVERYONE)
    move_on(fight, table)


def _close(fight: Fight, table: Table, turn: Turn) -> None:
    actor = fight.fighters[turn.actor]
    if turn.check is not None and turn.check.purpose == "defend":
        actor.guard, actor.covers = turn.successes, turn.covers
        audience = counted(actor) if turn.covers is None else _covering(fight, actor, turn.covers)
        table.tell("skirmish.guards", audience, who=actor.name, guard=actor.guard, covers=actor.covers)
    if turn.request is not None:
        table.tell("scene.withdrawn", seen(actor), who=actor.name)
    if actor.conditions:
        conditions.turn_ends(fight, table, actor)
    if turn.complications:
        complications.settle_unnamed(fight, table, actor, turn.complications)
    actor.acted = True
    actor.put_traits_away()
    fight.turn, fight.last = None, turn if turn.check else None
    table.tell("skirmish.turn_ended", seen(actor), who=actor.name)
    if actor.role == "hero":
        risks.gain_drama(fight, table)


def _covering(fight: Fight, defender: Fighter, covered: str) -> Audience:
    friend = fight.fighters.get(covered)
    return counted(defender) if friend is None or seen(friend) is EVERYONE else GM_ONLY


def move_on(fight: Fight, table: Table, *, judge: bool = False) -> None:
    """Between turns: let a fallen fighter's declaration lapse, and end the fight or the round if it is time.

    The rules look for a winner only as a turn ends (`judge`), or when no turn is left to take.
    """
    if fight.turn is not None:
        return
    if fight.clocks:
        _sound_clocks(fight, table)
    if fight.stopped:
        return
    if fight.round == 0:
        _conclude(fight, table, None)
        return
    if fight.declaration is not None and not (declarer := fight.fighters[fight.declaration.actor]).standing:
        fight.declaration = None
        table.tell("skirmish.lapsed", seen(declarer), who=declarer.name)
    round_is_over = not fight.yet_to_act()
    if judge or round_is_over or fight.outcome is not None:
        _conclude(fight, table, winner(fight))
    if round_is_over and fight.outcome is None:
        fight.round += 1
        for fighter in fight.fighters.values():
            fighter.acted = False
        table.tell("skirmish.round", EVERYONE, round=fight.round)


def stop(fight: Fight, table: Table, outcome: Outcome | None = None) -> None:
    """A turn under way ends first, so that it is not taken again if the fight goes on."""
    if fight.turn is not None:
        _close(fight, table, fight.turn)
    fight.stopped = True
    table.tell("skirmish.stopped_by_gm", EVERYONE)
    by_clock = _spend_clocks(fight, table)
    _conclude(fight, table, outcome or by_clock or (None if fight.calm else winner(fight)) or "draw")


def vet_go_on(fight: Fight) -> None:
    if fight.outcome is None:
        raise Illegal("game.not_over")
    if not fight.calm and winner(fight):
        raise Illegal("skirmish.nobody_to_fight")


def go_on(fight: Fight, table: Table) -> None:
    vet_go_on(fight)
    fight.stopped = False
    move_on(fight, table)


def winner(fight: Fight) -> Outcome | None:
    foes = heroes = False
    for fighter in fight.fighters.values():
        if fighter.role == "foe":
            foes = foes or fighter.standing > 0
        else:
            heroes = heroes or fighter.standing > 0
    if foes:
        return None if heroes else "foes"
    return "heroes" if heroes else "draw"


def _sound_clocks(fight: Fight, table: Table) -> None:
    if side := _spend_clocks(fight, table):
        fight.stopped = True
        _conclude(fight, table, side)


def _spend_clocks(fight: Fight, table: Table) -> Outcome | None:
    """S29: of the full clocks that win, the first listed does, and all are spent."""
    full = [each for each in fight.clocks.values() if each.wins and not each.spent and each.filled == each.size]
    for clock in full:
        clock.spent = True
    if full:
        table.tell("scene.clock_strikes", full[0].audience, clock=full[0].name)
    return full[0].wins if full else None


def _conclude(fight: Fight, table: Table, outcome: Outcome | None) -> None:
    if outcome != fight.outcome:
        fight.outcome = outcome
        if outcome is None:
            fight.close_checks()
            table.tell("skirmish.goes_on", EVERYONE)
        else:
            fight.declaration = None
            table.tell("skirmish.outcome", EVERYONE, outcome=outcome)
