"""The catalogues: the message `war.over` is the key `over` in `<language>/war.toml`."""

import locale
import os
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(words.parent.name for words in FOLDER.glob("*/words.toml")))


@cache
def catalogue(lang: str, area: str) -> dict[str, Any]:
    file = FOLDER / lang / f"{area}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if area.isidentifier() and file.is_file() else {}


def template(kind: str, lang: str) -> str | None:
    area, _, key = kind.partition(".")
    found = catalogue(lang, area).get(key) or catalogue("en", area).get(key)
    return found if isinstance(found, str) else None


def choose_language(*wishes: str | None) -> str:
    """The first of some locale names (`ru_RU.UTF-8`, `en-GB`, `Russian_Russia`) that we speak, or else English."""
    return next((wish[:2].lower() for wish in wishes if wish and wish[:2].lower() in LANGUAGES), "en")


def system_language() -> str:
    for variable in ("VOEVODA_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wish := os.environ.get(variable):
            return choose_language(wish)
    try:
        return choose_language(locale.getlocale()[0])  # Windows sets none of those variables
    except ValueError:
        return "en"
