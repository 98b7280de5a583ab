"""Templates, in each language."""

import marshal
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, Template
from markupsafe import Markup

from voevoda.core.errors import VoevodaError
from voevoda.core.messages import Event, Message, message
from voevoda.core.names import quote
from voevoda.core.offers import filled, is_settled, questions
from voevoda.games import registry
from voevoda.locale import LANGUAGES, say, term, text

F = TypeVar("F", bound=Callable[..., object])
STATIC = Path(__file__).parent / "static"
_SMALL, _LARGE = 8_000, 100_000  # bytes
_exposed: dict[str, Callable[..., object]] = {}


class _Loader(ChoiceLoader):
    def load(self, environment: Environment, name: str, globals: object = None) -> Template:
        # No template has globals of its own, and a chain of two mappings would be searched at every import.
        return super().load(environment, name, environment.globals)


def expose(function: F) -> F:
    """Let every template call this function."""
    _exposed[function.__name__] = function
    templates.cache_clear()  # one that was set up earlier lacks it
    return function


@cache
def templates(lang: str) -> Environment:
    of_games = PrefixLoader({name: PackageLoader(f"voevoda.games.{name}") for name in registry.NAMES})
    loader = _Loader([PackageLoader("voevoda.web"), of_games])
    environment = Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, auto_reload=False, cache_size=-1
    )
    fixed = cache(lambda kind: text(kind, lang))
    for name in registry.NAMES:
        environment.globals |= {each.__name__: each for each in registry.system(name).page.functions}
    environment.globals |= _exposed | {
        "t": lambda kind, /, **facts: _recalled(text, kind, lang, facts) if facts else fixed(kind),
        "piece": lambda template, /, **data: piece(template, lang, **data),
        "say": lambda what: _said(what, lang),
        "term": lambda group, word: term(group, word, lang),
        "quote": quote,
        "label": lambda label: label if isinstance(label, str) else _said(label, lang),
        "is_settled": is_settled,
        "filled": filled,
        "questions": questions,
        "lang": lang,
        "languages": {each: text("web.language", each) for each in LANGUAGES},
    }
    return environment


def render(template: str, lang: str, /, **context: object) -> str:
    return templates(lang).get_template(template).render(context)


def piece(template: str, lang: str, /, **data: object) -> Markup:
    return Markup(_recalled(render, template, lang, data))


def _said(what: Event | VoevodaError | Message, lang: str) -> str:
    kind, facts = (what["kind"], what["facts"]) if isinstance(what, dict) else (what.kind, what.facts)
    return _recalled(_say, kind, lang, facts)


def _say(kind: str, lang: str, /, **facts: object) -> str:
    return say(message(kind, **facts), lang)


def _recalled(make: Callable[..., str], name: str, lang: str, data: dict[str, object]) -> str:
    """Most of a page is the same for every seat, and from move to move. The data is the whole key, so nothing leaks."""
    try:
        packed = marshal.dumps(data, 2)  # the last version in which equal data gives equal bytes
    except ValueError:  # not plain data
        return make(name, lang, **data)
    if len(packed) > _LARGE:
        return make(name, lang, **data)
    return (_many_small if len(packed) < _SMALL else _few_large)(make, name, lang, packed)


def _made(make: Callable[..., str], name: str, lang: str, packed: bytes) -> str:
    return make(name, lang, **marshal.loads(packed))


_many_small, _few_large = lru_cache(4096)(_made), lru_cache(128)(_made)
