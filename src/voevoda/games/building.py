"""What the builder needs of a game: its kinds of card, their fields, and what follows from them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Literal, Protocol, get_args, get_origin

from typing_extensions import TypeVar

from voevoda.core.messages import Facts, Message, message
from voevoda.games.entries import Item, Known
from voevoda.locale import term
from voevoda.sheets import values
from voevoda.sheets.cards import Card
from voevoda.sheets.sheet import Sheet

T = TypeVar("T", default=Any)
"""A game's scenario."""
_ENTRY = "_entry"


def in_terms(group: str) -> Callable[[str, str], str]:
    return lambda choice, lang: term(group, choice, lang)


@dataclass(frozen=True, slots=True)
class Field:
    """What it may hold is for the scenario's sheets to say."""

    name: str
    control: Literal["number", "short", "text", "long", "choice", "tick", "ticks", "unseen"] = "number"
    choices: tuple[str, ...] = ()
    words: Callable[[str, str], str] = field(default=in_terms("value"))
    """A choice, in a language."""
    refers: str = ""
    """The kind of card that may be chosen."""
    blank: str = ""
    """The message for choosing nothing, where that is a choice."""
    rare: bool = False
    """It waits in a fold."""
    summed_up: bool = True
    """A closed card's line tells of it."""
    label: str = ""
    """The name that its words go by, if not its own."""
    starts_row: bool = False


@dataclass(frozen=True, slots=True)
class CardKind:
    """A kind of card goes by the scenario's key for it."""

    fields: tuple[Field, ...]
    holds: tuple[str, ...] = ()
    single: bool = False
    """Its holder has just one."""
    fresh: Mapping[str, Facts] = field(default_factory=dict)
    """New cards that are fit to play as they are, by the name of their button."""
    entries: tuple[str, ...] = ()
    """What the library has for it, its own kind first."""
    rivals: tuple[str, ...] = ()
    """The kinds, anywhere in the draft, whose names it may not share. With none, only its neighbours count."""
    named_from: str = ""
    """The draft's own list that a card of this kind may name, in place of its numbers."""
    gist: str = ""
    """The field that a closed card shows when it has nothing of its own to tell."""
    stock: tuple[str, ...] = ()
    terms: str = ""
    """The group of terms that its name may be in."""
    labels: str = ""
    """The kind whose words for fields it borrows."""
    moves_to: str = ""
    """The kind that it may become."""
    rule: str = ""


@dataclass(frozen=True, slots=True)
class Derived:
    """A number that follows from a card, with its working."""

    what: Message
    why: Message
    rule: str

    @classmethod
    def of(cls, what: str, why: str, rule: str, /, **facts: object) -> "Derived":
        return cls(message(f"builder.is_{what}", **facts), message(f"builder.why_{why}", **facts), rule)


class Examination(Protocol):
    """A draft under review. Each card is read apart from the others, so that a slip in one does not blank the rest."""

    draft: Card
    known: Known
    sheets: dict[str, Sheet]
    """Of the cards that the library could keep, by id."""
    usual: dict[str, Facts]
    """What each card's fields come to, which is what a blank one means."""
    derived: dict[str, list[Derived]]

    def said(self, card: Card) -> Facts:
        """The card as a scenario would say it."""

    def reading(self, card: Card) -> AbstractContextManager[None]:
        """A `Problem` inside is put down to this card."""

    def read_switches(self, card: Card, rules: type) -> None:
        """A card's house rules of one value each."""


