"""The games' terms. The code knows each by its English name; `words.toml` gives its spellings, the usual one first."""

from collections.abc import Iterable
from functools import lru_cache

from voevoda.core.names import fold
from voevoda.locale.catalogue import LANGUAGES, catalogue


def _forms(lang: str, group: str, word: str) -> list[str]:
    forms: str = catalogue(lang, "words").get(group, {}).get(word, "")
    return forms.split("|") if forms else []


def term(group: str, word: str, lang: str) -> str:
    """How a term is shown. A word of the table's own is shown as it is."""
    return next(iter(_forms(lang, group, word)), word)


@lru_cache(maxsize=4096)
def spellings(group: str, word: str) -> tuple[str, ...]:
    """Every way to type a term, in any language."""
    return (word, *(form for lang in LANGUAGES for form in _forms(lang, group, word)))


def plain(typed: str) -> str:
    """The form in which terms are compared: as names are, and with no difference between `_`, `-` and a space."""
    return fold(typed.replace("_", " ").replace("-", " "))


@lru_cache(maxsize=512)
def index(group: str, among: tuple[str, ...]) -> dict[str, str]:
    """These terms, by the plain form of each spelling."""
    found = {plain(form): word for word in reversed(among) for form in spellings(group, word)}
    return found | {plain(word): word for word in among}


def meaning(group: str, typed: str, among: Iterable[str]) -> str | None:
    """Which of these terms was typed, if any."""
    return index(group, tuple(among)).get(plain(typed))
