"""The words of a card's fields."""

from functools import cache

from voevoda.core.names import fold
from voevoda.games.building import Field
from voevoda.locale import term, text
from voevoda.locale.catalogue import template
from voevoda.sheets.cards import ID_PREFIX, Card


@cache
def label(kind: str, name: str, lang: str) -> str:
    """A field's own words on this kind of card, or on any, or else the scenario's term for it."""
    keys = f"builder.{kind}_{name}", f"builder.field_{name}", f"web.switch_{name}" if kind == "rules" else ""
    return first_of(keys, lang) or term("field", name, lang).capitalize()


def first_of(keys: tuple[str, ...], lang: str) -> str:
    return next((text(key, lang) for key in keys if template(key, lang)), "")


def options(field: Field, card: Card, draft: Card, lang: str) -> dict[str, str]:
    """What may be chosen, with the words for each. A card takes the place of a stock choice of its name."""
    own = draft.named(field.refers)
    found = {"": text(field.blank, lang)} if field.blank else {}
    found |= {each: words for each in field.choices if fold(words := field.words(each, lang)) not in own}
    found |= {other.id: other.name or "…" for other in draft.held(field.refers)}
    if field.refers and (said := card.fields.get(field.name)):  # such as a condition that only this fighter has
        typed = (each for each in (said if isinstance(said, list) else [said]) if not each.startswith(ID_PREFIX))
        found |= {each: field.words(each, lang) for each in typed if each not in found}
    return found
