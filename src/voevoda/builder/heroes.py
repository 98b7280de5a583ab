"""The sheet of a campaign's hero, which the GM and that hero's player may both fill in."""

import json

from voevoda.app.party import set_hero
from voevoda.builder import clean, conversion, editing
from voevoda.builder.drafts import Draft
from voevoda.builder.review import Review
from voevoda.campaign import party_store
from voevoda.campaign.party import Member, Party
from voevoda.core.errors import Illegal
from voevoda.core.names import find
from voevoda.games.skirmish.rules.weapons import STOCK_WEAPONS, Weapon
from voevoda.games.skirmish.sheets import BASIC_SKILLS, FighterSheet, WeaponSheet
from voevoda.rosters.roster import Item, Roster
from voevoda.rosters.writing import Form
from voevoda.sheets import values
from voevoda.storage.store import Store, decode


def armoury(party: Party) -> dict[str, Weapon]:
    """The table's weapons that a player knows of. The rest may be the foes' secrets."""
    carried = {weapon.name for member in party.members.values() for weapon in member.hero.weapons}
    return {name: weapon for name, weapon in party.armoury.items() if name in STOCK_WEAPONS or name in carried}


def draft_of(store: Store, campaign: int, name: str, lang: str) -> Draft:
    """With no name, a new hero's. What was typed and not saved stays, unless the hero has changed since."""
    with store.transaction():
        party = party_store.present(store, campaign)
        name = name and values.known("fighter", name, party.members)
        row = store.row("SELECT id FROM drafts WHERE campaign = ? AND hero = ? AND deleted IS NULL", campaign, name)
        if not name:
            return Draft(store, row["id"]) if row else Draft.create(store, editing.new("hero", lang), campaign, name)
        form = _sheet(party.members[name])
        cards = conversion.card("hero", clean.fighter(FighterSheet.read(form), armoury(party)), lang)
        draft = Draft(store, row["id"]) if row else Draft.create(store, cards, campaign, name)
        if draft.row["basis"] != json.dumps(form):
            draft.save(cards)
            draft.note(basis=json.dumps(form))
        return draft


def save(draft: Draft, *, by_gm: bool) -> None:
    """A player's changes are remembered from the first, so that the GM can take them all back."""
    store = draft.store
    with store.transaction():
        row, cards = draft.row, draft.read()
        campaign, name = row["campaign"], row["hero"]
        party = party_store.present(store, campaign)
        if (sheet := Review(cards, armoury(party)).fighters.get(cards.id)) is None:
            raise Illegal("builder.mend_first")
        if not name:
            if find(sheet.name, party.members):
                raise Illegal("game.name_taken", name=sheet.name)
            set_hero(store, campaign, sheet)
            store.rows("DELETE FROM drafts WHERE id = ?", draft.id)
            return
        sheet.name = values.known("fighter", name, party.members)
        before = json.dumps(_sheet(party.members[sheet.name]))
        set_hero(store, campaign, sheet)
        after = json.dumps(_sheet(party_store.present(store, campaign).members[sheet.name]))
        former = None if by_gm else row["former"] or before
        draft.note(basis=after, former=None if former == after else former)


def roster(store: Store, campaign: int) -> Roster:
    """The party when rested, to weigh an encounter against."""
    living = (member for member in party_store.present(store, campaign).members.values() if not member.hero.finished)
    return Roster([Item("hero", FighterSheet.read(_sheet(member))) for member in living])


def changed_by_players(store: Store, campaign: int) -> dict[str, int]:
    """The heroes whose sheets the GM could take back, with their drafts."""
    rows = store.rows("SELECT hero, id, former FROM drafts WHERE campaign = ? AND former IS NOT NULL", campaign)
    members = party_store.present(store, campaign).members if rows else {}
    return {hero: id for hero, id, former in rows if hero in members and _sheet(members[hero]) != decode(former)}


def take_back(draft: Draft) -> None:
    with draft.store.transaction():
        row = draft.row
        if row["former"] is None:
            raise Illegal("game.nothing_to_undo")
        set_hero(draft.store, row["campaign"], FighterSheet.read(decode(row["former"])))
        draft.note(former=None)


def _sheet(member: Member) -> Form:
    """The hero when rested."""
    hero = member.hero
    said = {
        "name": hero.name,
        **{skill: hero.skill(skill) for skill in BASIC_SKILLS},
        "toughness": hero.own_toughness,
        "defence": hero.own_defence,
        "armour": member.full_armour,
        "weapons": [{key: getattr(each, key) for key in WeaponSheet.model_fields} for each in hero.weapons],
        "skills": {skill: rating for skill, rating in hero.skills.items() if skill not in BASIC_SKILLS},
        "talents": ["dual wield"] * hero.dual_wield + [f"extra damage {hero.extra_damage}"] * bool(hero.extra_damage),
        "karma": member.full_karma,
        "tags": hero.tags,
    }
    return FighterSheet.read(said).normal_form()
