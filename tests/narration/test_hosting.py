"""The host's words suit their moment: news first, short at night, and plain to a newcomer."""

import re
from functools import cache

import pytest

from app.games.core import Advance, Recipe
from app.games.werewolf.roles import ROLES
from narration.catalogue import catalogue, languages
from narration.teller import sentences, tell
from tests.games.werewolf.village import Village
from tests.narration.games import THEMES, first_evening, words_for
from tests.narration.test_built_in_themes import all_prose

CHARACTERS_A_SECOND = 17
FACTS = {"round": 2, "living": ["s1", "s2", "s3", "s4"], "quiet": 0, "lynched": "s9"}
FACTS |= {"innocent": True, "seat": "s1", "seats": ["s1"], "role": "seer"}
DEATHS = ("died_at_night", "died", "executed")
NAMED = ("reveal_role", "reveal_wolf", "reveal_not_wolf", "last_words", "removed_host")
VARIED = ("unseal", "decided", "omen", "last_words", "game_decided", "all_cards", "ballot.say")
NUDGES = [key for key in catalogue("en") if key.startswith("werewolf.nudge.")]
WHEN = {"en": "night", "de": "nacht", "es": "noche", "fr": "nuit"}
JARGON = {
    "en": r"reads? as|pack(mates?)?|willpower|lynch\w*|parity|lands|focus|ballots?"
    r"|feed\w*|accusers",
    "de": r"erschein\w+ (aber |nicht )*als|als \w+ erscheint|rudels?|syndikats?|willenskraft|fokus"
    r"|lynch\w*",
    "es": r"se lee como|manadas?|voluntad|concentración|linch\w+|paridad|papeletas?",
    "fr": r"(se lit|apparaît) comme|meutes?|volonté|concentration|lynch\w+|parité|scrutins?",
}

everywhere = pytest.mark.parametrize(
    ("theme", "language"), [(theme, language) for theme in THEMES for language in languages()]
)


def wordings(words, key, facts=FACTS):
    return [words.text(key, facts, variant) for variant in range(len(words.variants(key)))]


@cache
def night_lines():
    """Every role's nights up to the third, when the last of them has first been called."""
    lines = {}
    for role in ROLES:
        for night in ("called", "together") if role == "seer" else ("called",):
            village = Village.of(f"werewolf werewolf {role}", 12, night=night)
            while village.public.round <= 3 and not village.public.result:
                beat = village.beat
                if village.public.phase == "night":
                    for say in (beat.say, (beat.reminder,) if beat.reminder else ()):
                        lines[repr([(p.key, p.facts.get("role")) for p in say])] = say
                village.apply(Advance())
    return list(lines.values())


@everywhere
def test_no_line_of_the_night_lasts_over_21_seconds(theme, language):
    """Teaching, with nothing heard before, tells every part: no length is longer."""
    words = words_for("werewolf", theme, language)
    assert len(night_lines()) > 80
    for say in night_lines():
        line, _ = tell(words, [(p.key, p.facts) for p in say], "teaching", "", {})
        longest = " ".join(max(wordings(words, told.key, told.facts), key=len) for told in line)
        assert len(longest) <= 21 * CHARACTERS_A_SECOND, longest


@everywhere
def test_the_classic_introduction_takes_about_a_minute(theme, language):
    words, beats = words_for("werewolf", theme, language), first_evening("werewolf", Recipe()).beats
    said = [phrase for say in list(beats.values())[1:] for phrase in say]
    lessons = said[: [phrase.key for phrase in said].index("werewolf.say.welcome")]
    line, _ = tell(words, [(p.key, p.facts) for p in lessons], "teaching", "", {})
    assert 30 < len(" ".join(sentences(words, line))) / CHARACTERS_A_SECOND < 60


@everywhere
def test_news_comes_first_and_no_story_gives_it_away(theme, language):
    words = words_for("werewolf", theme, language)
    for line in (*NAMED, *(f"{line}.say" for line in (*DEATHS, "end.alone"))):
        for text in wordings(words, f"werewolf.say.{line}"):
            assert text.startswith("Name1"), text
    for ending in ("village", "wolf", "vampire", "sect", "lovers"):
        winner = " ".join(words.text(f"werewolf.ending.{ending}", FACTS).split()[:2])
        for text in wordings(words, f"werewolf.say.end.{ending}.say"):
            assert text.startswith((winner, "Name1")), text
    for line in (*DEATHS, "end.alone", "end.lovers"):
        assert "Name1" not in " ".join(wordings(words, f"werewolf.say.{line}.story"))


@everywhere
def test_a_lesson_names_its_role_and_says_when_it_acts(theme, language):
    words = words_for("werewolf", theme, language)
    for role in ROLES:
        if words.has(key := f"werewolf.call.{role}.teach"):
            text = words.text(key, {"night": 1})
            assert words.role(role) in text or words.roles(role) in text, text
            assert WHEN[language] in text.replace(words.role(role), "").lower(), text


@everywhere
def test_what_is_said_again_and_again_has_three_wordings(theme, language):
    words = words_for("werewolf", theme, language)
    for key in (*NUDGES, *(f"werewolf.say.{line}" for line in (*VARIED, "talk.say", "runoff"))):
        assert len(set(words.variants(key))) >= 3, key


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "village"])
def test_a_theme_hosts_in_its_own_way(theme, language):
    ours, plain = (words_for("werewolf", name, language) for name in (theme, "village"))
    for key in ("werewolf.nudge.call", "werewolf.nudge.question", *VARIED):
        key = key if key in NUDGES else f"werewolf.say.{key}"
        assert ours.variants(key) != plain.variants(key), key


@everywhere
def test_a_newcomer_meets_no_jargon(theme, language):
    jargon = re.compile(rf"\b({JARGON[language]})\b", re.I)
    found = {
        key: word[0]
        for key, text in all_prose(theme, language).items()
        if key.startswith(("werewolf.", "option.", "recap.werewolf.")) and not key.endswith("story")
        if (word := jargon.search(text))
    }
    assert found == {}
