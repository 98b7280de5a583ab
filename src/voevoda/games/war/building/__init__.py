"""Building a war."""

from dataclasses import asdict

from voevoda.core.messages import Facts, Message, message
from voevoda.core.names import fold
from voevoda.games.building import Blueprint, Examination, with_entries
from voevoda.games.entries import Item, Known
from voevoda.games.war.building import chart, review
from voevoda.games.war.building.cards import KINDS
from voevoda.games.war.entries import FORCES
from voevoda.games.war.rules import warnings
from voevoda.games.war.rules.state import HouseRules
from voevoda.games.war.rules.ways import GROUND
from voevoda.games.war.sheets import WarSheet
from voevoda.locale import term
from voevoda.sheets.cards import Card
from voevoda.sheets.writing import unlike

_CHOSEN = ("specialities", "kind", "reward", "roll", "moves")
"""The fields whose values are terms, and not names."""
_NO_CONTEST = ("war.warn_all_allied", "war.warn_over_at_once", "war.warn_no_forces")
_EITHER = {"units": "people", "people": "units"}


class WarBlueprint(Blueprint[WarSheet]):
    game = "war"
    kinds = with_entries(KINDS)
    upper = ("fronts", "sides")
    lower = ("objectives", "victory", "modifiers", "rules")
    first_cards = ("fronts", "fronts", "sides", "sides")
    chart = chart

    def brief(self, scenario: WarSheet) -> Facts:
        data = scenario.model_dump(mode="json", exclude_defaults=True)
        if "rules" in data:
            data["rules"] = unlike(asdict(scenario.rules), asdict(HouseRules()))
        for side, said in zip(scenario.sides, data["sides"], strict=True):
            if side.forces:
                said["forces"] = [FORCES.brief(force.normal_form(), {}) for force in side.forces]
        return data

    def brief_entry(self, kind: str, item: Item, known: Known) -> Facts:
        return FORCES.brief(item.sheet.normal_form(), known)

    def wording(self, key: str, value: object, lang: str) -> object | None:
        if key == "layout":
            return value
        if key == "terrain" and isinstance(value, dict):
            return {front: term("value", kind, lang) for front, kind in value.items()}
        if key == "autopilot":
            return term("tactic", str(value), lang)
        return term("value", value, lang) if key in _CHOSEN and isinstance(value, str) else None

    def to_fields(self, kind: str, data: Facts, lang: str) -> Facts:
        if "fronts" in data:
            fronts: dict[str, Facts] = {name: {"name": name} for name in data["fronts"]}
            for name, (x, y) in data.pop("layout", {}).items():
                fronts[name] |= {"x": x, "y": y}
            for name, terrain in data.pop("terrain", {}).items():
                fronts[name]["terrain"] = terrain
            data["fronts"] = list(fronts.values())
        return data

    def to_data(self, kind: str, fields: Facts) -> Facts:
        if kind == self.game:
            fronts = [{"name": ""} | front for front in fields["fronts"]]
            fields["fronts"] = [front["name"] for front in fronts]
            fields["layout"] = {each["name"]: [each["x"], each["y"]] for each in fronts if {"x", "y"} <= each.keys()}
            fields["terrain"] = {each["name"]: each["terrain"] for each in fronts if "terrain" in each}
        return fields

    def examine(self, exam: Examination) -> None:
        review.examine(exam)

    def warnings(self, scenario: WarSheet) -> list[Message]:
        war = scenario.set_up()
        return [*warnings.warnings(war), *warnings.cautions(war.forces.values())]

    def is_contest(self, scenario: WarSheet, warnings: list[Message]) -> bool:
        return not any(each["kind"] in _NO_CONTEST for each in warnings)

    def mark(self, holder: Card, card: Card) -> str:
        return "builder.reserve" if card.kind == "forces" and not card.fields.get("at") else ""

    def added(self, draft: Card, holder: Card, card: Card) -> None:
        sides = draft.held("sides")
        if card.kind == "fronts":
            chart.find_room(draft, card)
        elif card.kind in ("forces", "objectives") and (home := _home(draft, holder, card)):
            card.fields["at"] = home.id
        elif card.kind in ("modifiers", "victory") and sides:
            card.fields["side"] = sides[0].id

    def typed(self, card: Card, field: str, lang: str) -> None:
        if field in _EITHER and card.fields[field]:
            card.fields.pop(_EITHER[field], None)

    def removing(self, draft: Card, card: Card) -> None:
        if card.kind == "fronts":
            chart.pin(draft)
            chart.drop_roads(draft, card)
            for each in draft.walk():
                if each.fields.get("at") == card.id:
                    del each.fields["at"]

    def act(self, draft: Card, card: Card, do: str, value: object) -> bool:
        match card.kind, do, value:
            case "fronts", "road", str(id) if id != card.id and (other := draft.find(id)).kind == "fronts":
                chart.switch_road(draft, card, other)
            case "fronts", "place", [x, y]:
                chart.pin(draft)
                card.fields |= {"x": x, "y": y}
            case _:
                return False
        return True

    def arriving(self, draft: Card, holder: Card, card: Card, *, by_roster: bool) -> Message | None:
        """A roster adds the fronts that the map lacks. A force from the library otherwise joins its side's others."""
        name = card.fields.get("at", "")
        if (own := draft.named("fronts").get(fold(name))) and (by_roster or _suits(own, card)):
            return None
        if by_roster and name:
            chart.find_room(draft, front := Card("fronts", {"name": name}))
            if not _suits(front, card):
                front.fields["terrain"] = "coast"  # where ships and soldiers may both stand
            draft.cards.append(front)
            return message("builder.adds_front", front=name)
        if by_roster or (home := _home(draft, holder, card)) is None:
            card.fields.pop("at", None)
            return message("builder.waits_in_reserve")
        card.fields["at"] = home.id
        return message("builder.stands_at", front=home.name)


def _suits(front: Card, force: Card) -> bool:
    return chart.terrain(front) in GROUND[force.fields.get("moves", "land")]


def _home(draft: Card, side: Card, new: Card) -> Card | None:
    """Of the fronts that suit it, that of the side's first force, or else one that differs from side to side."""
    fronts = {front.id: front for front in draft.held("fronts") if _suits(front, new)}
    held = (fronts[at] for force in side.held("forces") if (at := force.fields.get("at")) in fronts)
    place = draft.held("sides").index(side) if side.kind == "sides" else 0
    return next(held, list(fronts.values())[place % len(fronts)]) if fronts else None


BLUEPRINT = WarBlueprint()
