"""What fighters do in a round: declare, interrupt, check and spend."""

import re

from voevoda.core import limits
from voevoda.core.errors import Unreadable
from voevoda.games.skirmish.rules import check, complications, declarations, overrides, risks, spending, turns
from voevoda.games.skirmish.rules.fight import Request
from voevoda.games.skirmish.rules.fighters import Fighter
from voevoda.games.skirmish.sheets import STOCK_SKILLS, skill_name
from voevoda.games.skirmish.verbs.phrases import CommandContext, actor, fighter, grammar, own_hero, weapon_slot
from voevoda.games.skirmish.view import visible_fighters
from voevoda.locale import meaning
from voevoda.notation.grammar import Move
from voevoda.notation.line import Line
from voevoda.sheets import values


def _drawn(line: Line, bearer: Fighter) -> int | None:
    return weapon_slot(line, bearer) if line.maybe("with") else None


def _anyway(ctx: CommandContext) -> bool:
    if anyway := bool(ctx.line.maybe("anyway")):
        ctx.gm_only()
    return anyway


def _attack(ctx: CommandContext, attacker: Fighter) -> tuple[list[Fighter], int, bool]:
    targets = ctx.line.several(lambda: fighter(ctx))
    offhand = ctx.line.maybe("offhand")
    slot = _drawn(ctx.line, attacker) or 0
    return targets, slot, bool(offhand or ctx.line.maybe("offhand"))


def _cost(ctx: CommandContext) -> int:
    return ctx.line.number(0, limits.RATING) if ctx.line.maybe("cost") else 1


@grammar.verb("declare")
def _declare(ctx: CommandContext) -> Move:
    declarer = fighter(ctx)
    goal = ctx.line.term("attack", "defend", "goal", group="verb")
    if goal == "attack":
        return ctx.do(declarations.declare_attack, declarer, *_attack(ctx, declarer), anyway=_anyway(ctx))
    if goal == "defend":
        return ctx.do(declarations.declare_defence, declarer)
    return ctx.do(declarations.declare_goal, declarer, ctx.line.words())


@grammar.verb("interrupt", players=True)
def _interrupt(ctx: CommandContext) -> Move:
    return ctx.do(declarations.interrupt, own_hero(ctx), anyway=_anyway(ctx))


@grammar.verb("pass", players=True)
def _pass(ctx: CommandContext) -> Move:
    hero = own_hero(ctx)
    if habit := ctx.line.maybe("always", "never"):
        return ctx.tell(declarations.always_pass, hero, habit == "always")
    return ctx.do(declarations.let_pass, hero)


@grammar.verb("resolve")
def _resolve(ctx: CommandContext) -> Move:
    declarer = ctx.state.fighters[declarations.waiting_declaration(ctx.state).actor]
    return ctx.do(declarations.resolve, _drawn(ctx.line, declarer))


@grammar.verb("foil")
def _foil(ctx: CommandContext) -> Move:
    return ctx.do(declarations.foil)


@grammar.verb("turn", players=True)
def _turn(ctx: CommandContext) -> Move:
    return ctx.do(turns.hero_turn, own_hero(ctx), anyway=_anyway(ctx))


@grammar.verb("attack", players=True)
def _hero_attack(ctx: CommandContext) -> Move:
    return ctx.do(turns.hero_attack, *_attack(ctx, actor(ctx)), anyway=_anyway(ctx))


@grammar.verb("check", players=True)
def _check(ctx: CommandContext) -> Move:
    skills = dict.fromkeys([*STOCK_SKILLS, *actor(ctx).skills])
    skill = ctx.line.maybe(*skills, group="field") or skill_name(ctx.line.phrase("skill", "vs"))
    ctx.line.term("vs")
    return ctx.do(check.check_skill, skill, ctx.line.number(0, limits.RATING))


