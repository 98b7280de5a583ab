"""What a column's heading means. A field answers to its spellings in `words.toml` and to those in `rosters.toml`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from voevoda.core.names import fold, nearest
from voevoda.games.skirmish.sheets import BASIC_SKILLS, STOCK_SKILLS
from voevoda.locale import LANGUAGES, spellings
from voevoda.locale.catalogue import template
from voevoda.rosters.roster import SHEETS, Family

OWN_COLUMN_SKILLS = tuple(skill for skill in STOCK_SKILLS if skill not in BASIC_SKILLS)
LISTS = ("weapons", "skills", "talents", "conditions", "tags")
REMARKS = "remarks"
"""Notes, row numbers and the like, which no sheet has a place for."""

FIELDS: dict[Family, tuple[str, ...]] = {
    "weapons": (*SHEETS["weapons"].model_fields, REMARKS),
    "fighters": (*SHEETS["fighters"].model_fields, "role", "dual_wield", "extra_damage", *OWN_COLUMN_SKILLS, REMARKS),
    "forces": (*SHEETS["forces"].model_fields, "count", "rank", "size", "side", REMARKS),
}


def forms(key: str) -> list[str]:
    """The spellings that `rosters.toml` lists under a key, in every language."""
    return [form for lang in LANGUAGES for form in (template(f"rosters.{key}", lang) or "").split("|") if form]


@cache
def _words(key: str) -> frozenset[str]:
    return frozenset(map(fold, forms(key)))


def is_word(key: str, text: str) -> bool:
    return fold(text).rstrip(":") in _words(key)


def field(heading: str, family: Family) -> str | None:
    index = _index(family)
    return next((index[key] for key in _keys(heading) if key in index), None)


@lru_cache(maxsize=4096)
def is_known(heading: str) -> bool:
    return len(heading) < 60 and any(field(heading, family) for family in FIELDS)


def family_of(cells: list[str]) -> Family:
    """The family that knows the most of these headings."""
    return max(FIELDS, key=lambda family: len({field(cell, family) for cell in cells} - {None}))


def meant(heading: str, family: Family) -> str | None:
    return nearest(heading, (form for each in FIELDS[family] for form in spellings("field", each)))


@cache
def _index(family: Family) -> dict[str, str]:
    own = {_key(form): each for each in FIELDS[family] for form in spellings("field", each)}
    others = {_key(form): each for each in FIELDS[family] for form in forms(f"heading_{each}")}
    return {_key(form): "name" for form in forms(f"heading_name_{family}")} | others | own


def _key(heading: str) -> str:
    return re.sub(r"[^\w#]|_", "", fold(unicodedata.normalize("NFKC", heading)))


def _keys(heading: str) -> Iterator[str]:
    """`Count (pcs)`, `Кол-во, шт.`, `Имя / Name` and `Weapon 2` are known by their first words."""
    yield _key(heading)
    yield _key(re.sub(r"\s*[(\[][^()\[\]]*[)\]]$|,\s*\w{1,4}\.?$|\s*\d$", "", heading))
    first, slash, second = heading.partition("/")
    if slash and first.isascii() != second.isascii():
        yield _key(first)
