"""The manual's links lead somewhere, and its examples do what it says."""

import re
import shlex
import subprocess
import sys
import tomllib

import pytest

from app.web.routes.host_commands import HANDLERS
from narration.themes import load_themes
from tests.support.live import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
API = ROOT / "docs/api.md"
# By tests/scenarios/test_documented.py and tests/narration/test_own_languages.py.
FOLLOWED_ELSEWHERE = ("adding-a-role.md", "adding-a-language.md")
COMMAND = r"^(?:\$ )?nightcaller (\w.*)"
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(*languages, holding=""):
    return [
        pytest.param(code, id=page.name)
        for page in PAGES
        if page.name not in FOLLOWED_ELSEWHERE
        for language, code in FENCED.findall(text_of(page))
        if language in languages and re.search(holding, code, re.MULTILINE)
    ]


def nightcaller(folder, *arguments):
    command = [sys.executable, "-m", "app", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", FENCED.sub("", text_of(page))):
        assert (page.parent / target).exists(), target
    assert page.name == "README.md" or f"(docs/{page.name})" in text_of(PAGES[0])


def first_column(text):
    """What stands in backticks in the first cell of each table row."""
    cells = re.findall(r"^\|([^|]*)\|", text, re.MULTILINE)
    return {name for cell in cells for name in re.findall(r"`([^`]+)`", cell)}


def without_names(route):
    return re.sub(r"<[^>]*>", "<>", route)


def test_the_api_page_lists_exactly_the_routes(app):
    served = {
        without_names(f"{'WS' if rule.websocket else method} {rule.rule}")
        for rule in app.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    listed = {without_names(name) for name in first_column(text_of(API)) if " /" in name}
    assert listed == served - {"POST /v/m/forcedelete"}  # which is among the host commands


def test_the_api_page_lists_exactly_the_host_commands():
    section = text_of(API).partition("\n## Host commands\n")[2].partition("\n## ")[0]
    assert first_column(section) == {*HANDLERS, "forcedelete"}


@pytest.mark.parametrize("code", blocks("toml"))
def test_example_files_are_accepted(tmp_path, code):
    (tmp_path / "example.toml").write_text(code, encoding="utf-8")
    fields = tomllib.loads(code)
    if "seats" in fields:
        assert nightcaller(tmp_path, "play", "example.toml")
    elif "deck" in fields:
        assert nightcaller(tmp_path, "deck", "example.toml")
    else:
        themes, problems = load_themes(tmp_path)
        assert ("example" in themes, problems) == (True, [])


@pytest.mark.parametrize("code", blocks("sh", "console", holding=COMMAND))
def test_example_commands_run(tmp_path, code):
    """`friday.txt` and `deck.txt` are the typed list of the page on decks."""
    (typed,) = (c for kind, c in FENCED.findall(text_of(ROOT / "docs/decks.md")) if kind == "text")
    for name in ("friday.txt", "deck.txt"):
        (tmp_path / name).write_text(typed, encoding="utf-8")
    for line in re.findall(COMMAND, code, re.MULTILINE):
        output = nightcaller(tmp_path, *shlex.split(line.replace("--games 1000", "--games 20")))
        if code.startswith("$ "):
            assert output.split() == code.partition("\n")[2].split()
