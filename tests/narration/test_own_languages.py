"""A language that a host adds in the data folder. The Polish is the manual's own example."""

import re
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app.cli import doctor, script
from narration.added import find, load_languages
from narration.added.review import review
from narration.catalogue import WORDS, add_languages, languages
from narration.render import Words
from tests.support.in_process import InProcess
from tests.support.live import ROOT
from tests.support.party import Party

MANUAL = (ROOT / "docs/adding-a-language.md").read_text("utf-8")
POLISH = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
GREETING = "Good evening, Ana."


@pytest.fixture
def add(tmp_path):
    def write(text=POLISH, name="pl.toml", encoding="utf-8"):
        path = tmp_path / "languages" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        load_languages(tmp_path / "languages")

    yield write
    add_languages({})


def said_by_doctor(folder, *flags):
    arguments = ["--data-dir", str(folder), "--voice", "none", "--host", "127.0.0.1", "--port", "0"]
    result = CliRunner().invoke(doctor.command, [*arguments, *flags], catch_exceptions=False)
    return [line[21:] for line in result.output.splitlines() if line[8:].startswith("Language")]


def greeting(language="pl"):
    return Words(language, "werewolf", names={"s1": "Ana"}).text("preview.name", {"seat": "s1"})


def test_polish_counts_in_its_own_forms_and_borrows_the_rest_from_english(add):
    add()
    minutes = [Words("pl").text("value.minutes", {"count": n}) for n in (1, 2, 5, 12, 22)]
    assert minutes == ["1 minuta", "2 minuty", "5 minut", "12 minut", "22 minuty"]
    assert greeting() == GREETING


def test_a_table_plays_in_it_and_goes_on_in_english_once_it_is_gone(add, tmp_path):
    add()
    app = InProcess(tmp_path)
    deck = {"werewolf": 1, "seer": 1, "villager": 3}
    party = Party(app, 5, deck=deck, options={"language": "pl"})
    words = app.get("/v/words/common?lang=pl")
    assert words["ui.common.minutes.many"] == "{{ count }} minut"
    assert words["ui.common.seconds.one"] == "1 second"
    party.host("start")
    called = party.skip_to(lambda view: view["call"] == "seer")
    assert called["line"]["text"] in ("Budzi się Wyrocznia.", "Wyrocznia otwiera oczy.")

    shutil.rmtree(tmp_path / "languages")
    app.restart()
    assert "pl" not in languages()
    assert "Seer" in party.view()["line"]["text"]
    party.host("resume")
    party.skip_to(lambda view: view["phase"] == "day")
    app.directory.close()


def test_a_script_and_a_theme_may_be_in_it(add, tmp_path):
    add()
    (tmp_path / "themes").mkdir()
    (tmp_path / "themes/sea.toml").write_text('pl.werewolf.role.seer.name = "Syrena"')
    (tmp_path / "deck.txt").write_text("werewolf\nseer\n3 villagers")
    flags = ["--deck", tmp_path / "deck.txt", "--out", tmp_path / "night.txt", "--theme", "sea"]
    flags = [*map(str, [*flags, "--data-dir", tmp_path]), "--language"]
    add_languages({})
    assert CliRunner().invoke(script.command, [*flags, "pl"]).exit_code == 0
    assert re.search("się Syrena|Syrena otwiera", (tmp_path / "night.txt").read_text("utf-8"))
    assert (
        "choose de, en, es, fr, or pl" in CliRunner().invoke(script.command, [*flags, "xx"]).output
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("PL.TOML", "utf-8-sig"), ("pl/werewolf/mine.toml", "utf-16"), ("Pl/a.toml", "utf-8")],
)
def test_it_may_be_saved_in_any_usual_way(add, name, encoding):
    add("\0\5", "pl/._a.toml")
    add(POLISH.replace("\n", "\r\n"), name, encoding)
    assert Words("pl").text("ui.phone.join.button") == "Dołącz"


