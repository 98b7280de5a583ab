"""What fighters do in a round: declare, interrupt, check and spend."""

import re

from voevoda.core import limits
from voevoda.core.errors import Illegal, Unreadable
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import (
    attacks,
    calm,
    check,
    complications,
    consent,
    declarations,
    overrides,
    risks,
    spending,
    turns,
)
from voevoda.games.skirmish.rules.fight import Request
from voevoda.games.skirmish.rules.fighters import Fighter, counted
from voevoda.games.skirmish.sheets import STOCK_SKILLS
from voevoda.games.skirmish.verbs.phrases import (
    CommandContext,
    actor,
    covered,
    fighter,
    grammar,
    maybe_fighter,
    own_hero,
    saying,
    skill,
    speaker,
    spender,
    weapon_slot,
)
from voevoda.games.skirmish.view import visible_fighters
from voevoda.locale import meaning
from voevoda.notation.grammar import Move
from voevoda.notation.line import Line
from voevoda.sheets import values


def _drawn(line: Line, bearer: Fighter) -> int | None:
    speaks = Line(line.rest).maybe("saying")  # in Russian the two keywords begin alike
    return weapon_slot(line, bearer) if not speaks and line.maybe("with") else None


def _anyway(ctx: CommandContext) -> bool:
    if anyway := bool(ctx.line.maybe("anyway")):
        ctx.gm_only()
    return anyway


def _attack(ctx: CommandContext, attacker: Fighter) -> tuple[list[Fighter], int, bool, bool]:
    """The targets, the weapon, whether it is in the off hand, and whether it was named."""
    targets = ctx.line.several(lambda: fighter(ctx))
    offhand = ctx.line.maybe("offhand")
    slot = _drawn(ctx.line, attacker)
    return targets, slot or 0, bool(offhand or ctx.line.maybe("offhand")), slot is not None


def _cost(ctx: CommandContext) -> int:
    return ctx.line.number(0, limits.RATING) if ctx.line.maybe("cost") else 1


def _with_words(ctx: CommandContext, who: Fighter, move: Move, *, first: bool = True) -> Move:
    """The move, and whatever its maker is `saying`: before the dice, or once there is a declaration to bear it."""
    if not (words := saying(ctx.line)):
        return move
    speak = ctx.do(calm.say, who, words)

    def both(table: Table) -> None:
        for each in (speak, move) if first else (move, speak):
            each(table)

    return both


@grammar.verb("declare")
def _declare(ctx: CommandContext) -> Move:
    declarer = fighter(ctx)
    goal = ctx.line.term("attack", "defend", "goal", group="verb")
    if goal == "attack":
        move = ctx.do(declarations.declare_attack, declarer, *_attack(ctx, declarer), anyway=_anyway(ctx))
        return _with_words(ctx, declarer, move, first=False)
    if goal == "defend":
        return _with_words(ctx, declarer, ctx.do(declarations.declare_defence, declarer, covered(ctx)), first=False)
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
    hero = own_hero(ctx)
    if not ctx.seat.is_gm:
        turns.vet_enemy_in_sight(ctx.state, hero)
    return ctx.do(turns.hero_turn, hero, anyway=_anyway(ctx))


@grammar.verb("attack", players=True)
def _hero_attack(ctx: CommandContext) -> Move:
    hero = actor(ctx)
    return _with_words(ctx, hero, ctx.do(turns.hero_attack, *_attack(ctx, hero), anyway=_anyway(ctx)))


@grammar.verb("defend", players=True)
def _defend(ctx: CommandContext) -> Move:
    return _with_words(ctx, actor(ctx), ctx.do(turns.hero_defend, covered(ctx)))


@grammar.verb("check", players=True)
def _check(ctx: CommandContext) -> Move:
    one = spender(ctx)
    tried = skill(ctx.line, [*STOCK_SKILLS, *one.skills], "vs")
    against = _opposition(ctx, one)
    if ctx.state.free:
        return ctx.do(calm.free_check, one, tried, against, saying(ctx.line))
    return _with_words(ctx, one, ctx.do(check.check_skill, tried, against))


