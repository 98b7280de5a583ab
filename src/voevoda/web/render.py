"""Templates, in each language."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import Environment, FileSystemLoader

from voevoda.core.names import quote
from voevoda.locale import LANGUAGES, say, term, text

F = TypeVar("F", bound=Callable[..., Any])
STATIC = Path(__file__).parent / "static"
_exposed: dict[str, Callable[..., Any]] = {}


class _Templates(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        # Views are dicts. Jinja would try the attribute first, which is slow and finds `items` or `values`.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def expose(function: F) -> F:
    """Let every template call this function."""
    _exposed[function.__name__] = function
    return function


@cache
def templates(lang: str) -> Environment:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    environment = _Templates(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, auto_reload=False)
    fixed = cache(lambda kind: text(kind, lang))
    environment.globals |= _exposed | {
        "t": lambda kind, /, **facts: text(kind, lang, **facts) if facts else fixed(kind),
        "say": lambda what: say(what, lang),
        "term": lambda group, word: term(group, word, lang),
        "quote": quote,
        "lang": lang,
        "languages": {each: text("web.language", each) for each in LANGUAGES},
    }
    return environment


def render(template: str, lang: str, /, **context: Any) -> str:
    return templates(lang).get_template(template).render(context)
