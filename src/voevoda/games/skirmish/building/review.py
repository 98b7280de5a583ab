"""What the sheets and the rules make of a skirmish's cards."""

from dataclasses import asdict, dataclass, field, replace

from voevoda.core.errors import Illegal
from voevoda.games.building import Derived, Examination, entry_root
from voevoda.games.skirmish.building import check
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import RECONSTRUCTION_SWITCHES, HouseRules
from voevoda.games.skirmish.rules.fighters import Role
from voevoda.games.skirmish.rules.traits import Trait
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.sheets import (
    BASIC_SKILLS,
    ROLES,
    ClockSheet,
    ConditionSheet,
    FighterSheet,
    PlaceSheet,
    TraitSheet,
    WeaponSheet,
)
from voevoda.games.skirmish.sheets.check import read_rules
from voevoda.games.skirmish.wording import check_in_words, trait_effects
from voevoda.sheets import values
from voevoda.sheets.cards import Card
from voevoda.sheets.sheet import within

_ALONE: dict[str, Role] = {"hero": "hero", entry_root("hero"): "hero", entry_root("foe"): "foe"}


@dataclass(slots=True)
class _Own:
    """What the table has listed, for others to name."""

    weapons: dict[str, Weapon] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)


def examine(exam: Examination) -> None:
    draft, own = exam.draft, _Own()
    own.weapons = {name: WeaponSheet.read(each).complete({}) for name, each in exam.known.get("weapon", {}).items()}
    own.traits = {
        name: TraitSheet.read(each).complete("talent", {}) for name, each in exam.known.get("trait", {}).items()
    }
    if draft.kind in _ALONE:
        _fighter(exam, draft, _ALONE[draft.kind], own)
    elif draft.kind == entry_root("weapon"):
        _weapon(exam, draft, own)
    elif draft.kind == entry_root("trait"):
        _trait(exam, draft, own)
    elif draft.kind == "check":
        _rules(exam, draft)
    else:
        _scene(exam, own)


def _scene(exam: Examination, own: _Own) -> None:
    draft = exam.draft
    _rules(exam, draft.held("rules")[0])
    for card in draft.held("traits"):
        if trait := _trait(exam, card, _Own()):
            own.traits[trait.name] = trait
    for card in draft.held("weapons"):
        if weapon := _weapon(exam, card, replace(own, weapons={})):
            own.weapons[weapon.name] = weapon
    for card in draft.held("conditions"):
        with exam.reading(card):
            exam.usual[card.id] = asdict(ConditionSheet.read(exam.said(card)).complete(STOCK_CONDITIONS))
    for card in draft.held("places"):
        with exam.reading(card):
            exam.usual[card.id] = PlaceSheet.read(exam.said(card)).normal_form()
    for card in draft.held("clocks"):
        with exam.reading(card):
            clock = ClockSheet.read(exam.said(card)).complete([place.name for place in draft.held("places")])
            exam.usual[card.id] = asdict(clock)
    for kind, role in ROLES.items():
        for card in draft.held(kind):
            _fighter(exam, card, role, own)


def _rules(exam: Examination, card: Card) -> None:
    from voevoda.games.skirmish.odds.comparison import compare  # NumPy is slow to import

    exam.read_switches(card, HouseRules)
    with exam.reading(card):
        usual = RECONSTRUCTION_SWITCHES if card.fields.get("check", check.USUAL) == check.USUAL else ()
        switches = {key: str(card.fields.get(key, "")).strip() or None for key in usual}
        formula = check.read(card.fields) or read_rules(switches).formula
        exam.derived[card.id] = [Derived.of("check", "check", "S28", check=check_in_words(formula))]
        try:
            exam.usual[card.id]["chances"] = compare(formula)
        except Illegal as too_large:  # to be worked out at every key, but it can be played
            exam.usual[card.id]["no_chances"] = too_large


def _trait(exam: Examination, card: Card, own: _Own) -> Trait | None:
    with exam.reading(card):
        sheet = TraitSheet.read(exam.said(card))
        trait = sheet.complete("talent", own.traits)
        exam.sheets[card.id], exam.usual[card.id] = sheet, sheet.normal_form()
        facts = {"effects": trait_effects(trait), "uses": trait.uses}
        if trait.effects or trait.uses is not None:
            exam.derived[card.id] = [Derived.of("trait", "passive" if trait.uses is None else "used", "S27", **facts)]
        return trait
    return None


def _weapon(exam: Examination, card: Card, own: _Own) -> Weapon | None:
    for each in card.held("properties"):
        _trait(exam, each, own)
    with exam.reading(card):
        sheet = WeaponSheet.read(exam.said(card))
        weapon = sheet.complete(own.weapons, own.traits)
        exam.sheets[card.id], exam.usual[card.id] = sheet, sheet.normal_form()
        return weapon
    return None


def _fighter(exam: Examination, card: Card, role: Role, own: _Own) -> None:
    for weapon in card.held("weapons"):
        _weapon(exam, weapon, own)
    for trait in (*card.held("talents"), *card.held("gear")):
        _trait(exam, trait, own)
    with exam.reading(card):
        with within("extra_damage"):
            values.shift(str(card.fields.get("extra_damage", "")).strip() or 0)
        sheet = FighterSheet.read(exam.said(card))
        fighter = sheet.complete(role, own.weapons, STOCK_CONDITIONS, own.traits)
        numbers = {"toughness": fighter.toughness, "defence": fighter.defence}
        numbers |= {skill: fighter.skill(skill) for skill in BASIC_SKILLS}
        exam.sheets[card.id], exam.usual[card.id] = sheet, sheet.normal_form() | numbers
        bonus = fighter.defence - fighter.bare_defence
        exam.usual[card.id]["defence"] -= bonus
        defence = "given" if fighter.own_defence is not None else "as_rank" if fighter.is_mook else "as_fighting"
        exam.derived[card.id] = [
            Derived.of("toughness", "toughness" if fighter.own_toughness is None else "given", "S14", **numbers),
            Derived.of("defence", defence, "S2" if fighter.is_mook else "S1", traits=bonus, **numbers),
        ]
