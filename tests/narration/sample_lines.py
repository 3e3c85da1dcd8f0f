"""Prints lines for scripts/listen.py: `python -m tests.narration.sample_lines story|calls`."""

import random
import sys

from app.games.core import Recipe
from narration.catalogue import catalogue
from narration.teller import sentences, tell
from tests.narration.games import NAMES, THEMES, played, words_for

PEOPLE = ("Anna", "Ben", "Clara", "David", "Emma", "Frank", "Grace", "Henry", "Julia")
SAMPLE = 40


def story_lines():
    """A fair sample of what is said in a Classic game in each theme."""
    lines = []
    for number, theme in enumerate(THEMES):
        words, heard = (
            words_for("werewolf", theme, names=dict(zip(NAMES, PEOPLE, strict=False))),
            {},
        )
        for say in played("werewolf", len(PEOPLE), Recipe(), number).beats.values():
            line, heard = tell(words, [(p.key, p.facts) for p in say], "story", "sample", heard)
            lines += [" ".join(sentences(words, line))] if line else []
    return random.Random(0).sample(lines, SAMPLE)


def call_lines():
    """One call for each role that wakes. Its name must be recognised."""
    words = words_for("werewolf", "village")
    keys = [k for k in catalogue("en") if k.startswith("werewolf.call.") and k.endswith(".say")]
    for variant, key in enumerate(keys):
        role, text = key.split(".")[2], words.text(key, {"night": 1}, variant)
        yield f"{text} | {words.roles(role) if words.roles(role) in text else words.role(role)}"


if __name__ == "__main__":
    print(*{"story": story_lines, "calls": call_lines}[sys.argv[1]](), sep="\n")