def _opposition(ctx: CommandContext, one: Fighter) -> attacks.Opposition:
    line = ctx.line
    if (other := maybe_fighter(ctx, "vs")) is None:
        line.term("vs")
        if line.peek()[:1].isalpha():
            fighter(ctx)  # refused, with the name that was probably meant
        return line.number(0, limits.RATING)
    if other is one:
        raise Illegal("scene.against_oneself")
    known = other.skills if ctx.seat.witnesses(counted(other)) else ()
    return other, skill(line, [*STOCK_SKILLS, *known], "saying")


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
    one, target = actor(ctx), _target(ctx)
    if ctx.seat.is_gm:
        return ctx.do(spending.strip, target, _cost(ctx))
    return ctx.do(consent.ask, one, Request(target=target.name))


@grammar.verb("improvise", players=True)
def _improvise(ctx: CommandContext) -> Move:
    one, words = spender(ctx), ctx.line.words()
    if not ctx.seat.is_gm:
        return ctx.do(consent.ask, one, Request(words))
    priced = re.fullmatch(r"(.+) (\S+) (\d+)", words)
    if priced and meaning("keyword", priced[2], ("cost",)):
        return ctx.do(spending.improvise, Line(priced[1]).words(to_the_end=True), values.rating(priced[3]), one.name)
    return ctx.do(spending.improvise, words, 1, one.name)


@grammar.verb("allow")
def _allow(ctx: CommandContext) -> Move:
    return ctx.do(consent.allow, _asker(ctx), _cost(ctx))


@grammar.verb("deny")
def _deny(ctx: CommandContext) -> Move:
    return ctx.do(consent.deny, _asker(ctx))


@grammar.verb("withdraw", players=True)
def _withdraw(ctx: CommandContext) -> Move:
    return ctx.do(consent.deny, spender(ctx), withdrawn=True)


def _asker(ctx: CommandContext) -> Fighter:
    """When only one player is asking, there is no need to say who."""
    asking = [name for name, each in ctx.state.checks.items() if each.request]
    return ctx.state.fighters[asking[0]] if len(asking) == 1 and not ctx.subject else spender(ctx)


@grammar.verb("reload", players=True)
def _reload(ctx: CommandContext) -> Move:
    bearer = spender(ctx)
    if ctx.line.at_end:
        return ctx.do(spending.reload, None, bearer.name)
    slot = weapon_slot(ctx.line, bearer)
    alike = (place for place, each in enumerate(bearer.weapons) if each.empty and each.name == bearer.weapon(slot).name)
    return ctx.do(spending.reload, slot if bearer.weapon(slot).empty else next(alike, slot), bearer.name)


@grammar.verb("hold", "boost", players=True)
def _plain_act(ctx: CommandContext) -> Move:
    actor(ctx)
    return ctx.do(turns.hold if ctx.verb == "hold" else spending.boost)


@grammar.verb("end", players=True)
def _end(ctx: CommandContext) -> Move:
    if ctx.line.maybe("round"):
        return ctx.do(turns.end_round)
    actor(ctx)
    return ctx.do(turns.end)


_RISKS = {"dare": risks.dare, "steady": risks.steady, "karma": risks.karma}


@grammar.verb(*_RISKS, players=True)
def _risk(ctx: CommandContext) -> Move:
    return ctx.do(_RISKS[ctx.verb], spender(ctx).name)


@grammar.verb("complicate", players=True)
def _complicate(ctx: CommandContext) -> Move:
    who, line, start = spender(ctx).name, ctx.line, ctx.line.position
    if (which := line.maybe(*complications.COMPLICATIONS, group="value")) and line.at_end:
        return ctx.do(complications.complicate, which, who)
    line.position = start
    return ctx.do(complications.complicate_in_words, line.words(), who)


@grammar.verb("waive")
def _waive(ctx: CommandContext) -> Move:
    return ctx.do(complications.waive, spender(ctx).name)


@grammar.verb("drama")
def _drama(ctx: CommandContext) -> Move:
    if ctx.line.term("success", "special") == "success":
        return ctx.do(risks.drama_success, spender(ctx).name)
    monster = speaker(ctx) if ctx.subject else maybe_fighter(ctx, "by")
    target = maybe_fighter(ctx, "vs")
    return ctx.do(risks.drama_special, ctx.line.words(), monster, target)


@grammar.verb("wield", players=True)
def _wield(ctx: CommandContext) -> Move:
    bearer = own_hero(ctx)
    if not (ctx.seat.is_gm or ctx.state.free):
        actor(ctx)  # or a hero could draw a quicker weapon just in time to interrupt
    if (slot := weapon_slot(ctx.line, bearer)) >= len(bearer.weapons):
        raise Unreadable("notation.missing", what="weapon")
    return ctx.do(overrides.wield, bearer, slot)
