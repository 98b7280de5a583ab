"""S5 to S7: a GM fighter declares, heroes interrupt, and the goal is resolved."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, TypeAlias

from voevoda.core.errors import Illegal
from voevoda.core.messages import EVERYONE
from voevoda.dice.sources import Call
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import attacks, check, conditions, places, turns
from voevoda.games.skirmish.rules.fight import Declaration, Fight
from voevoda.games.skirmish.rules.fighters import Fighter, seen

Right: TypeAlias = Literal["held", "faster", "tie"]
TIE_WON_ON = 4


def vet_declare(fight: Fight, actor: Fighter) -> None:
    if actor.role == "hero":
        raise Illegal("skirmish.heroes_never_declare", who=actor.name)
    turns.vet_may_act(fight, actor)
    turns.vet_between_turns(fight)


def declare_attack(
    fight: Fight,
    table: Table,
    actor: Fighter,
    targets: list[Fighter],
    slot: int = 0,
    offhand: bool = False,
    named: bool = False,
    *,
    anyway: bool = False,
) -> None:
    vet_declare(fight, actor)
    check.vet_targets(actor, targets, slot, anyway=anyway)
    turns.begin_rounds(fight, table)
    fight.declaration = Declaration(
        actor.name, "attack", [target.name for target in targets], slot, offhand, named=named
    )
    if fight.places:
        fight.declaration.efforts = places.efforts_to_reach(fight, actor, targets)
    turns.tell_attack(table, "skirmish.declares_attack", actor, targets)


def declare_defence(fight: Fight, table: Table, actor: Fighter, covered: str | None = None) -> None:
    vet_declare(fight, actor)
    check.vet_cover(fight, actor, covered)
    turns.begin_rounds(fight, table)
    fight.declaration = Declaration(actor.name, "defend", covers=covered)
    friend = fight.fighters.get(covered or "")
    shown = covered if friend is None or seen(friend) is EVERYONE else None
    table.tell("skirmish.declares_defence", seen(actor), who=actor.name, covers=shown)


def declare_goal(fight: Fight, table: Table, actor: Fighter, words: str) -> None:
    vet_declare(fight, actor)
    turns.begin_rounds(fight, table)
    fight.declaration = Declaration(actor.name, "words", words=words)
    table.tell("skirmish.declares_goal", seen(actor), who=actor.name, words=words)


def waiting_declaration(fight: Fight) -> Declaration:
    turns.vet_no_turn(fight)
    if fight.declaration is None:
        fight.vet_not_over()
        raise Illegal("skirmish.no_declaration")
    return fight.declaration


def quickness(fighter: Fighter, slot: int = 0) -> int:
    """Grace, with the weapon's interrupt bonus (S13) and those of traits (S27)."""
    grace = fighter.skill("grace") + fighter.weapon(slot).interrupt
    for trait in fighter.steady_traits():
        grace += trait.interrupt
    return grace


def right_to_interrupt(fight: Fight, declaration: Declaration, hero: Fighter) -> Right | None:
    if hero.acted or not hero.standing or hero.name in declaration.failed:
        return None
    declarer = fight.fighters[declaration.actor]
    if hero.holds_for_round == fight.round and hero.opposes(declarer):
        return "held"
    lead = quickness(hero) - quickness(declarer, declaration.slot)
    return "faster" if lead > 0 else "tie" if lead == 0 else None


def asked(fight: Fight, declaration: Declaration) -> Iterator[Fighter]:
    """The heroes whose answer the table is waiting for."""
    for hero in fight.fighters.values():
        answered = hero.role != "hero" or hero.acted or hero.always_passes or hero.name in declaration.passed
        if not answered and right_to_interrupt(fight, declaration, hero):
            yield hero


