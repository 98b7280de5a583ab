"""The starter bestiary and army list. They are Voevoda's own writing, and are in neither game's books.

The numbers are in `starter.toml` beside this file, and the words in each language's `starter.toml`.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from voevoda.library.entry import Entry, index
from voevoda.locale import LANGUAGES, text
from voevoda.locale.catalogue import template
from voevoda.rosters import KINDS, Kind
from voevoda.rosters.roster import FAMILY, SHEETS, complete


@cache
def entries(lang: str) -> list[tuple[Entry, str]]:
    """Each, with the words that find it."""
    numbers = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [_entry(kind, key, said, lang) for kind in KINDS for key, said in numbers.get(kind, {}).items()]


def _entry(kind: Kind, key: str, said: dict[str, Any], lang: str) -> tuple[Entry, str]:
    keys = {field: f"starter.{key}_{field}" for field in ("name", "tags", "about")}
    words = {field: text(each, lang) for field, each in keys.items() if template(each, lang)}
    about = words.pop("about")
    sheet = SHEETS[FAMILY[kind]].read(said | words)
    complete(kind, sheet, {})
    form = sheet.normal_form()
    everywhere = [template(each, other) or "" for each in keys.values() for other in LANGUAGES]
    return Entry(key, kind, form, about, starter=True), index(kind, form, everywhere)
