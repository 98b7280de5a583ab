"""S9, S28: how a check's dice are rolled and read. Play, odds, tactics, the luck report and the page all ask here."""

import re
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from typing import NamedTuple, TypedDict

from voevoda.core.messages import Facts


class Sum(NamedTuple):
    """A whole number, and how many times each of the three words is added to it."""

    number: int = 0
    skill: int = 0
    opposition: int = 0
    group: int = 0

    def of(self, skill: int, opposition: int, group: int) -> int:
        return self.number + self.skill * skill + self.opposition * opposition + self.group * group


@lru_cache(maxsize=256)
def terms_of(written: str) -> Sum:
    """The terms of a well-formed sum, such as `skill - opposition + 1`."""
    terms = dict.fromkeys(Sum._fields, 0)
    for sign, term in re.findall(r"([+-]?) ?(\w+)", written):
        key, size = ("number", int(term)) if term.isdigit() else (term, 1)
        terms[key] += -size if sign == "-" else size
    return Sum(**terms)


@dataclass(frozen=True, slots=True)
class Band:
    start: int | None = None
    """The least total that reaches it. None for the floor."""
    successes: int = 0
    complications: int = 0


class Die(TypedDict):
    """One die as it fell, and what it is worth by itself."""

    face: int
    sides: int
    read: bool
    success: bool
    complication: bool


@dataclass(frozen=True, slots=True)
class Roll:
    """A formula with its sums worked out, for one skill against one opposition."""

    dice: int
    sides: int
    keep: int
    """How many of the highest dice are read."""
    success_on: int | None
    """None when the dice make a total, which is looked up in the bands."""
    bands: tuple[Band, ...]
    every: int | None
    complication_on: int
    add: int

    def facts(self) -> Facts:
        return asdict(self) | {"bands": [asdict(band) for band in self.bands]}

    @classmethod
    def of(cls, facts: Facts) -> "Roll":
        """The reverse of `facts`, for whoever reads a log."""
        return replace(cls(**facts), bands=tuple(Band(**band) for band in facts["bands"]))

    def succeeds(self, face: int) -> bool:
        return self.success_on is not None and face >= self.success_on

    def complicates(self, face: int) -> bool:
        return face <= self.complication_on

    def banded(self, dice_total: int) -> tuple[int, int]:
        """The successes and complications of the band that the dice reach, with `add`."""
        total, reached = dice_total + self.add, Band()
        for band in self.bands:
            if band.start is None or total >= band.start:
                reached = band
        top = self.bands[-1].start
        beyond = (total - top) // self.every if self.every and top is not None and total > top else 0
        return reached.successes + beyond, reached.complications

    def kept(self, faces: list[int]) -> list[int]:
        return faces if len(faces) <= self.keep else sorted(faces, reverse=True)[: self.keep]

    def read(self, faces: list[int]) -> tuple[int, int]:
        """The successes, with `add` and so perhaps below 0, and the complications."""
        faces = self.kept(faces)
        successes, complications = self.banded(sum(faces)) if self.bands else (self.add, 0)
        for face in faces:
            successes += self.succeeds(face)
            complications += self.complicates(face)
        return successes, complications

    def explain(self, faces: list[int]) -> list[Die]:
        unclaimed, dice = list(self.kept(faces)), list[Die]()
        for face in faces:
            if read := face in unclaimed:
                unclaimed.remove(face)
            good, bad = read and self.succeeds(face), read and self.complicates(face)
            dice.append({"face": face, "sides": self.sides, "read": read, "success": good, "complication": bad})
        return dice


@dataclass(frozen=True, slots=True)
class Formula:
    """A way to make a check. `dice`, `success_on` and `add` are sums: see `terms_of`."""

    dice: str
    sides: int = 6
    keep: int | None = None
    success_on: str | None = None
    bands: tuple[Band, ...] = ()
    """The floor first, and then upwards."""
    every: int | None = None
    complication_on: int = 0
    add: str = "0"

    def roll(self, skill: int, opposition: int, group: int = 0) -> Roll:
        """`group` is the standing members after the first."""
        return _roll(self, skill, opposition, group)


@lru_cache(maxsize=1024)
def _roll(formula: Formula, skill: int, opposition: int, group: int) -> Roll:
    def worked(written: str) -> int:
        return terms_of(written).of(skill, opposition, group)

    dice, sides = max(1, worked(formula.dice)), formula.sides
    keep = min(dice, formula.keep or dice)
    success_on = None if formula.success_on is None else max(1, min(sides, worked(formula.success_on)))
    return Roll(
        dice, sides, keep, success_on, formula.bands, formula.every, formula.complication_on, worked(formula.add)
    )


@lru_cache(maxsize=256)
def reconstruction(dice: int = 3, success_on: int = 4, complication_on: int = 1) -> Formula:
    """S9, with its three switches."""
    add = "skill - opposition"
    return Formula(f"{dice} + group", success_on=str(success_on), complication_on=complication_on, add=add)


PRESETS = {
    "reconstruction": reconstruction(),
    "pool": Formula("skill + group", success_on="opposition + 1", complication_on=1),
    "2d6": Formula(
        "2 + group", keep=2, bands=(Band(None, 0, 1), Band(5, 1, 1), Band(7, 2)), every=2, add="skill - opposition"
    ),
}
