"""S5 to S7: a GM fighter declares, heroes interrupt, and the goal is resolved."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from voevoda.core.errors import Illegal
from voevoda.dice.sources import Call
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import check, turns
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
    *,
    anyway: bool = False,
) -> None:
    vet_declare(fight, actor)
    check.vet_targets(actor, targets, anyway=anyway)
    fight.declaration = Declaration(actor.name, "attack", [target.name for target in targets], slot, offhand)
    turns.tell_attack(table, "skirmish.declares_attack", actor, targets)


def declare_defence(fight: Fight, table: Table, actor: Fighter) -> None:
    vet_declare(fight, actor)
    fight.declaration = Declaration(actor.name, "defend")
    table.tell("skirmish.declares_defence", seen(actor), who=actor.name)


def declare_goal(fight: Fight, table: Table, actor: Fighter, words: str) -> None:
    vet_declare(fight, actor)
    fight.declaration = Declaration(actor.name, "words", words=words)
    table.tell("skirmish.declares_goal", seen(actor), who=actor.name, words=words)


def waiting_declaration(fight: Fight) -> Declaration:
    turns.vet_no_turn(fight)
    if fight.declaration is None:
        fight.vet_not_over()
        raise Illegal("skirmish.no_declaration")
    return fight.declaration


def quickness(fighter: Fighter, slot: int = 0) -> int:
    """Grace, with the weapon's interrupt bonus (S13)."""
    return fighter.skill("grace") + fighter.weapon(slot).interrupt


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
    table.tell("skirmish.interrupts", seen(hero, declarer), who=hero.name, target=declarer.name, right=right)
    turns.begin(fight, table, hero)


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


def vet_resolve(fight: Fight) -> tuple[Declaration, list[Fighter]]:
    declaration = waiting_declaration(fight)
    targets = [target for name in declaration.targets if (target := fight.fighters[name]).standing]
    if declaration.goal == "attack" and not targets:
        raise Illegal("skirmish.goal_impossible")
    return declaration, targets


def resolve(fight: Fight, table: Table, slot: int | None = None) -> None:
    """Carry the goal out. `slot` draws another weapon for it, which is free (S8)."""
    declaration, targets = vet_resolve(fight)
    fight.declaration = None
    turns.begin(fight, table, fight.fighters[declaration.actor])
    if declaration.goal == "attack":
        check.attack(fight, table, targets, declaration.slot if slot is None else slot, declaration.offhand)
    elif declaration.goal == "defend":
        check.defend(fight, table)


def foil(fight: Fight, table: Table) -> None:
    actor = fight.fighters[waiting_declaration(fight).actor]
    fight.declaration = None
    turns.begin(fight, table, actor)
    table.tell("skirmish.foiled", seen(actor), who=actor.name)
    turns.end(fight, table)
