"""Cards into a scenario's data, and back."""

from typing import Any

from voevoda.builder import clean
from voevoda.builder.cards import HOLDS, ID_PREFIX, SINGLE, Card
from voevoda.builder.forms import form, written
from voevoda.core.names import fold
from voevoda.games.scenarios import Scenario
from voevoda.locale import term
from voevoda.rosters.writing import Form

_TERMS = {"weapons": "weapon", "conditions": "condition"}


def to_cards(sheet: Scenario, lang: str) -> Card:
    data = clean.scenario(sheet)
    game, layout, roads = data.pop("game"), data.pop("layout", {}), data.pop("roads", None)
    if game == "war":
        data["fronts"] = [
            {"name": name} | dict(zip("xy", layout.get(name, ()), strict=False)) for name in data["fronts"]
        ]
    draft = card(game, data, lang)
    link(draft, draft, lang)
    if roads is not None:
        fronts = draft.named("fronts")
        draft.fields["roads"] = [sorted(fronts[fold(end)].id for end in road) for road in roads]
    return draft


def card(kind: str, data: Form, lang: str) -> Card:
    """The card for a sheet's clean data. It still names other cards, until `link` has seen it."""
    made = Card(kind, dict(data))
    for key in HOLDS.get(kind, ()):
        held = [made.fields.pop(key, {})] if key in SINGLE else made.fields.pop(key, [])
        made.cards += [card(key, each, lang) for each in held]
    for talent in made.fields.pop("talents", ()):
        if talent == "dual wield":
            made.fields["dual_wield"] = True
        else:
            made.fields["extra_damage"] = made.fields.get("extra_damage", 0) + int(talent.split()[-1])
    if kind in _TERMS:
        made.fields["name"] = term(_TERMS[kind], made.name, lang)
    for name in {"damage", "skill"} & made.fields.keys():
        made.fields[name] = written(name, made.fields[name], lang)
    return made


def link(top: Card, draft: Card, lang: str) -> None:
    """Put ids in place of the names of other cards."""
    for each in top.walk():
        for field in form(each, draft.kind):
            if field.refers and (said := each.fields.get(field.name)):
                others, group = draft.named(field.refers), _TERMS.get(field.refers, "")
                ids = [
                    other.id if (other := others.get(fold(term(group, name, lang)))) else name
                    for name in (said if isinstance(said, list) else [said])
                ]
                each.fields[field.name] = ids if isinstance(said, list) else ids[0]


class Reading:
    """A draft as a scenario would say it. What is left blank, or refers to a removed card, is not said."""

    def __init__(self, draft: Card) -> None:
        self.draft = draft
        self._names = {each.id: each.name for each in draft.cards}

    def scenario(self) -> Form:
        draft = self.draft
        data: Form = self.sheet(draft) | {"game": draft.kind}
        if draft.kind == "war":
            fronts = data["fronts"]
            data["fronts"] = [front.get("name", "") for front in fronts]
            data["layout"] = {
                front.get("name", ""): [front["x"], front["y"]] for front in fronts if "x" in front and "y" in front
            }
            if "roads" in draft.fields:
                data["roads"] = [[self._names[end] for end in road] for road in draft.fields["roads"]]
        return data

    def sheet(self, card: Card) -> Form:
        data = {}
        for field in form(card, self.draft.kind):
            value = card.fields.get(field.name)
            value = self._resolved(value) if field.refers else value
            if value is not None and str(value).strip():
                data[field.name] = value
        talents = ["dual wield"] if data.pop("dual_wield", False) else []
        if (extra := str(data.pop("extra_damage", 0)).strip()) != "0":
            talents.append(f"extra damage {extra}")
        if talents:
            data["talents"] = talents
        for key in HOLDS.get(card.kind, ()):
            held = [self.sheet(each) for each in card.held(key)]
            data[key] = held[0] if key in SINGLE else held
        return data

    def _resolved(self, value: Any) -> Any:
        if isinstance(value, list):
            return [name for each in value if (name := self._resolved(each))]
        return self._names.get(value) if str(value).startswith(ID_PREFIX) else value
