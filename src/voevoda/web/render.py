"""Templates, in each language."""

import marshal
import re
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader
from jinja2.ext import Extension
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup

from voevoda.core.names import quote
from voevoda.core.offers import filled, is_settled, questions
from voevoda.games import registry
from voevoda.locale import LANGUAGES, say, term, text

F = TypeVar("F", bound=Callable[..., Any])
STATIC = Path(__file__).parent / "static"
_SMALL, _LARGE = 8_000, 100_000  # bytes
_exposed: dict[str, Callable[..., Any]] = {}


class _Context(Context):
    def call(self, function: Any, /, *args: Any, **facts: Any) -> Any:
        # Jinja's own first asks, slowly, whether the function wants the context. Only a macro does.
        if type(function) is Macro:
            args = self.eval_ctx, *args
        facts.pop("_block_vars", None)
        facts.pop("_loop_vars", None)
        return function(*args, **facts)


class _Templates(Environment):
    context_class = _Context

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Views are dicts. Jinja would try the attribute first, which is slow and finds `items` or `values`.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        found = getattr(obj, attribute, missing)
        return super().getattr(obj, attribute) if found is missing else found

    def make_globals(self, d: Any) -> Any:
        return self.globals  # Jinja's own gives a ChainMap, which slows every include


class _FixedWords(Extension):
    """Words without facts become a filter, which Jinja works out once, as it compiles the template."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"""\bt\((["'][\w.]+["'])\)""", r"(\1|fixed)", source)


def expose(function: F) -> F:
    """Let every template call this function."""
    _exposed[function.__name__] = function
    return function


@cache
def templates(lang: str) -> Environment:
    of_games = PrefixLoader({name: PackageLoader(f"voevoda.games.{name}") for name in registry.NAMES})
    loader = ChoiceLoader([PackageLoader("voevoda.web"), of_games])
    environment = _Templates(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True, auto_reload=False, cache_size=-1
    )
    environment.add_extension(_FixedWords)
    fixed = environment.filters["fixed"] = cache(lambda kind: text(kind, lang))
    for name in registry.NAMES:
        environment.globals |= {each.__name__: each for each in registry.system(name).page.functions}
    environment.globals |= _exposed | {
        "t": lambda kind, /, **facts: _recalled(text, kind, lang, facts) if facts else fixed(kind),
        "piece": lambda template, /, **data: piece(template, lang, **data),
        "say": lambda what: say(what, lang),
        "term": lambda group, word: term(group, word, lang),
        "quote": quote,
        "label": lambda label: label if isinstance(label, str) else say(label, lang),
        "is_settled": is_settled,
        "filled": filled,
        "questions": questions,
        "lang": lang,
        "languages": {each: text("web.language", each) for each in LANGUAGES},
    }
    return environment


def render(template: str, lang: str, /, **context: Any) -> str:
    return templates(lang).get_template(template).render(context)


def piece(template: str, lang: str, /, **data: Any) -> Markup:
    return Markup(_recalled(render, template, lang, data))


def _recalled(make: Callable[..., str], name: str, lang: str, data: dict[str, Any]) -> str:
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
