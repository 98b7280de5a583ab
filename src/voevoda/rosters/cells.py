"""One cell as people fill it in, turned into what a scenario would say. Whether that is valid is for the sheet."""

import re
from functools import lru_cache

from voevoda.games.entries import Family
from voevoda.rosters.grid import Doubt
from voevoda.sheets import cells, values
from voevoda.sheets.values import Problem

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
_DATE = re.compile(
    rf"\d{{1,4}}([-./])\d\d?\1\d{{1,4}}(?:[ t].*)?|\d\d?[-./ ](?:{_MONTH})\w*\.?(?:[-./ ]\d+)?|(?:{_MONTH})\w*[-./ ]\d+"
)


def read(cell: str, column: str, family: Family) -> tuple[str, object] | None:
    """The sheet's field and its value, or None if the cell says nothing."""
    if isinstance(cell, Doubt):
        raise Problem(cell.why, value=cell[:80])
    return (column, cell) if column == "name" else _read(cell, column, family)


@lru_cache(maxsize=4096)  # a long roster repeats a few values
def _read(cell: str, column: str, family: Family) -> tuple[str, object] | None:
    text = values.words(cell)
    if column in family.flags:
        return family.read_cell(column, cells.flag(text)) if text else None
    if cells.is_blank(text) and not (column == "count" and "/" in text):  # an empty count is 1, but "n/a" is not
        return None
    if column == "role":
        return column, family.role_named(text) or values.choice("value", family.roles)(text)
    if column in family.texts:
        return family.read_cell(column, cell)
    if _DATE.fullmatch(text.lower()):
        raise Problem("rosters.date", value=text)
    return family.read_cell(column, cells.number(text))
