"""One cell as people fill it in, turned into what a scenario would say. Whether that is valid is for the sheet."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from voevoda.core.names import fold
from voevoda.locale import meaning
from voevoda.rosters import headings
from voevoda.rosters.grid import Doubt
from voevoda.rosters.roster import Family
from voevoda.sheets import values
from voevoda.sheets.values import Problem

_FLAGS = ("quintessence", "reload", "broken", "dual_wield")
_WORDS = ("at", "skill", "role")
_FULL, _HOLLOW = "●•⬤⚫◉★⭐■◆♦*", "○◦◯⚪☆□◇"
_DOTS = f"[{_FULL}{_HOLLOW}][{_FULL}{_HOLLOW} \ufe0e\ufe0f]*"
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
_DATE = re.compile(
    rf"\d{{1,4}}([-./])\d\d?\1\d{{1,4}}(?:[ t].*)?|\d\d?[-./ ](?:{_MONTH})\w*\.?(?:[-./ ]\d+)?|(?:{_MONTH})\w*[-./ ]\d+"
)
_QUOTED = r'"(?:[^"]|"")*"'
_ITEM = re.compile(rf"(?:(?<![^\s,;]){_QUOTED}|\((?:{_QUOTED}|[^()])*+\)|[^,;\r\n])+")
_DAMAGE_AT_END = re.compile(r"(.+?)[\s:]+(\d*\s?[dдкk]\d+(?:\s*[^\w\s]\s*\d+)?)", re.IGNORECASE)
_PROPERTIES = ("damage", "piercing", "interrupt", "reload", "skill", "broken")


def read(cell: str, field: str, family: Family) -> Any:
    """None if the cell says nothing."""
    if isinstance(cell, Doubt):
        raise Problem(cell.why, value=cell[:80])
    return cell if field == "name" else _read(cell, field, family)


def is_blank(text: str) -> bool:
    return not text.strip("-‐‑‒–—− ") or headings.is_word("word_blank", text)


def quote(item: str) -> str:
    """A word of the user's own, written so that it reads back as one, even in a list."""
    plain = not re.search(r'[,;:()"]', item) and not is_blank(item) and not _DAMAGE_AT_END.fullmatch(item)
    return item if plain else '"' + item.replace('"', '""') + '"'


@lru_cache(maxsize=4096)  # a long roster repeats a few values
def _read(cell: str, field: str, family: Family) -> Any:
    text = values.words(cell)
    if field in _FLAGS:
        return _flag(text) if text else None
    if is_blank(text) and not (field == "count" and "/" in text):  # an empty count is 1, but "n/a" is not
        return None
    if family == "fighters" and field in headings.LISTS:
        read_item = {"weapons": _weapon, "skills": _skill}.get(field, _unquote)
        return [read_item(item) for item in _items(cell)]
    if field in _WORDS:
        return _unquote(text)
    if _DATE.fullmatch(text.lower()):
        raise Problem("rosters.date", value=text)
    return _number(text, field)


def _flag(text: str) -> str:
    return "yes" if headings.is_word("word_ticked", text) else "no" if is_blank(text) else text


def _number(text: str, field: str = "") -> str:
    if re.fullmatch(_DOTS, text):
        return str(sum(dot in _FULL for dot in text))
    text = re.sub(r"^'", "", unicodedata.normalize("NFKC", text))
    if re.fullmatch(r"\d{1,3}(?: \d{3})+", text):
        return text.replace(" ", "")
    if re.fullmatch(r"\d(?:[.,]\d{1,9})?[eE]\+0?\d", text):  # a cell in Excel's scientific format
        return f"{float(text.replace(',', '.')):.15g}"
    pattern = {"dice": r"(\d+) ?[dдкk](?:10)?", "count": r"[x×х]? ?(\d+) ?(?:[x×х]|шт\.?|pcs\.?)?"}.get(field)
    found = re.fullmatch(pattern, text.lower()) if pattern else None
    return found[1] if found else text


def _items(cell: str) -> Iterator[str]:
    """Commas, semicolons and line breaks part them, except in brackets or quotes."""
    return (item for found in _ITEM.findall(cell) if (item := values.scalar(found)))


def _unquote(item: str) -> str:
    return item[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, item) else item


def _skill(item: str) -> tuple[str, str]:
    found = re.fullmatch(rf"(.+?)[\s:=(]*([-+]?\d+|{_DOTS})\)?", item)
    if not found:
        raise Problem("value.skill_needs_rating", value=item)
    return _unquote(found[1]), _number(found[2])


def _weapon(item: str) -> dict[str, str]:
    """`axe`, `rapier 1d6-1`, or `rapier (1d6-1, piercing 1, reload)`."""
    if found := re.fullmatch(rf"({_QUOTED}|[^(]+?)\s*\((.*)\)", item):
        weapon = {"name": _unquote(found[1])}
        for said in _items(found[2]):
            field, value = _property(said)
            if field in weapon:
                raise Problem("value.key_twice", key=field)
            weapon[field] = value
        return weapon
    if found := _DAMAGE_AT_END.fullmatch(item):
        return {"name": _unquote(found[1]), "damage": found[2]}
    return {"name": _unquote(item)}


def _property(said: str) -> tuple[str, str]:
    word, value = re.fullmatch(r"([^\W\d]*)[\s:]*(.*)", said).groups()  # type: ignore[union-attr]
    if field := meaning("field", word, _PROPERTIES):
        return field, _unquote(value) or ("yes" if field in _FLAGS else "")
    if re.match(r"\d*\s?[dдкk]\s?\d", fold(said)):
        return "damage", said
    raise Problem("rosters.unknown_property", value=said, among=list(_PROPERTIES))
