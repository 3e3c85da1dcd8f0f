"""Makes any text, a player's name included, fit to be spoken."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

# These voices know Latin-1 only, and would say "Chinese letter" or spell out the rest.
# The French œ becomes oe, which is said alike.
LATIN_LANGUAGES = ("en", "de", "es", "fr")
PUNCTUATION = ".,;:!?'-%&/"
_PLAIN_MARKS = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "´": "'", "—": ", ", "–": ", ", "。": ". ", "、": ", "}
)


def split_sentences(text: str) -> list[str]:
    """A closing » stays with its sentence, also behind the no-break space that French gives it."""
    return re.split(r"(?:(?<=[.!?])|(?<=[.!?]»)|(?<=[.!?]\s»))(?!\xa0»)\s+", text)


@lru_cache(maxsize=1024)  # the same names come with every view and every line
def speakable(text: str, language: str) -> str:
    """Words and plain punctuation only, so no markup or phonemes. Empty if nothing is to say."""
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN_MARKS))
    text = " ".join(_word(word, language in LATIN_LANGUAGES) for word in text.split())
    text = re.sub(r"([^\W\d])\1{3,}", r"\1", text)  # Leeeeeroy
    text = re.sub(r" +([.,;:!?])", r"\1", text)
    text = re.sub(r"([,;:!?%&/-])[,;:!?%&/-]+", r"\1", text)
    text = " ".join(text.split()).lstrip(PUNCTUATION + " ")
    return text if any(char.isalnum() for char in text) else ""


def _word(word: str, latin: bool) -> str:
    if any(char.isalnum() for char in word):
        return "".join(_character(char, latin) for char in word)
    # A name made of emoji alone must still be called: say what the first one shows.
    pictures = [anyascii(char) for char in word if unicodedata.category(char) == "So"]
    name = re.sub("[^A-Za-z]+", " ", pictures[0]).strip() if pictures and latin else ""
    return name + "".join(char for char in word if char in PUNCTUATION)


def _character(char: str, latin: bool) -> str:
    kind = unicodedata.category(char)
    if kind[0] in "LMN":
        return re.sub("[^A-Za-z0-9]", "", anyascii(char)) if latin and char > "\xff" else char
    if kind == "Cf":
        return ""  # invisible, and may stand inside a word
    return char if char in PUNCTUATION else " "
