"""What fighters do in a round: declare, interrupt, check and spend."""

import re

from voevoda.core import limits
from voevoda.core.errors import Unreadable
from voevoda.locale import meaning
from voevoda.notation.grammar import Move
from voevoda.notation.line import Line
from voevoda.notation.skirmish.phrases import Said, actor, fighter, grammar, own_hero, weapon_slot
from voevoda.scenario import values
from voevoda.scenario.skirmish import STOCK_SKILLS, skill_name
from voevoda.skirmish import check, complications, declarations, overrides, risks, spending, turns
from voevoda.skirmish.fight import Request
from voevoda.skirmish.fighters import Fighter
from voevoda.skirmish.view import visible_fighters


def _drawn(line: Line, bearer: Fighter) -> int | None:
    return weapon_slot(line, bearer) if line.maybe("with") else None


def _anyway(said: Said) -> bool:
    if anyway := bool(said.line.maybe("anyway")):
        said.gm_only()
    return anyway


def _attack(said: Said, attacker: Fighter) -> tuple[list[Fighter], int, bool]:
    targets = said.line.several(lambda: fighter(said))
    offhand = said.line.maybe("offhand")
    slot = _drawn(said.line, attacker) or 0
    return targets, slot, bool(offhand or said.line.maybe("offhand"))


def _cost(said: Said) -> int:
    return said.line.number(0, limits.RATING) if said.line.maybe("cost") else 1


@grammar.verb("declare")
def _declare(said: Said) -> Move:
    declarer = fighter(said)
    goal = said.line.term("attack", "defend", "goal", group="verb")
    if goal == "attack":
        return said.do(declarations.declare_attack, declarer, *_attack(said, declarer), anyway=_anyway(said))
    if goal == "defend":
        return said.do(declarations.declare_defence, declarer)
    return said.do(declarations.declare_goal, declarer, said.line.words())


@grammar.verb("interrupt", players=True)
def _interrupt(said: Said) -> Move:
    return said.do(declarations.interrupt, own_hero(said), anyway=_anyway(said))


@grammar.verb("pass", players=True)
def _pass(said: Said) -> Move:
    hero = own_hero(said)
    if habit := said.line.maybe("always", "never"):
        return said.tell(declarations.always_pass, hero, habit == "always")
    return said.do(declarations.let_pass, hero)


@grammar.verb("resolve")
def _resolve(said: Said) -> Move:
    declarer = said.state.fighters[declarations.waiting_declaration(said.state).actor]
    return said.do(declarations.resolve, _drawn(said.line, declarer))


@grammar.verb("foil")
def _foil(said: Said) -> Move:
    return said.do(declarations.foil)


@grammar.verb("turn", players=True)
def _turn(said: Said) -> Move:
    return said.do(turns.hero_turn, own_hero(said), anyway=_anyway(said))


@grammar.verb("attack", players=True)
def _hero_attack(said: Said) -> Move:
    return said.do(turns.hero_attack, *_attack(said, actor(said)), anyway=_anyway(said))


@grammar.verb("check", players=True)
def _check(said: Said) -> Move:
    skills = dict.fromkeys([*STOCK_SKILLS, *actor(said).skills])
    skill = said.line.maybe(*skills, group="field") or skill_name(said.line.phrase("skill", "vs"))
    said.line.term("vs")
    return said.do(check.check_skill, skill, said.line.number(0, limits.RATING))


@grammar.verb("hit", players=True)
def _hit(said: Said) -> Move:
    attacker = actor(said)
    return said.do(spending.hit, _target(said), _drawn(said.line, attacker))


def _target(said: Said) -> Fighter:
    """With one target, there is no need to name it."""
    visible = visible_fighters(said.state, said.seat)
    targets = [name for name in said.state.this_turn().targets if name in visible]
    if named := said.line.maybe_name(visible):
        return visible[named]
    unnamed = said.line.at_end or meaning("keyword", said.line.peek(), ("with", "cost"))
    return visible[targets[0]] if unnamed and len(targets) == 1 else fighter(said)


@grammar.verb("pierce", players=True)
def _pierce(said: Said) -> Move:
    actor(said)
    return said.do(spending.pierce, _target(said))


@grammar.verb(*spending.EFFECTS, players=True)
def _inflict(said: Said) -> Move:
    actor(said)
    return said.do(spending.inflict, said.verb, _target(said))


@grammar.verb("strip", players=True)
def _strip(said: Said) -> Move:
    actor(said)
    target = _target(said)
    if said.seat.is_gm:
        return said.do(spending.strip, target, _cost(said))
    return said.do(spending.ask, Request(target=target.name))


@grammar.verb("improvise", players=True)
def _improvise(said: Said) -> Move:
    actor(said)
    words = said.line.words()
    if not said.seat.is_gm:
        return said.do(spending.ask, Request(words))
    priced = re.fullmatch(r"(.+) (\S+) (\d+)", words)
    if priced and meaning("keyword", priced[2], ("cost",)):
        return said.do(spending.improvise, priced[1], values.rating(priced[3]))
    return said.do(spending.improvise, words)


@grammar.verb("allow", "deny")
def _answer(said: Said) -> Move:
    return said.do(spending.answer, _cost(said) if said.verb == "allow" else None)


@grammar.verb("reload", players=True)
def _reload(said: Said) -> Move:
    bearer = actor(said)
    if said.line.at_end:
        return said.do(spending.reload)
    slot = weapon_slot(said.line, bearer)
    alike = (place for place, each in enumerate(bearer.weapons) if each.empty and each.name == bearer.weapon(slot).name)
    return said.do(spending.reload, slot if bearer.weapon(slot).empty else next(alike, slot))


_PLAIN_ACTS = {
    "defend": turns.hero_defend,
    "hold": turns.hold,
    "boost": spending.boost,
    "dare": risks.dare,
    "steady": risks.steady,
    "karma": risks.karma,
    "end": turns.end,
}


@grammar.verb(*_PLAIN_ACTS, players=True)
def _plain_act(said: Said) -> Move:
    actor(said)
    return said.do(_PLAIN_ACTS[said.verb])


@grammar.verb("complicate", players=True)
def _complicate(said: Said) -> Move:
    actor(said)
    line, start = said.line, said.line.position
    if (which := line.maybe(*complications.COMPLICATIONS, group="value")) and line.at_end:
        return said.do(complications.complicate, which)
    line.position = start
    return said.do(complications.complicate_in_words, line.words())


@grammar.verb("waive")
def _waive(said: Said) -> Move:
    return said.do(complications.waive)


@grammar.verb("drama")
def _drama(said: Said) -> Move:
    if said.line.term("success", "special") == "success":
        return said.do(risks.drama_success)
    return said.do(risks.drama_special, said.line.words())


@grammar.verb("wield", players=True)
def _wield(said: Said) -> Move:
    bearer = own_hero(said)
    if not said.seat.is_gm:
        actor(said)  # or a hero could draw a quicker weapon just in time to interrupt
    if (slot := weapon_slot(said.line, bearer)) >= len(bearer.weapons):
        raise Unreadable("notation.missing", what="weapon")
    return said.do(overrides.wield, bearer, slot)
