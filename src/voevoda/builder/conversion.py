"""Cards into a scenario's data, and back."""

from functools import cache

from voevoda.builder.blueprints import blueprint
from voevoda.core.messages import Facts
from voevoda.core.names import fold
from voevoda.games.building import Blueprint
from voevoda.games.entries import Item, Known
from voevoda.games.system import Scenario
from voevoda.locale import term
from voevoda.sheets.cards import ID_PREFIX, Card
from voevoda.sheets.writing import in_words, to_yaml


def brief(scenario: Scenario) -> Facts:
    return blueprint(scenario.game).brief(scenario)


def to_file(scenario: Scenario, lang: str) -> str:
    plan = blueprint(scenario.game)
    return to_yaml(in_words(brief(scenario), lang, plan.wording, plan.key_in))


def to_cards(scenario: Scenario, lang: str) -> Card:
    data = brief(scenario)
    draft = card(blueprint(scenario.game), data.pop("game"), data, lang)
    link(draft, draft, lang)
    return draft


def entry_card(plan: Blueprint, kind: str, item: Item, known: Known, lang: str) -> Card:
    return card(plan, kind, plan.brief_entry(kind, item, known), lang)


def card(plan: Blueprint, kind: str, data: Facts, lang: str) -> Card:
    """The card for a sheet's brief data. It still names other cards, until `link` has seen it."""
    made = Card(kind, plan.to_fields(kind, dict(data), lang))
    for key in plan.kinds[kind].holds:
        held = [made.fields.pop(key, {})] if plan.kinds[key].single else made.fields.pop(key, [])
        made.cards += [card(plan, key, each, lang) for each in held]
    if terms := plan.kinds[kind].terms:
        made.fields["name"] = term(terms, made.name, lang)
    return made


def link(top: Card, draft: Card, lang: str) -> None:
    """Put ids in place of the names of other cards."""
    plan, named = blueprint(draft.kind), cache(draft.named)

    def linked(said: object, kind: str) -> object:
        if isinstance(said, list):
            return [linked(each, kind) for each in said]
        other = named(kind).get(fold(term(plan.kinds[kind].terms, str(said), lang)))
        return other.id if other else said

    for each in top.walk():
        for field in plan.form(each):
            if field.refers and each.fields.get(field.name):
                each.fields[field.name] = linked(each.fields[field.name], field.refers)


class Reading:
    """A draft as a scenario would say it. What is left blank, or refers to a removed card, is not said."""

    def __init__(self, draft: Card) -> None:
        self._plan = blueprint(draft.kind)
        self._names = {each.id: each.name for each in draft.cards}

    def said(self, card: Card) -> Facts:
        data: Facts = {}
        for field in self._plan.form(card):
            value = card.fields.get(field.name)
            value = self._resolved(value) if field.refers else value
            if value is not None and str(value).strip():
                data[field.name] = value
        for key in self._plan.kinds[card.kind].holds:
            held = [self.said(each) for each in card.held(key)]
            data[key] = held[0] if self._plan.kinds[key].single else held
        return self._plan.to_data(card.kind, data)

    def _resolved(self, value: object) -> object:
        if isinstance(value, list):
            return [name for each in value if (name := self._resolved(each))]
        return self._names.get(value) if isinstance(value, str) and value.startswith(ID_PREFIX) else value
