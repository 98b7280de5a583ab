"""Names as people type them: letter case, ё and е, and the spacing do not matter."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from itertools import count

from voevoda.core import limits


def fold(name: str) -> str:
    """The form in which two names are compared."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().replace("ё", "е").split())


def find(name: str, names: Iterable[str]) -> str | None:
    """The proper spelling of a name, if it is among `names`."""
    if isinstance(names, list | dict) and name in names:  # the usual case, and no name need be folded for it
        return name
    wanted = fold(name)
    return next((known for known in names if fold(known) == wanted), None)


def nearest(name: str, names: Iterable[str]) -> str | None:
    """What a misspelt name was probably meant to be."""
    wanted, known = fold(name), {fold(each): each for each in names}
    close = get_close_matches(wanted, known, n=1, cutoff=0.6)
    close = close or [each for each in known if len(wanted) > 1 and wanted in each]
    return known[close[0]] if close else None


def numbered(wish: str) -> Iterator[str]:
    """The name, and then the names to try if it is taken."""
    yield wish
    for number in count(2):
        yield f"{wish[: limits.NAME - 6].rstrip()} {number}"


def free_name(wish: str, taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(name for name in numbered(wish) if fold(name) not in folded)


def quote(name: str) -> str:
    """A name as it is written in a command."""
    return name if re.fullmatch(r"[^\W\d][\w-]*", name) else '"' + name.replace('"', '""') + '"'
