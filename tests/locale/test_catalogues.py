"""Every area's messages, whoever wrote them, against each other and against the source."""

import ast
import re
from functools import cache
from string import Formatter
from typing import get_args

import pytest

from voevoda.games.skirmish import verbs as skirmish_verbs
from voevoda.games.skirmish.rules.complications import COMPLICATIONS
from voevoda.games.skirmish.rules.declarations import Right
from voevoda.games.skirmish.rules.fight import Ends, Outcome
from voevoda.games.skirmish.rules.fighters import Secret
from voevoda.games.war import verbs as war_verbs
from voevoda.games.war.rules.state import OrderKind, Window
from voevoda.locale import LANGUAGES, text
from voevoda.locale.catalogue import FOLDER, catalogue, template

AREAS = sorted({file.stem for file in FOLDER.glob("*/*.toml")} - {"words"})
KEY = re.compile(r"([a-z]+)\.(?!(?:toml|html|css|js|json|md|yaml|csv|xlsx|svg|png|txt|db|py)$)[a-z0-9_]*[a-z0-9]")
SPEAKERS = {"Ambiguous", "BadYaml", "DiceNeeded", "Illegal", "Problem", "ScenarioError", "StorageError", "Unreadable"}
SPEAKERS |= {"message", "tell", "text", "words"}
PLURAL_FORMS = {"en": 2, "ru": 3}


def fields(wording):
    """Each fact that a template names, with its spec, nested ones too."""
    for _, name, spec, _ in Formatter().parse(wording):
        if name is not None:
            yield name, spec
            yield from fields(spec)


def facts(wording):
    return {name for name, _ in fields(wording)}


@cache
def source():
    files = FOLDER.parent.rglob("*.py")
    return [(file.name, node) for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


def is_key(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and KEY.fullmatch(node.value)


def spoken():
    """The calls that raise, tell or word a message whose key is written out."""
    for file, node in source():
        called = getattr(node, "func", None)
        if getattr(called, "id", getattr(called, "attr", None)) in SPEAKERS and node.args and is_key(node.args[0]):
            yield file, node.args[0].value, {each.arg for each in node.keywords}


@pytest.mark.parametrize("area", AREAS)
def test_every_message_exists_in_every_language(area):
    keys = {lang: set(catalogue(lang, area)) for lang in LANGUAGES}
    missing = {lang: sorted(set().union(*keys.values()) - own) for lang, own in keys.items()}
    assert missing == {lang: [] for lang in LANGUAGES}


@pytest.mark.parametrize("area", AREAS)
def test_a_message_tells_the_same_facts_in_both_languages(area):
    english, russian = catalogue("en", area), catalogue("ru", area)
    assert [key for key in english.keys() & russian.keys() if facts(english[key]) != facts(russian[key])] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_counted_noun_has_all_its_forms(lang):
    wrong = [
        f"{area}.{key}"
        for area in AREAS
        for key, wording in catalogue(lang, area).items()
        for _, spec in fields(wording)
        if "|" in spec and spec[0] not in "?!" and len(spec.split("|")) != PLURAL_FORMS[lang]
    ]
    assert wrong == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_message_saved_without_its_facts_still_reads(lang):
    assert all(isinstance(text(f"{area}.{key}", lang), str) for area in AREAS for key in catalogue(lang, area))


def test_every_key_in_the_source_has_words():
    used = {(file, node.value) for file, node in source() if is_key(node) and node.value.split(".")[0] in AREAS}
    used |= {(file, key) for file, key, _ in spoken()}
    modules = {f"{file.parent.name}.{file.stem}" for file in FOLDER.parent.rglob("*.py")}
    assert len(used) > 300
    assert sorted((file, key) for file, key in used if template(key, "en") is None and key not in modules) == []


def test_a_message_is_given_every_fact_that_it_cannot_do_without():
    lacking = []
    for file, key, given in spoken():
        named = list(Formatter().parse(template(key, "en") or ""))
        optional = {name for _, name, spec, _ in named if name and spec[:1] in ("?", "!")}
        if None not in given and (absent := {name for _, name, _, _ in named if name} - optional - given):
            lacking.append((file, key, absent))
    assert lacking == []


def test_every_computed_key_has_words():
    parts = "dice skill defence opposing condition target_condition cap offhand command control objective numbers"
    parts += " margin strikers base transport comms weapons bridge modifier storyteller bound"
    endings = {
        "part.": parts.split(),
        "war.order_": get_args(OrderKind),
        "war.window_": get_args(Window),
        "skirmish.complication_is_": COMPLICATIONS,
        "skirmish.ends_": get_args(Ends),
        "skirmish.outcome_": get_args(Outcome),
        "skirmish.secret_": get_args(Secret),
        "skirmish.purpose_": ("attack", "defend", "skill"),
        "skirmish.right_": (*get_args(Right), "allowed"),
    }
    keys = [start + ending for start, each in endings.items() for ending in each]
    keys += [grammar.usage(verb) for grammar in (skirmish_verbs.grammar, war_verbs.grammar) for verb in grammar.verbs()]
    assert [key for key in keys if template(key, "en") is None] == []
