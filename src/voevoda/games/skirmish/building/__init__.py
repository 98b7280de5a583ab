"""Building a skirmish, or one hero."""

from voevoda.core.messages import Facts, Message
from voevoda.games.building import Blueprint, Examination, Field, with_entries
from voevoda.games.entries import Item, Known
from voevoda.games.skirmish.building import brief, review
from voevoda.games.skirmish.building.cards import KINDS, MOOKS
from voevoda.games.skirmish.cells import damage_in, skill_in
from voevoda.games.skirmish.sheets import FighterSheet, SkirmishSheet, WeaponSheet
from voevoda.sheets.cards import Card

_PREFILLED = "damage_prefilled"


class SkirmishBlueprint(Blueprint[SkirmishSheet]):
    game = "skirmish"
    kinds = with_entries(KINDS)
    upper = ("heroes", "foes", "allies")
    lower = ("weapons", "conditions", "rules")
    faults_at = {"unknown_weapon": "damage"}  # noqa: RUF012

    def fields(self, card: Card) -> tuple[Field, ...]:
        return MOOKS if "rank" in card.fields else super().fields(card)

    def brief(self, scenario: SkirmishSheet) -> Facts:
        return brief.scenario(scenario)

    def brief_entry(self, kind: str, item: Item, known: Known) -> Facts:
        """A stock weapon comes by name alone, and so follows the scenario's own numbers for it."""
        if isinstance(item.sheet, WeaponSheet):
            return brief.weapon(item.sheet, known)
        assert isinstance(item.sheet, FighterSheet)
        data = brief.fighter(item.sheet, known)
        if self.kinds[kind].entries[0] != "hero":
            data.pop("karma", None)  # S1: a hero whom the GM runs has none
        return data

    def wording(self, key: str, value: object, lang: str) -> object | None:
        return brief.wording(key, value, lang)

    def to_fields(self, kind: str, data: Facts, lang: str) -> Facts:
        for talent in data.pop("talents", ()):
            if talent == "dual wield":
                data["dual_wield"] = True
            else:
                data["extra_damage"] = data.get("extra_damage", 0) + int(talent.split()[-1])
        return data | {name: self.written(name, data[name], lang) for name in {"damage", "skill"} & data.keys()}

    def to_data(self, kind: str, fields: Facts) -> Facts:
        talents = ["dual wield"] if fields.pop("dual_wield", False) else []
        if (extra := str(fields.pop("extra_damage", 0)).strip()) != "0":
            talents.append(f"extra damage {extra}")
        return fields | ({"talents": talents} if talents else {})

    def written(self, field: str, value: object, lang: str) -> str:
        match field, value:
            case _, dict(skills):
                return ", ".join(f"{skill_in(lang, skill)} {rating}" for skill, rating in skills.items())
            case "damage", str(damage):
                return damage_in(lang, damage)
            case "skill", str(skill):
                return skill_in(lang, skill)
        return super().written(field, value, lang)

    def examine(self, exam: Examination) -> None:
        review.examine(exam)

    def mark(self, holder: Card, card: Card) -> str:
        if holder.kind == self.game or holder.held("weapons")[:1] != [card]:
            return ""
        return "builder.spare" if holder.fields.get("damage") else "builder.in_hand"

    def added(self, draft: Card, holder: Card, card: Card) -> None:
        """New mooks have some damage, so as to be fit to play. It gives way to the first weapon that they get."""
        if card.kind == "weapons" and holder.fields.pop(_PREFILLED, False):
            holder.fields.pop("damage", None)
        if "rank" in card.fields:
            card.fields[_PREFILLED] = True

    def typed(self, card: Card, field: str) -> None:
        if field == "damage":
            card.fields.pop(_PREFILLED, None)

    def arriving(self, draft: Card, holder: Card, card: Card, *, by_roster: bool) -> Message | None:
        if card.kind == "weapons":
            self.added(draft, holder, card)
        return None

    def list_for(self, item: Item, asked: str) -> str:
        friendly = item.role == "ally" or (asked == "allies" and item.kind == "foe" and item.role is None)
        return "allies" if friendly else "foes" if item.kind == "foe" else super().list_for(item, asked)


BLUEPRINT = SkirmishBlueprint()