@grammar.verb("hit", players=True)
def _hit(ctx: CommandContext) -> Move:
    attacker = actor(ctx)
    return ctx.do(spending.hit, _target(ctx), _drawn(ctx.line, attacker))


def _target(ctx: CommandContext) -> Fighter:
    """With one target, there is no need to name it."""
    visible = visible_fighters(ctx.state, ctx.seat)
    targets = [name for name in ctx.state.this_turn().targets if name in visible]
    if named := ctx.line.maybe_name(visible):
        return visible[named]
    unnamed = ctx.line.at_end or meaning("keyword", ctx.line.peek(), ("with", "cost"))
    return visible[targets[0]] if unnamed and len(targets) == 1 else fighter(ctx)


@grammar.verb("pierce", players=True)
def _pierce(ctx: CommandContext) -> Move:
    actor(ctx)
    return ctx.do(spending.pierce, _target(ctx))


@grammar.verb(*spending.EFFECTS, players=True)
def _inflict(ctx: CommandContext) -> Move:
    actor(ctx)
    return ctx.do(spending.inflict, ctx.verb, _target(ctx))


@grammar.verb("strip", players=True)
def _strip(ctx: CommandContext) -> Move:
    actor(ctx)
    target = _target(ctx)
    if ctx.seat.is_gm:
        return ctx.do(spending.strip, target, _cost(ctx))
    return ctx.do(spending.ask, Request(target=target.name))


@grammar.verb("improvise", players=True)
def _improvise(ctx: CommandContext) -> Move:
    actor(ctx)
    words = ctx.line.words()
    if not ctx.seat.is_gm:
        return ctx.do(spending.ask, Request(words))
    priced = re.fullmatch(r"(.+) (\S+) (\d+)", words)
    if priced and meaning("keyword", priced[2], ("cost",)):
        return ctx.do(spending.improvise, Line(priced[1]).words(to_the_end=True), values.rating(priced[3]))
    return ctx.do(spending.improvise, words)


@grammar.verb("allow", "deny")
def _answer(ctx: CommandContext) -> Move:
    return ctx.do(spending.answer, _cost(ctx) if ctx.verb == "allow" else None)


@grammar.verb("reload", players=True)
def _reload(ctx: CommandContext) -> Move:
    bearer = actor(ctx)
    if ctx.line.at_end:
        return ctx.do(spending.reload)
    slot = weapon_slot(ctx.line, bearer)
    alike = (place for place, each in enumerate(bearer.weapons) if each.empty and each.name == bearer.weapon(slot).name)
    return ctx.do(spending.reload, slot if bearer.weapon(slot).empty else next(alike, slot))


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
def _plain_act(ctx: CommandContext) -> Move:
    actor(ctx)
    return ctx.do(_PLAIN_ACTS[ctx.verb])


@grammar.verb("complicate", players=True)
def _complicate(ctx: CommandContext) -> Move:
    actor(ctx)
    line, start = ctx.line, ctx.line.position
    if (which := line.maybe(*complications.COMPLICATIONS, group="value")) and line.at_end:
        return ctx.do(complications.complicate, which)
    line.position = start
    return ctx.do(complications.complicate_in_words, line.words())


@grammar.verb("waive")
def _waive(ctx: CommandContext) -> Move:
    return ctx.do(complications.waive)


@grammar.verb("drama")
def _drama(ctx: CommandContext) -> Move:
    if ctx.line.term("success", "special") == "success":
        return ctx.do(risks.drama_success)
    return ctx.do(risks.drama_special, ctx.line.words())


@grammar.verb("wield", players=True)
def _wield(ctx: CommandContext) -> Move:
    bearer = own_hero(ctx)
    if not ctx.seat.is_gm:
        actor(ctx)  # or a hero could draw a quicker weapon just in time to interrupt
    if (slot := weapon_slot(ctx.line, bearer)) >= len(bearer.weapons):
        raise Unreadable("notation.missing", what="weapon")
    return ctx.do(overrides.wield, bearer, slot)
