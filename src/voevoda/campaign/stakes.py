"""W18: what a mission does to the war when it is won, or lost."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated, Literal, TypeAlias, get_args

from annotated_types import Interval

from voevoda.core import limits
from voevoda.core.errors import Illegal
from voevoda.core.messages import Facts, Message, message
from voevoda.dice.table import Table
from voevoda.games.war.rules import missions, objectives, storyteller
from voevoda.games.war.rules.picks import Pick
from voevoda.games.war.rules.state import Modifier, War
from voevoda.games.war.sheets import ModifierSheet
from voevoda.locale import LANGUAGES, text
from voevoda.locale.vocabulary import plain
from voevoda.notation.line import Line
from voevoda.sheets import values
from voevoda.sheets.sheet import keyed
from voevoda.sheets.values import Problem

Kind: TypeAlias = Literal["sabotage", "veil", "healing", "objective", "modifier"]
KINDS: tuple[Kind, ...] = get_args(Kind)
FIELDS: dict[Kind, tuple[str, ...]] = {
    "sabotage": ("force", "units", "at"),
    "veil": ("force", "units", "at"),
    "healing": ("force", "units", "at"),
    "objective": ("objective", "side"),
    "modifier": ("side", "roll", "dice", "difficulty", "at", "days"),
}
ROLLS = ("command", "control", "damage")
_ON_UNITS = {"sabotage": missions.sabotage, "veil": missions.veil, "healing": missions.heal}


@dataclass(slots=True)
class Stake:
    """Its fields are the saved format: add to them only with a default."""

    kind: Kind
    force: str | None = None
    units: Annotated[int, Interval(ge=1, le=limits.UNITS)] | None = None
    """At most this many. None for all."""
    at: str | None = None
    objective: str | None = None
    side: str | None = None
    modifier: Modifier | None = None

    def described(self) -> Message:
        return message(f"campaigns.stake_{self.kind}", **self.fields() | {"modifier": asdict(self)["modifier"]})

    def fields(self) -> Facts:
        """What `read` would make this stake from."""
        return {"kind": self.kind} | {field: getattr(self.modifier or self, field) for field in FIELDS[self.kind]}

    def is_known_only_to(self, side: str, war: War) -> bool:
        """Whether a modifier, and so the reason that it carries, would be seen by this side and no other."""
        return self.modifier is not None and war.knows_of(self.modifier) == (side,)

    def land(self, war: War, table: Table, reason: str) -> None:
        """Refuses, with the war untouched, if there is nothing left for it to act on."""
        if (at := (self.modifier or self).at) and at not in war.fronts:
            raise Illegal("campaigns.not_in_war", name=at)
        if self.modifier is not None:
            storyteller.modify(war, table, replace(self.modifier, reason=reason))
        elif self.objective in war.objectives and self.side in war.sides:
            objectives.vet_can_be_won(war, self.side, war.objectives[self.objective])
            objectives.award(war, table, war.objectives[self.objective], self.side)
        elif self.force in war.forces:
            try:
                _ON_UNITS[self.kind](war, table, [Pick(self.force, self.units, origin=self.at)])
            except Illegal:  # fewer are left than were named, so all of them
                _ON_UNITS[self.kind](war, table, [Pick(self.force, origin=self.at)])
        else:
            raise Illegal("campaigns.not_in_war", name=self.force or self.objective)


def kind_of(value: object) -> Kind:
    """A kind by its name in any language."""
    spellings = {plain(text(f"campaigns.kind_{kind}", lang)): kind for lang in LANGUAGES for kind in KINDS}
    spellings |= {plain(text("campaigns.kind_objective_too", lang)): "objective" for lang in LANGUAGES}
    spellings |= {kind: kind for kind in KINDS}
    if (kind := spellings.get(plain(value := values.words(value, limits.NAME)))) is None:
        raise Problem("campaigns.no_such_stake", value=value, kinds=[message(f"campaigns.kind_{k}") for k in KINDS])
    return kind


def parse(words: str) -> Facts:
    """The fields of `sabotage Battery units 2`, `objective Bridge` or `modifier side Red roll damage dice -1`."""
    line = Line(words)
    kind = kind_of(line.peek() and line.word("value"))
    if line.at_end:
        return {"kind": kind}
    first, *others = FIELDS[kind]
    said = line.fields(FIELDS[kind]) if kind == "modifier" else line.sheet(others)
    return {"kind": kind} | {first if field == "name" else field: value for field, value in said.items()}


def read(data: Facts, war: War, side: str | None = None) -> Stake:
    """A stake from a form's or a file's fields. `side` is the one that gains, where the fields name none."""
    kind = kind_of(data.get("kind", ""))
    said = keyed({key: value for key, value in data.items() if key != "kind" and value != ""}, FIELDS[kind])
    if side and "side" in FIELDS[kind]:
        said.setdefault("side", side)
    for field in ("force", "objective", "side"):
        if field in FIELDS[kind] and field not in said:
            raise Problem("campaigns.stake_lacks", what=field, stake=message(f"campaigns.kind_{kind}"))
    if kind == "modifier":
        return Stake(kind, modifier=ModifierSheet.read(said).complete(war))
    if kind == "objective":
        objective = values.known("objective", said["objective"], war.objectives)
        return Stake(kind, objective=objective, side=values.known("side", said["side"], war.sides))
    return Stake(
        kind,
        values.known("force", said["force"], war.forces),
        values.whole(1, limits.UNITS)(said["units"]) if "units" in said else None,
        values.known("front", said["at"], war.fronts) if "at" in said else None,
    )
