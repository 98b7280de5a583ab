"""Offers between turns: who goes next, and what becomes of a declaration."""

from collections.abc import Iterator

from voevoda.core.errors import allowed
from voevoda.core.messages import message
from voevoda.core.names import quote
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers.parts import Chooser, attack_forms, cover_blank, in_full, own_menu, saying, words
from voevoda.games.skirmish.rules import declarations, turns
from voevoda.games.skirmish.rules.fight import Declaration, Fight
from voevoda.games.skirmish.rules.fighters import seen
from voevoda.games.skirmish.shown import Act


def between_turns(fight: Fight, seat: Seat) -> Iterator[Act]:
    waiting = fight.yet_to_act()
    declarers = [each for each in waiting if seat.is_gm and allowed(declarations.vet_declare, fight, each)]
    most = in_full(fight)
    for declarer in declarers[:most]:
        yield from declaring(Chooser(fight, seat, declarer))
    yield from map(own_menu, declarers[most:])
    joinable = not fight.calm or any(
        each.role == "foe" and each.standing and seat.witnesses(seen(each)) for each in fight.fighters.values()
    )
    for hero in waiting if joinable else ():
        if hero.role == "hero" and seat.speaks_for(hero.name):
            chooser = Chooser(fight, seat, hero)
            if allowed(turns.vet_hero_turn, fight, hero):
                label = message("acts.my_turn") if seat.name else ""
                yield chooser.offer("turn", f"turn {chooser.name}", subject=hero.name, label=label)
            else:
                yield chooser.offer("turn_early", f"turn {chooser.name} anyway", subject=hero.name, gm=True)


def declaring(chooser: Chooser) -> Iterator[Act]:
    name, declare, enemies = chooser.actor.name, f"declare {chooser.name}", chooser.enemies()
    yield from _revealing(chooser)
    for enemy in enemies:
        command = f"{declare} attack {quote(enemy.name)}"
        yield chooser.offer(
            "declare_attack", command, subject=name, target=enemy.name, label=enemy.name, hint=chooser.storm_hint(enemy)
        )
    yield chooser.offer("declare_defend", f"{declare} defend", subject=name)
    for hint, blanks in attack_forms(chooser) if enemies else ():
        yield chooser.offer("declare_other", f"{declare} attack", subject=name, hint=hint, blanks=blanks)
    if covered := cover_blank(chooser):
        yield chooser.offer("declare_defend_for", f"{declare} defend for", subject=name, blanks=[covered, saying()])
    yield chooser.offer("declare_goal", f"{declare} goal", subject=name, blanks=[words("acts.goal")])


def on_declaration(fight: Fight, declaration: Declaration, seat: Seat) -> Iterator[Act]:
    declarer = Chooser(fight, seat, fight.fighters[declaration.actor])
    if not declarer.sees(declarer.actor):
        return
    yield from _revealing(declarer)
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
        if declaration.goal != "words":
            label = message(f"acts.resolve_{declaration.goal}", now=bool(asked))
            yield declarer.offer("resolve_strike", "strike", subject=declaration.actor, label=label)
    for slot, weapon in enumerate(declarer.actor.weapons if declaration.goal == "attack" else ()):
        if slot != declaration.slot and declarer.actor.can_use(slot) and allowed(declarations.vet_resolve, fight, slot):
            yield declarer.offer("resolve_with", f"resolve with {slot + 1}", subject=weapon.name)
    yield declarer.offer("foil", "foil", subject=declaration.actor)


def _revealing(chooser: Chooser) -> Iterator[Act]:
    """Nobody can interrupt a fighter whom the players cannot see."""
    if chooser.actor.secret == "everything":
        yield chooser.offer("reveal", f"reveal {chooser.name}", subject=chooser.actor.name)
