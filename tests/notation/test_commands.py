"""Commands as people type them, in either language, and what they are told when they slip."""

import pytest

import voevoda
from voevoda import Ambiguous, DiceNeeded, Illegal, Seat, Unreadable
from voevoda.locale import spellings


def skirmish(*commands, foe="Отмеченные Ночью", **options):
    scenario = {
        "game": "skirmish",
        "heroes": [
            {"name": "Пётр", "fighting": 4, "might": 3, "grace": 3, "karma": 1, "weapons": ["long sword", "pistol"]},
            {"name": "Bea", "fighting": 3, "might": 2, "grace": 4},
        ],
        "foes": [{"name": foe, "count": 5, "rank": 2, "toughness": 3, "armour": "heavy"}],
        "rules": options.pop("rules", {}),
    }
    return played(scenario, commands, options)


def war(*commands, force="Marines", **options):
    def side(name, *forces):
        return {"name": name, "commander": {"command": 6, "control": 5, "willpower": 1}, "forces": forces}

    scenario = {
        "game": "war",
        "fronts": ["Base", "High Pass"],
        "sides": [
            side(
                "Union",
                {"name": force, "units": 6, "dice": 5, "at": "Base"},
                {"name": "Cyborgs", "units": 2, "dice": 8},
            ),
            side("Совет", {"name": "Monks", "units": 3, "dice": 6, "at": "Base"}),
        ],
        "objectives": [{"name": "Hill", "at": "High Pass", "holder": "Union"}],
    }
    return played(scenario, commands, options)


def played(scenario, commands, options):
    game = voevoda.load(scenario, **{"dice": "manual", "seed": 1} | options)
    for command in commands:
        game.send(command)
    return game


SKIRMISH_TWINS = [
    ("split 2 from Marked as Flank", "отделить 2 от Marked как Flank"),
    ("merge Flank into Marked", "объединить Flank с Marked"),
    ("condition Bea +high ground +prone", "состояние Bea +на высоте +сбит с ног"),
    ("declare Marked attack Пётр, Bea", "заявка Marked атака петр, bea"),
    ("interrupt Пётр", "прервать Пётр"),
    ("attack Marked with pistol offhand [6 6 1]", "атака Marked оружием пистоль неосновной рукой [6 6 1]"),
    ("switch high ground on", "учесть на высоте вкл"),
    ("dare", "рискнуть"),
    ("karma", "карма"),
    ("strip Marked", "сорвать броню Marked"),
    ("hit Marked [6]", "удар Marked [6]"),
    ("pierce Marked", "пробить Marked"),
    ("reload", "перезарядить"),
    ("maim Marked", "прицельно ранить Marked"),
    ("complicate weak", "осложнение слабый урон"),
    ("waive", "простить"),
    ("end", "конец хода"),
    ("resolve [=1]", "реализация [=1]"),
    ("drama success", "драма успех"),
    ("improvise howls cost 2", "импровизация howls цена 2"),
    ("end", "конец"),
    ("set Bea armour light", "задать Bea броня легкая"),
    (
        "add foe Rats count 3 rank 1 toughness 2 damage 1d6-2",
        "добавить врага Rats количество 3 ранг 1 живучесть 2 урон 1к6-2",
    ),
    ("turn Bea anyway", "ход Bea досрочно"),
    ("check athletics vs 2 [4 4 4]", "проверка атлетика против 2 [4 4 4]"),
    ("undo", "отмена"),
    ("defend [=2]", "глухая оборона [=2]"),
    ("stop draw", "стоп ничья"),
]
WAR_TWINS = [
    ("Union: defend Hill with 2 Marines willpower", "union: оборонять Hill силами 2 Marines сила воли"),
    ("Union: intercept Base with Marines#3", "Union: перехват Base силами Marines№3"),
    ("Union: move Marines#4 from Base to High Pass", "Union: переместить Marines#4 из Base на High Pass"),
    ("Совет: assault Hill with 1 Monks", "совет: штурм Hill силами 1 Monks"),
    ("Совет: clear", "Совет: сброс"),
    ("Совет: ready", "Совет: готов"),
    ("support Union at Base transport tanks weapons 1", "поддержка Union на Base транспорт танки оружие ПЗРК"),
    ("modify Union enemies command dice -1 days 2", "модификатор Union врагам командование кубы -1 дней 2"),
    ("veil Marines", "маскировка Marines"),
    ("sabotage Monks", "диверсия Monks"),
    ("resolve", "дальше"),
    ("Union: attack 2 Monks with Marines at Base", "Union: атака 2 Monks силами Marines на Base"),
    ("Совет: stand down at Base", "Совет: отбой на Base"),
    ("resolve [=1] [=2]", "дальше [=1] [=2]"),
    ("fate Monks#1 wounded", "судьба Monks#1 ранены"),
    ("heal Monks#1", "исцелить Monks#1"),
    ("Union: reinforce Cyborgs to Base", "Union: подкрепление Cyborgs на Base"),
    ("Совет: retreat Monks to High Pass", "Совет: отступить Monks на High Pass"),
    ("approve Union", "одобрить Union"),
    ("award Hill to Совет", "присудить Hill стороне Совет"),
    ("set game fog yes", "задать игра туман да"),
    ("resolve", "дальше"),
]


