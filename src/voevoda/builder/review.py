"""What a game makes of a draft: its faults, each beside its field, and the numbers that follow from what is typed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass

from voevoda.builder.blueprints import blueprint
from voevoda.builder.conversion import Reading
from voevoda.core.errors import Illegal, ScenarioError
from voevoda.core.messages import Facts, Message, message
from voevoda.games import scenarios
from voevoda.games.building import Derived
from voevoda.games.entries import Known
from voevoda.locale.catalogue import template
from voevoda.sheets import values
from voevoda.sheets.cards import Card
from voevoda.sheets.sheet import Sheet, read_each
from voevoda.sheets.values import Problem


@dataclass(frozen=True, slots=True)
class Fault:
    field: str
    """A field of the card, a kind of card that it holds, or nothing."""
    why: Message


class Review:
    """It is the `Examination` that the game is handed."""

    def __init__(self, draft: Card, known: Known | None = None) -> None:
        self.draft, self.known, self.plan = draft, known or {}, blueprint(draft.kind)
        self.faults: dict[str, Fault] = {}
        self.derived: dict[str, list[Derived]] = {}
        self.usual: dict[str, Facts] = {}
        self.sheets: dict[str, Sheet] = {}
        self.scenario: scenarios.Scenario | None = None
        """If the draft is of a whole game, and nothing is at fault."""
        self._reading = Reading(draft)
        self.plan.examine(self)
        if not self.faults and draft.kind == self.plan.game:
            try:
                self.scenario = scenarios.read_data(self.said(draft) | {"game": draft.kind})
            except ScenarioError as error:
                self._blame(draft, error.facts["path"], error.facts["problem"])

    def said(self, card: Card) -> Facts:
        return self._reading.said(card)

    @contextmanager
    def reading(self, card: Card) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._blame(card, problem.path, message(problem.kind, **problem.facts))

    def read_switches(self, card: Card, rules: type) -> None:
        self.usual[card.id], said = asdict(rules()), self.said(card)
        readers = {name: values.reader(rules, name) for name in values.switches(rules)}
        with self.reading(card):
            read_each({name: said.get(name) for name in readers}, readers)

    def sheet(self, card: Card) -> Sheet:
        if card.id not in self.sheets:
            raise Illegal("builder.mend_first")
        return self.sheets[card.id]

    def _blame(self, card: Card, path: Sequence[str | int], why: Message) -> None:
        """Follow a sheet's path down to the card and the field that it means."""
        match path:
            case [str(key), *rest] if key in self.plan.kinds[card.kind].holds and self.plan.kinds[key].single:
                self._blame(card.held(key)[0], rest, why)
            case [str(key), int(place), *rest] if place < len(card.held(key)):
                self._blame(card.held(key)[place], rest, why)
            case _:
                self.faults.setdefault(card.id, self._fault(path, why))

    def _fault(self, path: Sequence[str | int], why: Message) -> Fault:
        kind, facts = why["kind"].rpartition(".")[2], why["facts"]
        meant = "name" if kind == "name_taken" else self.plan.faults_at.get(kind, "")
        field = str(path[0]) if path else facts.get("field") or facts.get("one") or meant
        # The usual words for some faults speak of a file's keys and brackets.
        own = (key for key in (f"builder.fault_{kind}_{field}", f"builder.fault_{kind}") if template(key, "en"))
        return Fault(field, message(next(own, why["kind"]), **facts))


def finished(draft: Card) -> scenarios.Scenario:
    if (scenario := Review(draft).scenario) is None:
        raise Illegal("builder.mend_first")
    return scenario
