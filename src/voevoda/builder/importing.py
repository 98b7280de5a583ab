"""Entries of the library, and rows of a roster, into a draft."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from voevoda.builder import conversion
from voevoda.builder.blueprints import blueprint
from voevoda.builder.editing import free_name_for
from voevoda.core.errors import Unreadable
from voevoda.core.messages import Message
from voevoda.core.names import fold
from voevoda.games.entries import Item
from voevoda.library import Entry
from voevoda.sheets.cards import Card


@dataclass(frozen=True, slots=True)
class Arrival:
    item: Item
    kind: str
    outcome: Literal["new", "replaces", "left_out"]
    note: Message | None = None

    @property
    def entry(self) -> Entry:
        return Entry.unsaved(self.item)


def entries_for(draft: Card, holder: Card, kind: str) -> tuple[str, ...]:
    """The kinds of entry that may join this list, its own first."""
    kinds = blueprint(draft.kind).kinds
    if kind not in kinds[holder.kind].holds or not kinds[kind].entries:
        raise Unreadable("web.bad_request")
    return kinds[kind].entries


def take(draft: Card, holder: Card, kind: str, entry: Entry, lang: str) -> tuple[Card, Message | None]:
    """Returns the new card, and what the GM should be told of it."""
    if entry.kind not in entries_for(draft, holder, kind):
        raise Unreadable("web.bad_request")
    item = Item(entry.kind, entry.family.read(entry.kind, entry.sheet, {}))
    made, note = _card(draft, holder, kind, item, lang, by_roster=False)
    if holder.kind == blueprint(draft.kind).game or not entry.family.carried:
        made.fields["name"] = free_name_for(draft, holder, kind, made.name)
    holder.cards.append(made)
    return made, note


def enrol(draft: Card, holder: Card, kind: str, items: Iterable[Item], lang: str) -> list[Arrival]:
    """Put a roster's rows in the lists that they belong to. A row takes the place of a card of the same name."""
    entries_for(draft, holder, kind)
    plan, arrivals = blueprint(draft.kind), []
    namesakes = {(card.kind, fold(card.name)): place for place, card in enumerate(holder.cards)}
    for item in items:
        if (into := plan.list_for(item, kind)) not in plan.kinds[holder.kind].holds:
            arrivals.append(Arrival(item, into, "left_out"))
            continue
        made, note = _card(draft, holder, into, item, lang, by_roster=True)
        if (place := namesakes.pop((into, fold(made.name)), None)) is None:
            holder.cards.append(made)
        else:
            holder.cards[place] = made
        arrivals.append(Arrival(item, into, "new" if place is None else "replaces", note))
    return arrivals


def _card(draft: Card, holder: Card, kind: str, item: Item, lang: str, by_roster: bool) -> tuple[Card, Message | None]:
    plan = blueprint(draft.kind)
    made = conversion.entry_card(plan, kind, item, {}, lang)
    note = plan.arriving(draft, holder, made, by_roster=by_roster)
    conversion.link(made, draft, lang)
    return made, note