@pytest.mark.parametrize(
    ("start", "twins"), [(lambda: skirmish(foe="Marked"), SKIRMISH_TWINS), (war, WAR_TWINS)], ids=["skirmish", "war"]
)
def test_a_russian_command_does_what_its_english_twin_does(start, twins):
    one, other = start(), start()
    for english, russian in twins:
        assert one.send(english) == other.send(russian) != []
        assert one.view() == other.view()


@pytest.mark.parametrize("start", [skirmish, war])
def test_every_verb_has_a_russian_twin_that_means_only_that_verb(start):
    game = start()
    for verb in game.system.grammar.verbs():
        assert not all(spelling.isascii() for spelling in spellings("verb", verb)), verb
        for spelling in spellings("verb", verb):
            assert game.send(f"help {spelling}") == game.send(f"help {verb}")


@pytest.mark.parametrize(
    "typed",
    [
        '"Отмеченные Ночью"',
        "«отмеченные ночью»",
        "“Отмеченные Ночью”",
        "„Отмеченные Ночью“",
        "'Отмеченные Ночью'",
        "ОТМЁЧЕННЫЕ \xa0 ночью",
    ],
)
def test_a_name_may_come_in_any_quotes_or_none_and_ignores_case_and_yo(typed):
    game = skirmish(f"declare {typed} attack петр")
    assert game.view()["declaration"]["actor"] == "Отмеченные Ночью"
    assert game.view()["declaration"]["targets"] == ["Пётр"]


AWKWARD = [
    'The "Bold"',
    "O'Hara",
    "'Tis",
    "Rats, big",
    "Отряд №5",
    "No. 7 [old]",
    "a: b",
    "12",
    "with",
    "«Ёж»",
    "{x}",
    "-",
]


@pytest.mark.parametrize("name", AWKWARD)
def test_the_offers_can_name_any_fighter(name):
    game = skirmish(foe=name, dice="auto")
    for action in "declare_attack", "interrupt", "attack", "dare", "hit":
        game.send(next(offer["command"] for offer in game.view()["offers"] if offer["action"] == action))
    assert game.view()["turn"]["hits"][0]["target"] == name


@pytest.mark.parametrize("name", ["O'Hara's men", "Отряд №5", "Squad #2", "5th Column", "101 Division"])
def test_a_force_needs_no_quotes_even_with_a_number_in_its_name(name):
    game = war(f"Union: move 2 {name}, {name}#6 to High Pass", force=name)
    assert game.view()["sides"]["Union"]["orders"][0]["facts"]["units"] == {name: [1, 2, 6]}


