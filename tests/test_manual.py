"""The manual's examples work, and its links lead somewhere."""

import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import voevoda
from voevoda import rosters
from voevoda.cli.app import run
from voevoda.games import scenarios

ROOT = Path(__file__).parent.parent
PAGES = {page: page.read_text(encoding="utf-8") for page in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])}
# In a block of shell, or in a sentence if it has a value to work on and no PLACEHOLDER.
COMMAND = re.compile(
    r"^voevoda (?!serve)(.*)|`(?:voevoda |(?=odds ))((?!serve)(?![^`]*[A-Z]{4})[a-z]+ [^`]*[\d ][^`]*)`", re.M
)


def blocks(language):
    pattern = re.compile(rf"```{language}\n(.*?)```", re.DOTALL)
    return [pytest.param(block, id=page.name) for page, text in PAGES.items() for block in pattern.findall(text)]


def commands(page):
    found = COMMAND.findall(PAGES[page].replace("\\\n", " "))
    return [shlex.split(in_block or in_sentence, comments=True) for in_block, in_sentence in found]


@pytest.mark.parametrize("code", blocks("python"))
def test_a_program_runs(code, tmp_path):
    (script := tmp_path / "example.py").write_text(code, encoding="utf-8")
    done = subprocess.run([sys.executable, "-X", "utf8", script], cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("page", list(filter(commands, PAGES)), ids=lambda page: page.name)
def test_the_commands_of_a_page_run_in_turn(page, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "benchmarks", tmp_path / "benchmarks")
    monkeypatch.chdir(tmp_path)
    for words in commands(page):
        playing_the_mission = words == ["resume", "Spike the guns"]
        monkeypatch.setattr(sys, "stdin", io.StringIO("stop heroes\n" if playing_the_mission else ""))
        quickly = ["--runs", "30", "--workers", "1"] if words[0] in ("simulate", "balance", "sweep") else []
        assert run(words + quickly) == 0, (words, capsys.readouterr().err)


@pytest.mark.parametrize("block", blocks("console"))
def test_a_command_prints_what_is_shown(block, capsys):
    command, shown = block.removeprefix("$ voevoda ").split("\n", 1)
    assert run(shlex.split(command)) == 0
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize("block", blocks("yaml"))
def test_a_scenario_starts(block):
    assert voevoda.load(scenarios.read_text(block, "").normal_form()).outcome is None


@pytest.mark.parametrize("block", blocks("csv"))
def test_a_roster_reads(block):
    assert rosters.read(block, role="foe").items


def test_the_notation_plays():
    shown = re.findall(r"```text\n(.*?)```", PAGES[ROOT / "docs/commands.md"], re.DOTALL)
    for example, block in zip(("alley", "valley"), shown, strict=True):
        game = voevoda.load(example, seed=1)
        assert all(game.send(line) for line in block.splitlines())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[page])
    assert [target for target in targets if not (page.parent / target).exists()] == []
