"""Every language has English's keys, and uses the facts that English uses."""

import re
from pathlib import Path

import pytest
from jinja2 import nodes

from app.games.registry import GAMES
from narration.catalogue import languages, own_words
from narration.render import Words
from narration.templates import SANDBOX, is_template, template
from narration.themes.checks import facts_of, is_gender
from tests.narration.games import ONLY_READ

OWN = ("grammar.", *ONLY_READ)  # a language has as many of these as it needs


def translated(language):
    return {
        key: variants
        for key, variants in own_words(language).items()
        if not key.startswith(OWN) and not is_gender(key)
    }


ENGLISH = translated("en")


def placeholders(variants):
    trees = [SANDBOX.parse(source) for source in variants if is_template(source)]
    names = [name for tree in trees for name in tree.find_all(nodes.Name)]
    local = {name.name for name in names if name.ctx != "load"} | {"loop"}
    return {name.name for name in names} - local


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_a_language_has_the_keys_and_placeholders_of_english(language):
    words = translated(language)
    assert sorted(ENGLISH.keys() - words.keys()) == []
    assert sorted(words.keys() - ENGLISH.keys()) == []
    for key, variants in words.items():
        if key.endswith(".story"):  # a story may pick other facts to tell of
            assert placeholders(variants) <= facts_of(key), key
        else:
            assert placeholders(variants) == placeholders(ENGLISH[key]), key


@pytest.mark.parametrize("language", languages())
def test_every_text_compiles_and_none_is_blank(language):
    for key, variants in own_words(language).items():
        assert variants and all(source.strip() for source in variants), key
        for source in filter(is_template, variants):
            template(source, None)


@pytest.mark.parametrize("language", languages())
def test_the_pages_texts_only_fill_in_values(language):
    """The browser renders `ui.*`, and knows no filters or choices."""
    for key, variants in own_words(language).items():
        if key.startswith("ui."):
            assert not any(is_template(re.sub(r"\{\{ \w+ \}\}", "", v)) for v in variants), key


@pytest.mark.parametrize("game", GAMES)
def test_every_role_has_its_words(game):
    for role in GAMES[game].roles:
        for part in ("name", "plural", "text", "tip"):
            assert f"{game}.role.{role}.{part}" in ENGLISH


def test_two_files_may_share_a_table_but_not_a_key(tmp_path, monkeypatch):
    monkeypatch.setattr("narration.catalogue.WORDS", tmp_path)
    (tmp_path / "en" / "game").mkdir(parents=True)
    first, second = tmp_path / "en" / "a.toml", tmp_path / "en" / "game" / "b.toml"
    first.write_text("[error]\nlate = 'Late'", encoding="utf-8")
    second.write_text("error.early = 'Early'", encoding="utf-8")
    load = own_words.__wrapped__  # past the cache
    assert load("en") == {"error.late": ("Late",), "error.early": ("Early",)}
    second.write_text("error.late = 'Later'", encoding="utf-8")
    with pytest.raises(ValueError) as caught:
        load("en")
    assert str(caught.value) == f"The key error.late is in both {first} and {second}."


def test_the_manual_of_one_night_lists_its_roles_options_and_presets():
    game, words = GAMES["one_night"], Words(game="one_night")
    page = (Path(__file__).parents[2] / "docs" / "one-night.md").read_text(encoding="utf-8")
    for role in game.roles.values():
        verbs = ", ".join(f"`{verb}`" for verb in role.verbs)
        assert f"| {words.role(role.id)} | `{role.id}` | {verbs}".rstrip() + " |" in page
    for name in (*game.presets, *(option.id for option in game.options)):
        assert f"\n| `{name}` " in page
