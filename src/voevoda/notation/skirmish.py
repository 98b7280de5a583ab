"""The verbs of a skirmish."""

import re
from typing import TypeAlias, cast

from voevoda.core import limits
from voevoda.core.errors import Ambiguous, Illegal, Unreadable
from voevoda.dice.table import Table
from voevoda.locale import meaning
from voevoda.notation.grammar import Grammar, Move, Reading, readers_of, set_field
from voevoda.notation.line import Line
from voevoda.scenario import values
from voevoda.scenario.skirmish import BASIC_SKILLS, STOCK_SKILLS, ConditionSheet, FighterSheet, WeaponSheet, skill_name
from voevoda.skirmish import check, complications, conditions, declarations, overrides, risks, roster, spending, turns
from voevoda.skirmish.fight import Fight, HouseRules, Outcome, Request, Turn
from voevoda.skirmish.fighters import Fighter, Role
from voevoda.skirmish.view import visible_fighters
from voevoda.skirmish.weapons import BARE_HANDS

Said: TypeAlias = Reading[Fight]
grammar: Grammar[Fight] = Grammar("skirmish")

_FIGHTER_FIELDS = readers_of(
    Fighter,
    "wounds",
    "count",
    "rank",
    "armour",
    "karma",
    "guard",
    "acted",
    "role",
    "dual_wield",
    "extra_damage",
    "tags",
) | {"toughness": values.optional(values.whole(1, limits.RATING)), "defence": values.optional(values.rating)}
_TURN_FIELDS = readers_of(Turn, "successes", "complications")
_GAME_FIELDS = readers_of(Fight, "drama") | {"round": values.whole(1, limits.POOL)} | readers_of(HouseRules)


def fighter(said: Said) -> Fighter:
    return said.state.fighters[said.line.name("fighter", visible_fighters(said.state, said.seat))]


def own_hero(said: Said) -> Fighter:
    """The hero named, whom a player need not name."""
    unnamed = said.line.at_end and said.seat.name in said.state.fighters
    hero = said.state.fighters[said.seat.name] if unnamed else fighter(said)
    said.act_for(hero.name if hero.role == "hero" else None)
    return hero


def actor(said: Said) -> Fighter:
    """Whoever's turn it is, if this seat plays them."""
    turn = said.state.turn
    said.act_for(turn.actor if turn and said.state.actor.role == "hero" else None)
    return said.state.actor


def _weapon(line: Line, bearer: Fighter) -> int:
    """A weapon's place in its bearer's list. Of two alike, the one that is readier to use."""
    names = [weapon.name for weapon in bearer.weapons]
    if line.peek().isdigit():
        return line.number(1, max(1, len(names))) - 1
    name = line.term(*dict.fromkeys(names), BARE_HANDS.name, group="weapon")
    slots = [slot for slot, each in enumerate(names) if each == name] or [len(names)]
    return min(slots, key=lambda slot: (not bearer.can_use(slot), bearer.weapon(slot).empty))


def _drawn(line: Line, bearer: Fighter) -> int | None:
    return _weapon(line, bearer) if line.maybe("with") else None


def _anyway(said: Said) -> bool:
    if anyway := bool(said.line.maybe("anyway")):
        said.gm_only()
    return anyway


def _attack(said: Said, attacker: Fighter) -> tuple[list[Fighter], int, bool]:
    targets = said.line.several(lambda: fighter(said))
    offhand = said.line.maybe("offhand")
    slot = _drawn(said.line, attacker) or 0
    return targets, slot, bool(offhand or said.line.maybe("offhand"))


def _tag(said: Said, *until: str) -> str:
    fight = said.state
    tags = [*fight.conditions, *(tag for each in fight.fighters.values() for tag in each.conditions)]
    start = said.line.position
    said.line.maybe(*dict.fromkeys(tags), group="condition")  # only so that completion offers them
    said.line.position = start
    return values.own_or_stock("condition", said.line.phrase("condition", *until), tags)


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
    if said.line.at_end and len(targets) == 1:
        return visible[said.line.maybe_name(targets) or targets[0]]
    return fighter(said)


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
    slot = _weapon(said.line, bearer)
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


@grammar.verb("switch")
def _switch(said: Said) -> Move:
    fight, line = said.state, said.line
    turn = fight.checked_turn()
    name = line.maybe_name(fight.fighters)
    tag = _tag(said, "on", "off")
    if name is None:
        bearers = [each.bearer for each in (turn.check.switches if turn.check else ()) if each.tag == tag]
        if len(bearers) > 1:
            raise Ambiguous("skirmish.whose_condition", tag=tag, who=bearers)
        name = bearers[0] if bearers else turn.actor
    value: int | None = None
    if (position := line.maybe("on", "off")) is None:
        value = line.number(-limits.RATING, limits.RATING)
    elif position == "on":
        settings = conditions.settings(fight, tag)
        if not (value := settings.own if name == turn.actor else settings.attacks):
            raise Illegal("skirmish.say_which_way", tag=tag)
    return said.do(check.switch, fight.fighters[name], tag, value)


