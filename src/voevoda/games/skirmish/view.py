"""The fight as one seat may know it, built by allow-list."""

from voevoda.core.messages import facts_of
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers import offers
from voevoda.games.skirmish.offers.awaiting import awaiting
from voevoda.games.skirmish.offers.barred import barred
from voevoda.games.skirmish.rules.attacks import weigh
from voevoda.games.skirmish.rules.check import may_see_parts
from voevoda.games.skirmish.rules.conditions import settings
from voevoda.games.skirmish.rules.consent import worded
from voevoda.games.skirmish.rules.fight import Check, Clock, Condition, Declaration, Fight, Place, Turn
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter, counted, seen
from voevoda.games.skirmish.rules.risks import drama_limit
from voevoda.games.skirmish.rules.traits import Trait
from voevoda.games.skirmish.sheets import STOCK_SKILLS, written_check
from voevoda.games.skirmish.shown import (
    CheckView,
    ClockView,
    ConditionView,
    DeclarationView,
    FighterView,
    Numbers,
    PlaceView,
    RequestView,
    SkirmishView,
    TraitView,
    TurnView,
)
from voevoda.games.skirmish.wording import check_in_words, trait_effects


def players(fight: Fight) -> list[str]:
    return [hero.name for hero in fight.heroes]


def visible_fighters(fight: Fight, seat: Seat) -> dict[str, Fighter]:
    return {name: fighter for name, fighter in fight.fighters.items() if seat.witnesses(seen(fighter))}


def view(fight: Fight, seat: Seat) -> SkirmishView:
    visible = visible_fighters(fight, seat)
    turn, declaration = fight.turn, fight.declaration
    borne = {tag for fighter in visible.values() for tag in fighter.conditions}
    borne.update(place.gives for place in fight.places.values() if place.gives)
    last = fight.last
    return {
        "game": "skirmish",
        "name": fight.name,
        "round": fight.round,
        "drama": fight.drama,
        "drama_limit": drama_limit(fight),
        "outcome": fight.outcome,
        "rules": facts_of(fight.rules) | {"check": written_check(fight.rules.check)},
        "fighters": {name: _fighter(fight, fighter, seat) for name, fighter in visible.items()},
        "conditions": {
            tag: _condition(settings(fight, tag))
            for tag in sorted(borne.union(fight.conditions) if seat.is_gm else borne)
        },
        "declaration": _declaration(fight, declaration, visible)
        if declaration and declaration.actor in visible
        else None,
        "turn": _turn(fight, turn, visible, seat) if turn and turn.actor in visible else None,
        "awaiting": awaiting(fight, seat),
        "offers": offers(fight, seat),
        "barred": list(barred(fight, seat)),
        "calm": fight.calm,
        "free": fight.free,
        "ending": fight.ending,
        "check": check_in_words(fight.rules.formula),
        "checks": {name: _turn(fight, each, visible, seat) for name, each in fight.checks.items() if name in visible},
        "asked": {
            name: {"skill": each.skill, "vs": each.vs, "words": each.words}
            for name, each in fight.asked.items()
            if name in visible
        },
        "last": _turn(fight, last, visible, seat) if last and last.actor in visible else None,
        "places": {name: _place(place, visible, seat) for name, place in fight.places.items()},
        "clocks": {name: _clock(clock) for name, clock in fight.clocks.items() if seat.witnesses(clock.audience)},
        "notes": fight.notes if seat.is_gm else "",
    }


def moment(shown: SkirmishView) -> object:
    """The part of a view that a tap relies on. Another hero's pass leaves it as it was, and so does a free check."""
    fighters = {name: [each["standing"], each["acted"]] for name, each in shown["fighters"].items()}
    return [shown["round"], shown["drama"], shown["outcome"], shown["declaration"], shown["turn"], fighters]


def _fighter(fight: Fight, fighter: Fighter, seat: Seat) -> FighterView:
    shown: FighterView = {
        "role": fighter.role,
        "mook": fighter.is_mook,
        "standing": fighter.standing,
        "max_wounds": DOWN_AT,
        "finished": fighter.finished,
        "armour": fighter.armour,
        "acted": fighter.acted,
        "holding": fighter.holds_for_round is not None and fighter.holds_for_round >= fight.round,
        "conditions": sorted(fighter.conditions),
        "secret": fighter.secret,
        "at": fighter.at,
    }
    if seat.speaks_for(fighter.name):
        shown["always_passes"] = fighter.always_passes
        shown["notes"] = fighter.notes
    if seat.is_gm:
        shown["true_name"] = fighter.true_name
    if seat.witnesses(counted(fighter)):
        return {**shown, **_numbers(fight, fighter, seat)}
    return shown


