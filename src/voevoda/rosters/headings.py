"""What a column's heading means. A field answers to its spellings in `words.toml` and to those in `rosters.toml`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from voevoda.core.names import fold, nearest
from voevoda.games.entries import Family
from voevoda.locale import spellings
from voevoda.rosters.roster import families
from voevoda.sheets.cells import forms

REMARKS = "remarks"
"""Notes, row numbers and the like, which no sheet has a place for."""


def field(heading: str, family: Family) -> str | None:
    index = _index(family)
    return next((index[key] for key in _keys(heading) if key in index), None)


@lru_cache(maxsize=4096)
def is_known(heading: str) -> bool:
    return len(heading) < 60 and any(field(heading, family) for family in families())


def family_of(cells: list[str]) -> Family:
    """The family that knows the most of these headings."""

    def known(family: Family) -> int:
        fields = [field(cell, family) for cell in cells]
        return len(set(fields) - {None, REMARKS}) + fields.count(REMARKS)

    return max(families(), key=known)


def meant(heading: str, family: Family) -> str | None:
    return nearest(heading, (form for each in _fields(family) for form in spellings("field", each)))


def _fields(family: Family) -> tuple[str, ...]:
    return (*family.sheet.model_fields, *family.more_columns, REMARKS)


@cache
def _index(family: Family) -> dict[str, str]:
    own = {_key(form): each for each in _fields(family) for form in spellings("field", each)}
    others = {_key(form): each for each in reversed(_fields(family)) for form in forms(f"heading_{each}")}
    return {_key(form): "name" for form in forms(f"heading_name_{family.name}")} | others | own


def _key(heading: str) -> str:
    return re.sub(r"[^\w#]|_", "", fold(unicodedata.normalize("NFKC", heading)))


def _keys(heading: str) -> Iterator[str]:
    """`Count (pcs)`, `Кол-во, шт.`, `Имя / Name` and `Weapon 2` are known by their first words."""
    yield _key(heading)
    yield _key(re.sub(r"\s*[(\[][^()\[\]]*[)\]]$|,\s*\w{1,4}\.?$|\s*\d$", "", heading))
    first, slash, second = heading.partition("/")
    if slash and first.isascii() != second.isascii():
        yield _key(first)
