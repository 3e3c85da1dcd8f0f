"""The spoken lines: enough of them, all whole, and true to what the table knows."""

import json
import re
from collections import defaultdict

import pytest

from app.games.core import Recipe
from app.games.registry import GAMES
from narration.catalogue import PARTS, catalogue, languages
from narration.teller import LENGTHS, TOLD, Told, sentences, tell
from narration.themes.checks import SHARED_FACTS, facts_of
from tests.narration.games import THEMES, phrases_of, played, words_for

ENGLISH = catalogue("en")
CALLS = sorted({key.rpartition(".")[0] for key in ENGLISH if key.startswith("werewolf.call.")})
ENDINGS = [key.rpartition(".")[2] for key in ENGLISH if key.startswith("werewolf.ending.")]
COMMON = [
    f"werewolf.say.{line}"
    for line in (
        *("nightfall", "nightfall_together", "dawn", "dawn_together", "quiet_night", "saved"),
        *("died_at_night", "died", "tie", "no_lynch", "verdict", "spared", "executed"),
        *(f"end.{ending}" for ending in ENDINGS),
    )
]
GROUP = "werewolf.nudge.group"  # it needs a deck that the games may not have dealt
# Lines with no `say`, which the shorter lengths leave out, and the one part that each has.
HINTS = {f"werewolf.say.phone.{when}": "story" for when in ("deal", "called", "together", "vote")}
HINTS |= {"werewolf.say.agree": "story", "werewolf.say.phone.talk": "teach"}
HINTS |= {key.replace("werewolf", "one_night"): part for key, part in HINTS.items()}
KINDS = ("say", "call", "nudge")
SPOKEN_ENDINGS = "one_night.ending."  # the same words are on the screens
HISTORY = {"round": 2, "living": ["s1", "s2", "s3", "s4", "s5"], "quiet": 0}
FACTS = HISTORY | {"lynched": None, "innocent": None, "seat": "s1", "seats": ["s1", "s2"]}
FACTS |= {"night": 2, "voting": "trial"}
RARE_FACTS = {"known": True, "subject": "s1", "saved": "s2", "letter": "A", "call": "s1"}
RARE_FACTS |= {"helper": "doctor", "principal": "president", "card": "gambler", "named": True}
RARE_FACTS |= {"tanners": ["s1", "s2"]}
FLAW = re.compile(r"[{}\[\]]|  | [.,]|\.\.|\bNone\b|\bs\d+\b|\b[a-z]+_[a-z]+\b")


def tellings(words, key, times, length="story", **facts):
    heard, told = {}, []
    for _ in range(times):
        line, heard = tell(words, [(key, FACTS | facts)], length, "seed", heard)
        told.append(" ".join(sentences(words, line)))
    return told


def samples(game):
    """For each line, the most varied facts that games gave it."""
    found = defaultdict(dict)
    for phrase in phrases_of(game):
        shape = [
            min(len(value), 4) if isinstance(value, list) else value
            for name, value in phrase.facts.items()
            if not isinstance(value, str) or name in ("role", "voting")
        ]
        found[phrase.key][json.dumps(shape)] = phrase.facts
    return {key: [*shapes.values()][:: 1 + len(shapes) // 8] for key, shapes in found.items()}


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("theme", THEMES)
def test_common_lines_have_six_variants_and_calls_three(theme, length):
    words = words_for("werewolf", theme)
    for keys, least in ((COMMON, 6), (CALLS, 3)):
        for key in keys:
            assert len(set(tellings(words, key, least, length))) == least, key


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
def test_each_call_of_one_night_has_three_wordings_that_name_its_role(theme, language):
    words = words_for("one_night", theme, language)
    roles = [role for role in GAMES["one_night"].roles if words.has(f"one_night.call.{role}.say")]
    assert len(roles) == 18
    for role in roles:
        told = set(tellings(words, f"one_night.call.{role}", 3))
        assert len(told) == 3, role
        assert all(words.role(role) in text or words.roles(role) in text for text in told), role


@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "village"])
def test_a_theme_tells_the_common_lines_its_own_way(theme):
    ours, plain = words_for("werewolf", theme), words_for("werewolf", "village")
    shared = [k for k in COMMON if ours.variants(f"{k}.story") == plain.variants(f"{k}.story")]
    assert shared == ["werewolf.say.end.alone", "werewolf.say.end.force"]


@pytest.mark.parametrize("seed", ["a", "b", "c"])
def test_no_variant_repeats_until_all_were_heard(seed):
    words, key = words_for("werewolf", "village"), "werewolf.say.dawn"
    count, heard, variants = len(words.variants(f"{key}.story")), {}, []
    for _ in range(3 * count):
        line, heard = tell(words, [(key, FACTS)], "story", seed, heard)
        variants.append(line[0].variant)
    for start in range(2 * count):
        assert sorted(variants[start : start + count]) == list(range(count))


def test_a_stored_part_that_has_lost_its_words_is_left_out():
    line = [Told("werewolf.say.gone", {}), Told("werewolf.say.trial_void", {})]
    assert sentences(words_for("werewolf", "village"), line) == ["The trial is over."]


def test_tables_begin_differently():
    words, said = words_for("werewolf", "village"), [("werewolf.say.dawn", FACTS)]
    assert len({tell(words, said, "story", str(seed), {})[0][0].variant for seed in range(30)}) > 5


