"""What could come next in a half-typed command."""

import re
from contextlib import suppress
from typing import TypeVar

from voevoda.core.errors import VoevodaError
from voevoda.core.names import fold, quote
from voevoda.core.seats import Seat
from voevoda.locale import spellings, term
from voevoda.notation.grammar import Grammar
from voevoda.notation.line import Line

S = TypeVar("S")
_WORDS_IN_A_NAME = 4


def completions(grammar: Grammar[S], state: S, seat: Seat, typed: str, lang: str) -> list[tuple[int, str]]:
    """Each word that could be meant, with the place in `typed` from which it replaces the rest."""
    starts = [0, *(gap.end() for gap in re.finditer(r"[\s,:]+[+-]?", typed))]
    for start in starts[-_WORDS_IN_A_NAME:]:
        line, begun = Line(typed[:start]), fold(typed[start:].lstrip('"«'))
        with suppress(VoevodaError):
            grammar.read(line, state, seat)
        found: dict[str, None] = {}
        for group, word in line.expected:
            forms = [term(group, word, lang), *(spellings(group, word) if begun else ())] if group else [word]
            if form := next((form for form in forms if fold(form).startswith(begun)), None):
                is_side = not group and start == 0
                found[form if group else quote(form) + ":" * is_side] = None
        if found and not (typed[-1:].isspace() and begun in map(fold, found)):
            return [(start, word) for word in found]
    return []
