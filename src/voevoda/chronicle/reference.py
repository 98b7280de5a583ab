"""The rules on one page, with the table's own house rules written in."""

from collections.abc import Iterator

from voevoda.core.document import Aside, Block, Heading, Paragraph
from voevoda.core.messages import Facts
from voevoda.locale import text
from voevoda.locale.catalogue import catalogue


def reference(view: Facts, lang: str, level: int = 2) -> Iterator[Block]:
    """Its sections are the catalogue's `rules_<game>_<n>`, each a heading and then a line to a paragraph."""
    yield Aside(text("chronicle.rulings", lang))
    for key in catalogue("en", "chronicle"):
        if key.startswith(f"rules_{view['game']}_"):
            heading, *lines = text(f"chronicle.{key}", lang, **view["rules"], most=view.get("drama_limit")).split("\n")
            yield Heading(heading, level)
            yield from map(Paragraph, lines)