@grammar.verb("condition")
def _condition(said: Said) -> Move:
    bearer, changes = fighter(said), []
    while sign := said.line.mark("+-−–"):
        changes.append((sign == "+", _tag(said)))
        said.line.mark(",")
    if not changes:
        raise Unreadable("notation.plus_or_minus")

    def move(table: Table) -> None:
        for gains, tag in changes:
            if gains:
                conditions.gain(said.state, table, bearer, tag)
            else:
                conditions.lose(table, bearer, tag)

    return move


@grammar.verb("define")
def _define(said: Said) -> Move:
    sheet = ConditionSheet.read(said.line.sheet(ConditionSheet.model_fields))
    condition = sheet.complete(said.state.conditions)
    return said.do(conditions.define, sheet.name, condition)


@grammar.verb("merge")
def _merge(said: Said) -> Move:
    part = fighter(said)
    said.line.term("into")
    return said.do(roster.merge, part, fighter(said))


@grammar.verb("split")
def _split(said: Said) -> Move:
    count = said.line.number(1, limits.GROUP)
    said.line.term("from")
    group = fighter(said)
    said.line.term("as")
    return said.do(roster.split, group, count, said.line.phrase("name"))


_ROSTER_ACTS = {"revive": roster.revive, "finish": roster.finish, "remove": roster.remove}


@grammar.verb(*_ROSTER_ACTS)
def _roster_act(said: Said) -> Move:
    return said.do(_ROSTER_ACTS[said.verb], fighter(said))


@grammar.verb("add")
def _add(said: Said) -> Move:
    role = cast(Role, said.line.term("foe", "ally", "hero", group="value"))
    sheet = FighterSheet.read(said.line.sheet(FighterSheet.model_fields))
    return said.do(roster.add, sheet.complete(role, said.state.armoury, said.state.conditions))


@grammar.verb("hide", "reveal")
def _conceal(said: Said) -> Move:
    hidden = fighter(said)
    if said.verb == "reveal":
        return said.tell(roster.conceal, hidden, "nothing")
    return said.tell(roster.conceal, hidden, "numbers" if said.line.maybe("numbers") else "everything")


@grammar.verb("wield", players=True)
def _wield(said: Said) -> Move:
    bearer = own_hero(said)
    if not said.seat.is_gm:
        actor(said)  # or a hero could draw a quicker weapon just in time to interrupt
    if (slot := _weapon(said.line, bearer)) >= len(bearer.weapons):
        raise Unreadable("notation.missing", what="weapon")
    return said.do(overrides.wield, bearer, slot)


@grammar.verb("mend")
def _mend(said: Said) -> Move:
    bearer = fighter(said)
    return said.tell(overrides.mend, bearer, None if said.line.at_end else _weapon(said.line, bearer))


@grammar.verb("set")
def _set(said: Said) -> Move:
    fight, line = said.state, said.line
    name = line.maybe_name(fight.fighters)
    if name is None:
        if line.maybe("game"):
            return said.do(overrides.set_game, *set_field(line, _GAME_FIELDS))
        name = fighter(said).name
    one = fight.fighters[name]
    skills = dict.fromkeys([*BASIC_SKILLS, *one.skills])
    field = line.term(*_FIGHTER_FIELDS, *skills, "skill", "damage", "weapons", *_TURN_FIELDS, group="field")
    if field in _FIGHTER_FIELDS:
        return said.do(overrides.set_value, one, field, _FIGHTER_FIELDS[field](line.words()))
    if field in _TURN_FIELDS:
        if fight.actor is not one:
            raise Illegal("skirmish.not_acting", who=name)
        return said.do(overrides.set_tokens, field, _TURN_FIELDS[field](line.words()))
    if field == "damage":
        return said.do(overrides.set_damage, one, *values.damage(line.words()))
    if field == "weapons":
        weapons = [WeaponSheet.read(each).complete(fight.armoury) for each in values.several(line.value())]
        return said.do(overrides.set_weapons, one, weapons)
    skill = skill_name(line.word("skill")) if field == "skill" else field
    return said.do(overrides.set_skill, one, skill, line.number(0, limits.RATING))


@grammar.verb("stop")
def _stop(said: Said) -> Move:
    return said.do(turns.stop, cast(Outcome | None, said.line.maybe("heroes", "foes", "draw", group="value")))


@grammar.verb("continue")
def _continue(said: Said) -> Move:
    return said.do(turns.go_on)