@pytest.mark.parametrize("name", ["Отряд №5", "Wave 2", "Left Flank"])
def test_a_new_name_needs_no_quotes(name):
    assert name in skirmish(f"split 2 from Marked as {name}", foe="Marked").view()["fighters"]
    assert skirmish(f"add foe {name} rank 1 toughness 2").view()["fighters"][name]["toughness"] == 2


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("Marines", [1, 2, 3, 4, 5, 6]),
        ("Marines#2-4", [2, 3, 4]),
        ("Marines #2–3", [2, 3]),
        ("Marines#1,3-4,6", [1, 3, 4, 6]),
        ("Marines#1,2 Marines", [1, 2, 3]),
        ("Marines#2, 2 Marines from Base", [2, 1, 3]),
    ],
)
def test_units_are_picked_by_force_count_or_number(typed, numbers):
    game = war(f"Union: move {typed} to High Pass")
    assert game.view()["sides"]["Union"]["orders"][0]["facts"]["units"] == {"Marines": numbers}


@pytest.mark.parametrize(
    ("start", "typed", "told"),
    [
        (skirmish, "delcare", "Did you mean “declare”?"),
        (skirmish, "заявкка", "Did you mean “заявка”?"),
        (skirmish, "turn Петя", "Did you mean “Пётр”?"),
        (skirmish, "remove Отмеченные", "Did you mean “Отмеченные Ночью”?"),
        (skirmish, "set Bea wuonds 2", "Did you mean “wounds”?"),
        (skirmish, "set Bea wounds 9", "from 0 to 5"),
        (skirmish, "wield Пётр pistl", "Did you mean “pistol”?"),
        (skirmish, "add foe Rats rank 1 tuoghness 2", "Did you mean “toughness”?"),
        (skirmish, "condition Bea prone", "Put + before"),
        (skirmish, "turn Bea anyway now", "“now” is left over"),
        (skirmish, 'turn "Bea', "not closed"),
        (skirmish, "turn Bea [4", "not closed"),
        (skirmish, "turn Bea [four]", "is not a roll"),
        (skirmish, "split", "split N from GROUP as NAME"),
        (war, "Onion: ready", "Did you mean “Union”?"),
        (war, "Union move Marines to Base", "Put a colon after the side"),
        (war, "move Marines to Base", "The sides are: Union, Совет."),
        (war, "Union: move Marins to Base", "Did you mean “Marines”?"),
        (war, "Union: move Marines to High", "Did you mean “High Pass”?"),
        (war, "Union: move Marines#4-2 to High Pass", "lower number first"),
        (war, "Union: assault Hil with Marines", "Did you mean “Hill”?"),
        (war, "support Union at Base transport tnaks", "Did you mean “tanks”?"),
    ],
)
def test_a_slip_is_named_with_a_likely_fix(start, typed, told):
    with pytest.raises(Unreadable) as refusal:
        start(typed)
    assert told in str(refusal.value)


def test_comments_and_empty_lines_do_nothing():
    game = skirmish()
    assert game.send("# turn Bea anyway") == game.send("  ") == []
    assert len(game.log()) == 1


@pytest.mark.parametrize("words", ['he said "run', "it's 'odd', isn't it", "a: b, #1 [4]", "{x} 100%"])
def test_a_note_keeps_its_words(words):
    assert skirmish().send(f"note {words}")[0].facts["words"] == words


def test_a_call_for_dice_says_who_rolls_how_many_and_why():
    game = war("resolve")
    with pytest.raises(DiceNeeded, match=r"Совет: roll 5d10 .*Control"):
        game.send("resolve [=1]")


@pytest.mark.parametrize("bracket", ["[4 5 1]", "[4,5,1]", "[ 4, 5, 1 ]", "[=4/1]", "[= 4 / 1]"])
def test_dice_are_typed_as_faces_or_totals(bracket):
    turn = skirmish("turn Пётр anyway", f"attack Marked{bracket}", foe="Marked").view()["turn"]
    assert (turn["successes"], turn["complications"]) == (4, 1)


def test_a_question_mark_leaves_one_roll_to_the_program():
    game = skirmish("turn Bea anyway", "defend [?]")
    assert len(game.view()["turn"]["check"]["faces"]) == 3


