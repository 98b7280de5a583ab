"""Entries of the library, edited in place."""

import pytest

from voevoda import library
from voevoda.app import drafts, entry_drafts
from voevoda.builder.editing import Edit
from voevoda.locale import LANGUAGES
from voevoda.storage.store import Store

RAT = {"name": "Rat", "rank": 1, "toughness": 2}


def typed(draft, **fields):
    card = draft.read().id
    edits = [Edit(do="set", card=card, field=field, value=value) for field, value in fields.items()]
    assert drafts.edit(draft, edits, "en", by_gm=True).refusal is None
    return draft


def own(store, **options):
    return [(each.id, each.name) for each in library.find(store, **options).entries if not each.starter]


def test_an_entry_is_changed_and_renamed_in_place_and_its_steps_lead_back(host):
    rat, _ = library.save(host.store, "foe", RAT)
    url = host.client.post(f"/s/{host.gm}/library/entries/{rat.id}/edit").json()["go"]
    assert 'value="Rat"' in host.client.get(url).text
    draft = typed(entry_drafts.open(host.store, rat.id, "en"), name="Dire rat", rank="3")
    assert "q=Dire+rat" in host.client.post(f"{url}/entry").json()["go"]
    assert (own(host.store, query="dire"), own(host.store, deleted=True)) == ([(rat.id, "Dire rat")], [])
    drafts.edit(draft, [Edit(do="undo")] * 2, "en", by_gm=True)
    assert entry_drafts.save(draft) == rat
    assert drafts.listed(host.store) == []


@pytest.mark.parametrize(("fields", "why"), [({"name": "bat"}, "library.name_taken"), ({"rank": "x"}, "mend_first")])
def test_a_taken_name_or_a_slip_changes_nothing(host, fields, why):
    rat, _ = library.save(host.store, "foe", RAT)
    library.save(host.store, "foe", RAT | {"name": "Bat"})
    draft = typed(entry_drafts.open(host.store, rat.id, "en"), **fields)
    assert why in host.client.post(f"/s/{host.gm}/drafts/{draft.id}/entry").json()["kind"]
    assert library.get(host.store, rat.id) == rat


@pytest.mark.parametrize("sample", entry_drafts.samples())
def test_a_new_entry_needs_only_a_name(host, sample):
    page = host.client.get(host.client.post(f"/s/{host.gm}/library/new/{sample}").json()["go"]).text
    assert "builder.m" not in page and "library.k" not in page
    entry = entry_drafts.save(typed(entry_drafts.begin(host.store, sample, "en"), name="Mine"))
    assert own(host.store) == [(entry.id, "Mine")]
    assert entry_drafts.begin(host.store, sample, "en").read().name == ""


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_copy_of_any_starter_entry_is_the_same(lang):
    store = Store(None)
    for entry in library.search(store, lang=lang):
        copy = entry_drafts.save(entry_drafts.open(store, entry.id, lang))
        assert (copy.starter, copy.sheet) == (False, entry.sheet)
