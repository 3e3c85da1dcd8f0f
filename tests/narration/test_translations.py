"""No English is left in a translation, and in every language the words fit the game."""

import re

import pytest

from app.games.registry import GAMES
from app.village.decks.ready import ready_decks
from narration.catalogue import languages
from tests.narration.games import THEMES, words_for
from tests.narration.test_built_in_themes import all_prose

# Words that may make up a whole text and still be the same as in English.
PROPER = (
    "ahab bloody mary casanova chupacabra dracula eris mafia mi moby nightcaller nostradamus romeo "
    "two_rooms bot koala normal panda "
)
ALIKE = {
    "de": "balance bomber deck fair giraffe lobby name ok pause port problem senator sniper start "
    "team timer vibration wolf zombie",
    "es": "cactus detective doctor impostor min no personal pop protector rival role",
    "fr": "cactus centre intrigue lion lycan martyr menu min minute narration note ok pause "
    "pickpocket point port prince rival sasquatch silence sniper suspect tension vampire vibration "
    "village vote zombie",
}
ENGLISH_WORD = re.compile(
    r"(?<![\w-])([Tt]he|[Yy]our?|[Tt]hey|[Tt]his|[Ww]ho|and|with|is|are|of|to|for|not|that|have"
    r"|from|it|when|night|day|players?|cards?|wolves)\b"
)
QUOTES_A_FILE = {"werewolf.scenario.shape.phases"}  # whose keys are English in every language

translations = pytest.mark.parametrize("language", sorted(set(languages()) - {"en"}))
themes = pytest.mark.parametrize("theme", THEMES)


def shown(theme, language):
    return {k: v for k, v in all_prose(theme, language).items() if not k.startswith("decks.read.")}


@translations
@themes
def test_no_text_is_still_the_english_one(theme, language):
    english, alike = shown(theme, "en"), (PROPER + ALIKE[language]).split()
    same = {
        key: text
        for key, text in shown(theme, language).items()
        if text == english[key]
        for word in re.findall(r"[^\W\d]{2,}", text.lower())
        if word not in alike and word.removesuffix("s") not in alike
    }
    assert same == {}


@translations
@themes
def test_no_english_word_is_left_in_a_text(theme, language):
    def keys(language):
        return {key for key, text in shown(theme, language).items() if ENGLISH_WORD.search(text)}

    assert len(keys("en")) > 1000
    assert keys(language) == QUOTES_A_FILE


def deck_texts(language):
    for file in ready_decks(language).values():
        yield file.recipe.kit.text
        yield from (role.text for role in file.recipe.roles.values())


@translations
def test_no_english_word_is_left_in_a_ready_deck(language):
    assert all(map(ENGLISH_WORD.search, deck_texts("en")))
    assert list(filter(ENGLISH_WORD.search, deck_texts(language))) == []


def test_a_ready_deck_assumes_no_gender():
    assert re.findall(r"(?i)\b(?:he|she|him|his|hers?)\b", " ".join(deck_texts("en"))) == []


@translations
def test_a_text_that_quotes_a_button_quotes_its_translation(language):
    english, own = shown("village", "en"), shown("village", language)
    quotes = [
        (key, buttons)
        for key, text in english.items()
        for quote in re.findall(r"“(.+?)”", text)
        if (buttons := [button for button, label in english.items() if label == quote])
    ]
    assert len(quotes) > 10
    assert [key for key, buttons in quotes if not any(own[b] in own[key] for b in buttons)] == []


@pytest.mark.parametrize("language", languages())
@themes
def test_one_nights_wolves_are_told_that_the_tanner_can_beat_them(theme, language):
    words = words_for("one_night", theme, language)
    for role in ("werewolf", "minion"):
        assert words.role("tanner") in words.text(f"one_night.role.{role}.text")


@pytest.mark.parametrize("language", languages())
@themes
def test_a_round_without_hostages_says_that_nobody_crosses(theme, language):
    words, facts = words_for("two_rooms", theme, language), {"last": True, "minutes": 1}
    nobody = words.text("two_rooms.status.hostages", {"hostages": 0})
    assert nobody in words.text("two_rooms.say.round.say", facts | {"hostages": 0})
    assert nobody not in words.text("two_rooms.say.round.say", facts | {"hostages": 1})


@pytest.mark.parametrize("language", languages())
@themes
def test_no_name_of_a_role_would_be_spoken_as_two_sentences(theme, language):
    for game in GAMES:
        words = words_for(game, theme, language)
        assert [name for name in map(words.role, GAMES[game].roles) if "." in name] == []
