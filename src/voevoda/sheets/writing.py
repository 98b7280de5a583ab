"""Scenarios out."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from io import StringIO
from typing import TypeAlias

from ruamel.yaml import YAML

from voevoda.core.messages import Facts
from voevoda.locale import term
from voevoda.sheets.sheet import Sheet

Wording: TypeAlias = Callable[[str, object, str], object | None]
"""A game's own words for the value under a key, in a language; or None, to leave it to `in_words`."""


def to_yaml(data: object) -> str:
    yaml, written = YAML(typ="safe", pure=True), StringIO()
    yaml.default_flow_style, yaml.width, yaml.allow_unicode = None, 120, True
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, written)
    return written.getvalue()


def in_a_command(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def unlike(said: Facts, usual: Mapping[str, object]) -> Facts:
    """Without what goes without saying."""
    return {key: value for key, value in said.items() if key not in usual or usual[key] != value}


@cache
def defaults(sheet: type[Sheet]) -> Facts:
    return {field: info.get_default(call_default_factory=True) for field, info in sheet.model_fields.items()}


def in_words(value: object, lang: str, own: Wording, key_in: Callable[[str, str], str], key: str = "") -> object:
    """Data with its keys and terms in one language. A house rule's value is always a term."""
    if (worded := own(key, value, lang)) is not None:
        return worded
    if isinstance(value, list):
        return [in_words(each, lang, own, key_in, key) for each in value]
    if isinstance(value, dict):
        under = {field: key if key == "rules" or field == "name" else field for field in value}
        return {key_in(field, lang): in_words(each, lang, own, key_in, under[field]) for field, each in value.items()}
    if isinstance(value, bool):
        return term("value", "yes" if value else "no", lang)
    return term("value", value, lang) if isinstance(value, str) and key in ("game", "rules") else value
