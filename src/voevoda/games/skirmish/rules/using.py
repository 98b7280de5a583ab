"""S27: traits used, broken, given and taken away."""

from voevoda.core.errors import Illegal
from voevoda.core.names import find
from voevoda.dice.table import Table
from voevoda.games.skirmish.rules import attacks, marks
from voevoda.games.skirmish.rules.fight import Fight, Price, Turn
from voevoda.games.skirmish.rules.fighters import Fighter, counted
from voevoda.games.skirmish.rules.traits import MOST_TRAITS, Trait


def vet_use(fight: Fight, bearer: Fighter, trait: Trait) -> int:
    """The successes that it would add to a check already rolled."""
    if trait.uses is None:
        raise Illegal("scene.needs_no_using", trait=trait.name)
    if trait.broken:
        raise Illegal("scene.trait_is_broken", trait=trait.name)
    if not trait.left:
        raise Illegal("scene.no_uses", trait=trait.name)
    if not trait.effects:
        return 0
    turn = fight.checks.get(bearer.name) if fight.free else fight.turn
    if not fight.free and (turn is None or turn.actor != bearer.name):
        raise Illegal("scene.use_in_own_turn", trait=trait.name)
    if any(each.in_use and each.name == trait.name for each in bearer.all_traits()):
        raise Illegal("scene.used_already", trait=trait.name)
    return 0 if turn is None or turn.check is None else _worth(fight, turn, bearer, trait)


def use(fight: Fight, table: Table, bearer: Fighter, trait: Trait) -> None:
    successes = vet_use(fight, bearer, trait)
    trait.spent += 1
    trait.in_use = bool(trait.effects)
    if successes:
        turn = fight.this_turn(bearer.name)
        turn.successes = max(0, turn.successes + successes)
    table.tell("scene.used", counted(bearer), who=bearer.name, trait=trait.name, left=trait.left, successes=successes)


def vet_break(fight: Fight, bearer: Fighter, trait: Trait, price: Price) -> None:
    if trait.broken:
        raise Illegal("scene.trait_is_broken", trait=trait.name)
    marks.vet_price(fight, price, bearer.name)


def break_trait(fight: Fight, table: Table, bearer: Fighter, trait: Trait, price: Price = "gift") -> None:
    vet_break(fight, bearer, trait, price)
    marks.pay(fight, price, bearer.name)
    trait.broken = True
    table.tell("scene.trait_broke", counted(bearer), who=bearer.name, trait=trait.name, price=price)


def mend(table: Table, bearer: Fighter, trait: Trait) -> None:
    if not trait.broken:
        raise Illegal("skirmish.nothing_to_mend", who=bearer.name)
    trait.broken = False
    table.tell("scene.trait_mended", counted(bearer), who=bearer.name, trait=trait.name)


def give(table: Table, bearer: Fighter, trait: Trait) -> None:
    if find(trait.name, [each.name for each in bearer.traits]):
        raise Illegal("scene.trait_twice", trait=trait.name)
    if sum(each.kind == trait.kind for each in bearer.traits) >= MOST_TRAITS:
        raise Illegal("scene.too_many_traits", most=MOST_TRAITS)
    bearer.traits.append(trait)
    table.tell("scene.trait_given", counted(bearer), who=bearer.name, trait=trait.name)


def take_away(table: Table, bearer: Fighter, trait: Trait) -> None:
    for traits in bearer.traits, *(weapon.properties for weapon in bearer.weapons):
        traits[:] = [each for each in traits if each is not trait]
    table.tell("scene.trait_taken", counted(bearer), who=bearer.name, trait=trait.name)


def set_uses(table: Table, bearer: Fighter, trait: Trait, left: int) -> None:
    """More than it ever had becomes its new number of uses."""
    if trait.defence or trait.interrupt:
        raise Illegal("scene.needs_no_using", trait=trait.name)
    trait.uses = max(trait.uses or 0, left)
    trait.spent = trait.uses - left
    table.tell("scene.uses_set", counted(bearer), who=bearer.name, trait=trait.name, left=left)


def _worth(fight: Fight, turn: Turn, bearer: Fighter, trait: Trait) -> int:
    assert turn.check is not None
    slots = [turn.slot, *(range(len(bearer.weapons)) if bearer.dual_wield else ())]  # S17: either weapon may hit
    weapons = [attacks.weapon_for(fight, bearer, slot) for slot in slots] if turn.check.purpose == "attack" else []
    first = weapons[0] if weapons else None
    in_check = any(each is trait for each in attacks.fitting(fight, bearer, first))
    in_hits = any(each is trait for weapon in weapons for each in attacks.fitting(fight, bearer, weapon))
    successes = trait.successes_in(turn.check.skill) if in_check else 0
    if not (successes or (in_check and trait.dares) or (in_hits and (trait.damage or trait.piercing))):
        raise Illegal("scene.does_not_fit", trait=trait.name)
    return successes
