"""A refusal that is shown for a tap never speaks of the notation."""

import re

from voevoda.games import registry
from voevoda.locale.catalogue import FOLDER, catalogue, template

VERBS = {verb for name in registry.NAMES for verb in registry.system(name).grammar.verbs()} | {"anyway"}


def test_every_refusal_of_the_rules_that_quotes_a_command_has_a_twin_that_does_not():
    source = " ".join(file.read_text(encoding="utf-8") for file in (FOLDER.parent / "games").rglob("*.py"))
    refusals = set(re.findall(r'(?:Illegal|Ambiguous)\(\s*"(\w+\.\w+)"', source))
    shown = {kind: template(f"buttons.{kind.replace('.', '_')}", "en") or template(kind, "en") for kind in refusals}
    assert len(shown) > 50
    assert [kind for kind, words in shown.items() if VERBS & set(re.findall(r"“(\w+)", words))] == []


def test_every_twin_stands_for_a_refusal_and_needs_no_other_facts():
    def facts(words):
        return set(re.findall(r"{(\w+)", words))

    originals = {key: template(key.replace("_", ".", 1), "en") for key in catalogue("en", "buttons")}
    assert [key for key, words in originals.items() if words is None] == []
    assert [key for key, words in originals.items() if facts(catalogue("en", "buttons")[key]) - facts(words)] == []
