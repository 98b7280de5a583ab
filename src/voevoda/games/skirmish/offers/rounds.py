"""Offers between turns: who goes next, and what becomes of a declaration."""

from collections.abc import Iterator

from voevoda.core.errors import allowed
from voevoda.core.messages import message
from voevoda.core.names import quote
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers.parts import Chooser, attack_blanks, words
from voevoda.games.skirmish.rules import declarations, turns
from voevoda.games.skirmish.rules.fight import Declaration, Fight
from voevoda.games.skirmish.shown import Act

_MOST_PAIRS = 2_000
"""Of an attacker and a target. In a greater melee, those last in line are offered their attacks by name only."""


def between_turns(fight: Fight, seat: Seat) -> Iterator[Act]:
    waiting = fight.yet_to_act()
    declarers = [each for each in waiting if each.role != "hero"] if seat.is_gm else []
    for position, declarer in enumerate(declarers):
        chooser = Chooser(fight, seat, declarer)
        yield from declaring(chooser, in_full=position * len(fight.fighters) < _MOST_PAIRS)
    for hero in waiting:
        if hero.role == "hero" and seat.speaks_for(hero.name):
            chooser = Chooser(fight, seat, hero)
            if allowed(turns.vet_hero_turn, fight, hero):
                label = message("acts.my_turn") if seat.name else ""
                yield chooser.offer("turn", f"turn {chooser.name}", subject=hero.name, label=label)
            else:
                yield chooser.offer("turn_early", f"turn {chooser.name} anyway", subject=hero.name, gm=True)


def declaring(chooser: Chooser, *, in_full: bool = True) -> Iterator[Act]:
    name, declare, enemies = chooser.actor.name, f"declare {chooser.name}", chooser.enemies()
    for enemy in enemies:
        command = f"{declare} attack {quote(enemy.name)}"
        yield chooser.offer("declare_attack", command, subject=name, target=enemy.name, label=enemy.name)
    yield chooser.offer("declare_defend", f"{declare} defend", subject=name)
    if enemies and in_full:
        yield chooser.offer("declare_other", f"{declare} attack", subject=name, blanks=attack_blanks(chooser))
    yield chooser.offer("declare_goal", f"{declare} goal", subject=name, blanks=[words("acts.goal")])


def on_declaration(fight: Fight, declaration: Declaration, seat: Seat) -> Iterator[Act]:
    declarer = Chooser(fight, seat, fight.fighters[declaration.actor])
    if not declarer.sees(declarer.actor):
        return
    asked = {hero.name for hero in declarations.asked(fight, declaration)}
    for hero in fight.heroes:
        if right := declarations.right_to_interrupt(fight, declaration, hero):
            chooser = Chooser(fight, seat, hero)
            hint = message("skirmish.hint_tie" if right == "tie" else "skirmish.hint_may")
            yield chooser.offer("interrupt", f"interrupt {chooser.name}", subject=hero.name, hint=hint)
            if hero.name in asked:
                yield chooser.offer("pass", f"pass {chooser.name}", subject=hero.name)
    if allowed(declarations.vet_resolve, fight):
        label = message("acts.resolve_now" if asked else "acts.resolve")
        yield declarer.offer("resolve", "resolve", subject=declaration.actor, label=label)
        for slot, weapon in enumerate(declarer.actor.weapons if declaration.goal == "attack" else ()):
            if slot != declaration.slot and declarer.actor.can_use(slot):
                yield declarer.offer("resolve_with", f"resolve with {slot + 1}", subject=weapon.name)
    yield declarer.offer("foil", "foil", subject=declaration.actor)
