"""Lines for scripts/listen.py.

python -m tests.narration.sample_lines story | one_night | calls [LANGUAGE]
"""

import itertools
import random
import re
import sys

from app.games.core import Recipe
from narration.catalogue import catalogue
from narration.teller import sentences, tell
from tests.narration.games import NAMES, THEMES, played, words_for

PEOPLE = ("Anna", "Ben", "Clara", "David", "Emma", "Frank", "Grace", "Henry", "Julia")
SAMPLE = 40


def story_lines(game="werewolf"):
    """A fair sample of what is said in a game of the first preset, in each theme."""
    lines = []
    for number, theme in enumerate(THEMES):
        words, heard = (
            words_for(game, theme, names=dict(zip(NAMES, PEOPLE, strict=False))),
            {},
        )
        for say in played(game, len(PEOPLE), Recipe(), number).beats.values():
            line, heard = tell(words, [(p.key, p.facts) for p in say], "story", "sample", heard)
            lines += [" ".join(sentences(words, line))] if line else []
    return random.Random(0).sample(lines, SAMPLE)


def call_lines(language="en"):
    """Every wording of every role's call, in each theme. The role's name must be recognised."""
    keys = [k for k in catalogue("en") if re.fullmatch(r"\w+\.call\.\w+\.say", k)]
    lines = []
    for theme, key in itertools.product(THEMES, keys):
        game, _, role, _ = key.split(".")
        words = words_for(game, theme, language)
        for variant in range(len(words.variants(key))):
            text = words.text(key, {"night": 1}, variant)
            name = words.roles(role) if words.roles(role) in text else words.role(role)
            as_said = re.search(rf"[\w’]*{re.escape(name)}\w*", text)  # elided or inflected
            lines.append(f"{text} | {as_said[0] if as_said else name}")
    return list(dict.fromkeys(lines))


if __name__ == "__main__":
    samples = {
        "story": story_lines,
        "one_night": lambda: story_lines("one_night"),
        "calls": call_lines,
    }
    print(*samples[sys.argv[1]](*sys.argv[2:]), sep="\n")
