"""A refusal, for somebody who has tapped a button and has never seen the notation."""

from voevoda.core.errors import VoevodaError
from voevoda.locale.catalogue import template
from voevoda.locale.wording import say


def for_a_tap(error: VoevodaError, lang: str) -> str:
    """A message that names a command has a twin in `buttons.toml`, under its own key with `_` for the dot."""
    twin = f"buttons.{error.kind.replace('.', '_')}"
    kind = twin if template(twin, lang) else error.kind
    return say({"kind": kind, "facts": error.facts | {"usage": None}}, lang)
