"""Every page that a GM needs has a Russian twin of the same shape, and the table serves both."""

import re
from pathlib import Path

import pytest
from web.conftest import Host

ROOT = Path(__file__).parent.parent
FOR_PROGRAMMERS = {"architecture.md", "figures.md", "http.md", "packaging.md", "python.md"}
FOR_THE_GM = [
    page
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
    if not page.name.endswith(".ru.md") and page.name not in FOR_PROGRAMMERS
]
each_page = pytest.mark.parametrize("page", FOR_THE_GM, ids=lambda page: str(page.relative_to(ROOT)))


def shape(page):
    """Each section's depth, and how many table rows, list items, code blocks and pictures it has."""
    text = re.sub(r"```.*?```", "```", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    parts = r"^\|", r"^(?:-|\d+\.) ", r"```", r"!\["
    return [
        (len(section.split()[0]), *(len(re.findall(part, section, re.MULTILINE)) for part in parts))
        for section in re.split(r"^(?=#+ )", text, flags=re.MULTILINE)[1:]
    ]


@each_page
def test_a_page_and_its_twin_are_in_step(page):
    assert shape(page.with_suffix(".ru.md")) == shape(page)


@pytest.mark.parametrize(("lang", "title"), [("en", "The manual"), ("ru", "Руководство")])
def test_every_page_can_be_reached_from_a_players_menu(lang, title):
    host = Host()
    game, tokens = host.new_game("alley")
    host.client.cookies.set("lang", lang)
    manual = f"/s/{tokens['Arn']}/manual"
    assert f'href="{manual}"' in host.client.get(f"/s/{tokens['Arn']}/games/{game}/panels/menu").text
    assert f"<title>{title}</title>" in host.client.get(manual).text
    read, waiting = set(), {"README.md"}
    while waiting:
        read.add(link := waiting.pop())
        page = host.client.get(f"{manual}/{link}")
        assert page.status_code == 200, link
        if link.endswith(".md"):
            waiting |= set(re.findall(r'(?:href|src)="(?![/#]|https?:)([^"#]+)', page.text)) - read
    assert {link.partition(".")[0] for link in read} >= {page.stem for page in FOR_THE_GM} | {"rules-war"}