def _numbers(fight: Fight, fighter: Fighter, seat: Seat) -> Numbers:
    uses: dict[str, int] = {}
    for trait in fighter.all_traits():
        if trait.uses is not None:
            uses[trait.name] = uses.get(trait.name, 0) + trait.left
    friend = fight.fighters.get(fighter.covers or "")
    return {
        "rank": fighter.rank,
        "fighting": fighter.skill("fighting"),
        "might": fighter.skill("might"),
        "grace": fighter.skill("grace"),
        "skills": dict(fighter.skills),
        "toughness": fighter.toughness,
        "defence": fighter.defence,
        "wounds": fighter.wounds,
        "guard": fighter.guard,
        "karma": fighter.karma,
        "dual_wield": fighter.dual_wield,
        "extra_damage": fighter.extra_damage,
        "tags": list(fighter.tags),
        "bare_defence": fighter.bare_defence,
        "all_skills": {skill: fighter.skill(skill) for skill in (*STOCK_SKILLS, *fighter.skills)},
        "traits": [_trait(each) for each in fighter.all_traits()],
        "uses": uses,
        "covers": fighter.covers if friend is None or seat.witnesses(seen(friend)) else None,
        "weapons": [
            {
                "name": weapon.name,
                "damage": weapon.damage,
                "piercing": weapon.piercing,
                "interrupt": weapon.interrupt,
                "empty": weapon.empty,
                "broken": weapon.broken,
                "usable": fighter.can_use(slot),
                "jammed": not slot and fighter.empty_handed,
                "ranged": bool(weapon.ranged),
                "properties": [_trait(each) for each in weapon.properties],
            }
            for slot, weapon in enumerate(fighter.weapons)
        ],
    }


def _condition(each: Condition) -> ConditionView:
    shown: ConditionView = {"own": each.own, "attacks": each.attacks, "ends": each.ends}
    return {**shown, "jams": True} if each.jams else shown


def _trait(trait: Trait) -> TraitView:
    return {
        "name": trait.name,
        "kind": trait.kind,
        "text": trait.text,
        "uses": trait.uses,
        "left": None if trait.uses is None else trait.left,
        "broken": trait.broken,
        "in_use": trait.in_use,
        "effects": trait_effects(trait),
    }


def _place(place: Place, visible: dict[str, Fighter], seat: Seat) -> PlaceView:
    there = (each for each in visible.values() if each.covers == each.at == place.name and each.standing)
    known = [each for each in there if seat.witnesses(counted(each)) and each.guard]
    holder = max(known, key=lambda each: each.guard, default=None)
    guard, name = (holder.guard, holder.name) if holder else (0, None)
    return {"effort": place.effort, "gives": place.gives, "guard": guard, "held_by": name}


def _clock(clock: Clock) -> ClockView:
    return {
        "filled": clock.filled,
        "size": clock.size,
        "skill": clock.skill,
        "vs": clock.vs,
        "at": clock.at,
        "wins": clock.wins,
        "secret": clock.secret,
    }


def _declaration(fight: Fight, declaration: Declaration, visible: dict[str, Fighter]) -> DeclarationView:
    return {
        "actor": declaration.actor,
        "goal": declaration.goal,
        "targets": [name for name in declaration.targets if name in visible],
        "words": declaration.words,
        "covers": declaration.covers if declaration.covers in (*visible, *fight.places) else None,
    }


def _turn(fight: Fight, turn: Turn, visible: dict[str, Fighter], seat: Seat) -> TurnView:
    actor = fight.fighters[turn.actor]
    return {
        "actor": turn.actor,
        "successes": turn.successes,
        "complications": turn.complications,
        "dared": turn.dared,
        "targets": [name for name in turn.targets if name in visible],
        "check": _check(fight, actor, turn.check, visible, seat) if turn.check else None,
        "hits": [
            {
                "target": hit.target,
                "damage": hit.damage if seat.witnesses(counted(actor)) else None,
                "stopped": hit.armour != "none",
                "wounds": hit.wounds if seat.witnesses(counted(visible[hit.target])) else None,
            }
            for hit in turn.hits
            if hit.target in visible
        ],
        "request": _request(fight, turn, visible, seat),
        "words": turn.words,
    }


def _request(fight: Fight, turn: Turn, visible: dict[str, Fighter], seat: Seat) -> RequestView | None:
    if (request := turn.request) is None:
        return None
    about, clock = request.mark.bearer if request.mark else request.target, fight.clocks.get(request.clock or "")
    if (about and about in fight.fighters and about not in visible) or (clock and not seat.witnesses(clock.audience)):
        return None
    return {"words": request.words, "target": request.target, "what": worded(turn.actor, request)}


def _check(fight: Fight, actor: Fighter, check: Check, visible: dict[str, Fighter], seat: Seat) -> CheckView:
    told = seat.witnesses(may_see_parts(fight, actor, check))
    return {
        "purpose": check.purpose,
        "skill": check.skill,
        "faces": None if check.faces is None else list(check.faces),
        "dice": weigh(fight, actor, check).roll.explain(check.faces or []),
        "successes": check.successes,
        "parts": [list(part) for part in check.parts] if told else [],
        "total": [list(part) for part in check.total] if told else [],
        "guarded": sum(
            n for name, n in check.guards.items() if name in visible and seat.witnesses(counted(visible[name]))
        )
        if told
        else 0,
        "switches": [
            {"bearer": each.bearer, "tag": each.tag, "value": each.value, "on": each.on}
            for each in check.switches
            if each.bearer in visible
        ],
    }
