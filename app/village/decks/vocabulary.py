"""Spelling, and the words that lists use around the cards' names."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from narration.catalogue import DEFAULT_LANGUAGE, catalogue

SHORTEST_STEM = 4  # or "Copa" would be a form of "Cop"

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe"})


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    if text.isascii():
        return re.findall(r"[a-z0-9]+", text.lower())
    # One at a time, since sorting a long pile of accents takes the square of its length.
    letters = "".join([unicodedata.normalize("NFKD", c) for c in text]).casefold()
    plain = "".join(c for c in letters if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", plain.translate(_LIGATURES))


def fold(text: str) -> str:
    return "".join(words_of(text))


def spelled_out(text: str) -> str:
    """As typed without umlauts."""
    return text.lower().translate(_SPELLED_OUT)


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """That of one list. It has only the list's own languages, the likeliest first, because one
    language's number or article is another's noun."""

    languages: tuple[str, ...] = (DEFAULT_LANGUAGE,)

    def written(self, key: str) -> Iterator[str]:
        for language in self.languages:
            yield from catalogue(language).get(f"decks.{key}", ())

    def of(self, *kinds: str) -> frozenset[str]:
        return _folded(self, kinds)

    def forms(self, *kinds: str) -> tuple[str, ...]:
        """With and without accents, the longest first."""
        return _forms(self, kinds)

    def pattern(self, *kinds: str) -> str:
        return "|".join(map(re.escape, self.forms(*kinds))) or "(?!)"

    def number(self, text: str) -> str:
        """In digits. Empty unless it is a number word."""
        return _numbers(self).get(fold(text), "")

    def spellings(self, name: str) -> tuple[str, ...]:
        """The longest first."""
        return _spellings(self, name)

    def stem(self, name: str) -> str:
        """What a name's genders and numbers share, whichever of its words show them."""
        return _stem(self, name)

    def plainer(self, name: str) -> str:
        """Without the "plain" of "plain villager", or the "de la" of "carte de la Voyante"."""
        words = words_of(name)
        while len(words) > 1 and words[0] in self.of("ordinary", "articles", "several"):
            del words[0]
        return " ".join(words[:-1] if words[1:] and words[-1] in self.of("ordinary") else words)

    def without_card_word(self, name: str) -> Iterator[tuple[str, bool]]:
        """What "Seer card", "Karte Hexe" or "Wolfskarten" may name, and whether it is several."""
        text = " ".join(words_of(spelled_out(name)))
        for kind, plural in (("cards", True), ("card", False)):
            card = rf"(?:(?:{self.pattern('card_kinds')}) ?)?(?:{self.pattern(kind)})"
            for pattern in (
                rf"{card} (.+)",
                rf"(.+?) ?{card}",
                rf"(.+?)(?:{self.pattern('links')}) ?{card}",
            ):
                if match := re.fullmatch(pattern, text):
                    yield match[1], plural

    def is_made_of(self, text: str, *kinds: str) -> bool:
        """Whether it has a word of these kinds, and otherwise only numbers and headings' words."""
        words = {word for word in words_of(text) if not word.isdigit()}
        usual = self.of("headings", "titles", "card", "cards", "articles", "joints", "fillers")
        return words <= self.of(*kinds) | usual and not words.isdisjoint(self.of(*kinds))

    def is_heading(self, text: str) -> bool:
        return self.is_made_of(text, "headings", "titles", "cards")


ENGLISH = Vocabulary()


@cache
def _folded(words: Vocabulary, kinds: tuple[str, ...]) -> frozenset[str]:
    return frozenset(fold(word) for kind in kinds for word in words.written(f"read.{kind}")) - {""}


@cache
def _forms(words: Vocabulary, kinds: tuple[str, ...]) -> tuple[str, ...]:
    written = {word for kind in kinds for word in words.written(f"read.{kind}") if fold(word)}
    forms = written | {" ".join(words_of(word)) for word in written}
    return tuple(sorted(forms, key=lambda form: (-len(form), form)))


@cache
def _numbers(words: Vocabulary) -> dict[str, str]:
    """A word means what the likeliest language says: "a" is one in English, but "to" in Spanish."""
    meanings: dict[str, str] = {}
    for language in reversed(words.languages):
        meanings |= dict.fromkeys(Vocabulary((language,)).of("articles", "joints", "spans"), "")
        for number, written in enumerate(catalogue(language)["decks.read.numbers"]):
            meanings |= dict.fromkeys(filter(None, map(fold, written.split())), str(number))
    return meanings


@lru_cache(maxsize=16384)
def _spellings(words: Vocabulary, name: str) -> tuple[str, ...]:
    parts = words_of(name)
    bare = parts[1:] if parts and parts[0] in words.of("articles") else parts
    found = fold(spelled_out(name)), "".join(parts), "".join(bare)
    return tuple(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=16384)
def _stem(words: Vocabulary, name: str) -> str:
    endings = words.of("endings")
    return "".join(
        next((word[:n] for n in range(SHORTEST_STEM, len(word)) if word[n:] in endings), word)
        for word in words_of(name)
        if word not in endings  # the "a" of "Aldeano/a"
    )
