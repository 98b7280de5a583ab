from collections import defaultdict
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from voevoda.games import scenarios
from voevoda.games.skirmish import sheets as skirmish_sheets
from voevoda.games.skirmish import verbs as skirmish_verbs
from voevoda.games.skirmish.rules import fight, fighters
from voevoda.games.skirmish.rules.complications import COMPLICATIONS
from voevoda.games.skirmish.rules.conditions import STOCK_CONDITIONS
from voevoda.games.skirmish.rules.weapons import BARE_HANDS, OWN_WEAPON, STOCK_WEAPONS
from voevoda.games.war import sheets as war_sheets
from voevoda.games.war import verbs as war_verbs
from voevoda.games.war.rules import state, units
from voevoda.locale import LANGUAGES, meaning, spellings, term, text
from voevoda.locale.vocabulary import plain
from voevoda.sheets.sheet import Sheet

SHEETS = {
    each.__name__: list(each.model_fields)
    for module in (skirmish_sheets, war_sheets)
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Sheet) and each is not Sheet
}
LITERALS = [fight.Outcome, fight.Ends, fighters.Role, fighters.Armour, fighters.Secret, units.Fate]
LITERALS += [
    state.Window,
    state.RollKind,
    state.ObjectiveKind,
    state.Reward,
    state.OrderKind,
    state.Terrain,
    units.Moves,
]
LITERALS += [kind for rules in (fight.HouseRules, state.HouseRules) for kind in get_type_hints(rules).values()]

# The terms among which a reader has to choose at one time.
CHOICES = [
    ("verb", [*skirmish_verbs.grammar.verbs(), "goal"]),
    ("verb", war_verbs.grammar.verbs()),
    *(("field", keys) for keys in SHEETS.values()),
    (
        "field",
        [
            *skirmish_verbs.rulings._FIGHTER_FIELDS,
            *skirmish_verbs.rulings._TURN_FIELDS,
            *skirmish_sheets.STOCK_SKILLS,
            "skill",
            "damage",
        ],
    ),
    ("field", list(skirmish_verbs.rulings._GAME_FIELDS)),
    (
        "field",
        [
            *war_verbs.rulings._SIDE_FIELDS,
            *war_verbs.rulings._FORCE_FIELDS,
            *war_verbs.rulings._OBJECTIVE_FIELDS,
            "units",
            "holder",
            "at",
        ],
    ),
    ("field", list(war_verbs.rulings._GAME_FIELDS)),
    *(("value", get_args(kind)) for kind in LITERALS if get_origin(kind) is Literal),
    ("value", COMPLICATIONS),
    ("value", ("yes", "no")),
    ("weapon", [*STOCK_WEAPONS, BARE_HANDS.name, OWN_WEAPON]),
    ("condition", list(STOCK_CONDITIONS)),
    ("equipment", [name for levels in war_sheets.EQUIPMENT_LEVELS.values() for name in levels]),
    ("example", scenarios.EXAMPLES),
]


def test_no_two_terms_of_one_choice_share_a_spelling():
    shared = []
    for group, words in CHOICES:
        meanings = defaultdict(set)
        for word in words:
            for form in spellings(group, word):
                meanings[plain(form)].add(word)
        shared += [(group, form, meant) for form, meant in meanings.items() if len(meant) > 1]
    assert shared == []


def test_every_term_has_a_russian_twin():
    untranslated = {word for group, words in CHOICES for word in words if term(group, word, "ru").isascii()}
    assert untranslated == {"GPS"}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("grammar", [skirmish_verbs.grammar, war_verbs.grammar], ids=["skirmish", "war"])
def test_a_usage_line_shows_its_own_verb_and_then_what_it_does(grammar, lang):
    for verb in grammar.verbs():
        syntax, _, about = text(grammar.usage(verb), lang).partition(" — ")
        assert syntax.split(": ")[-1].startswith(term("verb", verb, lang)), verb
        assert about, verb


def test_case_yo_and_separators_do_not_matter():
    assert meaning("value", "ТЯЖЕЛАЯ", ("light", "heavy")) == "heavy"
    assert meaning("field", "Драма_поинты", ("drama", "drama_points")) == "drama_points"
    assert meaning("field", "armor", ("armour",)) == "armour"