def test_a_table_with_its_own_check_is_asked_for_it_though_the_program_rolls_the_rest():
    game = skirmish("turn Bea anyway", foe="Marked", dice="auto", rules={"own_check": True})
    with pytest.raises(DiceNeeded):
        game.send("attack Marked")
    game.send("attack Marked [=2]")
    assert len(game.send("hit")[0].facts["faces"]) == 1


def test_a_condition_that_two_fighters_bear_needs_a_name_to_be_switched():
    game = skirmish(
        "condition Bea +prone", "condition Marked +prone", "turn Bea anyway", "attack Marked [4 4 4]", foe="Marked"
    )
    with pytest.raises(Ambiguous):
        game.send("switch prone off")
    game.send("switch Bea prone off")
    assert game.view()["turn"]["successes"] == 5


@pytest.mark.parametrize("typed", ["turn Пётр", "turn Bea anyway", "set Bea karma 9", "redo", "foil", "memo hm", "end"])
def test_a_player_acts_only_for_their_own_hero(typed):
    game = skirmish("declare Marked goal waits", "foil", foe="Marked")
    with pytest.raises(Illegal) as refusal:
        game.send(typed, Seat("Bea"))
    assert refusal.value.kind in ("game.not_yours", "game.gm_only")


def test_a_players_improvised_effect_waits_for_the_gm():
    game = skirmish("turn Bea anyway", "defend [=3]")
    game.send("improvise topples a cart", Seat("Bea"))
    assert game.view()["turn"]["successes"] == 3
    game.send("allow cost 2")
    assert game.view()["turn"]["successes"] == 1


def test_a_commander_need_not_name_the_side_and_cannot_order_another():
    game = war()
    game.send("move Monks to High Pass", Seat("совет"))
    assert len(game.view()["sides"]["Совет"]["orders"]) == 1
    with pytest.raises(Illegal):
        game.send("Union: move Marines to High Pass", Seat("Совет"))


def test_consent_does_not_cover_what_a_commander_adds_afterwards():
    game = war("resolve", "resolve [=0] [=0] [=0] [=0]", "approve Union")
    game.send("reinforce Cyborgs to Base", Seat("Union"))
    game.send("resolve")
    assert game.view()["forces"]["Cyborgs"]["standing"] == 0


def test_a_request_that_can_no_longer_be_met_is_only_offered_for_denial():
    game = skirmish("turn Bea anyway", "attack Marked [=3]", foe="Marked")
    game.send("strip", Seat("Bea"))
    game.send("set Marked armour light")
    assert {offer["action"] for offer in game.view()["offers"]} & {"allow", "deny"} == {"deny"}


@pytest.mark.parametrize(
    "units", [", ".join(["Marines#1-40000"] * 5000), "Marines#" + ",".join(["1-40000"] * 5000)], ids=len
)
def test_ranges_that_add_up_to_millions_are_refused_before_they_are_counted_out(units):
    with pytest.raises(Unreadable) as refusal:
        war(f"Union: move {units} to High Pass")
    assert refusal.value.kind == "war.too_many_units"


def test_a_commanders_readiness_seals_the_window_before_any_real_die_is_called_for():
    game = war("set game auto_resolve yes", "Union: intercept Base with Marines", "resolve", "Union: ready")
    assert [event.kind for event in game.send("ready", Seat("Совет"))] == ["war.ready", "war.sealed"]
    assert (game.view()["window"], game.view()["sealed"]) == ("battle", True)

    game = war("set game auto_resolve yes", "resolve", "Union: ready", dice="auto")
    with pytest.raises(Unreadable, match="rolls nothing"):
        game.send("ready [1]", Seat("Совет"))
    game.send("ready", Seat("Совет"))
    assert game.view()["window"] != "battle"


@pytest.mark.parametrize(
    "command", ["attack Bea", "defend", "hold", "boost", "end", "resolve", "foil", "interrupt Bea", "turn Bea", "auto"]
)
def test_once_the_fight_is_over_a_refusal_says_so_rather_than_how_to_begin_a_turn(command):
    with pytest.raises(Illegal) as refusal:
        skirmish("stop heroes", command)
    assert refusal.value.kind == "skirmish.over"
