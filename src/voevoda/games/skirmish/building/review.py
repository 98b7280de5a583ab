"""What the sheets and the rules make of a skirmish's cards."""

from dataclasses import asdict

from voevoda.games.building import Derived, Examination, entry_root
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.fight import HouseRules
from voevoda.games.skirmish.rules.fighters import Role
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.sheets import BASIC_SKILLS, ROLES, ConditionSheet, FighterSheet, WeaponSheet
from voevoda.sheets import values
from voevoda.sheets.cards import Card
from voevoda.sheets.sheet import within

_ALONE: dict[str, Role] = {"hero": "hero", entry_root("hero"): "hero", entry_root("foe"): "foe"}


def examine(exam: Examination) -> None:
    draft = exam.draft
    armoury = {name: WeaponSheet.read(each).complete({}) for name, each in exam.known.get("weapon", {}).items()}
    if draft.kind in _ALONE:
        _fighter(exam, draft, _ALONE[draft.kind], armoury)
        return
    if draft.kind == entry_root("weapon"):
        _weapon(exam, draft, {})
        return
    exam.read_rules(HouseRules)
    for card in draft.held("weapons"):
        if weapon := _weapon(exam, card, {}):
            armoury[weapon.name] = weapon
    for card in draft.held("conditions"):
        with exam.reading(card):
            exam.usual[card.id] = asdict(ConditionSheet.read(exam.said(card)).complete(STOCK_CONDITIONS))
    for kind, role in ROLES.items():
        for card in draft.held(kind):
            _fighter(exam, card, role, armoury)


def _weapon(exam: Examination, card: Card, armoury: dict[str, Weapon]) -> Weapon | None:
    with exam.reading(card):
        sheet = WeaponSheet.read(exam.said(card))
        weapon = sheet.complete(armoury)
        exam.sheets[card.id], exam.usual[card.id] = sheet, sheet.normal_form()
        return weapon
    return None


def _fighter(exam: Examination, card: Card, role: Role, armoury: dict[str, Weapon]) -> None:
    for weapon in card.held("weapons"):
        _weapon(exam, weapon, armoury)
    with exam.reading(card):
        with within("extra_damage"):
            values.shift(str(card.fields.get("extra_damage", "")).strip() or 0)
        sheet = FighterSheet.read(exam.said(card))
        fighter = sheet.complete(role, armoury, STOCK_CONDITIONS)
        numbers = {"toughness": fighter.toughness, "defence": fighter.defence}
        numbers |= {skill: fighter.skill(skill) for skill in BASIC_SKILLS}
        exam.sheets[card.id], exam.usual[card.id] = sheet, sheet.normal_form() | numbers
        defence = "given" if fighter.own_defence is not None else "as_rank" if fighter.is_mook else "as_fighting"
        exam.derived[card.id] = [
            Derived.of("toughness", "toughness" if fighter.own_toughness is None else "given", "S14", **numbers),
            Derived.of("defence", defence, "S2" if fighter.is_mook else "S1", **numbers),
        ]