def test_lengths_differ_and_the_instruction_comes_last():
    words, said = words_for("werewolf", "village"), [("werewolf.call.seer", {"night": 1})] * 2
    parts = {
        length: [told.key.rpartition(".")[2] for told in tell(words, said, length, "", {})[0]]
        for length in LENGTHS
    }
    assert parts == {
        "brisk": ["say", "say"],
        "story": ["story", "say", "story", "say"],
        "teaching": ["story", "teach", "say", "story", "say"],
    }


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_every_variant_renders_with_the_facts_of_real_games(game, theme, language):
    words, given = words_for(game, theme, language), samples(game)
    spoken = [key for key in ENGLISH if key.startswith(tuple(f"{game}.{kind}." for kind in KINDS))]
    spoken += [key for key in ENGLISH if key.startswith(SPOKEN_ENDINGS) and game == "one_night"]
    # A line too rare to have come up borrows the facts of the others.
    pooled = {name: value for p in phrases_of(game) for name, value in p.facts.items() if value}
    pooled = {name: None for p in phrases_of(game) for name in p.facts} | pooled
    borrowed = [pooled | RARE_FACTS]
    lines = {key: re.sub(rf"\.({'|'.join(PARTS)})$", "", key) for key in spoken}
    assert set(given) <= {*lines, *lines.values()}
    assert len({lines.get(key, key) for key in given}) > 0.6 * len(set(lines.values()))
    assert {key for key in lines if ".nudge." in key and game == "werewolf"} <= {*given, GROUP}
    for key, line in lines.items():
        for variant, source in enumerate(words.variants(key)):
            real = given.get(line, []) + given.get(key, []) * (key != line)
            for facts in (real or borrowed)[: None if "{" in source else 1]:
                text = words.text(key, facts, variant)
                first = text.lstrip("¿¡")[0]
                assert first.isupper() or first.isdigit(), (key, text)
                assert text[-1] in ".!?" and not FLAW.search(text), (key, text)
                if key in words.theme.words.get(language, {}):  # and it did not fall back
                    assert words._render_themed(source, facts) is not None, (key, source)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_a_game_says_is_lost(game, theme, length, language):
    words = words_for(game, theme, language)
    for key, facts in samples(game).items():
        part = key.rpartition(".")[2]
        wanted = part not in PARTS or part in TOLD[length]  # a game may ask for one part alone
        if key in HINTS:
            wanted = HINTS[key] in TOLD[length]
        told = sentences(words, tell(words, [(key, facts[0])], length, "", {})[0])
        assert bool(told) == wanted, key


def test_the_facts_promised_to_themes_are_given():
    for phrase in phrases_of("werewolf"):
        if phrase.key.startswith("werewolf.nudge."):  # it has only the facts that our words use
            assert facts_of(phrase.key) <= set(phrase.facts), phrase.key
            continue
        (promised,) = [facts for at, facts in SHARED_FACTS.items() if phrase.key.startswith(at)]
        assert set(promised) <= set(phrase.facts), phrase.key


@pytest.mark.parametrize("theme", THEMES)
def test_stories_use_public_history(theme):
    words = words_for("werewolf", theme)

    def told(line, **facts):
        return " ".join(tellings(words, f"werewolf.say.{line}", 8, **facts))

    assert "third quiet night" in told("quiet_night", quiet=3)
    assert "quiet night" not in told("quiet_night", quiet=1)
    assert "wrong about Name9" in told("evening", lynched="s9", innocent=True)
    assert "right about Name9" in told("evening", lynched="s9", innocent=False)
    assert " about Name9" not in told("evening", lynched="s9", innocent=None)
    assert "Name1, Name2, and Name3" in told("vote", living=["s1", "s2", "s3"])


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("line", ["died_at_night", "died", "end.alone", "away", "also_win"])
def test_verbs_agree_with_the_number_of_names(theme, line):
    words, key = words_for("werewolf", theme), f"werewolf.say.{line}"
    one, two = (" ".join(tellings(words, key, 8, seats=seats)) for seats in (["s1"], ["s1", "s2"]))
    assert not re.search(r"Name1 (also )?(are|have|die|fall|win|go)\b", one)
    assert not re.search(r"Name2 (also )?(is|has|dies|falls|wins|goes)\b", two)
    assert "Name1 and Name2" in two


@pytest.mark.parametrize(
    ("theme", "role", "called"),
    [
        ("village", "werewolf", "a Werewolf"),
        ("village", "seer", "the Seer"),
        ("village", "cupid", "Cupid"),
        ("mafia", "mason", "a Union Member"),
    ],
)
def test_a_role_has_its_article(theme, role, called):
    text = words_for("werewolf", theme).text("werewolf.say.reveal_role", FACTS | {"role": role})
    assert text == f"Name1 was {called}."


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("game", ["werewolf", "one_night"])
def test_no_gender_is_assumed(game, theme):
    words = words_for(game, theme)
    for key in ENGLISH:
        if key.startswith(f"{game}."):
            text = " ".join(words.variants(key))
            assert not re.search(r"\b(he|she|him|his|her|hers|himself|herself)\b", text, re.I), key


@pytest.mark.parametrize("theme", THEMES)
def test_names_stay_text(theme):
    names = ["{{ 7 * 7 }}", "{% if %}", "<b>&amp;", "Dead Wolf", "village", "\\1 $& %s", "名前"]
    words = words_for("werewolf", theme, names={f"s{n}": name for n, name in enumerate(names, 1)})
    marked = words_for("werewolf", theme, names={f"s{n}": f"<{n}>" for n in range(1, 8)})
    said = [(phrase.key, phrase.facts) for phrase in played("werewolf", 7, Recipe(), 1).said]
    said.append(("werewolf.say.silenced", FACTS | {"seats": list(words.names)}))
    line, _ = tell(words, said, "teaching", "", {})
    expected = re.sub(r"<(\d)>", lambda n: names[int(n[1]) - 1], " ".join(sentences(marked, line)))
    assert " ".join(sentences(words, line)) == expected
    assert all(name in expected for name in names)
