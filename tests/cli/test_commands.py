import json
import os
import subprocess
import sys

import pytest

import voevoda
from voevoda.core.seats import GM
from voevoda.notation.completion import completions


def run(*arguments, typed="", **environment):
    command = [sys.executable, "-m", "voevoda", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=os.environ | environment)


@pytest.mark.parametrize(
    ("arguments", "successes", "botch"),
    [
        (["3", "--faces", "1 5 10"], 0, False),
        (["2", "--faces", "1 5"], 0, True),
        (["2", "--faces", "1 5", "--willpower"], 1, False),
        (["2", "--faces", "10 8 1", "--tens", "reroll"], 1, False),
        (["2", "--faces", "10 8 1", "--tens", "reroll_safe"], 2, False),
        (["2", "--faces", "10 8", "--tens", "double"], 3, False),
        (["1", "--faces", "10", "--difficulty", "12"], 1, False),
        (["0"], 0, False),
    ],
)
def test_roll_counts_real_dice(arguments, successes, botch):
    rolled = json.loads(run("roll", *arguments, "--json").stdout)
    assert (rolled["successes"], rolled["botch"]) == (successes, botch)


def test_unit_gives_the_books_akashics():
    assert json.loads(run("unit", "--dice", 6, "--sphere", 4, "--json").stdout) == {"rank": 8, "size": 8}


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["roll", "3", "--faces", "1 2"], "3"),
        (["roll", "many"], "POOL"),
        (["plya"], "Did you mean “play”"),
        (["play", "aley"], "Did you mean “alley”"),
        (["play", "alley", "--dice", "loaded"], "manual"),
        (["resume", "Nothing", "--lang", "ru"], "Сохранённой игры"),
        (["games", "--lang", "fr"], "en, ru"),
    ],
)
def test_bad_input_gets_one_message_and_a_failing_exit(arguments, says):
    done = run(*arguments)
    assert done.returncode != 0
    assert says in done.stderr
    assert "Traceback" not in done.stderr


def test_a_game_is_played_resumed_exported_imported_deleted_and_brought_back(tmp_path):
    first = run("play", "alley", "--json", "--name", "Night", typed="# a comment\n\nturn Arn anyway\nboost\n")
    assert [json.loads(line)["ok"] for line in first.stdout.splitlines()] == [True, False]
    assert run("resume", "Night", typed="attack Marked [6 6 6]\nfly\n").returncode == 1
    assert "[6 6 6]" in run("log", "Night").stdout

    file = tmp_path / "night.json"
    assert run("export", "Night", file).returncode == 0
    assert "already exists" in run("export", "Night", file).stderr
    assert "Night 2" in run("import", file).stdout
    run("delete", "Night")
    assert [game["name"] for game in json.loads(run("games", "--json").stdout)] == ["Night 2"]
    run("undelete", "Night")
    assert voevoda.resume("Night").view() == voevoda.resume("Night 2").view()


def test_no_save_leaves_the_data_folder_alone(home):
    assert run("play", "alley", "--no-save", typed="status\n").returncode == 0
    assert not home.exists()


def test_the_language_follows_the_locale_and_a_narrow_encoding_does_no_harm():
    done = run(
        "play", "alley", "--no-save", typed="status\n", VOEVODA_LANG="", LC_ALL="ru_RU.UTF-8", PYTHONIOENCODING="ascii"
    )
    assert "раунд 1" in done.stdout


def test_every_command_and_option_has_help_in_both_languages():
    import typer

    from voevoda.cli import app

    def helps(command):
        yield command.get_help(typer.Context(command))
        for each in getattr(command, "commands", {}).values():
            yield from helps(each)

    for text in helps(typer.main.get_command(app.with_all_commands())):
        assert ".option_" not in text and ".about_" not in text, text


@pytest.mark.parametrize(
    ("example", "lang", "typed", "offered"),
    [
        ("alley", "en", "decl", ["declare"]),
        ("alley", "en", "declare Marked attack Arn, B", ["Bea"]),
        ("alley", "en", "condition Arn +high g", ["high ground"]),
        ("alley", "ru", "заяв", ["заявка"]),
        ("valley", "en", "Trad", ["Traditions:"]),
        ("valley", "en", "Traditions: assault Spring ", ["with"]),
        ("valley", "en", "Traditions: move 2 Ak", ["Akashics"]),
    ],
)
def test_completion_offers_what_the_grammar_would_take_next(example, lang, typed, offered):
    game = voevoda.load(example, lang=lang)
    assert [word for _, word in completions(game.system.grammar, game.state, GM, typed, lang)] == offered
