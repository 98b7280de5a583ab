"""What a keystroke or a tap does to a draft."""

from copy import deepcopy
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field

from voevoda.builder import chart, conversion
from voevoda.builder.cards import FIGHTERS, HOLDS, SINGLE, Card
from voevoda.builder.forms import form
from voevoda.core import limits
from voevoda.core.errors import Unreadable
from voevoda.core.names import free_name
from voevoda.locale import text
from voevoda.rosters.writing import Form

Typed: TypeAlias = Annotated[str, Field(max_length=2 * limits.TEXT)]
KEY_CHARACTER = {"fighting": 3, "might": 3, "grace": 3}
_FRESH: dict[str, Form] = {
    "heroes": KEY_CHARACTER | {"karma": 1},
    "allies": KEY_CHARACTER,
    "foes": KEY_CHARACTER,
    "mooks": {"count": 5, "rank": 2, "toughness": 3, "damage": "1d6-1"},
    "weapons": {"damage": "1d6"},
    "conditions": {"own": -1},
    "sides": {"commander": {"intelligence": 3, "manipulation": 3, "leadership": 2, "academics": 2}},
    "forces": {"units": 4, "dice": 4},
    "objectives": {},
}
"""A new card is fit to play as it is."""
_EITHER = {"units": "people", "people": "units"}


class Edit(BaseModel):
    do: Literal["set", "add", "remove", "copy", "first", "move", "road", "place", "take", "keep", "undo", "redo"]
    card: Typed = ""
    field: Typed = ""
    """For `add`, `take` and `move`, the kind of card."""
    value: bool | Typed | Annotated[list[Typed], Field(max_length=limits.FRONTS)] = ""
    typing: bool = False
    """It goes on from the last edit of this field, and is undone with it."""


def new(game: str, lang: str) -> Card:
    if game == "hero":
        return conversion.card(game, {"name": ""} | _FRESH["heroes"], lang)
    draft = conversion.card(game, {}, lang)
    for kind in ("fronts", "fronts", "sides", "sides") if game == "war" else ():
        _add(draft, draft, kind, "", lang)
    return draft


def apply(draft: Card, edit: Edit, lang: str) -> Card | None:
    """Returns the card that was made, if it wants filling in."""
    card = draft.find(edit.card)
    match edit.do, edit.value:
        case "set", _:
            _set(draft, card, edit)
        case "add", str(variant) if edit.field in HOLDS.get(card.kind, ()) and edit.field not in SINGLE:
            return _add(draft, card, edit.field, variant, lang)
        case "remove", _ if card.kind not in SINGLE:
            if card.kind == "fronts":
                chart.pin(draft)
                chart.drop_roads(draft, card)
            draft.holder_of(card).cards.remove(card)
        case "copy", _ if card.kind in (*FIGHTERS, "forces"):
            return _copy(draft, card)
        case "first", _:
            cards = draft.holder_of(card).cards
            cards.insert(0, cards.pop(cards.index(card)))
        case "move", str(id) if card.kind == "forces" and (side := draft.find(id)).kind == "sides":
            draft.holder_of(card).cards.remove(card)
            side.cards.append(card)
        case "move", _ if {card.kind, edit.field} == {"allies", "foes"}:
            card.kind = edit.field
        case "road", str(id) if id != card.id and card.kind == (other := draft.find(id)).kind == "fronts":
            chart.switch_road(draft, card, other)
        case "place", [x, y] if card.kind == "fronts":
            chart.pin(draft)
            card.fields |= {"x": x, "y": y}
        case _:
            raise Unreadable("web.bad_request")
    return None


def rivals(draft: Card, holder: Card, kind: str) -> list[Card]:
    """The cards whose names a new one may not share."""
    if kind == "forces":
        return [force for side in draft.held("sides") for force in side.held(kind)]
    return [card for card in holder.cards if card.kind in (FIGHTERS if kind in FIGHTERS else (kind,))]


def _set(draft: Card, card: Card, edit: Edit) -> None:
    control = next((field.control for field in form(card, draft.kind) if field.name == edit.field), None)
    if control is None or not isinstance(edit.value, {"tick": bool, "ticks": list}.get(control, str)):
        raise Unreadable("web.bad_request", fields=[edit.field[:40]])
    card.fields[edit.field] = edit.value
    if edit.field in _EITHER and edit.value:
        card.fields.pop(_EITHER[edit.field], None)


def _add(draft: Card, holder: Card, kind: str, variant: str, lang: str) -> Card | None:
    """`variant` is "mooks" for fighters, or the name of a known weapon."""
    if kind == "weapons" and variant:
        holder.cards.append(conversion.card(kind, {"name": variant}, lang))
        return None
    sample = "mooks" if variant == "mooks" and kind in ("allies", "foes") else kind
    taken = [card.name for card in rivals(draft, holder, kind)]
    if kind == "fronts":
        return chart.add_front(draft, free_name(text("builder.new_fronts", lang), taken))
    data = _FRESH.get(sample, {})
    if sample in _FRESH:
        data = {"name": free_name(text(f"builder.new_{sample}", lang), taken)} | data
    made = conversion.card(kind, data, lang)
    if kind in ("forces", "objectives") and (fronts := draft.held("fronts")):
        place = draft.held("sides").index(holder) if kind == "forces" else 0
        made.fields["at"] = fronts[place % len(fronts)].id
    if kind in ("modifiers", "victory") and (sides := draft.held("sides")):
        made.fields["side"] = sides[0].id
    holder.cards.append(made)
    return made


def _copy(draft: Card, card: Card) -> Card:
    def twin(of: Card) -> Card:
        return Card(of.kind, deepcopy(of.fields), [twin(each) for each in of.cards])

    holder, made = draft.holder_of(card), twin(card)
    made.fields["name"] = free_name(card.name, (each.name for each in rivals(draft, holder, card.kind)))
    holder.cards.insert(holder.cards.index(card) + 1, made)
    return made
