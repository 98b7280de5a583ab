"""Entries of the library, and rows of a roster, into a draft; and a card into the library."""

from dataclasses import dataclass
from typing import Literal

from voevoda import library
from voevoda.builder import chart, clean, conversion
from voevoda.builder.cards import HOLDS, Card
from voevoda.builder.editing import rivals
from voevoda.builder.review import Review
from voevoda.core.errors import Illegal, Unreadable
from voevoda.core.names import fold, free_name
from voevoda.games.skirmish.rules.weapons import Weapon
from voevoda.games.skirmish.sheets import FighterSheet, WeaponSheet
from voevoda.rosters import Kind, Roster
from voevoda.rosters.roster import FAMILY, SHEETS, AnySheet, Item, complete
from voevoda.rosters.writing import brief
from voevoda.storage.store import Store

ENTRIES: dict[str, tuple[Kind, ...]] = {
    "heroes": ("hero",),
    "allies": ("foe", "hero"),
    "foes": ("foe", "hero"),
    "weapons": ("weapon",),
    "forces": ("force",),
}
"""What the library has for each kind of card, its own kind first."""
_KINDS = {kinds[0]: key for key, kinds in ENTRIES.items() if key != "allies"}


@dataclass(frozen=True, slots=True)
class Arrival:
    entry: library.Entry
    kind: str
    outcome: Literal["new", "replaces", "left_out"]
    front: str = ""
    """A front that is added to the map for it."""


def vet_list(holder: Card, kind: str) -> None:
    if kind not in ENTRIES or kind not in HOLDS.get(holder.kind, ()):
        raise Unreadable("web.bad_request")


def take(draft: Card, holder: Card, kind: str, entry: library.Entry, lang: str) -> Card:
    """A force keeps its front if the map has one of that name, and otherwise waits in reserve."""
    vet_list(holder, kind)
    if entry.kind not in ENTRIES[kind]:
        raise Unreadable("web.bad_request")
    sheet = SHEETS[FAMILY[entry.kind]].read(entry.sheet)
    complete(entry.kind, sheet, {})
    made = _card(kind, sheet, lang)
    if holder is draft or kind != "weapons":
        made.fields["name"] = free_name(made.name, (card.name for card in rivals(draft, holder, kind)))
    if fold(made.fields.get("at", "")) not in draft.named("fronts"):
        made.fields.pop("at", None)
    conversion.link(made, draft, lang)
    holder.cards.append(made)
    return made


def keep(store: Store, review: Review, card: Card) -> library.Entry:
    if card.kind not in ENTRIES:
        raise Unreadable("web.bad_request")
    if card.id not in review.usual:
        raise Illegal("builder.mend_first")
    kind = ENTRIES[card.kind][0]
    said = review.fighters.get(card.id) or (review.usual[card.id] if kind == "weapon" else None)
    return library.save(store, kind, said or conversion.Reading(review.draft).sheet(card))


def enrol(draft: Card, holder: Card, kind: str, roster: Roster, lang: str) -> list[Arrival]:
    """Put a roster's rows in the lists that they belong to. A row takes the place of a card of the same name."""
    vet_list(holder, kind)
    arrivals = []
    namesakes = {(card.kind, fold(card.name)): place for place, card in enumerate(holder.cards)}
    for item in roster.items:
        entry, into = library.Entry("", item.kind, item.sheet.normal_form()), _list_for(item, kind)
        if into not in HOLDS[holder.kind]:
            arrivals.append(Arrival(entry, into, "left_out"))
            continue
        made = _card(into, item.sheet, lang)
        if (front := made.fields.get("at", "")) and fold(front) not in draft.named("fronts"):
            chart.add_front(draft, front)
        else:
            front = ""
        conversion.link(made, draft, lang)
        if (place := namesakes.pop((into, fold(made.name)), None)) is None:
            holder.cards.append(made)
        else:
            holder.cards[place] = made
        arrivals.append(Arrival(entry, into, "new" if place is None else "replaces", front))
    return arrivals


def armoury(store: Store, review: Review) -> dict[str, Weapon]:
    """The weapons that a roster's fighter may carry by name alone."""
    own = (review.usual[card.id] for card in review.draft.held("weapons") if card.id in review.usual)
    return library.armoury(store) | {each["name"]: WeaponSheet.read(each).complete({}) for each in own}


def _list_for(item: Item, asked: str) -> str:
    friendly = item.role == "ally" or (asked == "allies" and item.kind == "foe" and item.role is None)
    return "allies" if friendly else _KINDS[item.kind]


def _card(kind: str, sheet: AnySheet, lang: str) -> Card:
    """A stock weapon comes by name alone, and so follows the scenario's own numbers for it."""
    if isinstance(sheet, FighterSheet):
        data = clean.fighter(sheet, {})
        if kind != "heroes":
            data.pop("karma", None)  # S1: a hero whom the GM runs has none
    elif isinstance(sheet, WeaponSheet):
        data = clean.weapon(sheet, {})
    else:
        data = brief("force", sheet.normal_form())
    return conversion.card(kind, data, lang)