class Blueprint(ABC, Generic[T]):
    """Under its `templates/builder/`, a game may also draw a section itself (`KIND.html`), add to an open card
    (`KIND_card.html`), or add a button to a list (`more_KIND.html`)."""

    game: str
    kinds: Mapping[str, CardKind]
    """The draft itself is of the kind that is named for the game."""
    upper: tuple[str, ...]
    lower: tuple[str, ...]
    """The sections before the verdict, and after it."""
    first_cards: tuple[str, ...] = ()
    in_play: Mapping[str, str] = {}
    """The forms that a game in progress can open, with the kind of card of each."""
    faults_at: Mapping[str, str] = {}
    """The field to point at, for refusals that name none."""

    def form(self, card: Card) -> tuple[Field, ...]:
        fields = self.fields(card)
        return tuple(map(_unlinked, fields)) if card.kind.endswith(_ENTRY) else fields

    def fields(self, card: Card) -> tuple[Field, ...]:
        return self.kinds[card.kind].fields

    # Between a scenario and its cards

    @abstractmethod
    def brief(self, scenario: T) -> Facts:
        """As a person would write it, with nothing that goes without saying."""

    @abstractmethod
    def brief_entry(self, kind: str, item: Item, known: Known) -> Facts:
        """Likewise an entry of the library, for a card of this kind."""

    @abstractmethod
    def wording(self, key: str, value: object, lang: str) -> object | None:
        """The `Wording` of its files."""

    def key_in(self, field: str, lang: str) -> str:
        return term("field", field, lang)

    def to_fields(self, kind: str, data: Facts, lang: str) -> Facts:
        """Where a card's fields are not a scenario's keys, the one into the other."""
        return data

    def to_data(self, kind: str, fields: Facts) -> Facts:
        return fields

    def written(self, field: str, value: object, lang: str) -> str:
        """A value as it stands in a text field."""
        return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)

    # Review

    @abstractmethod
    def examine(self, exam: Examination) -> None: ...

    def warnings(self, scenario: T) -> list[Message]:
        return []

    def is_contest(self, scenario: T, warnings: list[Message]) -> bool:
        """Whether a chance of winning would mean anything."""
        return True

    def mark(self, holder: Card, card: Card) -> str:
        """The message beside a card's name, if any."""
        return ""

    # Editing

    def added(self, draft: Card, holder: Card, card: Card) -> None:
        """A new card is about to join its holder."""

    def typed(self, card: Card, field: str, lang: str) -> None:
        """A field has been set."""

    def removing(self, draft: Card, card: Card) -> None:
        """A card is about to go."""

    def act(self, draft: Card, card: Card, do: str, value: object) -> bool:
        """An edit that only this game has. Returns whether it is one."""
        return False

    def list_for(self, item: Item, asked: str) -> str:
        """The kind of card that a roster's row becomes, when it was asked for a list of this kind."""
        if item.kind == self.kinds[asked].entries[0]:
            return asked
        return next((name for name, kind in self.kinds.items() if kind.entries[:1] == (item.kind,)), "")

    def arriving(self, draft: Card, holder: Card, card: Card, *, by_roster: bool) -> Message | None:
        """Make room for a card from outside, whose fields still hold names. Returns what the GM should be told."""
        return None

    # A form in a game in progress

    def first_said(self, kind: str, state: object) -> Facts:
        """What the card holds when it is opened."""
        return {}

    def commands(self, exam: Examination, subject: str, lang: str) -> dict[str, str]:
        """What a card with no faults can do, by the label of the button."""
        return {}


def numbers(*names: str) -> tuple[Field, ...]:
    return tuple(map(Field, names))


def rare(*fields: Field) -> tuple[Field, ...]:
    return tuple(replace(each, rare=True) for each in fields)


def choice(name: str, among: object, blank: str = "") -> Field:
    return Field(name, "choice", get_args(among), blank=blank)


def pick(name: str, kind: str, blank: str = "builder.choose") -> Field:
    return Field(name, "choice", refers=kind, blank=blank)


def with_entries(kinds: Mapping[str, CardKind]) -> dict[str, CardKind]:
    """These kinds, and one for each kind of entry as the library edits it: alone, with no cards to refer to."""
    alone = {}
    for name, kind in kinds.items():
        if kind.entries and entry_root(kind.entries[0]) not in alone:
            alone[entry_root(kind.entries[0])] = replace(kind, labels=kind.labels or name, rivals=(), moves_to="")
    return {**kinds, **alone}


def entry_root(kind: str) -> str:
    return kind + _ENTRY


def _unlinked(field: Field) -> Field:
    """A card that stands alone names another in words."""
    return Field(field.name, "text", rare=field.rare) if field.refers and field.control == "choice" else field


def house_rules(kind: type) -> tuple[Field, ...]:
    """A field for each switch, going by its type."""
    return tuple(
        choice(name, hint) if get_origin(hint) is Literal else Field(name, "tick" if hint is bool else "number")
        for name, hint in values.switches(kind).items()
    )


NAME = Field("name", "text", summed_up=False)
ABOUT = Field("about", "long")
