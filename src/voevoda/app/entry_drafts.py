"""An entry of the library in the builder's form: a new one, one of the GM's own, or a copy of a starter one."""

import json

from voevoda import library
from voevoda.builder import conversion, editing
from voevoda.builder.blueprints import blueprint
from voevoda.builder.drafts import Draft
from voevoda.builder.review import Review
from voevoda.core.errors import Unreadable
from voevoda.games.building import entry_root
from voevoda.games.entries import Item
from voevoda.library import Entry
from voevoda.rosters.roster import kinds
from voevoda.sheets.cards import Card
from voevoda.storage import drafts
from voevoda.storage.store import Store


def samples() -> dict[str, str]:
    """What a new entry may begin as, with the kind of each."""
    return {sample: kind for kind in kinds() for sample in blueprint(entry_root(kind)).kinds[entry_root(kind)].fresh}


def begin(store: Store, sample: str, lang: str) -> Draft:
    if sample not in samples():
        raise Unreadable("web.not_found")
    return _draft(store, f"new {sample}", "", editing.new(entry_root(samples()[sample]), lang, sample))


def open(store: Store, id: str, lang: str) -> Draft:
    entry = library.get(store, id, lang)
    root, item = entry_root(entry.kind), Item(entry.kind, entry.family.read(entry.kind, entry.sheet, {}))
    return _draft(store, id, json.dumps(entry.sheet), conversion.entry_card(blueprint(root), root, item, {}, lang))


def save(draft: Draft) -> Entry:
    """The draft stays with its entry, so that its steps lead back to earlier versions."""
    if (id := draft.row.entry) is None:
        raise Unreadable("web.not_found")
    review = Review(cards := draft.read())
    kind = review.plan.kinds[cards.kind].entries[0]
    entry = library.revise(draft.store, id, Item(kind, kinds()[kind].read(kind, review.sheet(cards).normal_form(), {})))
    drafts.tie_to_entry(draft.store, draft.id, entry.id, json.dumps(entry.sheet))
    return entry


def _draft(store: Store, key: str, basis: str, cards: Card) -> Draft:
    """What was typed and not saved stays, unless the entry has changed since."""
    with store.transaction():
        row = drafts.of_entry(store, key)
        draft = Draft(store, row.id) if row else Draft.create(store, cards)
        if row is None or row.basis != basis:
            draft.save(cards)
            drafts.tie_to_entry(store, draft.id, key, basis)
        return draft
