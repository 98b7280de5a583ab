"""The fight as one seat may know it, built by allow-list."""

from voevoda.core.messages import facts_of
from voevoda.core.seats import Seat
from voevoda.games.skirmish.offers import offers
from voevoda.games.skirmish.offers.awaiting import awaiting
from voevoda.games.skirmish.rules.attacks import weigh
from voevoda.games.skirmish.rules.check import may_see_parts
from voevoda.games.skirmish.rules.conditions import settings
from voevoda.games.skirmish.rules.fight import Check, Declaration, Fight, Turn
from voevoda.games.skirmish.rules.fighters import DOWN_AT, Fighter, counted, seen
from voevoda.games.skirmish.rules.risks import drama_limit
from voevoda.games.skirmish.shown import CheckView, DeclarationView, FighterView, Numbers, SkirmishView, TurnView


def players(fight: Fight) -> list[str]:
    return [hero.name for hero in fight.heroes]


def visible_fighters(fight: Fight, seat: Seat) -> dict[str, Fighter]:
    return {name: fighter for name, fighter in fight.fighters.items() if seat.witnesses(seen(fighter))}


def view(fight: Fight, seat: Seat) -> SkirmishView:
    visible = visible_fighters(fight, seat)
    turn, declaration = fight.turn, fight.declaration
    borne = {tag for fighter in visible.values() for tag in fighter.conditions}
    return {
        "game": "skirmish",
        "name": fight.name,
        "round": fight.round,
        "drama": fight.drama,
        "drama_limit": drama_limit(fight),
        "outcome": fight.outcome,
        "rules": facts_of(fight.rules),
        "fighters": {name: _fighter(fight, fighter, seat) for name, fighter in visible.items()},
        "conditions": {
            tag: {"own": (each := settings(fight, tag)).own, "attacks": each.attacks, "ends": each.ends}
            for tag in sorted(borne.union(fight.conditions) if seat.is_gm else borne)
        },
        "declaration": _declaration(declaration, visible) if declaration and declaration.actor in visible else None,
        "turn": _turn(fight, turn, visible, seat) if turn and turn.actor in visible else None,
        "awaiting": awaiting(fight, seat),
        "offers": offers(fight, seat),
    }


def moment(shown: SkirmishView) -> object:
    """The part of a view that a tap relies on. Another hero's pass leaves it as it was."""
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
        "holding": (fighter.holds_for_round or 0) >= fight.round,
        "conditions": sorted(fighter.conditions),
        "secret": fighter.secret,
    }
    if seat.speaks_for(fighter.name):
        shown["always_passes"] = fighter.always_passes
    if seat.witnesses(counted(fighter)):
        return {**shown, **_numbers(fighter)}
    return shown


def _numbers(fighter: Fighter) -> Numbers:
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
        "weapons": [
            {
                "name": weapon.name,
                "damage": weapon.damage,
                "piercing": weapon.piercing,
                "interrupt": weapon.interrupt,
                "empty": weapon.empty,
                "broken": weapon.broken,
                "usable": fighter.can_use(slot),
            }
            for slot, weapon in enumerate(fighter.weapons)
        ],
    }


def _declaration(declaration: Declaration, visible: dict[str, Fighter]) -> DeclarationView:
    return {
        "actor": declaration.actor,
        "goal": declaration.goal,
        "targets": [name for name in declaration.targets if name in visible],
        "words": declaration.words,
    }


def _turn(fight: Fight, turn: Turn, visible: dict[str, Fighter], seat: Seat) -> TurnView:
    actor, request = fight.actor, turn.request
    return {
        "actor": turn.actor,
        "successes": turn.successes,
        "complications": turn.complications,
        "dared": turn.dared,
        "targets": [name for name in turn.targets if name in visible],
        "check": _check(fight, turn.check, visible, seat) if turn.check else None,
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
        "request": {"words": request.words, "target": request.target}
        if request and (request.target or turn.actor) in visible
        else None,
    }


def _check(fight: Fight, check: Check, visible: dict[str, Fighter], seat: Seat) -> CheckView:
    told = seat.witnesses(may_see_parts(fight, fight.actor, check))
    return {
        "purpose": check.purpose,
        "skill": check.skill,
        "faces": None if check.faces is None else list(check.faces),
        "dice": weigh(fight, fight.actor, check).roll.explain(check.faces or []),
        "successes": check.successes,
        "parts": [list(part) for part in check.parts] if told else [],
        "guarded": sum(check.guards.values()) if told else 0,
        "switches": [
            {"bearer": each.bearer, "tag": each.tag, "value": each.value, "on": each.on}
            for each in check.switches
            if each.bearer in visible
        ],
    }
