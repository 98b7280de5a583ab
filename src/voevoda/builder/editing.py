"""What a keystroke or a tap does to a draft."""

from copy import deepcopy
from typing import Annotated, TypeAlias

from pydantic import BaseModel, Field

from voevoda.builder import conversion
from voevoda.builder.blueprints import blueprint
from voevoda.core import limits
from voevoda.core.errors import Unreadable
from voevoda.core.names import fold, free_name
from voevoda.games import registry
from voevoda.locale import meaning, text
from voevoda.sheets.cards import Card

Typed: TypeAlias = Annotated[str, Field(max_length=2 * limits.TEXT)]


class Edit(BaseModel):
    do: Typed
    """set, add, remove, copy, first, move, take, keep, undo, redo, or one of the game's own."""
    card: Typed = ""
    field: Typed = ""
    """For `add`, `take` and `move`, the kind of card."""
    value: (
        bool
        | Annotated[str, Field(max_length=limits.COMMAND)]
        | Annotated[list[Typed], Field(max_length=limits.FRONTS)]
    ) = ""
    typing: bool = False
    """It goes on from the last edit of this field, and is undone with it."""
    tap: Annotated[str, Field(max_length=40, pattern=r"^\S*$")] = ""
    """The page's name for it, so that sending it again does nothing."""


def new(root: str, lang: str, variant: str = "") -> Card:
    plan = blueprint(root)
    if fresh := plan.kinds[root].fresh:
        draft = conversion.card(plan, root, {"name": ""} | fresh.get(variant, next(iter(fresh.values()))), lang)
        plan.added(draft, draft, draft)
        return draft
    draft = conversion.card(plan, root, {}, lang)
    for kind in plan.first_cards:
        _add(draft, draft, kind, "", lang)
    return draft


def apply(draft: Card, edit: Edit, lang: str) -> Card | None:
    """Returns the card that was made, if it wants filling in."""
    plan, card = blueprint(draft.kind), draft.find(edit.card)
    kind = plan.kinds[card.kind]
    match edit.do, edit.value:
        case "set", _:
            _set(draft, card, edit, lang)
        case "add", str(variant) if edit.field in kind.holds and not plan.kinds[edit.field].single:
            return _add(draft, card, edit.field, variant, lang)
        case "remove", _ if not kind.single:
            plan.removing(draft, card)
            stock = meaning(kind.terms, card.name, kind.stock)
            for bearer in [] if stock else bearers(draft, card):  # they keep it, with its numbers
                bearer.fields = deepcopy(card.fields) | {key: said for key, said in bearer.fields.items() if said != ""}
                bearer.cards = bearer.cards or [_twin(each) for each in card.cards]
            draft.holder_of(card).cards.remove(card)
        case "copy", _ if kind.rivals:
            return _copy(draft, card)
        case "first", _:
            cards = draft.holder_of(card).cards
            cards.insert(0, cards.pop(cards.index(card)))
        case "move", _ if edit.field and edit.field == kind.moves_to:
            card.kind = edit.field
        case "move", str(id) if (holder := draft.find(id)) in other_holders(draft, card):
            draft.holder_of(card).cards.remove(card)
            holder.cards.append(card)
        case _ if not plan.act(draft, card, edit.do, edit.value):
            raise Unreadable("web.bad_request")
    return None


def other_holders(draft: Card, card: Card) -> list[Card]:
    """Where a card with a name of its own in the draft may be moved to."""
    holder = draft.holder_of(card)
    movable = blueprint(draft.kind).kinds[card.kind].rivals
    return [each for each in draft.held(holder.kind) if each is not holder] if movable else []


def bearers(draft: Card, card: Card) -> list[Card]:
    """The cards that name this one of the draft's own list, in place of giving its numbers."""
    kinds = blueprint(draft.kind).kinds
    namesakes = [each for each in draft.held(card.kind) if fold(each.name) == fold(card.name)]
    if draft.kind not in registry.NAMES or not kinds[card.kind].named_from or namesakes != [card]:
        return []
    terms = kinds[card.kind].terms
    name = meaning(terms, card.name, kinds[card.kind].stock) or card.name
    held = (each for holder in draft.cards for each in holder.walk() if each is not holder)
    named = (each for each in held if kinds[each.kind].named_from == card.kind)
    return [each for each in named if meaning(terms, each.name, (name,))]


def free_name_for(draft: Card, holder: Card, kind: str, wish: str) -> str:
    rivals = blueprint(draft.kind).kinds[kind].rivals
    taken = [card for card in draft.walk() if card.kind in rivals] if rivals else holder.held(kind)
    return free_name(wish, (card.name for card in taken))


def _set(draft: Card, card: Card, edit: Edit, lang: str) -> None:
    plan = blueprint(draft.kind)
    control = next((field.control for field in plan.form(card) if field.name == edit.field), "unseen")
    if control == "unseen" or not isinstance(edit.value, {"tick": bool, "ticks": list}.get(control, str)):
        raise Unreadable("web.bad_request", fields=[edit.field[:40]])
    if control != "long" and isinstance(edit.value, str) and len(edit.value) > 2 * limits.TEXT:
        raise Unreadable("value.too_long", most=limits.TEXT)
    if edit.field == "name":
        for bearer in bearers(draft, card):
            bearer.fields["name"] = edit.value
    card.fields[edit.field] = edit.value
    plan.typed(card, edit.field, lang)


def _add(draft: Card, holder: Card, kind: str, variant: str, lang: str) -> Card | None:
    """`variant` is one of the kind's fresh cards, or else the name of a known one."""
    plan = blueprint(draft.kind)
    by_name, fresh = bool(variant and plan.kinds[kind].named_from), plan.kinds[kind].fresh
    sample = variant if variant in fresh else kind
    data = {"name": variant[: limits.TEXT]} if by_name else {}
    if sample in fresh and not by_name:
        data = {"name": free_name_for(draft, holder, kind, text(f"builder.new_{sample}", lang))} | fresh[sample]
    made = conversion.card(plan, kind, data, lang)
    plan.added(draft, holder, made)
    holder.cards.append(made)
    return None if by_name else made


def _twin(card: Card) -> Card:
    return Card(card.kind, deepcopy(card.fields), [_twin(each) for each in card.cards])


def _copy(draft: Card, card: Card) -> Card:
    holder, made = draft.holder_of(card), _twin(card)
    made.fields["name"] = free_name_for(draft, holder, card.kind, card.name)
    holder.cards.insert(holder.cards.index(card) + 1, made)
    return made
