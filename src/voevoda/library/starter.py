"""The starter set. It is Voevoda's own writing, and is in neither game's books.

The numbers are in each game's `starter.toml`, and the words in each language's.
"""

import tomllib
from functools import cache
from importlib.resources import files

from voevoda.core.messages import Facts
from voevoda.games import registry
from voevoda.library.entry import Entry, index
from voevoda.locale import LANGUAGES, text
from voevoda.locale.catalogue import template
from voevoda.rosters.roster import kinds


@cache
def entries(lang: str) -> list[tuple[Entry, str]]:
    """Each, with the words that find it."""
    return [
        _entry(kind, key, said, lang)
        for game in registry.NAMES
        for kind, own in tomllib.loads((files(f"voevoda.games.{game}") / "starter.toml").read_text("utf-8")).items()
        for key, said in own.items()
    ]


def _entry(kind: str, key: str, said: Facts, lang: str) -> tuple[Entry, str]:
    family = kinds()[kind]
    keys = {field: f"starter.{key}_{field}" for field in (*family.sheet.model_fields, "about")}
    words = {field: text(each, lang) for field, each in keys.items() if template(each, lang)}
    about = words.pop("about", "")
    form = family.read(kind, said | words, {}).normal_form()
    everywhere = [template(each, other) or "" for each in keys.values() for other in LANGUAGES]
    return Entry(key, kind, form, about, starter=True), index(kind, form, everywhere)