def test_a_built_in_language_can_be_corrected_and_stands_in_for_a_mistake(add):
    before = greeting("fr")
    add('ui.phone.join.button = "Go"\npreview.name = "{{ nom }}"', "fr.toml")
    assert (Words("fr").text("ui.phone.join.button"), greeting("fr")) == ("Go", before)


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ('"{{ siat | name }}"', "preview.name uses the unknown fact “siat” (it has seat)"),
        ('"{{ seat | imie }}"', "preview.name uses the unknown filter “imie”"),
        ('"{{ seat | name"', "preview.name is not a valid template"),
        ("\"{{ seat | name('acc') }}\"", "preview.name names “grammar.acc”"),
        ("\"{{ 'sear' | role }}\"", "names “sear”, which does not exist (the nearest is seer)"),
        ("\"{{ 2 | plural(few='a') }}\"", "must give “plural” the form “other”"),
        ('"{{ 9 ** 9 ** 9 }}"', "preview.name multiplies"),
        ('"{% for n in range(99999) %}{% endfor %}"', "uses the unknown fact “range”"),
        ('"{{ ' + "(" * 900 + "1" + ")" * 900 + ' }}"', "is nested too deeply"),
        ('""', "preview.name is blank"),
        ("7", "preview.name must be a text in quotes"),
        (f'"{"a" * 2001}"', "of 2000 characters"),
        ("Dobry wieczór", "pl.toml is not read, since it is not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_by_file_and_key_and_english_speaks(add, tmp_path, text, finding):
    add(f"preview.name = {text}")
    coverage, mistake, *_ = said_by_doctor(tmp_path)
    assert coverage.startswith("Polski (pl) has 0 of")
    assert "pl.toml" in mistake
    assert finding in mistake
    assert greeting() == GREETING


def test_a_text_that_quotes_itself_gives_way_to_english(add):
    again = "{{ 'preview.name' | word({'seat': seat}) }}"
    add(f'preview.name = "{again}{again}"')
    assert greeting() == GREETING


def test_the_doctor_counts_what_is_there_and_finds_what_is_not_meant(add, tmp_path):
    add()
    coverage, *gaps = said_by_doctor(tmp_path)
    assert re.fullmatch(r"Polski \(pl\) has 9 of \d+ texts, 0%. English stands in .*", coverage)
    assert all(" lacks " in gap or gap.startswith("Not begun") for gap in gaps)
    assert any(gap.startswith("ui_phone.toml lacks") for gap in gaps)

    add('ui.phone.join.buton = "a"\nui.phone.join.name = "b"\npreview.name = "{seat}"', "pl/b.toml")
    add('[ui.common.seconds]\none = "{{ count | round }}"\nother = "sekundy"', "pl/c.toml")
    for stray in ("Polish.toml", "pt-BR/a.toml", "en/a.toml", "it.toml.txt"):
        add("", stray)
    said = "\n".join(said_by_doctor(tmp_path))
    for finding in (
        "pl/b.toml, ui.phone.join.buton is not a known key (the nearest is ui.phone.join.button)",
        "ui.phone.join.name is already in b.toml",
        "In pl/b.toml, preview.name will print {seat} as it stands",
        "In pl/c.toml, ui.common.seconds.one is filled in by the browser",
        "In pl/c.toml, ui.common.seconds also needs these plural forms: many, few.",
        "Polish.toml is not read. Name it by its language’s code",
        "pt-BR is not read. Name it by its language’s code alone, with no country",
        "en is not read",
        "it.toml.txt is not read: it is neither",
    ):
        assert finding in said
    assert not re.search("buton|Polish|b.toml is", "".join(said_by_doctor(tmp_path, "--report")))


def test_a_copy_of_one_of_ours_is_whole_and_has_no_mistake(add, tmp_path):
    shutil.copytree(WORDS / "fr", tmp_path / "languages/oc")
    add()
    seen = review("oc", find(tmp_path / "languages")[0]["oc"])
    assert (seen.missing, seen.faults, seen.doubts) == ({}, [], [])
    assert 0 < seen.unchanged < seen.wanted.total() / 10


FIRST_PAGES = """
import sys
from pathlib import Path
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
import app.cli.serving
from tests.support.in_process import InProcess
app = InProcess(Path(sys.argv[1]))
village, token = app.directory.front_table()
assert "Polski" in app.client.get(f"/v/join/{village.code}").text
app.get("/g/view", token)
"""


def test_a_start_and_an_english_lobby_read_no_other_language_but_for_its_name(add, tmp_path):
    add()
    command = [sys.executable, "-c", FIRST_PAGES, tmp_path]
    opened = subprocess.check_output(command, cwd=ROOT, text=True).replace("\\", "/")
    foreign = re.findall(r"/((?:de|es|fr|pl)(?:[/_][\w/]*)?\.toml)$", opened, re.MULTILINE)
    assert "/en/ui_phone.toml" in opened
    assert sorted(foreign) == ["de/village.toml", "es/village.toml", "fr/village.toml"]