def interrupt(fight: Fight, table: Table, hero: Fighter, *, anyway: bool = False) -> None:
    declaration = waiting_declaration(fight)
    if hero.role != "hero":
        raise Illegal("skirmish.only_heroes_interrupt")
    turns.vet_may_act(fight, hero)
    declarer = fight.fighters[declaration.actor]
    right = "allowed" if anyway else right_to_interrupt(fight, declaration, hero)
    if right is None:
        kind = "skirmish.tie_already_lost" if hero.name in declaration.failed else "skirmish.too_slow"
        raise Illegal(kind, who=hero.name)
    if right == "tie":
        face, _ = table.add_up(Call(hero.name, "skirmish.why_tie", 1, 6))
        kind = "skirmish.tie_won" if face >= TIE_WON_ON else "skirmish.tie_lost"
        table.tell(kind, seen(hero, declarer), who=hero.name, faces=[face])
        if face < TIE_WON_ON:
            declaration.failed.append(hero.name)
            return
    if table.listens:
        traits = [each.name for each in hero.steady_traits() if each.interrupt and right in ("faster", "tie")]
        audience = seen(hero, declarer)
        table.tell("skirmish.interrupts", audience, who=hero.name, target=declarer.name, right=right, traits=traits)
    turns.begin(fight, table, hero).interrupting = True


def let_pass(fight: Fight, table: Table, hero: Fighter) -> None:
    declaration = waiting_declaration(fight)
    if hero.role != "hero" or hero.name in declaration.passed or not right_to_interrupt(fight, declaration, hero):
        raise Illegal("skirmish.not_asked", who=hero.name)
    declaration.passed.append(hero.name)
    table.tell("skirmish.passes", seen(hero, fight.fighters[declaration.actor]), who=hero.name)


def always_pass(table: Table, hero: Fighter, always: bool) -> None:
    if hero.role != "hero":
        raise Illegal("skirmish.only_heroes_interrupt")
    hero.always_passes = always
    table.tell("skirmish.always_passes" if always else "skirmish.asked_again", (hero.name,), who=hero.name)


def vet_resolve(fight: Fight, slot: int | None = None) -> tuple[Declaration, list[Fighter]]:
    """The declaration, and those of its targets that remain."""
    declaration = waiting_declaration(fight)
    targets = [target for name in declaration.targets if (target := fight.fighters[name]).standing]
    if declaration.goal == "attack" and not targets:
        raise Illegal("skirmish.goal_impossible")
    if targets and fight.places and not _shoots(fight, declaration, declaration.slot if slot is None else slot):
        targets = places.still_within_reach(fight, declaration, targets)
        if not targets:
            raise Illegal("scene.got_away")
    return declaration, targets


def resolve(fight: Fight, table: Table, slot: int | None = None) -> None:
    """Carry the goal out. `slot` draws another weapon for it, which is free (S8)."""
    declaration, targets = vet_resolve(fight, slot)
    fight.declaration = None
    turns.begin(fight, table, fight.fighters[declaration.actor]).words = declaration.words
    if declaration.goal == "attack":
        drawn, named = (declaration.slot, declaration.named) if slot is None else (slot, True)
        check.attack(fight, table, targets, drawn, declaration.offhand, named)
    elif declaration.goal == "defend":
        check.defend(fight, table, declaration.covers)


def _shoots(fight: Fight, declaration: Declaration, slot: int) -> bool:
    """Whether the weapon is ranged, as it will be once the turn has begun and ended the conditions that end then."""
    actor = fight.fighters[declaration.actor]
    lasting = {tag: True for tag in actor.conditions if conditions.settings(fight, tag).ends != "start_of_turn"}
    if len(lasting) < len(actor.conditions):
        actor = replace(actor, conditions=lasting)
    return bool(actor.weapon(attacks.slot_used(actor, slot)).ranged)


def foil(fight: Fight, table: Table) -> None:
    actor = fight.fighters[waiting_declaration(fight).actor]
    fight.declaration = None
    turns.begin(fight, table, actor)
    table.tell("skirmish.foiled", seen(actor), who=actor.name)
    turns.end(fight, table)
